//! Literals and repeats, written as one deflate block with its own Huffman codes (RFC 1951).

use super::bits::BitWriter;
use super::header::write_header;
use super::huffman::{Code, codes};

pub(super) const MIN_LENGTH: usize = 3;
pub(super) const MAX_LENGTH: usize = 258;
pub(super) const MAX_DISTANCE: usize = 32_768;

const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;
const MAX_CODE_LENGTH: u8 = 15;
/// Each doubling of a length has 2² symbols, and each doubling of a distance has 2¹.
const LENGTH_PRECISION: u32 = 2;
const DISTANCE_PRECISION: u32 = 1;

/// A block starts with a bit that says whether it is the last, and two that give its type.
const BLOCK_START_BITS: u32 = 3;
const OWN_CODES_TYPE: u64 = 0b10;
/// All of a block but its tokens takes fewer bytes than this.
const MAX_HEADER_BYTES: usize = 1024;

/// A token's value is a literal byte, or this plus a repeat's length less [`MIN_LENGTH`].
const FIRST_REPEAT: usize = 256;
/// The tables' sizes are powers of two, so that a cheap remainder replaces a bounds check.
const VALUES: usize = 512;
const DISTANCE_SLOTS: usize = 32;
/// The distance symbol of a literal, whose code is empty.
const NO_DISTANCE: usize = 31;

/// A value, a distance's symbol and its extra bits, in one word.
#[derive(Clone, Copy)]
struct DeflateToken(u32);

impl DeflateToken {
    fn new(value: usize, distance_symbol: usize, distance_extra: usize) -> Self {
        Self((value + VALUES * (distance_symbol + DISTANCE_SLOTS * distance_extra)) as u32)
    }

    fn value(self) -> usize {
        self.0 as usize % VALUES
    }

    fn distance_symbol(self) -> usize {
        self.0 as usize / VALUES % DISTANCE_SLOTS
    }

    fn distance_extra(self) -> u64 {
        u64::from(self.0) / (VALUES * DISTANCE_SLOTS) as u64
    }
}

/// Where a block stands in its stream.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BlockPlace {
    Inner,
    Last,
}

pub(super) struct DeflateBlock {
    tokens: Vec<DeflateToken>,
    value_counts: [u32; VALUES],
    distance_counts: [u32; DISTANCE_SLOTS],
}

impl Default for DeflateBlock {
    fn default() -> Self {
        Self { tokens: Vec::new(), value_counts: [0; VALUES], distance_counts: [0; DISTANCE_SLOTS] }
    }
}

/// Deflate's scale for lengths and distances: each doubling has `2^precision` symbols, and extra
/// bits say the rest. Returns the symbol and the number of extra bits.
fn scaled(offset: usize, precision: u32) -> (usize, u32) {
    let extra = (offset | 1).ilog2().saturating_sub(precision);
    (((extra as usize) << precision) + (offset >> extra), extra)
}

/// A token's value as deflate spells it: a symbol, and some extra bits after it.
struct ValueSymbol {
    symbol: usize,
    extra: u32,
    extra_length: u32,
}

impl ValueSymbol {
    fn of(value: usize) -> Self {
        let Some(offset) = value.checked_sub(FIRST_REPEAT) else {
            return Self { symbol: value, extra: 0, extra_length: 0 };
        };
        // The longest repeat has the last symbol to itself.
        if offset == MAX_LENGTH - MIN_LENGTH {
            return Self { symbol: SYMBOLS - 1, extra: 0, extra_length: 0 };
        }
        let (symbol, extra_length) = scaled(offset, LENGTH_PRECISION);
        let extra = offset as u32 & ((1 << extra_length) - 1);
        Self { symbol: END_OF_BLOCK + 1 + symbol, extra, extra_length }
    }
}

/// A value's code word, followed by its extra bits.
#[derive(Clone, Copy)]
struct ValueBits {
    bits: u32,
    length: u32,
}

/// A distance's code word. Its extra bits are in the token.
#[derive(Clone, Copy, Default)]
struct DistanceBits {
    code: Code,
    length_with_extra: u32,
}

impl DeflateBlock {
    pub fn clear(&mut self) {
        self.tokens.clear();
        self.value_counts.fill(0);
        self.distance_counts.fill(0);
    }

    pub fn literal(&mut self, byte: u8) {
        self.value_counts[usize::from(byte)] += 1;
        self.tokens.push(DeflateToken::new(byte.into(), NO_DISTANCE, 0));
    }

    #[inline(always)]
    pub fn repeat(&mut self, length: usize, distance: usize) {
        let value = FIRST_REPEAT + length - MIN_LENGTH;
        let (symbol, extra) = scaled(distance - 1, DISTANCE_PRECISION);
        self.value_counts[value % VALUES] += 1;
        self.distance_counts[symbol % DISTANCE_SLOTS] += 1;
        let distance_extra = (distance - 1) & ((1 << extra) - 1);
        self.tokens.push(DeflateToken::new(value, symbol, distance_extra));
    }

    /// Appends the block, ending on a byte so that the next can be joined to it.
    pub fn write(&self, out: &mut Vec<u8>, place: BlockPlace) {
        let mut symbol_counts = [0; SYMBOLS];
        symbol_counts[END_OF_BLOCK] = 1;
        for (value, count) in self.value_counts.iter().enumerate() {
            symbol_counts[ValueSymbol::of(value).symbol] += count;
        }
        let symbols = codes(&symbol_counts, MAX_CODE_LENGTH);
        let distances: [Code; DISTANCE_SYMBOLS] =
            codes(&std::array::from_fn(|symbol| self.distance_counts[symbol]), MAX_CODE_LENGTH);

        // Tables that hold the extra bits too leave the loop below without a branch.
        let by_value: [ValueBits; VALUES] = std::array::from_fn(|value| {
            let ValueSymbol { symbol, extra, extra_length } = ValueSymbol::of(value);
            let Code { bits, length } = symbols[symbol];
            ValueBits {
                bits: u32::from(bits) | extra << length,
                length: u32::from(length) + extra_length,
            }
        });
        let by_distance: [DistanceBits; DISTANCE_SLOTS] = std::array::from_fn(|symbol| {
            let Some(&code) = distances.get(symbol) else { return DistanceBits::default() };
            let extra_length = (symbol as u32 >> DISTANCE_PRECISION).saturating_sub(1);
            DistanceBits { code, length_with_extra: u32::from(code.length) + extra_length }
        });

        let is_last = place == BlockPlace::Last;
        let mut token_bits = 0;
        for (&count, value) in self.value_counts.iter().zip(&by_value) {
            token_bits += u64::from(count) * u64::from(value.length);
        }
        for (&count, distance) in self.distance_counts.iter().zip(&by_distance) {
            token_bits += u64::from(count) * u64::from(distance.length_with_extra);
        }
        let mut bits = BitWriter::new(out, (token_bits / 8) as usize + MAX_HEADER_BYTES);
        bits.put(u64::from(is_last) | OWN_CODES_TYPE << 1, BLOCK_START_BITS);
        write_header(&symbols, &distances, &mut bits);
        for token in &self.tokens {
            let value = by_value[token.value()];
            let DistanceBits { code, length_with_extra } = by_distance[token.distance_symbol()];
            let distance = u64::from(code.bits) | token.distance_extra() << code.length;
            bits.put(
                u64::from(value.bits) | distance << value.length,
                value.length + length_with_extra,
            );
        }
        bits.put_code(symbols[END_OF_BLOCK]);
        if is_last {
            bits.finish();
            return;
        }
        // An empty stored block is how deflate skips to the next byte.
        bits.put(0, BLOCK_START_BITS);
        bits.finish();
        out.extend([0, 0, 0xFF, 0xFF]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inflated(block: &DeflateBlock) -> Vec<u8> {
        let mut stream = Vec::new();
        block.write(&mut stream, BlockPlace::Inner);
        DeflateBlock::default().write(&mut stream, BlockPlace::Last);
        miniz_oxide::inflate::decompress_to_vec(&stream).unwrap()
    }

    #[test]
    fn every_length_and_distance_inflates() {
        let mut block = DeflateBlock::default();
        let mut expected: Vec<u8> =
            (0..MAX_DISTANCE).map(|i| (i * i / 7 + i / 251) as u8).collect();
        for &byte in &expected {
            block.literal(byte);
        }
        for distance in 1..=MAX_DISTANCE {
            let length = MIN_LENGTH + distance % 256;
            block.repeat(length, distance);
            for _ in 0..length {
                expected.push(expected[expected.len() - distance]);
            }
        }
        assert!(inflated(&block) == expected);
    }

    #[test]
    fn counts_that_want_codes_past_the_limit_inflate() {
        let mut block = DeflateBlock::default();
        let mut expected = Vec::new();
        // Fibonacci numbers make the deepest tree.
        let mut count = 1;
        let mut next = 2;
        for byte in 0..24 {
            expected.extend(std::iter::repeat_n(byte, count));
            (count, next) = (next, count + next);
        }
        for &byte in &expected {
            block.literal(byte);
        }
        assert!(inflated(&block) == expected);
    }
}
