//! The colours that stand for contents and for numbers.

use crate::diagram::{LegendEntry, Pen};
use crate::geometry::{Bounds, Path};
use crate::theme::{Colour, Role, Theme, colour};

/// A ramp has this many colours.
pub(super) const RAMP_LEVELS: usize = 64;

/// A named colour: strong as a line, and a tint as a fill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Hue {
    pub line: Role,
    pub fill: Role,
}

/// The hues that tell things apart, in the order in which they are handed out.
pub(super) const HUES: [Hue; 6] = [
    Hue { line: colour::BLUE, fill: colour::BLUE_FILL },
    Hue { line: colour::ORANGE, fill: colour::ORANGE_FILL },
    Hue { line: colour::GREEN, fill: colour::GREEN_FILL },
    Hue { line: colour::PURPLE, fill: colour::PURPLE_FILL },
    Hue { line: colour::YELLOW, fill: colour::YELLOW_FILL },
    Hue { line: colour::RED, fill: colour::RED_FILL },
];

fn from_gradient(gradient: colorous::Gradient, position: f64) -> Colour {
    Colour(gradient.eval_continuous(position).into_array())
}

/// A ramp's colour at a level. It starts near the floor's brightness, and never looks like a wall.
pub(super) fn ramp(level: usize, theme: &Theme) -> Colour {
    let (gradient, start, end) = match (theme.is_print(), theme.is_dark()) {
        (true, _) => (colorous::GREYS, 0.06, 0.46),
        (_, true) => (colorous::VIRIDIS, 0.12, 0.97),
        _ => (colorous::YELLOW_GREEN_BLUE, 0.02, 0.87),
    };
    from_gradient(gradient, start + (end - start) * level as f64 / (RAMP_LEVELS - 1) as f64)
}

/// The colour for one of many contents. `strength` runs from 0, a tint, to 100.
pub(super) fn distinct(index: usize, strength: u32, theme: &Theme) -> Colour {
    const SHADES: [u32; 3] = [0, 40, 70];
    let Some(&shade) = SHADES.get(index / HUES.len()) else {
        // Stepping by the golden ratio keeps any number of colours apart.
        let position = (index as f64 * 0.618_033_988_749_895).fract();
        let gradient = if theme.is_print() { colorous::GREYS } else { colorous::SPECTRAL };
        return from_gradient(gradient, position).mixed(theme[colour::FLOOR], (100 - strength) / 2);
    };
    let Hue { line, fill } = HUES[index % HUES.len()];
    theme[fill].mixed(theme[line], strength.abs_diff(shade))
}

/// The least and the greatest of some numbers.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub least: f64,
    pub greatest: f64,
}

impl Spread {
    pub const EMPTY: Self = Self { least: f64::INFINITY, greatest: f64::NEG_INFINITY };

    pub fn add(&mut self, number: f64) {
        (self.least, self.greatest) = (self.least.min(number), self.greatest.max(number));
    }

    pub fn is_empty(self) -> bool {
        self.least > self.greatest
    }

    pub fn level(self, number: f64) -> usize {
        // Halving first keeps the widest spread from overflowing.
        let share = (number / 2.0 - self.least / 2.0) / (self.greatest / 2.0 - self.least / 2.0);
        if share.is_nan() {
            0
        } else {
            (share.clamp(0.0, 1.0) * (RAMP_LEVELS - 1) as f64).round() as usize
        }
    }

    /// The ramp between its two numbers. `name` says what they measure, and may be empty.
    pub fn legend_entry(self, rank: usize, name: &str) -> LegendEntry {
        const PATCHES: usize = 8;
        let swatch = |size: f64, _, theme: &Theme| {
            let (width, height) = (size * LegendEntry::SCALE_WIDTH, (size * 0.35).round());
            let mut pen = Pen::new(1.0);
            for patch in 0..PATCHES {
                let left = width * (patch as f64 / PATCHES as f64 - 0.5);
                let rest = Bounds::new(left, -height, width / 2.0, height);
                let level = patch * (RAMP_LEVELS - 1) / (PATCHES - 1);
                pen.fill(Path::polygon(rest.corners()), ramp(level, theme));
            }
            pen.finish()
        };
        let start = format!("{name} {}", spelled(self.least)).trim_start().to_owned();
        LegendEntry {
            start: Some(start),
            ..LegendEntry::new(rank, &spelled(self.greatest), swatch)
        }
    }
}

fn spelled(number: f64) -> String {
    if number.abs() < 1e15 { number.to_string() } else { format!("{number:.3e}") }
}

/// A filled cell, as a legend shows it.
pub(super) fn cell_entry(rank: usize, text: &str, fill: Colour) -> LegendEntry {
    LegendEntry::new(rank, text, move |size, _, theme| {
        let edge = fill.mixed(theme[colour::TEXT], 25);
        Pen::new(size).square(0.5, edge).square(0.5 - 1.0 / size, fill).finish()
    })
}
