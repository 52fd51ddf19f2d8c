//! The place of a key in a compressor's hash table.

/// 2^64 over the golden ratio, which spreads any key over a table.
const GOLDEN_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

/// For a table of `2^bits` slots.
pub(super) fn slot(key: u64, bits: u32) -> usize {
    (key.wrapping_mul(GOLDEN_MULTIPLIER) >> (u64::BITS - bits)) as usize
}
