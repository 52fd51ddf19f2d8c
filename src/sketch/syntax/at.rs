//! Where in a sketch something is said.

/// Which line of which text a statement is. It is small, as there may be a million.
#[derive(Clone, Copy)]
pub(crate) struct LineAddress {
    text: u32,
    line: u32,
}

impl LineAddress {
    pub fn new(text: usize, line: usize) -> Self {
        Self { text: text as u32, line: line as u32 }
    }

    /// An index into the sketch's texts.
    pub fn text(self) -> usize {
        self.text as usize
    }

    pub fn line(self) -> usize {
        self.line as usize
    }
}

/// Something that a line says, with the byte at which it does.
#[derive(Clone)]
pub(crate) struct At<T> {
    pub offset: usize,
    pub value: T,
}
