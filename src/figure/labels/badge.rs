//! Short text on a pill, laid over the grid.

use crate::diagram::BadgeColours;
use crate::model::geometry::{Bounds, Path, Point};
use crate::scene::{Canvas, Pen};
use crate::text::Text;

/// Smaller digits cannot be read.
const MIN_TEXT_SIZE: f64 = 7.0;

#[derive(Clone)]
pub(crate) struct Badge {
    lines: Vec<Text>,
    pub width: f64,
    pub height: f64,
}

impl Badge {
    /// Numbers on a round badge, widened up to `max_width` and then set smaller. `None` if they
    /// would be too small to read.
    pub fn fitted(lines: &[&str], diameter: f64, max_width: f64) -> Option<Self> {
        let ems = lines.iter().map(|line| Text::plain(line, 1.0).width).fold(0.0, f64::max);
        let padding = (diameter * 0.22).max(2.0);
        let largest = (diameter * 0.64).max(MIN_TEXT_SIZE);
        let size = (largest.min((max_width.floor() - padding) / ems) * 2.0).floor() / 2.0;
        if size < MIN_TEXT_SIZE {
            return None;
        }
        let lines: Vec<Text> = lines.iter().map(|line| Text::plain(line, size)).collect();
        let diameter = diameter.round();
        let height = diameter + Self::leading(size) * (lines.len() - 1) as f64;
        let roomy = (ems * size + 1.7 * padding).ceil().min(max_width.floor());
        Some(Self { lines, width: roomy.max(diameter), height })
    }

    /// A badge as large as its text needs.
    pub fn around(text: Text) -> Self {
        let height = (text.size * 1.55).round();
        let width = (text.width + text.size * 0.85).ceil().max(height);
        Self { lines: vec![text], width, height }
    }

    fn leading(size: f64) -> f64 {
        (size * 0.92).round()
    }

    pub fn bounds(&self, centre: Point) -> Bounds {
        Bounds::on_pixels(centre, Point::new(self.width, self.height))
    }

    /// Draws the badge with a rim inside its box, and returns the box.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        centre: Point,
        BadgeColours { rim, fill, ink }: BadgeColours,
    ) -> Bounds {
        let bounds = self.bounds(centre);
        let pill = Bounds::around(Point::ORIGIN, self.width, self.height);
        let leading = Self::leading(self.lines[0].size);
        let extra = leading * (self.lines.len() - 1) as f64;
        let radius = (self.height - extra).min(self.width) / 2.0;
        let rim_width = (radius * 0.12).max(0.75);
        let symbol = Pen::new(1.0)
            .fill(Path::rounded(pill, radius), rim)
            .fill(Path::rounded(pill.grown(-rim_width), radius - rim_width), fill)
            .finish();
        canvas.stamp(symbol, bounds.centre());
        for (index, line) in self.lines.iter().enumerate() {
            let down = leading * index as f64 - extra / 2.0;
            canvas.text(line, bounds.centre() + Point::new(0.0, down), ink);
        }
        bounds
    }
}
