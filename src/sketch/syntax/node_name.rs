//! The name by which a sketch knows a node.

use std::fmt;
use std::sync::Arc;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum NodeName {
    Number(i64),
    Text(Arc<str>),
}

impl NodeName {
    /// A number with another spelling stays text, as `01` and `001` may be two strings of bits.
    pub fn of(text: &str) -> Self {
        let is_plain = text == "0" || !text.trim_start_matches('-').starts_with(['0', '+']);
        match text.parse() {
            Ok(number) if is_plain => Self::Number(number),
            _ => Self::Text(text.into()),
        }
    }

    /// The word by which a line names it. Below a `read`, a single brace would start a field.
    pub fn written(&self, is_below_read: bool) -> String {
        let Self::Text(text) = self else { return self.to_string() };
        let quoted = format!("\"{}\"", text.replace('"', "\"\""));
        if is_below_read { quoted.replace('{', "{{").replace('}', "}}") } else { quoted }
    }
}

impl fmt::Display for NodeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
