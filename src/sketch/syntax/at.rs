//! Where in a sketch something is said.

/// Which line of which text a statement is.
#[derive(Clone, Copy)]
pub(crate) struct LineAddress {
    /// An index into the sketch's texts.
    pub text: usize,
    pub line: usize,
}

/// Something that a line says, with the byte at which it does.
#[derive(Clone)]
pub(crate) struct At<T> {
    pub offset: usize,
    pub value: T,
}
