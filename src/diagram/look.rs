//! The choices that change how a subject draws itself.

use crate::theme::Theme;

#[derive(Default)]
pub(crate) struct Look {
    pub theme: Theme,
    /// The names of the parts to leave out. A subject passes over those that it does not have.
    pub hidden: Vec<String>,
    pub has_teeth: bool,
}

impl Look {
    pub fn shows(&self, part: &str) -> bool {
        !self.hidden.iter().any(|hidden| hidden == part)
    }
}
