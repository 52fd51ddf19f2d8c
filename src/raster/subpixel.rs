//! Where an anchor lies within its pixel. A symbol has a sprite for each such place.

use crate::model::geometry::Point;

/// Anchors lie on quarters of a pixel.
const QUARTERS: u8 = 4;

/// Some quarters of a pixel right and down from the pixel's corner.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Subpixel {
    /// Across in the lower two bits and down in the next two, so that it hashes as one number.
    index: u8,
}

impl Subpixel {
    pub const COUNT: usize = (QUARTERS * QUARTERS) as usize;

    /// A point as the x and y of its pixel, and what is left over.
    pub fn split(point: Point) -> ([i32; 2], Self) {
        let split = |value: f64| {
            let quarters = (value * f64::from(QUARTERS)).round() as i64;
            let pixel = quarters.div_euclid(QUARTERS.into());
            let rest = quarters.rem_euclid(QUARTERS.into());
            (pixel as i32, rest as u8)
        };
        let (x, right) = split(point.x);
        let (y, down) = split(point.y);
        ([x, y], Self { index: down * QUARTERS + right })
    }

    /// A number below [`Self::COUNT`].
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// In pixels.
    pub fn shift(self) -> Point {
        let right = self.index % QUARTERS;
        let down = self.index / QUARTERS;
        Point::new(right.into(), down.into()) * (1.0 / f64::from(QUARTERS))
    }
}
