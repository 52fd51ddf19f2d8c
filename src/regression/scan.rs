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
    rows: [Vec<u8>; 3],
    has_above: bool,
    has_below: bool,
}

impl Neighbourhood {
    fn new(image: &mut RowReader<'_>) -> Result<Self> {
        let mut rows: [Vec<u8>; 3] = Default::default();
        if image.height > 0 {
            image.read(&mut rows[2])?;
        }
        let (samples, width) = (image.samples, image.width as usize);
        Ok(Self { samples, width, rows, has_above: false, has_below: false })
    }

    fn advance(&mut self, image: &mut RowReader<'_>, y: u32) -> Result<()> {
        self.rows.rotate_left(1);
        (self.has_above, self.has_below) = (y > 0, y + 1 < image.height);
        if self.has_below { image.read(&mut self.rows[2]) } else { Ok(()) }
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

    /// The least and the greatest value of each channel, in a pixel and the eight round it.
    fn spread(&self, x: usize) -> [[u16; 4]; 2] {
        let [mut least, mut greatest] = [self.pixel(x); 2];
        for row in &self.rows[usize::from(!self.has_above)..2 + usize::from(self.has_below)] {
            for beside in x.saturating_sub(1)..self.width.min(x + 2) {
                for (channel, value) in self.samples.pixel(row, beside).into_iter().enumerate() {
                    least[channel] = least[channel].min(value);
                    greatest[channel] = greatest[channel].max(value);
                }
            }
        }
        [least, greatest]
    }
}

/// Whether each image's pixel is a mix of what surrounds it in the other, and one of them is a
/// true blend. A sharp edge that moved is none.
fn is_antialiasing(old: &Neighbourhood, new: &Neighbourhood, x: usize) -> bool {
    let mut is_blend = false;
    for (own, other) in [(old, new), (new, old)] {
        let (pixel, [least, greatest]) = (own.pixel(x), other.spread(x));
        if (0..4).any(|it| pixel[it] < least[it] || pixel[it] > greatest[it]) {
            return false;
        }
        is_blend |= (0..4).any(|it| least[it] < pixel[it] && pixel[it] < greatest[it]);
    }
    is_blend
}

/// Gives `visit` each row of the taller image: its number, the new image's row if it has one, and
/// the runs of changed pixels where both have one.
pub(super) fn scan(
    [old, new]: [&mut RowReader<'_>; 2],
    tolerance: Tolerance,
    ignored: &[Region],
    mut visit: impl FnMut(u32, Option<&Neighbourhood>, &[Range<u32>]),
) -> Result<()> {
    let (mut before, mut after, mut runs) =
        (Neighbourhood::new(old)?, Neighbourhood::new(new)?, Vec::new());
    for y in 0..old.height.max(new.height) {
        before.advance(old, y)?;
        after.advance(new, y)?;
        runs.clear();
        if y < old.height.min(new.height) {
            let is_ignored = |x: u32| {
                ignored.iter().any(|it| it.rows().contains(&y) && it.columns().contains(&x))
            };
            find_runs([&before, &after], tolerance, is_ignored, &mut runs);
        }
        visit(y, (y < new.height).then_some(&after), &runs);
    }
    old.finish()?;
    new.finish()
}

fn find_runs(
    [old, new]: [&Neighbourhood; 2],
    tolerance: Tolerance,
    is_ignored: impl Fn(u32) -> bool,
    runs: &mut Vec<Range<u32>>,
) {
    let is_same_bytes = |pixels: Range<usize>| {
        let bytes =
            pixels.start * old.samples.pixel_bytes()..pixels.end * old.samples.pixel_bytes();
        old.samples == new.samples && old.row()[bytes.clone()] == new.row()[bytes]
    };
    let (width, slack) = (old.width.min(new.width), u16::from(tolerance.channel) * DEEPENING);
    if is_same_bytes(0..width) {
        return;
    }
    for start in (0..width).step_by(STRETCH) {
        let stretch = start..width.min(start + STRETCH);
        if is_same_bytes(stretch.clone()) {
            continue;
        }
        for x in stretch {
            let (before, after) = (old.pixel(x), new.pixel(x));
            if (0..4).all(|it| before[it].abs_diff(after[it]) <= slack) || is_ignored(x as u32) {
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
