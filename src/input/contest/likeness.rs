//! What a line looks like on its own: a header, a row, or neither.

use super::syntax::Syntax;
use crate::input::line::{Line, is_blank, is_zero_width};

fn is_cell(character: char, syntaxes: &[&Syntax]) -> bool {
    syntaxes.iter().any(|syntax| syntax.cell(character).is_some())
}

impl<'a> Line<'a> {
    /// The two numbers of a header: `4 3`, `4,3`, `4x3` or `4×3`.
    pub(super) fn header(self) -> Option<[usize; 2]> {
        self.leading_header()
            .filter(|(_, rest)| rest.chars().all(is_blank))
            .map(|(numbers, _)| numbers)
    }

    /// Whether a header runs on into something that has no word, such as a row: so it is no title.
    pub(super) fn is_spoiled_header(self, syntaxes: &[&Syntax]) -> bool {
        let is_letter =
            |character: char| character.is_alphabetic() && !is_cell(character, syntaxes);
        self.leading_header().is_some_and(|(_, rest)| rest.matches(is_letter).count() < 2)
    }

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
        let count = |kind: fn(&char) -> bool| self.text.chars().filter(kind).count();
        count(char::is_ascii_digit) > 0 && count(|character| character.is_alphabetic()) <= 1
    }

    /// Whether this is a row of some puzzle's grid, give or take a slip.
    pub(super) fn resembles_row(self, syntaxes: &[&Syntax]) -> bool {
        let (mut cells, mut others) = (0, 0);
        for (_, character) in self.marks() {
            if character == '…' || is_cell(character, syntaxes) {
                cells += 1;
            } else {
                others += 1;
            }
        }
        cells > 0 && (others == 0 || (others == 1 && cells >= 3))
    }
}

/// A number too large to hold becomes the largest, which every limit refuses.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| (text[..digits].parse().unwrap_or(usize::MAX), &text[digits..]))
}
