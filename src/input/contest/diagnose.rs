//! Why a file cannot be read, in the puzzle's words, and the likely mend.

use super::syntax::Syntax;
use super::written::WrittenCase;
use crate::input::Line;
use crate::model::{Error, Result, Setting, counted, message, quoted};

const TRY_DRAW: &str = "for another problem's grid, use `gridfig draw`";
const ADD_HEADER: &str = "put a line with the grid's two sizes above each grid";

/// How many cells a line holds.
pub(super) fn width(line: Line<'_>) -> usize {
    line.marks().map(|(_, character)| if character == '…' { 3 } else { 1 }).sum()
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
    let cause =
        match text.find(['-', '−']).filter(|&sign| !text[..sign].ends_with(char::is_numeric)) {
            Some(_) => "a size cannot be negative",
            None => "this line is not a header",
        };
    line.error(cause).with_help("a header is two whole numbers and nothing else, such as `4 3`")
}

pub(super) fn row_above_header(row: Line<'_>, previous: Option<Line<'_>>) -> Error {
    match previous.filter(|line| line.resembles_header()) {
        Some(line) => bad_header(line),
        None => row.error("this grid row stands above the first header").with_help(ADD_HEADER),
    }
}

/// Refuses a file without a header, unless it can only be one grid.
pub(super) fn bare_grid(rows: &[Line<'_>], syntaxes: &[&Syntax]) -> Result<()> {
    for syntax in syntaxes {
        if syntax.answer_heading.is_some_and(|word| rows[0].trimmed().starts_with(word)) {
            return Err(answer_file(rows[0], rows[0].start()));
        }
        let is_mark = |character: char| syntax.answer_marks.contains(character);
        let in_answer = |(_, character)| is_mark(character) || syntax.cell(character).is_some();
        let marked = rows.iter().find_map(|&line| Some((line, line.text.find(is_mark)?)));
        if let Some((line, offset)) = marked
            && rows.iter().all(|line| line.marks().all(in_answer))
        {
            return Err(answer_file(line, offset));
        }
    }
    let first_row = rows.iter().position(|line| line.resembles_row(syntaxes));
    if first_row != Some(0) {
        let above = rows[..first_row.unwrap_or(1)].iter().rev().find(|l| l.resembles_header());
        return Err(above.map_or_else(
            || rows[0].error("this line is neither a header nor a grid row").with_help(ADD_HEADER),
            |&line| bad_header(line),
        ));
    }
    if let Some(pair) = rows.windows(2).find(|pair| pair[1].number != pair[0].number + 1) {
        let cause = "there is no header, so the gap above this line could part two grids or none";
        return Err(pair[1].error(cause).with_help(ADD_HEADER));
    }
    match rows.iter().find_map(|&line| Some((line, line.inner_gap()?))) {
        Some((line, offset)) => Err(line
            .error_at(offset, "there is no header, so this space could be an empty cell or nothing")
            .with_help("add a header, or remove the spaces and write '.' for an empty cell")),
        None => Ok(()),
    }
}

/// The better explanation, when a grid fails because it belongs to another puzzle.
pub(super) fn other_puzzle(case: &WrittenCase<'_>, other: &Syntax, chosen: bool) -> Option<Error> {
    let fits = |line: &Line<'_>| line.marks().all(|(_, mark)| other.cell(mark).is_some());
    if other.noun == case.syntax.noun || case.lines.is_empty() || !case.lines.iter().all(fits) {
        return None;
    }
    let (found, expected) = (other.a_noun, case.syntax.noun);
    let (reason, help) = if chosen {
        (
            message!(Setting::Puzzle, " asks for"),
            message!("leave out ", Setting::Puzzle, ", and the puzzle is recognised from the grid"),
        )
    } else {
        ("the file began with".into(), "one file holds one puzzle; split the file here".into())
    };
    let cause = message!(format!("this looks like {found}, but "), reason, format!(" {expected}s"));
    Some(case.opening().error(cause).with_help(help))
}

/// The better explanation, when a grid would fit its header the other way round.
pub(super) fn swapped_size(case: &WrittenCase<'_>) -> Option<Error> {
    let WrittenCase { syntax, header, lines, rows, columns, .. } = *case;
    let fits = |&line: &Line<'_>| {
        width(line) == rows
            && line.marks().all(|(_, mark)| mark == '…' || syntax.cell(mark).is_some())
    };
    if rows == columns || lines.len() != columns || !lines.iter().all(fits) {
        return None;
    }
    let (said, found) = ((syntax.size_words)(rows, columns), (syntax.size_words)(columns, rows));
    let [first, second] = header?.header()?;
    let cause =
        format!("the header says {said}, but the grid is {found}; {}", syntax.order_words());
    Some(header?.error(cause).with_help(format!("write `{second} {first}`")))
}

pub(super) fn stray(
    case: &WrittenCase<'_>,
    line: Line<'_>,
    offset: usize,
    character: char,
) -> Error {
    let syntax = case.syntax;
    let is_in_answers = |(_, it)| syntax.answer_marks.contains(it) || syntax.cell(it).is_some();
    if syntax.answer_marks.contains(character) && line.marks().all(is_in_answers) {
        return answer_file(line, offset);
    }
    if offset == line.start() && line.resembles_header() && !line.resembles_row(&[syntax]) {
        return bad_header(line);
    }
    line.error_at(offset, format!("{} is not part of {}", quoted(character), syntax.a_noun))
        .with_help(format!("{}; {TRY_DRAW}", syntax.alphabet_help))
}

pub(super) fn row_width(case: &WrittenCase<'_>, line: Line<'_>) -> Error {
    let (found, expected) = (width(line), case.columns);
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

pub(super) fn row_count(case: &WrittenCase<'_>) -> Error {
    let WrittenCase { syntax, lines, rows, .. } = *case;
    let said = format!("the header says {}", counted(rows, "row"));
    let Some(&extra) = lines.get(rows) else {
        let last = lines.last().copied().unwrap_or_else(|| case.opening());
        let (what, help) = if case.ends_file {
            ("file", "the file seems cut short; add the missing rows, or mend the header")
        } else {
            (syntax.noun, "add the missing rows, or mend the header")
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
            .error("this line is neither a header nor a grid row")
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
    Err(outdented
        .error(
            "the rows are indented alternately like a honeycomb, but the grid is a parallelogram",
        )
        .with_help(
            "each row sits half a cell right of the one above; if so here, remove the indentation",
        ))
}
