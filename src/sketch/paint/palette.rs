//! The colours that stand for contents and for numbers.

use crate::diagram::{Hatch, LegendEntry, Pattern, Shading, Stroke, Swatch};
use crate::input::ExactNumber;
use crate::model::Colour;
use crate::theme::{Role, Theme, colour};

/// A ramp has this many colours.
pub(crate) const RAMP_LEVELS: usize = 64;

/// A named colour: strong as a line, and a tint as a fill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hue {
    pub line: Role,
    pub fill: Role,
}

/// The hues that tell things apart, in the order in which they are handed out.
pub(crate) const HUES: [Hue; 6] = [
    Hue { line: colour::BLUE, fill: colour::BLUE_FILL },
    Hue { line: colour::ORANGE, fill: colour::ORANGE_FILL },
    Hue { line: colour::GREEN, fill: colour::GREEN_FILL },
    Hue { line: colour::PURPLE, fill: colour::PURPLE_FILL },
    Hue { line: colour::YELLOW, fill: colour::YELLOW_FILL },
    Hue { line: colour::RED, fill: colour::RED_FILL },
];

pub(crate) const COLOUR_NAMES: [&str; 9] =
    ["blue", "orange", "green", "purple", "yellow", "red", "grey", "black", "white"];

/// What tells the hues apart in print, in their order.
const PATTERNS: [Pattern; 6] = [
    Pattern::Rising,
    Pattern::Falling,
    Pattern::Level,
    Pattern::Squares,
    Pattern::Upright,
    Pattern::Diamonds,
];
const DASHES: [&[f64]; 6] =
    [&[3.0, 2.2], &[], &[0.05, 1.9], &[6.0, 2.2], &[0.05, 1.9, 0.05, 3.8], &[3.4, 2.0, 0.05, 2.0]];
const DASHED: &[f64] = &[1.4, 2.2];

/// A colour as a sketch gives it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Ink {
    /// One of [`HUES`] or, past their number, a shade of one.
    Hue(usize),
    Grey,
    Black,
    White,
    Exact(Colour),
}

impl Ink {
    pub const BLUE: Self = Self::Hue(0);
    pub const ORANGE: Self = Self::Hue(1);
    pub const YELLOW: Self = Self::Hue(4);
    pub const RED: Self = Self::Hue(5);

    pub fn parse(keyword: &str) -> Option<Self> {
        match keyword {
            "grey" => Some(Self::Grey),
            "black" => Some(Self::Black),
            "white" => Some(Self::White),
            _ if keyword.starts_with('#') => Colour::parse(keyword).map(Self::Exact),
            _ => COLOUR_NAMES.iter().position(|name| *name == keyword).map(Self::Hue),
        }
    }

    /// The hue whose name starts with a letter, as puzzles of coloured cells use them.
    pub fn of_initial(content: &str) -> Option<Self> {
        let is_initial =
            |name: &&str| content.len() == 1 && name[..1].eq_ignore_ascii_case(content);
        COLOUR_NAMES[..HUES.len()].iter().position(is_initial).map(Self::Hue)
    }

    pub fn line(self, theme: &Theme) -> Colour {
        match self {
            Self::Hue(index) => theme[HUES[index % HUES.len()].line],
            Self::Grey => theme[colour::GREY],
            Self::Black => theme[colour::BLACK],
            Self::White => theme[colour::WHITE],
            Self::Exact(colour) => colour,
        }
    }

    pub fn fill(self, theme: &Theme) -> Shading {
        let Self::Hue(index) = self else {
            return if self == Self::Grey { theme[colour::GREY_FILL] } else { self.line(theme) }
                .into();
        };
        let pattern = PATTERNS[index % PATTERNS.len()];
        let hatch = theme.is_print().then(|| Hatch { pattern, colour: theme[colour::HATCH] });
        Shading { colour: distinct(index, 0, theme), hatch }
    }

    /// The fill inside a line of this colour.
    pub fn tint(self, theme: &Theme) -> Shading {
        match self {
            Self::Exact(colour) => colour.mixed(theme[colour::FLOOR], 72).into(),
            _ => self.fill(theme),
        }
    }

    /// A solid line that shows on the floor.
    pub fn edge(self, width: f64, theme: &Theme) -> Stroke {
        let mut colour = self.line(theme);
        if theme.is_print() && matches!(self, Self::Hue(_)) {
            colour = theme[colour::TEXT];
        }
        if matches!(self, Self::Black | Self::White) && colour.contrast(theme[colour::FLOOR]) < 1.5
        {
            colour = theme[colour::GREY];
        }
        Stroke { colour, width, dashes: &[] }
    }

    /// A line that differs from those of other colours in print too.
    pub fn stroke(self, width: f64, is_dashed: bool, theme: &Theme) -> Stroke {
        let (colour, dashes) = match self {
            Self::Hue(index) if theme.is_print() => {
                (theme[colour::TEXT], DASHES[index % DASHES.len()])
            }
            _ => (self.line(theme), &[][..]),
        };
        Stroke {
            colour,
            width,
            dashes: if is_dashed && dashes.is_empty() { DASHED } else { dashes },
        }
    }
}

fn from_gradient(gradient: colorous::Gradient, position: f64) -> Colour {
    Colour(gradient.eval_continuous(position).into_array())
}

/// A ramp's colour at a level. It starts near the floor's brightness, and never looks like a wall.
pub(crate) fn ramp(level: usize, theme: &Theme) -> Colour {
    let (gradient, start, end) = match (theme.is_print(), theme.is_dark()) {
        (true, _) => (colorous::GREYS, 0.05, 0.4),
        (_, true) => (colorous::VIRIDIS, 0.4, 0.98),
        _ => (colorous::YELLOW_GREEN_BLUE, 0.02, 0.87),
    };
    from_gradient(gradient, start + (end - start) * level as f64 / (RAMP_LEVELS - 1) as f64)
}

/// The colour for one of many contents. `strength` runs from 0, a tint, to 100.
pub(crate) fn distinct(index: usize, strength: u32, theme: &Theme) -> Colour {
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
pub(crate) struct ValueRange {
    least: ExactNumber,
    greatest: ExactNumber,
}

impl ValueRange {
    pub const EMPTY: Self = Self {
        least: ExactNumber::new(f64::INFINITY),
        greatest: ExactNumber::new(f64::NEG_INFINITY),
    };

    pub fn add(&mut self, number: ExactNumber) {
        (self.least, self.greatest) = (self.least.min(number), self.greatest.max(number));
    }

    pub fn is_empty(self) -> bool {
        self.least > self.greatest
    }

    pub fn level(self, number: ExactNumber) -> usize {
        let share = number.half_above(self.least) / self.greatest.half_above(self.least);
        if share.is_nan() {
            0
        } else {
            (share.clamp(0.0, 1.0) * (RAMP_LEVELS - 1) as f64).round() as usize
        }
    }

    /// The ramp between its two numbers. `name` says what they measure, and may be empty.
    pub fn legend_entry(self, rank: usize, name: &str, theme: &Theme) -> LegendEntry {
        const PATCHES: usize = 8;
        let colours = (0..PATCHES)
            .map(|patch| ramp(patch * (RAMP_LEVELS - 1) / (PATCHES - 1), theme))
            .collect();
        let [least, greatest] = self.spelled_ends();
        let start = format!("{name} {least}").trim_start().to_owned();
        LegendEntry::new(rank, &greatest, Swatch::Ramp { start, colours })
    }

    /// Long numbers are rounded, unless that would make two different ends read the same.
    fn spelled_ends(self) -> [String; 2] {
        let ends = [self.least, self.greatest];
        let short = ends.map(|end| rounded(end.nearest()));
        let is_whole_of_64_bits = self.greatest.nearest().abs() <= u64::MAX as f64;
        if short[0] == short[1] && self.least != self.greatest && is_whole_of_64_bits {
            return ends.map(|end| end.to_string());
        }
        short
    }
}

fn rounded(number: f64) -> String {
    if number.abs() < 1e15 { number.to_string() } else { format!("{number:.3e}") }
}
