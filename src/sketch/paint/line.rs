//! A line on its way to being painted, on any surface.

use super::palette::visible;
use crate::diagram::{LegendEntry, Stroke, Swatch, Tie, ValueRange};
use crate::model::Colour;
use crate::sketch::syntax::{Ink, LabelStyle, LineStyle, Statement};
use crate::theme::{Theme, colour};

/// In cells.
const LABEL_SWATCH_WIDTH: f64 = 0.06;

/// What is known of a line besides its evaluation.
#[derive(Clone, Copy)]
pub(crate) struct LineToPaint<'a> {
    /// Its index among the sketch's statements.
    pub index: usize,
    pub statement: &'a Statement,
    pub label: Option<&'a str>,
    /// That of its first entry in the legend.
    pub rank: usize,
    /// The ends of its ramp, if they are stated.
    pub range: Option<&'a ValueRange>,
    /// The colour that its value of `by=` gives it.
    pub ink: Option<Ink>,
    /// How many of its moves or waves are shown.
    pub progress: usize,
}

impl LineToPaint<'_> {
    /// A style with the colour that `by=` gives, if there is one.
    pub(super) fn pen(self, style: LineStyle) -> LineStyle {
        LineStyle { ink: self.ink.or(style.ink), ..style }
    }

    /// Its entry in the legend, if it has a label.
    pub(super) fn entry(self, mut swatch: Swatch, theme: &Theme) -> Option<LegendEntry> {
        // In the legend, a line has no casing to set it off.
        if let Swatch::Line { stroke, .. } | Swatch::Patch { fill: None, edge: Some(stroke) } =
            &mut swatch
        {
            stroke.colour = visible(stroke.colour, theme);
        }
        Some(LegendEntry::new(self.rank, self.label?, swatch))
    }

    /// The colour of its words, where it names this ink. The theme's own text serves for a black or
    /// a white that would be lost.
    pub(super) fn word_colour(self, ink: Option<Ink>, theme: &Theme) -> Option<Colour> {
        let shown = self.ink.or(ink).filter(|ink| ink.visible(theme) == ink.line(theme));
        shown.map(|ink| ink.edge(theme))
    }

    /// In the legend, a label is its arrow or a line in its colour.
    pub(super) fn label_swatch(self, style: LabelStyle, theme: &Theme) -> Swatch {
        let colour = text_colour(self.ink.or(style.text.ink), theme);
        Swatch::Line {
            stroke: Stroke::solid(colour, LABEL_SWATCH_WIDTH),
            has_head: style.tie == Tie::Arrow,
        }
    }
}

pub(super) fn text_colour(ink: Option<Ink>, theme: &Theme) -> Colour {
    ink.map_or(theme[colour::TEXT], |ink| ink.edge(theme))
}

/// In the legend, a text is its first character.
pub(super) fn text_swatch(text: &str, ink: Option<Ink>, theme: &Theme) -> Swatch {
    Swatch::Letter { letter: text.chars().next().unwrap_or(' '), colour: text_colour(ink, theme) }
}
