//! How well a reading explains a file, in points. A header that gives both sizes earns about 7.

use std::ops::Range;

use super::form::{Block, Extra, Form};
use super::guess::prior;
use super::reading::{Account, Reading, alphabet_of, is_stranger, is_terminator};
use super::survey::{Alphabet, Cut, Measured, Survey};

/// What a reading earns with no header, and for explaining every line.
const BARE: f64 = 2.0;
const ALL_EXPLAINED: f64 = 6.0;
/// A query has at most this many numbers.
pub(super) const MAX_QUERY: usize = 5;
const COUNTED: f64 = 1.5;
/// What a reading loses for rows of different lengths, in a walled map and elsewhere.
const RAGGED_MAP: f64 = 1.6;
const RAGGED: f64 = 3.0;
/// It is more than `RAGGED`, as grids that touch are more likely one with rows of different
/// lengths.
const TOUCHING: f64 = 3.5;
/// No reading earns more than this over its form's prior.
pub(super) const MOST_EARNED: f64 = ALL_EXPLAINED + COUNTED;

pub(super) fn score(survey: &Survey<'_>, reading: &Reading) -> f64 {
    let mut points = reading.form.map_or(BARE, |form| prior(survey, &form));
    points += ALL_EXPLAINED * explained_share(survey, reading);
    let oddness = |block| oddness(survey, block) + spacing_oddness(survey, reading, block);
    points -= reading.blocks.iter().map(oddness).fold(0.0, f64::max);
    points -= header_oddness(survey, reading);
    if is_counted(survey, reading) {
        points += if reading.blocks.len() > 1 { COUNTED } else { 0.2 };
    }
    if sliced(survey, reading).is_some() {
        points -= 2.5;
    }
    if touching(survey, reading).is_some() {
        points -= TOUCHING;
    }
    if reading.blocks.iter().all(|block| block.rows.len() == 1) {
        points -= 1.0;
    }
    if reading.resumed > 0 && reading.is_of_numbers(survey) {
        points -= 2.0;
    }
    if let Some(line) = left_out_row(survey, reading) {
        points -= if line < reading.blocks[0].rows.start { 5.0 } else { 3.5 };
    }
    points
}

fn explained_share(survey: &Survey<'_>, reading: &Reading) -> f64 {
    // Numbers beside a grid of characters are harmless, but beside a table they may be part of it.
    let unaccounted = if reading.is_of_numbers(survey) { 0.8 } else { 0.4 };
    let mut lost = 0.0;
    for aside in &reading.asides {
        let loss = match aside.account {
            Account::Counted => 0.15,
            Account::Preamble | Account::Usual => 0.3,
            Account::None => unaccounted,
        };
        lost += loss * aside.lines.len() as f64;
    }
    1.0 - lost / reading.end as f64
}

/// How unlike a grid some lines are.
fn oddness(survey: &Survey<'_>, block: &Block) -> f64 {
    let (rows, lines) = (block.rows.clone(), &survey.lines[block.rows.clone()]);
    let mut points = 0.0;
    if block.misfit.is_some() {
        points += if block.is_walled_map(survey) { RAGGED_MAP } else { RAGGED };
    }
    if survey.has_gap(rows.clone()) {
        points += 2.5;
    }
    if rows.len() == 1 && lines[0].is_moves && block.columns > 2 {
        points += 2.0;
    }
    if [rows.start, rows.end - 1].into_iter().any(|row| is_stranger(survey, rows.clone(), row)) {
        points += 3.0;
    }
    let ends_file = rows.end == survey.lines.len() && rows.len() > 1 && block.columns <= 3;
    if ends_file && is_terminator(survey, rows.end - 1) && block.opening > 0 {
        points += 1.0;
    }
    points
}

/// How unlikely it is that some lines divide into cells as a block has it.
fn spacing_oddness(survey: &Survey<'_>, reading: &Reading, block: &Block) -> f64 {
    let lines = &survey.lines[block.rows.clone()];
    let is_evenly_spaced = lines[0].width(Cut::Words) > 1
        && survey.run_end(block.rows.start, Cut::Words) >= block.rows.end;
    let is_staggered = lines.iter().any(|line| line.indent != lines[0].indent);
    match block.cut {
        Cut::Words if block.columns == 1 => 2.0,
        Cut::Words => 0.0,
        _ if is_evenly_spaced && !may_have_commas_as_cells(survey, reading, lines) => 4.0,
        Cut::Trimmed if is_staggered && !survey.guide.tiling.is_staggered() => 1.5,
        Cut::Trimmed => 0.0,
        Cut::Spaced => 0.2,
    }
}

/// Whether rows with no spaces are confirmed as characters, by their header or by their looks.
fn may_have_commas_as_cells(survey: &Survey<'_>, reading: &Reading, rows: &[Measured]) -> bool {
    (reading.header().gives_each() || rows.iter().any(|row| row.has_drawing))
        && !rows.iter().any(|row| survey.line(row).trimmed().contains(char::is_whitespace))
}

/// How likely it is that the first header fits only by chance.
fn header_oddness(survey: &Survey<'_>, reading: &Reading) -> f64 {
    let Some(form) = reading.form else { return 0.0 };
    if survey.guide.header.is_some() {
        return 0.0;
    }
    let mut points = 0.0;
    if !form.header.gives_both() && form.cut == Cut::Words && reading.is_of_numbers(survey) {
        points += 1.0;
    }
    if header_may_be_row(survey, reading) && reading.blocks[0].columns > 2 {
        // Where rows may differ in length, any of them fits a header more easily.
        points += if !survey.guide.tiling.has_ragged_rows() { 3.5 } else { 6.0 };
    }
    points
}

/// Whether the first header is as wide as the table under it, and does not start with both sizes.
pub(super) fn header_may_be_row(survey: &Survey<'_>, reading: &Reading) -> bool {
    let (Some(form), first) = (reading.form, &reading.blocks[0]) else { return false };
    let is_usual =
        matches!((form.header.rows, form.header.columns), (Some(0), Some(1)) | (Some(1), Some(0)));
    let last_line = first.rows.start - 1;
    let is_in_run =
        survey.lines[last_line].is_list() && survey.run_end(last_line, form.cut) > first.rows.start;
    let is_ragged = survey.guide.tiling.has_ragged_rows() && form.header.words > 2;
    let is_first = form.start == 0 || (form.start == 1 && survey.words(0).count == 1);
    let is_plain = form.header.words <= 3
        && form.lead == Extra::Nothing
        && reading.resumed == 0
        && reading
            .asides
            .iter()
            .all(|aside| matches!(aside.account, Account::Preamble | Account::Counted));
    form.cut == Cut::Words && is_in_run && !(is_usual && is_first && is_plain && !is_ragged)
}

/// Whether a number above the first grid is the number of cases or of grids.
pub(super) fn is_counted(survey: &Survey<'_>, reading: &Reading) -> bool {
    let first = &reading.blocks[0];
    let is_above = |line: usize| {
        let words = survey.words(line);
        words.count <= 2 && words.get(0) == Some(reading.cases)
    };
    counts_layers(survey, reading) || (first.opening.saturating_sub(2)..first.opening).any(is_above)
}

/// Whether the first header has the number of grids under it, as one of a maze in layers does.
fn counts_layers(survey: &Survey<'_>, reading: &Reading) -> bool {
    let Some(form) = reading.form else { return false };
    let further = reading.blocks[1..].iter().take_while(|it| it.opening == it.rows.start);
    let (layers, sizes) = (1 + further.count(), [form.header.rows, form.header.columns]);
    let is_count = |(index, number)| number == layers && !sizes.contains(&Some(index));
    layers > 1 && sizes[0] != sizes[1] && survey.words(form.start).numbers().any(is_count)
}

/// A grid that has no header of its own and only goes on where the one before it ends.
pub(super) fn sliced<'a>(survey: &Survey<'_>, reading: &'a Reading) -> Option<&'a Block> {
    if reading.form.is_none_or(|form| form.tail != Extra::Grids) || counts_layers(survey, reading) {
        return None;
    }
    let goes_on = |pair: &&[Block]| {
        let [above, below] = [&pair[0], &pair[1]].map(|it| alphabet_of(survey, it.rows.clone()));
        let first = pair[1].rows.start;
        pair[0].rows.end == first
            && survey.block_end(first - 1, pair[0].cut) > first
            && above.meets(below)
    };
    reading.blocks.windows(2).find(goes_on).map(|pair| &pair[1])
}

/// A grid with no header that starts right under one of another width.
pub(super) fn touching<'a>(survey: &Survey<'_>, reading: &'a Reading) -> Option<&'a Block> {
    if reading.form.is_some() {
        return None;
    }
    let touches = |pair: &&[Block]| {
        let first = pair[1].rows.start;
        pair[0].rows.end == first
            && pair[0].columns != pair[1].columns
            && !survey.has_gap(first - 1..first + 1)
    };
    reading.blocks.windows(2).find(touches).map(|pair| &pair[1])
}

/// The first line that looks like a grid's row but that the reading leaves out.
pub(super) fn left_out_row(survey: &Survey<'_>, reading: &Reading) -> Option<usize> {
    let alphabet = reading.alphabet(survey);
    let is_of_numbers = reading.is_of_numbers(survey);
    let is_of_pairs = is_of_numbers && reading.form.is_some_and(|form| form.header.words <= 2);
    for aside in &reading.asides {
        let after = reading.blocks.partition_point(|block| block.rows.start < aside.lines.start);
        let near = &reading.blocks[after.saturating_sub(1)..reading.blocks.len().min(after + 1)];
        for line in aside.lines.clone() {
            let is_counted = aside.account == Account::Counted;
            let is_query =
                is_counted && survey.lines[line].is_list() && near[0].columns <= MAX_QUERY;
            let is_inside = aside.account != Account::Preamble;
            if shares_symbols(survey, line, alphabet)
                || (is_inside && is_drawing(survey, line))
                || (!is_of_pairs && starts_case(survey, reading, line, alphabet))
                || (!is_query && near.iter().any(|block| continues(survey, block, line, alphabet)))
                || starts_other_grid(
                    survey,
                    line..aside.lines.end,
                    &near[0],
                    is_counted,
                    is_of_numbers,
                )
            {
                return Some(line);
            }
        }
    }
    None
}

fn is_drawing(survey: &Survey<'_>, index: usize) -> bool {
    let line = &survey.lines[index];
    let is_one_word = line.width(Cut::Words) == 1 && line.width(Cut::Trimmed) > 2;
    is_one_word && !line.is_moves && line.alphabet == line.alphabet.symbols()
}

/// Whether a line is a header like the others, with a grid like the others under it.
fn starts_case(survey: &Survey<'_>, reading: &Reading, line: usize, alphabet: Alphabet) -> bool {
    let Some(form) = reading.form else { return false };
    let fit =
        form.fit(survey, line).or_else(|| Form { lead: Extra::Nothing, ..form }.fit(survey, line));
    let Some(block) = fit.map(|fit| fit.block) else { return false };
    let next = reading.blocks.partition_point(|other| other.rows.start < line);
    let is_apart = reading.blocks.get(next).is_none_or(|next| block.rows.end <= next.opening);
    let [first, other] = [&reading.blocks[0], &block].map(|it| &survey.lines[it.rows.start]);
    let is_moves = other.is_moves && !other.alphabet.is_within(alphabet);
    is_apart && first.is_numbers == other.is_numbers && !is_moves
}

/// Whether some lines start with a block that is more like a grid than like a list of queries,
/// words or moves.
fn starts_other_grid(
    survey: &Survey<'_>,
    lines: Range<usize>,
    grid: &Block,
    is_counted: bool,
    is_of_numbers: bool,
) -> bool {
    let line = &survey.lines[lines.start];
    let is_drawn = !line.has_number && !line.alphabet.symbols().is_empty();
    let cut = if line.width(Cut::Words) > 1 && !is_drawn { Cut::Words } else { Cut::Trimmed };
    let (rows, width) =
        (survey.block_end(lines.start, cut).min(lines.end) - lines.start, line.width(cut));
    if rows < 2 || width < 2 || (line.is_moves && survey.lines[lines.start + 1].is_moves) {
        return false;
    }
    let is_larger = rows * width >= grid.rows.len() * grid.columns;
    match cut {
        Cut::Words if !line.has_number => !is_counted || is_larger,
        Cut::Words if is_of_numbers && !is_counted => width > 2,
        Cut::Words => width > MAX_QUERY && (!is_counted || (is_of_numbers && is_larger)),
        _ if line.is_numbers => width > 2 && (!is_counted || is_larger),
        _ => is_drawn || !is_counted || is_of_numbers,
    }
}

/// Whether a line touches a grid, has its width and is made of its characters.
fn continues(survey: &Survey<'_>, block: &Block, index: usize, alphabet: Alphabet) -> bool {
    let touching = if index == block.rows.end {
        index - 1
    } else if index + 1 == block.rows.start {
        index
    } else {
        return false;
    };
    let (line, row) = (&survey.lines[index], &survey.lines[block.rows.start]);
    let is_same_stuff = match (line.is_numbers, row.is_numbers) {
        (true, true) => block.cut == Cut::Words || line.alphabet.meets(alphabet),
        _ if line.is_moves => line.alphabet.is_within(alphabet),
        _ => line.alphabet.meets(alphabet),
    };
    let is_header_sized = line.is_numbers && block.columns == 1;
    is_same_stuff && !is_header_sized && survey.block_end(touching, block.cut) > touching + 1
}

/// Whether a line is one word with some of the grids' symbols, such as `#` or `.`.
fn shares_symbols(survey: &Survey<'_>, index: usize, alphabet: Alphabet) -> bool {
    let line = &survey.lines[index];
    !line.has_number
        && !line.is_moves
        && line.alphabet.symbols().meets(alphabet)
        && (line.alphabet.is_within(alphabet) || line.alphabet == line.alphabet.symbols())
}
