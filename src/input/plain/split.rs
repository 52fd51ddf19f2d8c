//! How a line divides into cells.

use unicode_segmentation::UnicodeSegmentation;

use crate::input::Comma;
use crate::input::line::{is_blank, is_zero_width};
use crate::input::table::EMPTY;

/// The characters of a line as a reader sees them: an accent stays with its letter, invisible
/// ones are gone, and every kind of space is a plain one.
pub(crate) fn for_each_character<'a>(line: &'a str, mut each: impl FnMut(&'a str)) {
    // Finding graphemes is slow, and ASCII needs none.
    if line.is_ascii() {
        for (index, byte) in line.bytes().enumerate() {
            each(if byte.is_ascii_whitespace() { " " } else { &line[index..=index] });
        }
        return;
    }
    for character in line.graphemes(true) {
        let visible = character.trim_matches(is_zero_width);
        if visible.starts_with(char::is_whitespace) {
            each(" ");
        } else if !visible.is_empty() {
            each(visible);
        }
    }
}

pub(super) fn count_characters(line: &str) -> usize {
    if line.is_ascii() {
        return line.len();
    }
    let mut count = 0;
    for_each_character(line, |_| count += 1);
    count
}

pub(crate) fn is_one_character(text: &str) -> bool {
    count_characters(text) == 1
}

/// The words of a line. Nothing between two commas is an empty cell, as in a spreadsheet's file.
pub(super) fn for_each_word<'a>(line: &'a str, mut each: impl FnMut(&'a str)) {
    let line = line.trim_matches(is_blank);
    let separator = if is_parted_by_semicolons(line) { ';' } else { ',' };
    let has_fields = line.contains(separator);
    for field in line.strip_suffix(separator).unwrap_or(line).split(separator) {
        let mut is_empty = true;
        for word in field.split(is_blank).filter(|word| !word.is_empty()) {
            is_empty = false;
            let unquoted = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            each(if has_fields { unquoted.unwrap_or(word) } else { word });
        }
        if is_empty && has_fields {
            each(EMPTY);
        }
    }
}

/// Spreadsheets in much of Europe put semicolons between numbers.
fn is_parted_by_semicolons(line: &str) -> bool {
    line.contains(';')
        && line.contains(|character: char| character.is_ascii_digit())
        && line.bytes().all(|byte| byte.is_ascii_digit() || b";,.- \"".contains(&byte))
}

/// Whether a word is several symbols, such as `..` or `#.`, and so more like a picture than a cell.
pub(super) fn is_drawing(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_punctuation())
}

/// Whether a word is surely a number, whatever a comma in it may mean. `.5` could be two cells.
pub(super) fn is_surely_number(word: &str) -> bool {
    if word.trim_start_matches(['+', '-', '−']).starts_with('.') {
        return false;
    }
    Comma::Decimal.number(word).is_some()
        || (word.contains(',') && Comma::Thousands.number(word).is_some())
}
