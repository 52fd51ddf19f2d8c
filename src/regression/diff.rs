//! Which pixels differ between two images.

use std::fmt;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use image::RgbaImage;

use super::apng::Animation;
use super::load::{self, MAX_COMPARED_PIXELS, RowReader};
use super::overlay::Overlay;
use super::regions::{Region, RegionJoiner, covered_area};
use super::scan::scan;
use super::tolerance::{BILLION, Tolerance};
use crate::model::{Result, counted};

/// Where a PNG's header says whether it is interlaced.
const INTERLACE_BYTE: usize = 28;

/// Only one pair of images at a time is held whole, however many threads there are.
static HOLDING: Mutex<()> = Mutex::new(());

/// How two images differ. It prints as one line.
#[derive(Clone, Debug)]
pub struct Difference {
    sizes: [(u32, u32); 2],
    changed_pixels: u64,
    regions: Vec<Region>,
    same: bool,
    /// The first frame that differs, from 1, if the images that stand for two animations do not.
    frame: Option<usize>,
}

impl Difference {
    /// Whether the images are the same within the tolerance. Different sizes never are.
    pub fn is_same(&self) -> bool {
        self.same
    }

    /// How many pixels differ. One that only one image has counts.
    pub fn changed_pixels(&self) -> u64 {
        self.changed_pixels
    }

    /// The changed regions, from the top.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(frame) = self.frame {
            write!(f, "in frame {frame}, ")?;
        }
        let [old, new] = self.sizes;
        if self.frame.is_some() && [old, new].contains(&(0, 0)) {
            return f.write_str("one of the animations has ended");
        }
        if old != new {
            write!(f, "the size went from {}×{} to {}×{}; ", old.0, old.1, new.0, new.1)?;
        }
        match self.changed_pixels {
            0 => f.write_str("no pixel changed"),
            count => write!(
                f,
                "{} changed in {}",
                counted(count as usize, "pixel"),
                counted(self.regions.len(), "region")
            ),
        }
    }
}

/// Compares two images. Fully transparent pixels are equal whatever their colour.
pub fn compare(old: &RgbaImage, new: &RgbaImage, tolerance: Tolerance) -> Difference {
    let rows = [&mut RowReader::of_image(old), &mut RowReader::of_image(new)];
    let difference = Comparer { tolerance, ignored: &[] }.rows(rows, None);
    difference.expect("rows in memory can always be read")
}

/// Compares two PNG files of any colour type and bit depth, of up to 2^27 pixels each. Animated
/// ones are compared frame by frame.
pub fn compare_files(
    old: impl AsRef<Path>,
    new: impl AsRef<Path>,
    tolerance: Tolerance,
) -> Result<Difference> {
    let (old, new) = (old.as_ref(), new.as_ref());
    Comparer { tolerance, ignored: &[] }
        .pngs([(&load::bytes(old)?, old), (&load::bytes(new)?, new)], None)
}

/// The bytes of a PNG, and the file that an error names.
type Png<'a> = (&'a [u8], &'a Path);

#[derive(Clone, Copy, Default)]
pub(crate) struct Comparer<'a> {
    pub tolerance: Tolerance,
    pub ignored: &'a [Region],
}

impl Comparer<'_> {
    pub(crate) fn pngs(
        &self,
        pngs: [Png<'_>; 2],
        mut overlay: Option<&mut Overlay>,
    ) -> Result<Difference> {
        let hold = || HOLDING.lock().unwrap_or_else(PoisonError::into_inner);
        let is_interlaced = pngs.iter().any(|(bytes, _)| bytes.get(INTERLACE_BYTE) == Some(&1));
        let holding = is_interlaced.then(hold);
        let [old, new] =
            pngs.map(|(bytes, file)| RowReader::of_png(bytes, file, MAX_COMPARED_PIXELS));
        let (mut old, mut new) = (old?, new?);
        let still = self.rows([&mut old, &mut new], overlay.as_deref_mut())?;
        if !still.same || !(old.is_animated || new.is_animated) {
            return Ok(still);
        }
        let _holding = holding.unwrap_or_else(hold);
        let [before, after] = pngs.map(|(bytes, file)| Animation::new(bytes, file));
        let (mut before, mut after) = (before?, after?);
        let ended = RgbaImage::default();
        for frame in 1.. {
            let (old, new) = (before.next()?, after.next()?);
            if old.is_none() && new.is_none() {
                break;
            }
            let shown = if new.is_some() { overlay.as_deref_mut() } else { None };
            let mut old = old.unwrap_or_else(|| RowReader::of_image(&ended));
            let mut new = new.unwrap_or_else(|| RowReader::of_image(&ended));
            let difference = self.rows([&mut old, &mut new], shown)?;
            if !difference.same {
                return Ok(Difference { frame: Some(frame), ..difference });
            }
        }
        Ok(still)
    }

    fn rows(
        &self,
        [old, new]: [&mut RowReader<'_>; 2],
        overlay: Option<&mut Overlay>,
    ) -> Result<Difference> {
        let sizes = [(old.width, old.height), (new.width, new.height)];
        let (shared_width, shared_height) = (old.width.min(new.width), old.height.min(new.height));
        let (mut joiner, mut inside, mut drawn) = (RegionJoiner::default(), 0, Overlay::default());
        scan([old, new], self.tolerance, self.ignored, |y, around, runs| {
            joiner.add_row(y, runs);
            inside += runs.iter().map(|run| run.len() as u64).sum::<u64>();
            if overlay.is_some()
                && let Some(around) = around
            {
                drawn.add_row(around, runs);
            }
        })?;
        let mut regions = joiner.finish();
        for (width, height) in sizes {
            let right = Region { x: shared_width, y: 0, width: width - shared_width, height };
            let below = Region { x: 0, y: shared_height, width, height: height - shared_height };
            regions.extend([right, below].into_iter().filter(|strip| strip.area() > 0));
        }
        regions.sort_unstable_by_key(|region| (region.y, region.x, region.width, region.height));
        if let Some(overlay) = overlay {
            drawn.mark(sizes[0], &regions, self.ignored);
            *overlay = drawn;
        }

        let area = |(width, height): (u32, u32)| u64::from(width) * u64::from(height);
        let shared = area((shared_width, shared_height));
        let changed_pixels = inside + area(sizes[0]) + area(sizes[1]) - 2 * shared;
        let compared = shared - covered_area(self.ignored, shared_width, shared_height);
        let allowed =
            self.tolerance.pixels.max(compared.saturating_mul(self.tolerance.share) / BILLION);
        let same = sizes[0] == sizes[1] && changed_pixels <= allowed;
        Ok(Difference { sizes, changed_pixels, regions, same, frame: None })
    }
}
