//! Options that have been checked, with the theme and the font that they name.

use std::sync::Arc;

use crate::diagram::Look;
use crate::model::Cell;
use crate::spec::{Options, Recipe};
use crate::surface::GridShape;
use crate::text::Fonts;

#[derive(Clone)]
pub(crate) struct Style {
    pub options: Options,
    pub look: Arc<Look>,
    pub fonts: Fonts,
    pub recipe: Recipe,
}

impl Style {
    /// The marks that have a label.
    pub fn labels(&self, grid: &GridShape) -> Vec<(Cell, &str)> {
        let mut labels = Vec::new();
        for mark in &self.options.mark {
            if !mark.label.trim().is_empty() {
                labels.push((self.options.cell_at(mark.place, grid), mark.label.trim()));
            }
        }
        labels
    }
}
