//! Why a file cannot be read, in the puzzle's words, and the likely mend.

use super::likeness::{ELLIPSIS, ELLIPSIS_CELLS};
use super::syntax::Syntax;
use super::written::WrittenCase;
use crate::input::Line;
use crate::model::{Error, Result, Setting, counted, message, quoted};

const TRY_DRAW: &str = "for another problem's grid, use `gridfig draw`";
const ADD_HEADER: &str = "put a line with the grid's two sizes above each grid";
const NEITHER_HEADER_NOR_ROW: &str = "this line is neither a header nor a grid row";

/// What decided which puzzle a file is read as.
#[derive(Clone, Copy)]
pub(super) enum ChosenBy {
    User,
    FirstGrid,
}

/// How many cells a line holds.
pub(super) fn width(line: Line<'_>) -> usize {
    line.marks().map(|(_, mark)| if mark == ELLIPSIS { ELLIPSIS_CELLS.len() } else { 1 }).sum()
}

/// Whether a line has only characters that the puzzle's answers have.
fn could_be_in_answer(line: Line<'_>, syntax: &Syntax) -> bool {
    line.marks().all(|(_, mark)| syntax.answer_marks.contains(mark) || syntax.cell(mark).is_some())
}

fn answer_file(line: Line<'_>, offset: usize) -> Error {
    line.error_at(offset, "this looks like an answer file").with_help(message!(
        "give the input file instead; an answer goes to ",
        Setting::Answer,
        "; ",
        TRY_DRAW
    ))
}

pub(super) fn bad_header(line: Line<'_>) -> Error {
    let text = line.trimmed();
    // A dash after a digit, as in `4-3`, is no sign.
    let cause = match text.find(['-', '−']) {
        Some(dash) if !text[..dash].ends_with(char::is_numeric) => "a size cannot be negative",
        _ => "this line is not a header",
    };
    line.error(cause).with_help("a header is two whole numbers and nothing else, such as `4 3`")
}

pub(super) fn row_above_header(row: Line<'_>, previous: Option<Line<'_>>) -> Error {
    match previous {
        Some(line) if line.resembles_header() => bad_header(line),
        _ => row.error("this grid row stands above the first header").with_help(ADD_HEADER),
    }
}

/// Refuses a file without a header, unless it can only be one grid.
pub(super) fn bare_grid(rows: &[Line<'_>], syntaxes: &[&Syntax]) -> Result<()> {
    for syntax in syntaxes {
        refuse_answer(rows, syntax)?;
    }
    let first_row = rows.iter().position(|line| line.resembles_row(syntaxes));
    if first_row != Some(0) {
        let above = &rows[..first_row.unwrap_or(1)];
        return Err(match above.iter().rfind(|line| line.resembles_header()) {
            Some(&line) => bad_header(line),
            None => rows[0].error(NEITHER_HEADER_NOR_ROW).with_help(ADD_HEADER),
        });
    }
    if let Some(pair) = rows.windows(2).find(|pair| pair[1].number != pair[0].number + 1) {
        let cause = "there is no header, so the gap above this line could part two grids or none";
        return Err(pair[1].error(cause).with_help(ADD_HEADER));
    }
    for line in rows {
        if let Some(offset) = line.inner_gap() {
            let cause = "there is no header, so this space could be an empty cell or nothing";
            let help = "add a header, or remove the spaces and write '.' for an empty cell";
            return Err(line.error_at(offset, cause).with_help(help));
        }
    }
    Ok(())
}

/// Refuses rows that start with an answer's heading, or have an answer's marks among their cells.
fn refuse_answer(rows: &[Line<'_>], syntax: &Syntax) -> Result<()> {
    if syntax.answer_heading.is_some_and(|word| rows[0].trimmed().starts_with(word)) {
        return Err(answer_file(rows[0], rows[0].start()));
    }
    let is_mark = |character: char| syntax.answer_marks.contains(character);
    let first_mark = rows.iter().find_map(|&line| Some((line, line.text.find(is_mark)?)));
    if let Some((line, offset)) = first_mark
        && rows.iter().all(|&line| could_be_in_answer(line, syntax))
    {
        return Err(answer_file(line, offset));
    }
    Ok(())
}

/// The better explanation, when a grid fails because it belongs to another puzzle.
pub(super) fn other_puzzle(
    case: &WrittenCase<'_>,
    other: &Syntax,
    chosen_by: ChosenBy,
) -> Option<Error> {
    let fits = |line: &Line<'_>| line.marks().all(|(_, mark)| other.cell(mark).is_some());
    if other.noun == case.syntax.noun || case.lines.is_empty() || !case.lines.iter().all(fits) {
        return None;
    }
    let found = format!("this looks like {}, but ", other.a_noun);
    let expected = case.syntax.noun;
    let error = match chosen_by {
        ChosenBy::User => {
            let cause = message!(found, Setting::Puzzle, format!(" asks for {expected}s"));
            let help = message!(
                "leave out ",
                Setting::Puzzle,
                ", and the puzzle is recognised from the grid"
            );
            case.opening().error(cause).with_help(help)
        }
        ChosenBy::FirstGrid => {
            let cause = format!("{found}the file began with {expected}s");
            case.opening().error(cause).with_help("one file holds one puzzle; split the file here")
        }
    };
    Some(error)
}

/// The better explanation, when a grid would fit its header the other way round.
pub(super) fn swapped_size(case: &WrittenCase<'_>) -> Option<Error> {
    let WrittenCase { syntax, header, lines, rows, columns, .. } = *case;
    let fits = |&line: &Line<'_>| {
        width(line) == rows
            && line.marks().all(|(_, mark)| mark == ELLIPSIS || syntax.cell(mark).is_some())
    };
    if rows == columns || lines.len() != columns || !lines.iter().all(fits) {
        return None;
    }
    let header = header?;
    let [first, second] = header.header()?;
    let said = (syntax.size_words)(rows, columns);
    let found = (syntax.size_words)(columns, rows);
    let cause =
        format!("the header says {said}, but the grid is {found}; {}", syntax.order_words());
    Some(header.error(cause).with_help(format!("write `{second} {first}`")))
}

/// The error for a character that is no cell.
pub(super) fn stray(
    case: &WrittenCase<'_>,
    line: Line<'_>,
    offset: usize,
    character: char,
) -> Error {
    let syntax = case.syntax;
    if syntax.answer_marks.contains(character) && could_be_in_answer(line, syntax) {
        return answer_file(line, offset);
    }
    if offset == line.start() && line.resembles_header() && !line.resembles_row(&[syntax]) {
        return bad_header(line);
    }
    line.error_at(offset, format!("{} is not part of {}", quoted(character), syntax.a_noun))
        .with_help(format!("{}; {TRY_DRAW}", syntax.alphabet_help))
}

/// The error for a row with too many cells or too few.
pub(super) fn row_width(case: &WrittenCase<'_>, line: Line<'_>) -> Error {
    let found = width(line);
    let expected = case.columns;
    let source = if case.header.is_some() { "the header says" } else { "the first row has" };
    let cause = format!("this row has {}, but {source} {expected}", counted(found, "cell"));
    let all_alike = case.lines.len() > 1 && case.lines.iter().all(|&row| width(row) == found);
    let help = if all_alike {
        format!("every row has {found}, so mend the header; {}", case.syntax.order_words())
    } else if found > expected {
        format!("remove {}", counted(found - expected, "cell"))
    } else if line.inner_gap().is_some() {
        "a space is not a cell; write '.' for an empty one".to_owned()
    } else if case.syntax.alphabet.contains(&b'\\') {
        "a backslash may have been lost in copying: shells and Markdown eat them".to_owned()
    } else {
        format!("add {}; Markdown may have eaten asterisks", counted(expected - found, "cell"))
    };
    let offset = line.marks().nth(expected).map_or(line.end(), |(offset, _)| offset);
    line.error_at(offset, cause).with_help(help)
}

/// The error for a case with too many rows or too few.
pub(super) fn row_count(case: &WrittenCase<'_>) -> Error {
    let WrittenCase { syntax, lines, rows, .. } = *case;
    let said = format!("the header says {}", counted(rows, "row"));
    let Some(&extra) = lines.get(rows) else {
        let last = lines.last().copied().unwrap_or_else(|| case.opening());
        let what = if case.ends_file { "file" } else { syntax.noun };
        let help = if case.ends_file {
            "the file seems cut short; add the missing rows, or mend the header"
        } else {
            "add the missing rows, or mend the header"
        };
        let cause = format!("{said}, but the {what} ends after {}", lines.len());
        return last.error_at(last.end(), cause).with_help(help);
    };
    if extra.resembles_row(&[syntax]) {
        extra
            .error(format!("{said}, but the {} goes on here", syntax.noun))
            .with_help("remove the extra rows, mend the header, or add the next case's header")
    } else if extra.resembles_header() {
        bad_header(extra)
    } else {
        extra
            .error(NEITHER_HEADER_NOR_ROW)
            .with_help("other text may stand only above the first header, or after `0 0`")
    }
}

/// Refuses rows indented in and out by turns, which would give cells other neighbours.
pub(super) fn honeycomb(lines: &[Line<'_>]) -> Result<()> {
    let [first, second, rest @ ..] = lines else { return Ok(()) };
    let indents = [first.indent(), second.indent()];
    let alternates = match rest {
        [] => indents[0] > indents[1] && first.inner_gap().is_some(),
        _ => rest.iter().enumerate().all(|(index, line)| line.indent() == indents[index % 2]),
    };
    if indents[0] == indents[1] || !alternates {
        return Ok(());
    }
    let outdented = if indents[0] > indents[1] { second } else { &lines[2] };
    let cause =
        "the rows are indented alternately like a honeycomb, but the grid is a parallelogram";
    let help =
        "each row sits half a cell right of the one above; if so here, remove the indentation";
    Err(outdented.error(cause).with_help(help))
}
