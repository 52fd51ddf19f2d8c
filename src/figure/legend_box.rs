//! Swatches with their words, set in centred lines.

use super::legends::{Legend, SubjectEntry};
use super::swatches::{RAMP_WIDTH, swatch_symbol};
use crate::model::geometry::Point;
use crate::scene::Canvas;
use crate::text::{Fonts, Paragraph, Text};
use crate::theme::colour;

/// To fill its lines evenly, a legend narrows by one of this many parts at a time.
const NARROWINGS: u32 = 20;

#[derive(Clone)]
pub(super) struct LegendBox {
    lines: Vec<Vec<SetEntry>>,
    /// The em of the text.
    size: f64,
}

/// An entry with its glyphs laid out.
#[derive(Clone)]
struct SetEntry {
    listed: SubjectEntry,
    words: Paragraph,
    /// The text left of a ramp.
    start: Option<Text>,
}

impl LegendBox {
    /// `size` is the text's em. It takes as few lines as `width` allows, filled evenly.
    pub fn new(legend: Legend, fonts: &Fonts, size: f64, width: f64) -> Self {
        let mut set = Self { lines: Vec::new(), size };
        let mut entries = Vec::new();
        for listed in legend.0 {
            let words = fonts.wrap(&listed.entry.text, size, width - set.indent());
            let start = listed.entry.swatch.text_before().map(|text| fonts.line(text, size));
            entries.push(SetEntry { listed, words, start });
        }
        let mut counts = set.breaks(&entries, width);
        for narrowing in 1..NARROWINGS {
            let share = 1.0 - f64::from(narrowing) / f64::from(NARROWINGS);
            let narrower = set.breaks(&entries, width * share);
            if narrower.len() != counts.len() {
                break;
            }
            counts = narrower;
        }
        for count in counts {
            set.lines.push(entries.drain(..count).collect());
        }
        set
    }

    /// How many entries go on each line.
    fn breaks(&self, entries: &[SetEntry], width: f64) -> Vec<usize> {
        let mut counts = Vec::new();
        let mut start = 0;
        while start < entries.len() {
            let fits = |&count: &usize| self.line_width(&entries[start..start + count]) <= width;
            let count = (2..=entries.len() - start).take_while(fits).last().unwrap_or(1);
            counts.push(count);
            start += count;
        }
        counts
    }

    /// A swatch's side: an even number of pixels.
    fn swatch_size(&self) -> f64 {
        (self.size * 0.9).round() * 2.0
    }

    fn indent(&self) -> f64 {
        self.swatch_size() + (self.size * 0.45).round()
    }

    /// How much more room than a swatch a ramp and its start take.
    fn lead(&self, entry: &SetEntry) -> f64 {
        let Some(start) = &entry.start else { return 0.0 };
        start.width + self.indent() + self.swatch_size() * (RAMP_WIDTH - 2.0)
    }

    fn gap(&self) -> f64 {
        self.size * 1.2
    }

    fn line_gap(&self) -> f64 {
        (self.size * 0.4).round()
    }

    fn line_width(&self, line: &[SetEntry]) -> f64 {
        let entries = line
            .iter()
            .map(|entry| self.lead(entry) + self.indent() + entry.words.width() + self.gap());
        entries.sum::<f64>() - self.gap()
    }

    fn line_height(&self, line: &[SetEntry]) -> f64 {
        line.iter().map(|entry| entry.words.height()).fold(self.swatch_size(), f64::max)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().flatten().map(|set| set.listed.entry.text.as_str())
    }

    pub fn width(&self) -> f64 {
        self.lines.iter().map(|line| self.line_width(line)).fold(0.0, f64::max)
    }

    pub fn height(&self) -> f64 {
        let lines = self.lines.iter().map(|line| self.line_height(line) + self.line_gap());
        (lines.sum::<f64>() - self.line_gap()).max(0.0)
    }

    /// Draws the legend centred under the point `top`. The figure has cells of size `cell`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, top: Point, cell: f64) {
        // A list of one entry to a line reads better with its swatches in a column.
        let is_list = self.lines.iter().all(|line| line.len() == 1);
        let mut y = top.y;
        for line in &self.lines {
            let width = if is_list { self.width() } else { self.line_width(line) };
            let mut x = top.x - width / 2.0;
            for entry in line {
                x = self.draw_entry(canvas, entry, Point::new(x, y), cell);
            }
            y += self.line_height(line) + self.line_gap();
        }
    }

    /// Draws an entry from its top left corner, and returns where the next one starts.
    fn draw_entry(
        &self,
        canvas: &mut Canvas<'_>,
        entry: &SetEntry,
        corner: Point,
        cell: f64,
    ) -> f64 {
        let colour = canvas.theme[colour::TEXT];
        let size = self.swatch_size();
        let mut x = corner.x;
        let mut centre = corner + Point::new(size / 2.0, size / 2.0);
        if let Some(start) = &entry.start {
            canvas.text(start, Point::new(x + start.width / 2.0, centre.y), colour);
            x += self.lead(entry);
            centre.x = x + size * (1.0 - RAMP_WIDTH / 2.0);
        }
        canvas.stamp(swatch_symbol(&entry.listed, size, cell, canvas.theme), centre.snapped(1.0));
        let lines = &entry.words.lines;
        let first_middle = if lines.len() > 1 { corner.y + self.size * 0.65 } else { centre.y };
        for (index, text) in lines.iter().enumerate() {
            let middle = first_middle + text.line_height() * index as f64;
            canvas.text(text, Point::new(x + self.indent() + text.width / 2.0, middle), colour);
        }
        x + (self.indent() + entry.words.width() + self.gap())
    }
}
