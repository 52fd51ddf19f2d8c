//! How a sketch's colours look in a theme, and the colours that stand for contents and numbers.

use super::ramp::{from_gradient, ramp_colour};
use crate::diagram::{Hatch, Pattern, Shading, Stroke};
use crate::model::Colour;
use crate::sketch::syntax::{HUE_COUNT, Ink, LineStyle};
use crate::theme::{Role, Theme, colour};

/// A named colour: strong as a line, and a tint as a fill.
#[derive(Clone, Copy)]
struct Hue {
    line: Role,
    fill: Role,
    /// In print, these tell it from the others.
    pattern: Pattern,
    dashes: &'static [f64],
}

const HUES: [Hue; HUE_COUNT] = [
    Hue {
        line: colour::BLUE,
        fill: colour::BLUE_FILL,
        pattern: Pattern::Rising,
        dashes: &[3.0, 2.2],
    },
    Hue { line: colour::ORANGE, fill: colour::ORANGE_FILL, pattern: Pattern::Falling, dashes: &[] },
    Hue {
        line: colour::GREEN,
        fill: colour::GREEN_FILL,
        pattern: Pattern::Level,
        dashes: &[0.05, 1.9],
    },
    Hue {
        line: colour::PURPLE,
        fill: colour::PURPLE_FILL,
        pattern: Pattern::Squares,
        dashes: &[6.0, 2.2],
    },
    Hue {
        line: colour::YELLOW,
        fill: colour::YELLOW_FILL,
        pattern: Pattern::Upright,
        dashes: &[0.05, 1.9, 0.05, 3.8],
    },
    Hue {
        line: colour::RED,
        fill: colour::RED_FILL,
        pattern: Pattern::Diamonds,
        dashes: &[3.4, 2.0, 0.05, 2.0],
    },
];
const BROWN: Hue = Hue {
    line: colour::BROWN,
    fill: colour::BROWN_FILL,
    pattern: Pattern::Steep,
    dashes: &[6.0, 2.0, 1.5, 2.0],
};
const PINK: Hue = Hue {
    line: colour::PINK,
    fill: colour::PINK_FILL,
    pattern: Pattern::Shallow,
    dashes: &[3.4, 2.0, 0.05, 2.0, 0.05, 2.0],
};
const DASHED: &[f64] = &[1.4, 2.2];
/// A line with less contrast than this gets lost on the floor.
pub(super) const MIN_LINE_CONTRAST: f64 = 1.5;

fn hue(index: usize) -> Hue {
    HUES[index % HUE_COUNT]
}

pub(super) fn is_faint(line: Colour, theme: &Theme) -> bool {
    line.contrast(theme[colour::FLOOR]) < MIN_LINE_CONTRAST
}

/// Grey in place of the theme's black or white, where the floor would swallow that.
pub(super) fn visible(line: Colour, theme: &Theme) -> Colour {
    let is_black_or_white = line == theme[colour::BLACK] || line == theme[colour::WHITE];
    if is_black_or_white && is_faint(line, theme) { theme[colour::GREY] } else { line }
}

impl Ink {
    fn hue(self) -> Option<Hue> {
        match self {
            Self::Hue(index) => Some(hue(index as usize)),
            Self::Brown => Some(BROWN),
            Self::Pink => Some(PINK),
            Self::Grey | Self::Black | Self::White | Self::Exact(_) | Self::Ramp(_) => None,
        }
    }

    /// Its hue, where only a pattern or dashes can tell that from the others.
    fn printed_hue(self, theme: &Theme) -> Option<Hue> {
        self.hue().filter(|_| theme.is_print())
    }

    pub(super) fn line(self, theme: &Theme) -> Colour {
        match self {
            Self::Hue(index) => theme[hue(index as usize).line],
            Self::Brown => theme[BROWN.line],
            Self::Pink => theme[PINK.line],
            Self::Grey => theme[colour::GREY],
            Self::Black => theme[colour::BLACK],
            Self::White => theme[colour::WHITE],
            Self::Exact(colour) => colour,
            Self::Ramp(level) => ramp_colour(level as usize, theme),
        }
    }

    pub(super) fn fill(self, theme: &Theme) -> Shading {
        let colour = match self {
            Self::Hue(index) => distinct(index as usize, 0, theme),
            Self::Brown => theme[BROWN.fill],
            Self::Pink => theme[PINK.fill],
            Self::Grey => theme[colour::GREY_FILL],
            Self::Black | Self::White | Self::Exact(_) | Self::Ramp(_) => self.line(theme),
        };
        let hatched = |hue: Hue| Hatch { pattern: hue.pattern, colour: theme[colour::HATCH] };
        Shading { colour, hatch: self.printed_hue(theme).map(hatched) }
    }

    /// The fill inside a line of this colour.
    pub(super) fn tint(self, theme: &Theme) -> Shading {
        if let Self::Exact(colour) = self {
            return colour.mixed(theme[colour::FLOOR], 72).into();
        }
        self.fill(theme)
    }

    /// The colour of a solid line that shows on the floor.
    pub(super) fn edge(self, theme: &Theme) -> Colour {
        if self.printed_hue(theme).is_some() {
            return theme[colour::TEXT];
        }
        // The inside has this very colour.
        if let Self::Ramp(_) = self {
            return self.line(theme).mixed(theme[colour::TEXT], 40);
        }
        self.visible(theme)
    }

    /// Its colour as a line, but grey for a black or a white that the floor would swallow.
    pub(super) fn visible(self, theme: &Theme) -> Colour {
        let line = self.line(theme);
        if matches!(self, Self::Black | Self::White) { visible(line, theme) } else { line }
    }
}

impl LineStyle {
    /// A line that differs from those of other colours in print too.
    pub(super) fn stroke(self, usual_ink: Ink, usual_width: f64, theme: &Theme) -> Stroke {
        let ink = self.ink.unwrap_or(if theme.is_typeset() { Ink::Black } else { usual_ink });
        let mut stroke = Stroke::solid(ink.line(theme), self.width.unwrap_or(usual_width));
        if let Some(hue) = ink.printed_hue(theme) {
            stroke.colour = theme[colour::TEXT];
            stroke.dashes = hue.dashes;
        }
        if self.is_dashed && stroke.dashes.is_empty() {
            stroke.dashes = DASHED;
        }
        stroke
    }
}

/// The colour for one of many contents. `strength` runs from 0, a tint, to 100.
pub(super) fn distinct(index: usize, strength: u32, theme: &Theme) -> Colour {
    const SHADES: [u32; 3] = [0, 40, 70];
    let Some(&shade) = SHADES.get(index / HUE_COUNT) else {
        // Stepping by the golden ratio keeps any number of colours apart.
        let position = (index as f64 * 0.618_033_988_749_895).fract();
        let gradient = if theme.is_print() { colorous::GREYS } else { colorous::SPECTRAL };
        return from_gradient(gradient, position).mixed(theme[colour::FLOOR], (100 - strength) / 2);
    };
    let Hue { line, fill, .. } = hue(index);
    theme[fill].mixed(theme[line], strength.abs_diff(shade))
}
