//! Swatches with their words, set in centred lines.

use crate::diagram::LegendEntry;
use crate::model::geometry::Point;
use crate::scene::Canvas;
use crate::text::{Fonts, Paragraph, Text};
use crate::theme::colour;

#[derive(Clone)]
pub(crate) struct Legend {
    lines: Vec<Vec<Listed>>,
    size: f64,
}

#[derive(Clone)]
struct Listed {
    entry: LegendEntry,
    words: Paragraph,
    start: Option<Text>,
}

impl Legend {
    /// `size` is the text's em. Takes as few lines as `width` allows, filled evenly.
    pub fn new(entries: Vec<LegendEntry>, fonts: &Fonts, size: f64, width: f64) -> Self {
        let mut legend = Self { lines: Vec::new(), size };
        let room = width - legend.indent();
        let entries: Vec<Listed> = entries
            .into_iter()
            .map(|entry| {
                let start = entry.start.as_ref().map(|text| fonts.line(text, size));
                Listed { words: fonts.wrap(&entry.text, size, room), start, entry }
            })
            .collect();
        let fewest = legend.breaks(&entries, width).len();
        let narrower = (0..20).map(|twentieths| width * (1.0 - f64::from(twentieths) / 20.0));
        let even =
            narrower.take_while(|&width| legend.breaks(&entries, width).len() == fewest).last();
        let counts = legend.breaks(&entries, even.unwrap_or(width));
        let mut entries = entries.into_iter();
        legend.lines =
            counts.into_iter().map(|count| entries.by_ref().take(count).collect()).collect();
        legend
    }

    /// How many entries go on each line.
    fn breaks(&self, entries: &[Listed], width: f64) -> Vec<usize> {
        let (mut counts, mut start) = (Vec::new(), 0);
        while start < entries.len() {
            let fits = |&count: &usize| self.line_width(&entries[start..start + count]) <= width;
            let count = (2..=entries.len() - start).take_while(fits).last().unwrap_or(1);
            counts.push(count);
            start += count;
        }
        counts
    }

    /// A swatch's side: an even number of pixels.
    fn swatch(&self) -> f64 {
        (self.size * 0.9).round() * 2.0
    }

    fn indent(&self) -> f64 {
        self.swatch() + (self.size * 0.45).round()
    }

    /// How much more room than a swatch a scale and its start take.
    fn lead(&self, listed: &Listed) -> f64 {
        let Some(start) = &listed.start else { return 0.0 };
        start.width + self.indent() + self.swatch() * (LegendEntry::SCALE_WIDTH - 2.0)
    }

    fn gap(&self) -> f64 {
        self.size * 1.2
    }

    fn line_gap(&self) -> f64 {
        (self.size * 0.4).round()
    }

    fn line_width(&self, line: &[Listed]) -> f64 {
        let entries = line
            .iter()
            .map(|entry| self.lead(entry) + self.indent() + entry.words.width() + self.gap());
        entries.sum::<f64>() - self.gap()
    }

    fn line_height(&self, line: &[Listed]) -> f64 {
        line.iter().map(|entry| entry.words.height()).fold(self.swatch(), f64::max)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().flatten().map(|listed| listed.entry.text.as_str())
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
        let colour = canvas.theme[colour::TEXT];
        // A list of one entry to a line reads better with its swatches in a column.
        let is_list = self.lines.iter().all(|line| line.len() == 1);
        let mut y = top.y;
        for line in &self.lines {
            let width = if is_list { self.width() } else { self.line_width(line) };
            let mut x = top.x - width / 2.0;
            for listed @ Listed { entry, words, start } in line {
                let mut centre = Point::new(x + self.swatch() / 2.0, y + self.swatch() / 2.0);
                if let Some(start) = start {
                    canvas.text(start, Point::new(x + start.width / 2.0, centre.y), colour);
                    x += self.lead(listed);
                    centre.x = x + self.swatch() * (1.0 - LegendEntry::SCALE_WIDTH / 2.0);
                }
                canvas
                    .stamp((entry.swatch)(self.swatch(), cell, canvas.theme), centre.snapped(1.0));
                let first = if words.lines.len() > 1 { y + self.size * 0.65 } else { centre.y };
                for (index, text) in words.lines.iter().enumerate() {
                    let middle = first + text.line_height() * index as f64;
                    canvas.text(
                        text,
                        Point::new(x + self.indent() + text.width / 2.0, middle),
                        colour,
                    );
                }
                x += self.indent() + words.width() + self.gap();
            }
            y += self.line_height(line) + self.line_gap();
        }
    }
}
