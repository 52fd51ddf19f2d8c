//! Walks down two images together, holding three rows of each.

use std::ops::Range;

use super::load::RowReader;
use super::regions::Region;
use super::samples::{DEEPENING, Samples};
use super::tolerance::Tolerance;
use crate::model::Result;

/// Stretches of this many pixels are first compared as bytes.
const STRETCH: usize = 32;

/// One row of an image, with those above and below it.
pub(super) struct Neighbourhood {
    pub samples: Samples,
    pub width: usize,
    /// The row above, the row itself and the row below.
    rows: [Vec<u8>; 3],
    has_above: bool,
    has_below: bool,
}

/// The least and the greatest value of each channel among some pixels.
struct ChannelRanges {
    least: [u16; 4],
    greatest: [u16; 4],
}

impl Neighbourhood {
    fn new(image: &mut RowReader<'_>) -> Result<Self> {
        let mut rows: [Vec<u8>; 3] = Default::default();
        if image.height > 0 {
            image.read(&mut rows[2])?;
        }
        Ok(Self {
            samples: image.samples,
            width: image.width as usize,
            rows,
            has_above: false,
            has_below: false,
        })
    }

    fn advance(&mut self, image: &mut RowReader<'_>, y: u32) -> Result<()> {
        self.rows.rotate_left(1);
        self.has_above = y > 0;
        self.has_below = y + 1 < image.height;
        if self.has_below {
            image.read(&mut self.rows[2])?;
        }
        Ok(())
    }

    pub fn row(&self) -> &[u8] {
        &self.rows[1]
    }

    pub fn repeats_above(&self) -> bool {
        self.has_above && self.rows[0] == self.rows[1]
    }

    pub fn pixel(&self, x: usize) -> [u16; 4] {
        self.samples.pixel(self.row(), x)
    }

    /// The ranges within a pixel and the eight round it.
    fn ranges_around(&self, x: usize) -> ChannelRanges {
        let mut least = self.pixel(x);
        let mut greatest = least;
        let first_row = if self.has_above { 0 } else { 1 };
        let end_row = if self.has_below { 3 } else { 2 };
        for row in &self.rows[first_row..end_row] {
            for beside in x.saturating_sub(1)..self.width.min(x + 2) {
                for (channel, value) in self.samples.pixel(row, beside).into_iter().enumerate() {
                    least[channel] = least[channel].min(value);
                    greatest[channel] = greatest[channel].max(value);
                }
            }
        }
        ChannelRanges { least, greatest }
    }
}

/// Whether each image's pixel is a mix of what surrounds it in the other, and one of them is a
/// true blend. A sharp edge that moved is none.
fn is_antialiasing(old: &Neighbourhood, new: &Neighbourhood, x: usize) -> bool {
    let mut is_blend = false;
    for (own, other) in [(old, new), (new, old)] {
        let pixel = own.pixel(x);
        let ChannelRanges { least, greatest } = other.ranges_around(x);
        let is_outside =
            |channel: usize| pixel[channel] < least[channel] || pixel[channel] > greatest[channel];
        let is_between =
            |channel: usize| least[channel] < pixel[channel] && pixel[channel] < greatest[channel];
        if (0..4).any(is_outside) {
            return false;
        }
        is_blend |= (0..4).any(is_between);
    }
    is_blend
}

/// Gives `visit` each row of the taller image: its number, the new image's row if it has one, and
/// the runs of changed pixels where both have one.
pub(super) fn scan(
    old: &mut RowReader<'_>,
    new: &mut RowReader<'_>,
    tolerance: Tolerance,
    ignored: &[Region],
    mut visit: impl FnMut(u32, Option<&Neighbourhood>, &[Range<u32>]),
) -> Result<()> {
    let mut before = Neighbourhood::new(old)?;
    let mut after = Neighbourhood::new(new)?;
    let mut runs = Vec::new();
    for y in 0..old.height.max(new.height) {
        before.advance(old, y)?;
        after.advance(new, y)?;
        runs.clear();
        if y < old.height.min(new.height) {
            let is_ignored = |x: u32| {
                ignored.iter().any(|area| area.rows().contains(&y) && area.columns().contains(&x))
            };
            find_runs(&before, &after, tolerance, is_ignored, &mut runs);
        }
        let new_row = if y < new.height { Some(&after) } else { None };
        visit(y, new_row, &runs);
    }
    old.finish()?;
    new.finish()
}

fn find_runs(
    old: &Neighbourhood,
    new: &Neighbourhood,
    tolerance: Tolerance,
    is_ignored: impl Fn(u32) -> bool,
    runs: &mut Vec<Range<u32>>,
) {
    let is_same_bytes = |pixels: Range<usize>| {
        let bytes =
            pixels.start * old.samples.pixel_bytes()..pixels.end * old.samples.pixel_bytes();
        old.samples == new.samples && old.row()[bytes.clone()] == new.row()[bytes]
    };
    let width = old.width.min(new.width);
    let slack = u16::from(tolerance.channel) * DEEPENING;
    if is_same_bytes(0..width) {
        return;
    }
    for start in (0..width).step_by(STRETCH) {
        let stretch = start..width.min(start + STRETCH);
        if is_same_bytes(stretch.clone()) {
            continue;
        }
        for x in stretch {
            let before = old.pixel(x);
            let after = new.pixel(x);
            let is_close = (0..4).all(|channel| before[channel].abs_diff(after[channel]) <= slack);
            if is_close || is_ignored(x as u32) {
                continue;
            }
            if tolerance.forgives_edges && is_antialiasing(old, new, x) {
                continue;
            }
            match runs.last_mut() {
                Some(run) if run.end == x as u32 => run.end += 1,
                _ => runs.push(x as u32..x as u32 + 1),
            }
        }
    }
}
