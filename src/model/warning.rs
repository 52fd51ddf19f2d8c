//! Warnings: what gridfig did although something was doubtful.

use std::fmt;

use super::message::Message;
use super::phrase::printable;

/// Something that gridfig worked around, and that the user should hear of.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Warning {
    line: Option<usize>,
    message: Message,
}

impl Warning {
    pub(crate) fn new(message: impl Into<Message>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub(crate) fn on_line(line: usize, message: impl Into<Message>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    pub(crate) fn with_aside(self, remark: &str) -> Self {
        Self { message: self.message.with_aside(remark), ..self }
    }

    /// The same warning with its options in a front end's spelling.
    #[cfg(feature = "cli")]
    pub(crate) fn spelled(&self, spelling: super::Spelling) -> Self {
        Self { line: self.line, message: self.message.spelled(spelling) }
    }

    /// The input's line that the warning is about, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&printable(self.message.as_str()))
    }
}

impl fmt::Debug for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Warning")
            .field("line", &self.line)
            .field("message", &self.message.as_str())
            .finish()
    }
}
