//! What the user says about a file, which the search must follow.

use std::ops::RangeInclusive;

use super::header::Header;
use super::rows::Rows;
use crate::input::table::Split;
use crate::model::Tiling;

/// What the user says about a file.
#[derive(Default)]
pub(crate) struct Guide {
    pub lines: Option<Vec<RangeInclusive<usize>>>,
    pub header: Option<Header>,
    pub split: Option<Split>,
    pub tiling: Tiling,
}

impl Guide {
    pub(super) fn rows<'a>(&self, text: &'a str, lines_above: usize) -> Rows<'a> {
        if self.split == Some(Split::Chars) {
            return Rows::literal(text, lines_above);
        }
        Rows::new(text, lines_above)
    }
}
