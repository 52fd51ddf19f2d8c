//! The spelling that `--strict` demands. Sizes and rules are checked where they always are.

use encoding_rs::Encoding;

use super::likeness::LAST_HEADER;
use super::syntax::Syntax;
use crate::input::{Line, Lines, decode};
use crate::model::{Message, Result, Setting, message, quoted};

pub(super) fn help() -> Message {
    message!(Setting::Strict, " accepts only the contest's exact format")
}

/// Refuses a file that is not spelled exactly as the contest's are.
pub(crate) fn check(bytes: &[u8], syntaxes: &[&Syntax]) -> Result<()> {
    check_file(bytes, syntaxes).map_err(|error| error.with_help(help()))
}

fn check_file(bytes: &[u8], syntaxes: &[&Syntax]) -> Result<()> {
    if Encoding::for_bom(bytes).is_some() {
        let text = decode(bytes);
        let first = Lines::new(&text).next().unwrap_or(Line { number: 1, text: "" });
        return Err(first.error("the file starts with a byte-order mark"));
    }
    let text = String::from_utf8_lossy(bytes);
    let mut case = 0;
    let mut has_ended = false;
    let mut last = None;
    for (index, whole) in text.split_inclusive('\n').enumerate() {
        let bare = whole.strip_suffix("\r\n").or_else(|| whole.strip_suffix('\n'));
        let line = Line { number: index + 1, text: bare.unwrap_or(whole) };
        if has_ended {
            return Err(line.error("`0 0` must be the last line"));
        }
        match line.header() {
            Some(LAST_HEADER) => has_ended = true,
            Some(_) => case += 1,
            None => {}
        }
        let checked = if bare.is_none() && !whole.contains('\r') {
            Err(line.error_at(line.text.len(), "the last line has no line ending"))
        } else {
            check_line(line, case, syntaxes)
        };
        if let Err(error) = checked {
            return Err(if has_ended { error } else { error.in_case(case.max(1)) });
        }
        last = Some(line);
    }
    match last {
        Some(line) if !has_ended => {
            Err(line.error_at(line.text.len(), "the file does not end with `0 0`"))
        }
        _ => Ok(()),
    }
}

/// `case` counts from 1, and is 0 above the first header.
fn check_line(line: Line<'_>, case: usize, syntaxes: &[&Syntax]) -> Result<()> {
    let text = line.text;
    let is_printable = |character: char| matches!(character, ' '..='~');
    if let Some((offset, odd)) =
        text.char_indices().find(|&(_, character)| !is_printable(character))
    {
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
    if case == 0 {
        return Err(line.error("the file must start with a header of two numbers"));
    }
    let is_cell = |character: char| {
        syntaxes.iter().any(|syntax| syntax.alphabet.contains(&(character as u8)))
    };
    match text.char_indices().find(|&(_, character)| !is_cell(character)) {
        Some((offset, odd)) => {
            Err(line.error_at(offset, format!("{} is not a cell of the grid", quoted(odd))))
        }
        None => Ok(()),
    }
}

fn check_header(line: Line<'_>) -> Result<()> {
    let digits = line.text.bytes().take_while(u8::is_ascii_digit).count();
    let (first, rest) = line.text.split_at(digits);
    let second = match rest.strip_prefix(' ') {
        Some(second) if second.bytes().all(|byte| byte.is_ascii_digit()) => second,
        _ => return Err(line.error_at(digits, "a header's numbers are separated by one space")),
    };
    for (offset, number) in [(0, first), (digits + 1, second)] {
        if number.len() > 1 && number.starts_with('0') {
            return Err(line.error_at(offset, "this number has a leading zero"));
        }
    }
    Ok(())
}
