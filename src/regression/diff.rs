//! Which pixels differ between two images.

use std::fmt;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use image::RgbaImage;

use super::apng::Animation;
use super::load::{self, MAX_COMPARED_PIXELS, RowReader};
use super::overlay::Overlay;
use super::regions::{Region, RegionJoiner, covered_area};
use super::scan::scan;
use super::tolerance::Tolerance;
use crate::model::{Result, counted};

/// Where a PNG's header says whether it is interlaced.
const INTERLACE_BYTE: usize = 28;

/// Only one pair of images at a time is held whole, however many threads there are.
static HOLDING: Mutex<()> = Mutex::new(());

fn wait_to_hold_images() -> MutexGuard<'static, ()> {
    HOLDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How two images differ. It prints as one line.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The width and height of the old image, and of the new.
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
        let [old @ (old_width, old_height), new @ (new_width, new_height)] = self.sizes;
        if self.frame.is_some() && self.sizes.contains(&(0, 0)) {
            return f.write_str("one of the animations has ended");
        }
        if old != new {
            write!(f, "the size went from {old_width}×{old_height} ")?;
            write!(f, "to {new_width}×{new_height}; ")?;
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
    let comparer = Comparer { tolerance, ignored: &[] };
    let difference =
        comparer.rows(&mut RowReader::of_image(old), &mut RowReader::of_image(new), None);
    difference.expect("rows in memory can always be read")
}

/// Compares two PNG files of any colour type and bit depth, of up to 2^27 pixels each. Animated
/// ones are compared frame by frame.
pub fn compare_files(
    old: impl AsRef<Path>,
    new: impl AsRef<Path>,
    tolerance: Tolerance,
) -> Result<Difference> {
    let old = old.as_ref();
    let new = new.as_ref();
    let comparer = Comparer { tolerance, ignored: &[] };
    comparer.pngs([(&load::bytes(old)?, old), (&load::bytes(new)?, new)], None)
}

/// The bytes of a PNG, and the file that an error names.
type Png<'a> = (&'a [u8], &'a Path);

#[derive(Clone, Copy, Default)]
pub(crate) struct Comparer<'a> {
    pub tolerance: Tolerance,
    pub ignored: &'a [Region],
}

impl Comparer<'_> {
    /// Compares the old PNG with the new, and draws what differs into the overlay, if there is one.
    pub(crate) fn pngs(
        &self,
        pngs: [Png<'_>; 2],
        mut overlay: Option<&mut Overlay>,
    ) -> Result<Difference> {
        let [(old_bytes, old_file), (new_bytes, new_file)] = pngs;
        let mut holding = None;
        if is_interlaced(old_bytes) || is_interlaced(new_bytes) {
            holding = Some(wait_to_hold_images());
        }
        let mut old = RowReader::of_png(old_bytes, old_file, MAX_COMPARED_PIXELS)?;
        let mut new = RowReader::of_png(new_bytes, new_file, MAX_COMPARED_PIXELS)?;
        let still = self.rows(&mut old, &mut new, overlay.as_deref_mut())?;
        if !still.same || !(old.is_animated || new.is_animated) {
            return Ok(still);
        }

        let _holding = holding.unwrap_or_else(wait_to_hold_images);
        let before = Animation::new(old_bytes, old_file)?;
        let after = Animation::new(new_bytes, new_file)?;
        let changed_frame = self.first_changed_frame(before, after, overlay)?;
        Ok(changed_frame.unwrap_or(still))
    }

    fn first_changed_frame(
        &self,
        mut before: Animation<'_>,
        mut after: Animation<'_>,
        mut overlay: Option<&mut Overlay>,
    ) -> Result<Option<Difference>> {
        let ended = RgbaImage::default();
        for frame in 1.. {
            let old = before.next()?;
            let new = after.next()?;
            if old.is_none() && new.is_none() {
                break;
            }
            let shown = if new.is_some() { overlay.as_deref_mut() } else { None };
            let mut old = old.unwrap_or_else(|| RowReader::of_image(&ended));
            let mut new = new.unwrap_or_else(|| RowReader::of_image(&ended));
            let difference = self.rows(&mut old, &mut new, shown)?;
            if !difference.same {
                return Ok(Some(Difference { frame: Some(frame), ..difference }));
            }
        }
        Ok(None)
    }

    fn rows(
        &self,
        old: &mut RowReader<'_>,
        new: &mut RowReader<'_>,
        overlay: Option<&mut Overlay>,
    ) -> Result<Difference> {
        let mut joiner = RegionJoiner::default();
        let mut changed_in_both = 0;
        let mut drawn = Overlay::default();
        scan(old, new, self.tolerance, self.ignored, |y, around, runs| {
            joiner.add_row(y, runs);
            changed_in_both += runs.iter().map(|run| run.len() as u64).sum::<u64>();
            if overlay.is_some()
                && let Some(around) = around
            {
                drawn.add_row(around, runs);
            }
        })?;

        let sizes = [(old.width, old.height), (new.width, new.height)];
        let shared = Region {
            x: 0,
            y: 0,
            width: old.width.min(new.width),
            height: old.height.min(new.height),
        };
        let mut regions = joiner.finish();
        let mut changed_pixels = changed_in_both;
        // Every pixel that only one image has counts as changed.
        for (width, height) in sizes {
            changed_pixels += u64::from(width) * u64::from(height) - shared.area();
            let right = Region { x: shared.width, y: 0, width: width - shared.width, height };
            let below = Region { x: 0, y: shared.height, width, height: height - shared.height };
            regions.extend([right, below].into_iter().filter(|strip| strip.area() > 0));
        }
        regions.sort_unstable_by_key(|region| (region.y, region.x, region.width, region.height));
        if let Some(overlay) = overlay {
            drawn.mark_growth(old.width, old.height);
            drawn.hatch(self.ignored);
            drawn.outline(&regions);
            *overlay = drawn;
        }

        let compared = shared.area() - covered_area(self.ignored, shared.width, shared.height);
        let same =
            sizes[0] == sizes[1] && changed_pixels <= self.tolerance.allowed_pixels(compared);
        Ok(Difference { sizes, changed_pixels, regions, same, frame: None })
    }
}

fn is_interlaced(png: &[u8]) -> bool {
    png.get(INTERLACE_BYTE) == Some(&1)
}
