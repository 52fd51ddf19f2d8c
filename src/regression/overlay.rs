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
const COLOURS: [[u8; 3]; 3] = [[226, 0, 116], [0, 94, 184], [214, 158, 0]];
/// With more regions than this, their outlines would hide the picture.
const MAX_OUTLINED: usize = 200;
/// Ignored boxes are hatched with lines this far apart.
const HATCH: u32 = 8;

/// One byte a pixel, an index into the palette.
#[derive(Default)]
pub(crate) struct Overlay {
    width: u32,
    pixels: Vec<u8>,
    greys: Vec<u8>,
}

fn grey([red, green, blue, alpha]: [u16; 4]) -> u8 {
    let luma = (54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue)) >> 16;
    (((255 - luma) * u32::from(alpha)) >> 18) as u8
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
        (x < self.width && y < self.height()).then(|| y as usize * self.width as usize + x as usize)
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

    /// Colours what the old image lacks, hatches what is ignored, and outlines the regions.
    pub fn mark(&mut self, old_size: (u32, u32), regions: &[Region], ignored: &[Region]) {
        self.paint(old_size.0..u32::MAX, 0..u32::MAX, |_, _| Some(CHANGED));
        self.paint(0..u32::MAX, old_size.1..u32::MAX, |_, _| Some(CHANGED));
        for area in ignored {
            self.paint(area.columns(), area.rows(), |x, y| {
                ((x + y) % HATCH < 2).then_some(IGNORED)
            });
        }
        if regions.len() > MAX_OUTLINED {
            return;
        }
        let around = |it: Range<u32>| it.start.saturating_sub(4)..it.end + 4;
        let sides = |it: Range<u32>| {
            [it.start.saturating_sub(4)..it.start.saturating_sub(2), it.end + 2..it.end + 4]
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
        let Some(region) = regions.iter().max_by_key(|it| it.area()) else { return (0, 0) };
        let is_changed =
            |x: &u32| self.index(*x, region.y).is_none_or(|it| self.pixels[it] == CHANGED);
        (region.columns().find(is_changed).unwrap_or(region.x), region.y)
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.width, self.height());
        encoder.set_color(png::ColorType::Indexed);
        let greys = (0..GREYS).map(|ink| [u8::MAX - ink; 3]);
        encoder.set_palette(Vec::from_iter(greys.chain(COLOURS).flatten()));
        encoder.set_compression(png::Compression::Fastest);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(png)
    }
}
