//! Gives labels and headings their colours.

use super::painting::{LineToPaint, Painting};
use crate::diagram::{Stroke, Swatch, Tie};
use crate::sketch::eval::Evaluation;
use crate::sketch::syntax::{Ink, LabelStyle};
use crate::theme::colour;

/// In cells.
const SWATCH_WIDTH: f64 = 0.06;

impl Painting<'_> {
    /// `ink` is the one that the line names.
    pub(super) fn add_wording(
        &mut self,
        line: LineToPaint<'_>,
        evaluation: &Evaluation,
        ink: Option<Ink>,
    ) {
        let theme = self.cells.theme;
        // The theme's own text serves for a black or a white that would be lost.
        let shown = line.ink.or(ink).filter(|ink| ink.visible(theme) == ink.line(theme));
        let colour = shown.map(|ink| ink.edge(theme));
        evaluation.add_wording(&mut self.wording, colour);
    }

    /// In the legend, a label is its arrow or a line in its colour.
    pub(super) fn list_label(&mut self, line: LineToPaint<'_>, style: LabelStyle) {
        let theme = self.cells.theme;
        let colour = line.ink.or(style.text.ink).map_or(theme[colour::TEXT], |ink| ink.edge(theme));
        let stroke = Stroke::solid(colour, SWATCH_WIDTH);
        self.list(line, Swatch::Line { stroke, has_head: style.tie == Tie::Arrow });
    }
}
