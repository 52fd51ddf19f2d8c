//! A diff's picture: the new image in pale grey, with the changed pixels in colour.

use std::io;
use std::ops::Range;

use super::regions::Region;
use super::scan::Neighbourhood;

/// The palette starts with this many greys, from white down.
const GREYS: u8 = 64;
const CHANGED: u8 = GREYS;
const OUTLINE: u8 = GREYS + 1;
const IGNORED: u8 = GREYS + 2;
/// The colours of [`CHANGED`], [`OUTLINE`] and [`IGNORED`].
const COLOURS: [[u8; 3]; 3] = [[226, 0, 116], [0, 94, 184], [214, 158, 0]];
/// With more regions than this, their outlines would hide the picture.
const MAX_OUTLINED: usize = 200;
/// An outline lies between these distances from its region, in pixels.
const OUTLINE_INNER: u32 = 2;
const OUTLINE_OUTER: u32 = 4;
/// Ignored boxes are hatched with lines this far apart, and this wide.
const HATCH_SPACING: u32 = 8;
const HATCH_WIDTH: u32 = 2;
/// The shares of red, green and blue in a colour's lightness, in 256ths, as in Rec. 709.
const LUMA_WEIGHTS: [u32; 3] = [54, 183, 19];

/// One byte a pixel, an index into the palette.
#[derive(Default)]
pub(crate) struct Overlay {
    width: u32,
    pixels: Vec<u8>,
    /// The last row before its changes were coloured, kept because most rows repeat it.
    greys: Vec<u8>,
}

fn grey([red, green, blue, alpha]: [u16; 4]) -> u8 {
    let weighted = LUMA_WEIGHTS[0] * u32::from(red)
        + LUMA_WEIGHTS[1] * u32::from(green)
        + LUMA_WEIGHTS[2] * u32::from(blue);
    // These have 8 bits and 24 bits, and the top 6 of the 24 choose one of the greys.
    let darkness = 255 - (weighted >> 16);
    let ink = darkness * u32::from(alpha);
    (ink >> (24 - GREYS.ilog2())) as u8
}

impl Overlay {
    pub(super) fn add_row(&mut self, around: &Neighbourhood, changed: &[Range<u32>]) {
        self.width = around.width as u32;
        if !around.repeats_above() {
            self.greys.clear();
            self.greys.extend((0..around.width).map(|x| grey(around.pixel(x))));
        }
        let start = self.pixels.len();
        self.pixels.extend(&self.greys);
        for run in changed {
            self.pixels[start..][run.start as usize..run.end as usize].fill(CHANGED);
        }
    }

    fn height(&self) -> u32 {
        (self.pixels.len() / self.width.max(1) as usize) as u32
    }

    fn index(&self, x: u32, y: u32) -> Option<usize> {
        if x >= self.width || y >= self.height() {
            return None;
        }
        Some(y as usize * self.width as usize + x as usize)
    }

    /// Nothing covers a changed pixel.
    fn paint(
        &mut self,
        columns: Range<u32>,
        rows: Range<u32>,
        colour: impl Fn(u32, u32) -> Option<u8>,
    ) {
        for y in rows.start..rows.end.min(self.height()) {
            for x in columns.start..columns.end.min(self.width) {
                let pixel = &mut self.pixels[y as usize * self.width as usize + x as usize];
                if *pixel != CHANGED {
                    *pixel = colour(x, y).unwrap_or(*pixel);
                }
            }
        }
    }

    /// Colours what lies outside the old image.
    pub(super) fn mark_growth(&mut self, old_width: u32, old_height: u32) {
        self.paint(old_width..u32::MAX, 0..u32::MAX, |_, _| Some(CHANGED));
        self.paint(0..u32::MAX, old_height..u32::MAX, |_, _| Some(CHANGED));
    }

    pub(super) fn hatch(&mut self, ignored: &[Region]) {
        for area in ignored {
            self.paint(area.columns(), area.rows(), |x, y| {
                let is_on_line = (x + y) % HATCH_SPACING < HATCH_WIDTH;
                if is_on_line { Some(IGNORED) } else { None }
            });
        }
    }

    pub(super) fn outline(&mut self, regions: &[Region]) {
        if regions.len() > MAX_OUTLINED {
            return;
        }
        let around =
            |span: Range<u32>| span.start.saturating_sub(OUTLINE_OUTER)..span.end + OUTLINE_OUTER;
        let sides = |span: Range<u32>| {
            let before =
                span.start.saturating_sub(OUTLINE_OUTER)..span.start.saturating_sub(OUTLINE_INNER);
            let after = span.end + OUTLINE_INNER..span.end + OUTLINE_OUTER;
            [before, after]
        };
        for region in regions {
            for rows in sides(region.rows()) {
                self.paint(around(region.columns()), rows, |_, _| Some(OUTLINE));
            }
            for columns in sides(region.columns()) {
                self.paint(columns, around(region.rows()), |_, _| Some(OUTLINE));
            }
        }
    }

    /// A changed pixel to zoom in on: the first along the top of the largest region.
    pub fn focus(&self, regions: &[Region]) -> (u32, u32) {
        let Some(region) = regions.iter().max_by_key(|region| region.area()) else { return (0, 0) };
        let is_changed =
            |x: &u32| self.index(*x, region.y).is_none_or(|index| self.pixels[index] == CHANGED);
        (region.columns().find(is_changed).unwrap_or(region.x), region.y)
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.width, self.height());
        encoder.set_color(png::ColorType::Indexed);
        let greys = (0..GREYS).map(|ink| [u8::MAX - ink; 3]);
        let palette: Vec<u8> = greys.chain(COLOURS).flatten().collect();
        encoder.set_palette(palette);
        encoder.set_compression(png::Compression::Fastest);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(png)
    }
}
