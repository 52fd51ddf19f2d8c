//! Which pixels differ between two images.

use std::fmt;
use std::path::Path;

use image::{DynamicImage, GrayImage, ImageBuffer, Luma, Pixel, Rgb, RgbImage, Rgba, RgbaImage};
use imageproc::drawing::draw_hollow_rect_mut;
use imageproc::rect::Rect;
use imageproc::region_labelling::{Connectivity, connected_components};

use super::load;
use crate::error::Result;
use crate::phrase::counted;

const CHANGED: Rgb<u8> = Rgb([226, 0, 116]);
const OUTLINE: Rgb<u8> = Rgb([0, 94, 184]);
/// With more regions than this, their outlines would hide the picture.
const MAX_OUTLINED: usize = 200;

/// How far two images may differ and still count as the same. The default is not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tolerance {
    channel: u8,
    pixels: u64,
}

impl Tolerance {
    /// No tolerance.
    pub fn exact() -> Self {
        Self::default()
    }

    /// Ignores a pixel none of whose channels differs by more than this, out of 255.
    #[must_use]
    pub fn per_channel(self, channel: u8) -> Self {
        Self { channel, ..self }
    }

    /// Allows this many changed pixels.
    #[must_use]
    pub fn max_pixels(self, pixels: u64) -> Self {
        Self { pixels, ..self }
    }
}

/// The bounding box of changed pixels that touch each other, corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// The leftmost column of pixels, from 0.
    pub x: u32,
    /// The top row of pixels, from 0.
    pub y: u32,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{} at x {}, y {}", self.width, self.height, self.x, self.y)
    }
}

/// How two images differ. It prints as one line.
#[derive(Clone, Debug)]
pub struct Difference {
    sizes: [(u32, u32); 2],
    changed_pixels: u64,
    regions: Vec<Region>,
    same: bool,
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
        let [old, new] = self.sizes;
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
    measure(
        &changed(old, new, tolerance.channel.into()),
        [old.dimensions(), new.dimensions()],
        tolerance,
    )
}

/// Compares two PNG files of any colour type and bit depth, of up to 2^27 pixels each.
pub fn compare_files(
    old: impl AsRef<Path>,
    new: impl AsRef<Path>,
    tolerance: Tolerance,
) -> Result<Difference> {
    Ok(Comparison::new(load::read(old.as_ref())?, load::read(new.as_ref())?, tolerance).difference)
}

/// A difference, with what it takes to draw it.
pub(super) struct Comparison {
    pub difference: Difference,
    mask: GrayImage,
    new: RgbaImage,
}

impl Comparison {
    pub fn new(old: DynamicImage, new: DynamicImage, tolerance: Tolerance) -> Self {
        let sizes = [&old, &new].map(|image| (image.width(), image.height()));
        let is_deep =
            |image: &DynamicImage| image.color().bytes_per_pixel() > image.color().channel_count();
        let (mask, new) = if is_deep(&old) || is_deep(&new) {
            let slack = u32::from(tolerance.channel) * 257;
            (changed(&old.into_rgba16(), &new.to_rgba16(), slack), new.into_rgba8())
        } else {
            let new = new.into_rgba8();
            (changed(&old.into_rgba8(), &new, tolerance.channel.into()), new)
        };
        Self { difference: measure(&mask, sizes, tolerance), mask, new }
    }

    /// A changed pixel to zoom in on: the first along the top of the largest region.
    pub fn focus(&self) -> (u32, u32) {
        let area = |region: &&Region| u64::from(region.width) * u64::from(region.height);
        let Some(&Region { x, y, width, .. }) = self.difference.regions.iter().max_by_key(area)
        else {
            return (0, 0);
        };
        ((x..x + width).find(|&x| self.is_changed(x, y)).unwrap_or(x), y)
    }

    fn is_changed(&self, x: u32, y: u32) -> bool {
        self.mask.get_pixel_checked(x, y).is_none_or(|changed| changed[0] != 0)
    }

    /// The new image in pale grey, with the changed pixels in colour and their regions outlined.
    pub fn picture(&self) -> RgbImage {
        let mut picture = RgbImage::from_fn(self.new.width(), self.new.height(), |x, y| {
            let pixel = self.new.get_pixel(x, y);
            let ink = u32::from(u8::MAX - pixel.to_luma()[0]) * u32::from(pixel[3]) / 255;
            Rgb([u8::MAX - (ink / 4) as u8; 3])
        });
        let regions = &self.difference.regions;
        for region in regions.iter().filter(|_| regions.len() <= MAX_OUTLINED) {
            for gap in [3, 4] {
                let corner = Rect::at(region.x as i32 - gap as i32, region.y as i32 - gap as i32);
                let outline = corner.of_size(region.width + 2 * gap, region.height + 2 * gap);
                draw_hollow_rect_mut(&mut picture, outline, OUTLINE);
            }
        }
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if self.is_changed(x, y) {
                *pixel = CHANGED;
            }
        }
        picture
    }
}

/// Marks the pixels that differ, where both images have one.
fn changed<T>(
    old: &ImageBuffer<Rgba<T>, Vec<T>>,
    new: &ImageBuffer<Rgba<T>, Vec<T>>,
    slack: u32,
) -> GrayImage
where
    T: Copy + Into<u32> + image::Primitive,
    Rgba<T>: Pixel<Subpixel = T>,
{
    let visible = |pixel: &Rgba<T>| {
        Some(pixel.0.map(Into::into)).filter(|[.., alpha]| *alpha != 0).unwrap_or([0u32; 4])
    };
    GrayImage::from_fn(old.width().min(new.width()), old.height().min(new.height()), |x, y| {
        let (old, new) = (visible(old.get_pixel(x, y)), visible(new.get_pixel(x, y)));
        Luma([u8::from(old.into_iter().zip(new).any(|(old, new)| old.abs_diff(new) > slack))])
    })
}

fn measure(mask: &GrayImage, sizes: [(u32, u32); 2], tolerance: Tolerance) -> Difference {
    let area = |(width, height): (u32, u32)| u64::from(width) * u64::from(height);
    let inside = mask.iter().filter(|&&changed| changed != 0).count() as u64;
    let changed_pixels = inside + area(sizes[0]) + area(sizes[1]) - 2 * area(mask.dimensions());
    let mut regions = if inside > 0 { regions(mask) } else { Vec::new() };
    let (shared_width, shared_height) = mask.dimensions();
    for (width, height) in sizes {
        let right = Region { x: shared_width, y: 0, width: width - shared_width, height };
        let below = Region { x: 0, y: shared_height, width, height: height - shared_height };
        regions
            .extend([right, below].into_iter().filter(|strip| strip.width > 0 && strip.height > 0));
    }
    regions.sort_by_key(|region| (region.y, region.x));
    Difference {
        sizes,
        changed_pixels,
        regions,
        same: sizes[0] == sizes[1] && changed_pixels <= tolerance.pixels,
    }
}

/// `mask` has at least one changed pixel.
fn regions(mask: &GrayImage) -> Vec<Region> {
    // imageproc runs out of labels on an image of a single pixel.
    if mask.len() == 1 {
        return vec![Region { x: 0, y: 0, width: 1, height: 1 }];
    }
    let mut corners: Vec<[u32; 4]> = Vec::new();
    for (x, y, &Luma([label])) in
        connected_components(mask, Connectivity::Eight, Luma([0])).enumerate_pixels()
    {
        if let Some(index) = (label as usize).checked_sub(1) {
            corners.resize(corners.len().max(index + 1), [u32::MAX, u32::MAX, 0, 0]);
            let [left, top, right, bottom] = corners[index];
            corners[index] = [left.min(x), top.min(y), right.max(x), bottom.max(y)];
        }
    }
    let region = |[x, y, right, bottom]: [u32; 4]| Region {
        x,
        y,
        width: right - x + 1,
        height: bottom - y + 1,
    };
    corners.into_iter().map(region).collect()
}
