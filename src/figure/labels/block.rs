//! The text of a label: the parts that stand as one, each in its colour, broken into lines.

use crate::model::Colour;
use crate::model::geometry::Point;
use crate::scene::Canvas;
use crate::text::{Fonts, Text};

/// These are in ems.
const LEADING: f64 = 1.2;
const SPACE: f64 = 0.35;
const PADDING: Point = Point::new(0.28, 0.28);

/// One of the texts that a block lists.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub text: &'a str,
    pub colour: Option<Colour>,
}

pub(super) struct Block {
    lines: Vec<Line>,
    /// In pixels.
    pub em: f64,
    /// With the padding round the text.
    pub size: Point,
}

#[derive(Default)]
struct Line {
    runs: Vec<Run>,
    width: f64,
}

struct Run {
    text: Text,
    left: f64,
    colour: Option<Colour>,
}

impl Block {
    /// No part is blank. Without any, the block has no size.
    pub fn new(parts: &[Part<'_>], em: f64, max_width: f64, fonts: &Fonts) -> Self {
        let mut lines: Vec<Line> = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let comma = if index + 1 < parts.len() { "," } else { "" };
            for text in pieces(&format!("{}{comma}", part.text), em, max_width, fonts) {
                let has_room = |line: &mut Line| line.width + SPACE * em + text.width <= max_width;
                let mut line = lines.pop_if(has_room).unwrap_or_default();
                let left = if line.runs.is_empty() { 0.0 } else { line.width + SPACE * em };
                line.width = left + text.width;
                line.runs.push(Run { text, left, colour: part.colour });
                lines.push(line);
            }
        }
        if lines.is_empty() {
            return Self { lines, em, size: Point::ORIGIN };
        }
        let width = lines.iter().map(|line| line.width).fold(0.0, f64::max);
        let further_lines = (lines.len() - 1) as f64;
        let height = Text::cap_height_at(em) + further_lines * (LEADING * em).round();
        let size = Point::new(width, height) + PADDING * (2.0 * em);
        Self { lines, em, size: Point::new(size.x.ceil(), size.y.ceil()) }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, centre: Point, ground: Colour) {
        let leading = (LEADING * self.em).round();
        let mut y = centre.y - leading * self.lines.len().saturating_sub(1) as f64 / 2.0;
        for line in &self.lines {
            for Run { text, left, colour } in &line.runs {
                let x = centre.x + left + (text.width - line.width) / 2.0;
                canvas.text(text, Point::new(x, y), canvas.theme.legible(*colour, ground));
            }
            y += leading;
        }
    }
}

/// Most labels are short, and need no search for a place to break.
fn pieces(text: &str, em: f64, max_width: f64, fonts: &Fonts) -> Vec<Text> {
    let whole = fonts.line(text, em);
    if whole.width <= max_width { vec![whole] } else { fonts.wrap(text, em, max_width).lines }
}
