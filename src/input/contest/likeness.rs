//! What a line looks like on its own: a header, a row, or neither.

use super::syntax::Syntax;
use crate::input::line::{Line, is_blank, is_zero_width};

/// The header that ends a file.
pub(super) const LAST_HEADER: [usize; 2] = [0, 0];
/// Editors turn three dots into this one character.
pub(super) const ELLIPSIS: char = '…';
pub(super) const ELLIPSIS_CELLS: &[u8] = b"...";
/// One letter may be a slip, or the `x` of `4x3`. This many make a word.
const MIN_WORD_LETTERS: usize = 2;
/// A line with one stray character passes for a row if it has this many cells.
const MIN_CELLS_BESIDE_SLIP: usize = 3;

fn is_cell(character: char, syntaxes: &[&Syntax]) -> bool {
    syntaxes.iter().any(|syntax| syntax.cell(character).is_some())
}

impl<'a> Line<'a> {
    /// The two numbers of a header: `4 3`, `4,3`, `4x3` or `4×3`.
    pub(super) fn header(self) -> Option<[usize; 2]> {
        let (numbers, rest) = self.leading_header()?;
        rest.chars().all(is_blank).then_some(numbers)
    }

    /// Whether a header runs on into something that has no word, such as a row: so it is no title.
    pub(super) fn is_spoiled_header(self, syntaxes: &[&Syntax]) -> bool {
        let Some((_, rest)) = self.leading_header() else { return false };
        let is_letter =
            |character: char| character.is_alphabetic() && !is_cell(character, syntaxes);
        rest.matches(is_letter).count() < MIN_WORD_LETTERS
    }

    /// The two numbers that the line starts with, and what follows them.
    fn leading_header(self) -> Option<([usize; 2], &'a str)> {
        let (first, rest) = leading_number(self.text.trim_start_matches(is_blank))?;
        let gap = rest.find(|character| !is_blank(character))?;
        let (second, rest) = match rest[gap..].strip_prefix([',', 'x', 'X', '×']) {
            Some(after) => leading_number(after.trim_start_matches(is_blank))?,
            // `4`, a zero-width space and `3` look like 43.
            None if rest[..gap].chars().all(is_zero_width) => return None,
            None => leading_number(&rest[gap..])?,
        };
        Some(([first, second], rest))
    }

    /// Whether someone meant this line as a header: it has digits, and little else.
    pub(super) fn resembles_header(self) -> bool {
        self.text.contains(|character: char| character.is_ascii_digit())
            && self.text.matches(char::is_alphabetic).count() < MIN_WORD_LETTERS
    }

    /// Whether this is a row of some puzzle's grid, give or take a slip.
    pub(super) fn resembles_row(self, syntaxes: &[&Syntax]) -> bool {
        let mut cells = 0;
        let mut others = 0;
        for (_, character) in self.marks() {
            if character == ELLIPSIS || is_cell(character, syntaxes) {
                cells += 1;
            } else {
                others += 1;
            }
        }
        cells > 0 && (others == 0 || (others == 1 && cells >= MIN_CELLS_BESIDE_SLIP))
    }
}

/// A number too large to hold becomes the largest, which every limit refuses.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 {
        return None;
    }
    let (number, rest) = text.split_at(digits);
    Some((number.parse().unwrap_or(usize::MAX), rest))
}
