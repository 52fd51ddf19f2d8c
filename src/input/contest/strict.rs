//! The spelling that `--strict` demands. Sizes and rules are checked where they always are.

use super::syntax::Syntax;
use crate::input::{Line, Lines, decode};
use crate::model::{Error, Message, Result, Setting, message, quoted};

pub(super) fn help() -> Message {
    message!(Setting::Strict, " accepts only the contest's exact format")
}

pub(crate) fn check(bytes: &[u8], syntaxes: &[&Syntax]) -> Result<()> {
    if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = bytes {
        let text = decode(bytes);
        let first = Lines::new(&text).next().unwrap_or(Line { number: 1, text: "" });
        return Err(first.error("the file starts with a byte-order mark").with_help(help()));
    }
    let text = String::from_utf8_lossy(bytes);
    let (mut case, mut ended, mut last) = (0, false, None);
    for (index, whole) in text.split_inclusive('\n').enumerate() {
        let bare = whole.strip_suffix("\r\n").or_else(|| whole.strip_suffix('\n'));
        let line = Line { number: index + 1, text: bare.unwrap_or(whole) };
        let header = line.header();
        case += usize::from(!ended && header.is_some_and(|numbers| numbers != [0, 0]));
        let checked = if ended {
            Err(line.error("`0 0` must be the last line"))
        } else if bare.is_none() && !whole.contains('\r') {
            Err(line.error_at(line.text.len(), "the last line has no line ending"))
        } else {
            check_line(line, case > 0, syntaxes)
        };
        ended |= header == Some([0, 0]);
        let placed = |error: Error| if ended { error } else { error.in_case(case.max(1)) };
        checked.map_err(|error| placed(error).with_help(help()))?;
        last = Some(line);
    }
    match last {
        Some(line) if !ended => Err(line
            .error_at(line.text.len(), "the file does not end with `0 0`")
            .with_help(help())),
        _ => Ok(()),
    }
}

fn check_line(line: Line<'_>, under_header: bool, syntaxes: &[&Syntax]) -> Result<()> {
    let text = line.text;
    if let Some((offset, odd)) = text.char_indices().find(|(_, c)| !matches!(c, ' '..='~')) {
        let cause = match odd {
            '\r' => "this line ends with CR alone, not LF or CRLF".to_owned(),
            '\t' => "this line has a tab".to_owned(),
            _ => format!("{} is not printable ASCII", quoted(odd)),
        };
        return Err(line.error_at(offset, cause));
    }
    if text.trim().is_empty() {
        return Err(line.error("this line is blank"));
    }
    if text.starts_with(' ') {
        return Err(line.error_at(0, "this line is indented"));
    }
    if text.ends_with(' ') {
        return Err(line.error_at(line.end(), "this line has trailing blanks"));
    }
    if line.header().is_some() {
        return check_header(line);
    }
    if !under_header {
        return Err(line.error("the file must start with a header of two numbers"));
    }
    let exact = |c: char| syntaxes.iter().any(|syntax| syntax.alphabet.contains(&(c as u8)));
    match text.char_indices().find(|&(_, character)| !exact(character)) {
        Some((offset, odd)) => {
            Err(line.error_at(offset, format!("{} is not a cell of the grid", quoted(odd))))
        }
        None => Ok(()),
    }
}

fn check_header(line: Line<'_>) -> Result<()> {
    let digits = line.text.bytes().take_while(u8::is_ascii_digit).count();
    let (first, rest) = line.text.split_at(digits);
    let second = rest.strip_prefix(' ').filter(|rest| rest.bytes().all(|b| b.is_ascii_digit()));
    let Some(second) = second else {
        return Err(line.error_at(digits, "a header's numbers are separated by one space"));
    };
    for (offset, number) in [(0, first), (digits + 1, second)] {
        if number.len() > 1 && number.starts_with('0') {
            return Err(line.error_at(offset, "this number has a leading zero"));
        }
    }
    Ok(())
}
