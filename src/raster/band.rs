//! Some whole rows of pixels, on which stamps and traces are painted in turn.

use std::ops::Range;

use super::area::Area;
use super::atlas::{Atlas, SpriteId};
use super::mask::FULL;
use super::rgba::{Rgba, translucent};
use super::scanner::{SAMPLES, Scanner};
use super::shade::{Shade, tint_opaque};
use crate::scene::Trace;

const WORD_BITS: usize = u64::BITS as usize;

pub(super) struct Band {
    pub area: Area,
    /// In reading order.
    pub shades: Vec<Shade>,
    ground: Rgba,
    scanner: Scanner,
    changes: CoverageChanges,
}

/// By how much the coverage changes at each pixel of one row.
struct CoverageChanges {
    by_pixel: Vec<u8>,
    /// A bit for each pixel that may have a change, and the words that may have such a bit.
    is_touched: Vec<u64>,
    touched_words: Range<usize>,
}

impl CoverageChanges {
    #[expect(clippy::reversed_empty_ranges, reason = "any word widens it")]
    const NO_WORDS: Range<usize> = usize::MAX..0;

    fn new(width: usize) -> Self {
        // The last pixel and the one after it both take a change.
        let length = width + 2;
        Self {
            by_pixel: vec![0; length],
            is_touched: vec![0; length.div_ceil(WORD_BITS)],
            touched_words: Self::NO_WORDS,
        }
    }

    fn add(&mut self, samples: Range<i32>) {
        for (sample, sign) in [(samples.start, 1), (samples.end, -1)] {
            let pixel = sample as usize / SAMPLES as usize;
            let part = (sample as usize % SAMPLES as usize) as i32;
            for (pixel, change) in [(pixel, SAMPLES - part), (pixel + 1, part)] {
                self.by_pixel[pixel] = self.by_pixel[pixel].wrapping_add((sign * change) as u8);
                self.is_touched[pixel / WORD_BITS] |= 1 << (pixel % WORD_BITS);
            }
        }
        let word_of = |sample: i32| (sample as usize / SAMPLES as usize) / WORD_BITS;
        self.touched_words.start = self.touched_words.start.min(word_of(samples.start));
        self.touched_words.end = self.touched_words.end.max(word_of(samples.end + SAMPLES) + 1);
    }

    /// Hands over each run of pixels that have one coverage above 0, and forgets the row.
    fn drain(&mut self, mut each: impl FnMut(Range<usize>, u8)) {
        let mut start = 0;
        let mut coverage = 0u8;
        for word in std::mem::replace(&mut self.touched_words, Self::NO_WORDS) {
            let mut bits = std::mem::take(&mut self.is_touched[word]);
            while bits != 0 {
                let pixel = word * WORD_BITS + bits.trailing_zeros() as usize;
                // This clears the lowest bit that is set.
                bits &= bits - 1;
                let change = std::mem::take(&mut self.by_pixel[pixel]);
                if change == 0 {
                    continue;
                }
                if coverage != 0 {
                    each(start..pixel, coverage);
                }
                start = pixel;
                coverage = coverage.wrapping_add(change);
            }
        }
    }
}

impl Band {
    /// One with no rows yet, on a canvas of some size.
    pub fn new(width: i32, height: i32, ground: Rgba) -> Self {
        Self {
            area: Area { right: width, ..Area::default() },
            shades: Vec::new(),
            ground,
            scanner: Scanner::new(width, height),
            changes: CoverageChanges::new(width as usize),
        }
    }

    /// Moves to other rows, and clears them.
    pub fn move_to(&mut self, rows: Range<i32>) {
        self.area.top = rows.start;
        self.area.bottom = rows.end;
        self.shades.clear();
        self.shades.resize(self.area.right as usize * rows.len(), Shade::flat(self.ground));
    }

    pub fn stamp(&mut self, atlas: &Atlas, sprite: SpriteId, x: i32, y: i32) {
        if !atlas.area(sprite).moved(x, y).within(self.area).is_empty() {
            atlas.paint_sprite(sprite, [x, y], self.area, &mut self.shades);
        }
    }

    pub fn trace(&mut self, trace: &Trace) {
        let Area { top, bottom, right, .. } = self.area;
        let colour = translucent(trace.colour, trace.opacity);
        let is_ground_opaque = self.ground[3] == u8::MAX;
        self.scanner.start(trace, top..bottom);
        let mut row = top;
        while let Some(next_row) = self.scanner.next_row() {
            row = row.max(next_row);
            if row == bottom {
                return;
            }
            for line in row * SAMPLES..(row + 1) * SAMPLES {
                self.scanner.cross(line, |samples| self.changes.add(samples));
            }
            let shades = &mut self.shades[(row - top) as usize * right as usize..];
            self.changes.drain(|pixels, coverage| {
                let run = &mut shades[pixels];
                match (colour[3], coverage) {
                    (u8::MAX, FULL) => run.fill(Shade::flat(colour)),
                    (u8::MAX, _) => run.iter_mut().for_each(|shade| shade.paint(colour, coverage)),
                    (_, FULL) if is_ground_opaque => tint_opaque(run, colour),
                    _ => run.iter_mut().for_each(|shade| shade.tint(colour, coverage)),
                }
            });
            row += 1;
        }
    }
}
