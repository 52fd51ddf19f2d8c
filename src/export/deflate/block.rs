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

/// A literal byte below 256, or 256 plus a repeat's length less [`MIN_LENGTH`].
type TokenValue = u16;
const VALUES: usize = 512;
/// The distance symbol of a literal, whose code is empty.
const NO_DISTANCE: u8 = 31;

#[derive(Clone, Copy)]
struct DeflateToken {
    value: TokenValue,
    distance_symbol: u8,
    distance_extra: u16,
}

pub(super) struct DeflateBlock {
    tokens: Vec<DeflateToken>,
    value_counts: [u32; VALUES],
    distance_counts: [u32; 32],
}

impl Default for DeflateBlock {
    fn default() -> Self {
        Self { tokens: Vec::new(), value_counts: [0; VALUES], distance_counts: [0; 32] }
    }
}

/// Deflate's scale for lengths and distances: each doubling has `2^precision` symbols, and extra
/// bits say the rest. Returns the symbol and the number of extra bits.
fn scaled(offset: usize, precision: u32) -> (usize, u32) {
    let extra = (offset | 1).ilog2().saturating_sub(precision);
    (((extra as usize) << precision) + (offset >> extra), extra)
}

/// A value's symbol, its extra bits, and how many those are.
fn spelled(value: usize) -> (usize, u32, u32) {
    match value.checked_sub(256) {
        None => (value, 0, 0),
        Some(offset) if offset == MAX_LENGTH - MIN_LENGTH => (SYMBOLS - 1, 0, 0),
        Some(offset) => {
            let (symbol, extra) = scaled(offset, 2);
            (END_OF_BLOCK + 1 + symbol, offset as u32 & ((1 << extra) - 1), extra)
        }
    }
}

impl DeflateBlock {
    pub fn clear(&mut self) {
        self.tokens.clear();
        self.value_counts.fill(0);
        self.distance_counts.fill(0);
    }

    pub fn literal(&mut self, byte: u8) {
        self.value_counts[usize::from(byte)] += 1;
        self.tokens.push(DeflateToken {
            value: byte.into(),
            distance_symbol: NO_DISTANCE,
            distance_extra: 0,
        });
    }

    #[inline(always)]
    pub fn repeat(&mut self, length: usize, distance: usize) {
        let (value, (symbol, extra)) = (256 + length - MIN_LENGTH, scaled(distance - 1, 1));
        self.value_counts[value] += 1;
        self.distance_counts[symbol] += 1;
        let distance_extra = ((distance - 1) & ((1 << extra) - 1)) as u16;
        self.tokens.push(DeflateToken {
            value: value as TokenValue,
            distance_symbol: symbol as u8,
            distance_extra,
        });
    }

    /// Appends the block, ending on a byte so that the next can be joined to it.
    pub fn write(&self, is_last: bool, out: &mut Vec<u8>) {
        let mut symbol_counts = [0; SYMBOLS];
        symbol_counts[END_OF_BLOCK] = 1;
        for (value, count) in self.value_counts.iter().enumerate() {
            symbol_counts[spelled(value).0] += count;
        }
        let symbols = codes(&symbol_counts, 15);
        let distances: [Code; DISTANCE_SYMBOLS] =
            codes(&std::array::from_fn(|i| self.distance_counts[i]), 15);

        // Tables that hold the extra bits too leave the loop below without a branch.
        let by_value: [(u32, u32); VALUES] = std::array::from_fn(|value| {
            let (symbol, extra, extra_length) = spelled(value);
            let Code { bits, length } = symbols[symbol];
            (u32::from(bits) | extra << length, u32::from(length) + extra_length)
        });
        let by_distance: [(Code, u32); 32] =
            std::array::from_fn(|symbol| match distances.get(symbol) {
                Some(&code) => {
                    (code, u32::from(code.length) + (symbol as u32 / 2).saturating_sub(1))
                }
                None => (Code::default(), 0),
            });

        let mut bits = BitWriter::new(out, 6 * self.tokens.len() + 1024);
        bits.put(u64::from(is_last) | 0b10 << 1, 3);
        write_header(&symbols, &distances, &mut bits);
        for token in &self.tokens {
            let (value, value_length) = by_value[usize::from(token.value) % VALUES];
            let (code, distance_length) = by_distance[usize::from(token.distance_symbol) % 32];
            let distance = u64::from(code.bits) | u64::from(token.distance_extra) << code.length;
            bits.put(u64::from(value) | distance << value_length, value_length + distance_length);
        }
        bits.put_code(symbols[END_OF_BLOCK]);
        if is_last {
            return bits.finish();
        }
        // An empty stored block is how deflate skips to the next byte.
        bits.put(0, 3);
        bits.finish();
        out.extend([0, 0, 0xFF, 0xFF]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inflated(block: &DeflateBlock) -> Vec<u8> {
        let mut stream = Vec::new();
        block.write(false, &mut stream);
        DeflateBlock::default().write(true, &mut stream);
        miniz_oxide::inflate::decompress_to_vec(&stream).unwrap()
    }

    #[test]
    fn every_length_and_distance_inflates() {
        let mut block = DeflateBlock::default();
        let mut expected: Vec<u8> =
            (0..MAX_DISTANCE).map(|i| (i * i / 7 + i / 251) as u8).collect();
        expected.iter().for_each(|&byte| block.literal(byte));
        for distance in 1..=MAX_DISTANCE {
            let length = MIN_LENGTH + distance % 256;
            block.repeat(length, distance);
            (0..length).for_each(|_| expected.push(expected[expected.len() - distance]));
        }
        assert!(inflated(&block) == expected);
    }

    #[test]
    fn counts_that_want_codes_past_the_limit_inflate() {
        let (mut block, mut expected) = (DeflateBlock::default(), Vec::new());
        let (mut count, mut next) = (1, 2);
        for byte in 0..24 {
            expected.extend(std::iter::repeat_n(byte, count));
            (count, next) = (next, count + next);
        }
        expected.iter().for_each(|&byte| block.literal(byte));
        assert!(inflated(&block) == expected);
    }
}
