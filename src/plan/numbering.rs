//! What tells a figure from the others of its input.

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Numbering {
    /// A sheet of cases has none.
    pub case: Option<usize>,
    pub step: Option<usize>,
}
