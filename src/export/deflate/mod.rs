//! A raster as PNG's zlib stream.
//!
//! A general compressor spends its time hashing every byte to find repeats. A raster already knows
//! where its tiles repeat, so this one looks only there; docs/performance.md has the comparison.
//! Bands are compressed on their own, so they stream, run in parallel, and give the same bytes with
//! any number of threads.

mod band;
mod bits;
mod block;
mod header;
mod huffman;
mod links;
mod matcher;

use std::cell::RefCell;
use std::io;
use std::ops::Range;

use rayon::prelude::*;

use crate::model::Meter;
use crate::raster::{Raster, Tiles};
use band::Band;
use block::{BlockPlace, DeflateBlock};

/// About how many bytes of pixels a band holds.
const BAND_BYTES: usize = 600 << 10;
/// Each thread takes about this many bands before any is written, which bounds the memory.
const BANDS_PER_THREAD: u32 = 8;
/// Deflate, with a 32 KiB window.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5E];
const ADLER_MODULUS: u64 = 65_521;

thread_local! {
    /// Kept only to spare the allocator; each is cleared before use.
    static SCRATCH: RefCell<BandBuffers> = RefCell::default();
}

#[derive(Default)]
struct BandBuffers {
    band: Band,
    block: DeflateBlock,
}

struct PackedBand {
    bytes: Vec<u8>,
    /// The checksum and the length of the bytes before they were compressed.
    adler: u32,
    length: usize,
}

/// Hands over the stream in pieces.
pub(super) fn compress(
    raster: &Raster,
    meter: Meter<'_>,
    mut each: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let band_rows = (BAND_BYTES / raster.row_bytes()).max(1) as u32;
    let bands = raster.height.div_ceil(band_rows);
    let rows_of =
        |bands: Range<u32>| bands.start * band_rows..(bands.end * band_rows).min(raster.height);
    let round = BANDS_PER_THREAD * rayon::current_num_threads() as u32;
    let mut adler = 1;
    for first in (0..bands).step_by(round as usize) {
        let at_hand = first..bands.min(first + round);
        let tiles = raster.tiles(rows_of(at_hand.clone()));
        let pack_band = |band: u32| pack(raster, &tiles, rows_of(band..band + 1));
        let packed: Vec<PackedBand> = at_hand.into_par_iter().map(pack_band).collect();
        for (band, PackedBand { mut bytes, adler: next, length }) in (first..).zip(packed) {
            adler = joined_adler(adler, next, length);
            if band == bands - 1 {
                bytes.extend(adler.to_be_bytes());
            }
            each(&bytes)?;
            meter.report(band as usize + 1, bands as usize);
        }
    }
    Ok(())
}

/// `tiles` are at least those of the rows.
fn pack(raster: &Raster, tiles: &Tiles, rows: Range<u32>) -> PackedBand {
    SCRATCH.with_borrow_mut(|BandBuffers { band, block }| {
        let mut bytes = if rows.start == 0 { ZLIB_HEADER.to_vec() } else { Vec::new() };
        let place = if rows.end == raster.height { BlockPlace::Last } else { BlockPlace::Inner };
        band.fill(raster, tiles, rows.clone());
        block.clear();
        matcher::parse(raster.strips(rows), tiles, band, block);
        block.write(&mut bytes, place);
        PackedBand {
            bytes,
            adler: simd_adler32::adler32(&band.pixels()),
            length: band.pixels().len(),
        }
    })
}

/// The checksum of two stretches of data, from the checksum of each and the length of the second.
fn joined_adler(first: u32, second: u32, length: usize) -> u32 {
    let halves = |sum: u32| (u64::from(sum & 0xFFFF), u64::from(sum >> 16));
    let (a1, b1) = halves(first);
    let (a2, b2) = halves(second);
    // The lower half is one more than the sum of the bytes.
    let bytes_before = a1 + ADLER_MODULUS - 1;
    let a = bytes_before + a2;
    let b = b1 + b2 + bytes_before * length as u64;
    ((b % ADLER_MODULUS) << 16 | (a % ADLER_MODULUS)) as u32
}
