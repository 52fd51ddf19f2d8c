//! The colours that stand for numbers.

use super::ranks::{STATED_RAMP_RANK, first_rank};
use crate::diagram::{LegendEntry, Scale, Swatch, ValueRange};
use crate::input::ExactNumber;
use crate::model::Colour;
use crate::theme::Theme;

pub(super) const RAMP_LEVELS: usize = 64;
/// A legend shows this many of them.
const LEGEND_LEVELS: usize = 8;

/// The ends of one line's ramp, and its place in the legend.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    pub range: ValueRange,
    pub rank: usize,
}

impl Ramp {
    /// `line` is the index of the statement.
    pub fn new(stated: Option<&ValueRange>, shared: &Scale, line: usize) -> Self {
        match stated {
            Some(&range) => Self { range, rank: STATED_RAMP_RANK },
            None => Self { range: shared.range, rank: first_rank(shared.first_line.min(line)) },
        }
    }
}

pub(super) fn from_gradient(gradient: colorous::Gradient, position: f64) -> Colour {
    Colour(gradient.eval_continuous(position).into_array())
}

/// A ramp starts near the floor's brightness, and never looks like a wall.
pub(super) fn ramp_colour(level: usize, theme: &Theme) -> Colour {
    let (gradient, part) = if theme.is_print() {
        (colorous::GREYS, 0.05..0.4)
    } else if theme.is_dark() {
        (colorous::VIRIDIS, 0.4..0.98)
    } else {
        (colorous::YELLOW_GREEN_BLUE, 0.02..0.87)
    };
    let offset = (part.end - part.start) * level as f64 / (RAMP_LEVELS - 1) as f64;
    from_gradient(gradient, part.start + offset)
}

pub(super) fn ramp_level(number: ExactNumber, range: ValueRange) -> usize {
    (range.share(number) * (RAMP_LEVELS - 1) as f64).round() as usize
}

/// The ramp between the ends of a range. `name` says what the numbers measure, and may be empty.
pub(super) fn ramp_entry(rank: usize, name: &str, range: ValueRange, theme: &Theme) -> LegendEntry {
    let levels = (0..LEGEND_LEVELS).map(|index| index * (RAMP_LEVELS - 1) / (LEGEND_LEVELS - 1));
    let colours = levels.map(|level| ramp_colour(level, theme)).collect();
    let [least, greatest] = range.spelled_ends();
    let start = format!("{name} {least}").trim_start().to_owned();
    LegendEntry::new(rank, &greatest, Swatch::Ramp { start, colours })
}
