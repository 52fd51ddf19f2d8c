//! What a `read` line says of a source.

use super::at::LineAddress;
use super::expression::Expression;
use super::source_lines::SourceLines;

/// One pass over a source. Several lines in a row may state it.
pub(crate) struct Read {
    pub source: SourceLines,
    pub address: LineAddress,
    pub offset: usize,
    /// Whether only the source's numbers are words.
    pub is_of_numbers: bool,
    /// What comes before any `cases:`.
    pub head: Vec<Item>,
    pub cases: Option<Cases>,
    /// Whether each case reads its lines from their start, as they or their counts are its own.
    pub starts_anew: bool,
}

pub(crate) struct Cases {
    /// Without one, they go on until the source ends.
    pub count: Option<Expression>,
    pub address: LineAddress,
    pub offset: usize,
    pub items: Vec<Item>,
}

pub(crate) struct Item {
    pub address: LineAddress,
    pub offset: usize,
    pub kind: ItemKind,
}

/// A `field` of `None` is a word that is not needed.
pub(crate) enum ItemKind {
    Word {
        field: Option<usize>,
    },
    WordIfOnLine {
        field: Option<usize>,
    },
    Characters {
        field: usize,
        list: usize,
    },
    List {
        list: usize,
        length: Length,
        items: Vec<Item>,
    },
    RestOfLine,
    /// The words, in lower case, that end a case.
    Unless(Vec<String>),
}

pub(crate) enum Length {
    Counted(Expression),
    ToSourceEnd,
    ToLineEnd,
}
