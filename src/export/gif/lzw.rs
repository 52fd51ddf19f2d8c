//! GIF's LZW compression (GIF89a, appendix F), at a cost that follows the output.
//!
//! Most of a frame is long runs of transparent pixels. The `gif` crate looks each of those up,
//! which took two thirds of the time. This passes over a whole run at once.

use crate::export::slot::slot;

const MAX_CODES: u16 = 1 << 12;
const MIN_INDEX_BITS: u32 = 2;
/// With twice as many slots as codes, a search soon ends.
const SLOT_BITS: u32 = 13;
/// A run is measured this many pixels at a time.
const STRIDE: usize = 16;

/// The strings that have a code so far.
struct Dictionary {
    slots: Vec<Slot>,
    /// For each index, the codes of the strings that have it twice, three times and so on.
    runs: Vec<Vec<u16>>,
}

/// A string, as a shorter one and one more index. A free slot has the code 0, which is no string's.
#[derive(Clone, Copy, Default)]
struct Slot {
    shorter: u16,
    index: u8,
    code: u16,
}

/// The longest string with a code that some indices start with.
struct KnownString {
    code: u16,
    length: usize,
    /// Whether all its indices are equal.
    is_run: bool,
}

/// Packs codes into bytes, least significant bit first. They widen as the dictionary grows.
struct CodeWriter {
    bytes: Vec<u8>,
    pending: u32,
    pending_length: u32,
    code_length: u32,
}

/// The bits of an index in the first byte, and then the codes. Each index is below `colour_count`.
pub(super) fn compress(indices: &[u8], colour_count: usize) -> Vec<u8> {
    let index_bits = colour_count.next_power_of_two().ilog2().max(MIN_INDEX_BITS);
    let clear_code = 1 << index_bits;
    let end_code = clear_code + 1;
    let mut writer = CodeWriter {
        bytes: vec![index_bits as u8],
        pending: 0,
        pending_length: 0,
        code_length: index_bits + 1,
    };
    let mut rest = indices;
    while !rest.is_empty() {
        writer.put(clear_code);
        writer.code_length = index_bits + 1;
        let mut dictionary = Dictionary::new(colour_count);
        for new_code in end_code + 1..MAX_CODES {
            let string = dictionary.longest_string(rest);
            writer.put(string.code);
            writer.code_length = new_code.ilog2() + 1;
            let first = rest[0];
            rest = &rest[string.length..];
            let Some(&next) = rest.first() else { break };
            dictionary.add(string.code, next, new_code);
            if string.is_run && next == first {
                dictionary.runs[usize::from(first)].push(new_code);
            }
        }
    }
    writer.put(end_code);
    writer.finish()
}

impl Dictionary {
    fn new(colour_count: usize) -> Self {
        Self { slots: vec![Slot::default(); 1 << SLOT_BITS], runs: vec![Vec::new(); colour_count] }
    }

    fn longest_string(&self, indices: &[u8]) -> KnownString {
        let runs = &self.runs[usize::from(indices[0])];
        let length = run_length(&indices[..indices.len().min(runs.len() + 1)]);
        let code = if length == 1 { indices[0].into() } else { runs[length - 2] };
        let mut string = KnownString { code, length, is_run: true };
        for &next in &indices[length..] {
            let code = self.slots[self.place_of(string.code, next)].code;
            if code == 0 {
                break;
            }
            string = KnownString { code, length: string.length + 1, is_run: false };
        }
        string
    }

    fn add(&mut self, shorter: u16, index: u8, code: u16) {
        let place = self.place_of(shorter, index);
        self.slots[place] = Slot { shorter, index, code };
    }

    /// The slot that has a string, or the free one where it belongs.
    fn place_of(&self, shorter: u16, index: u8) -> usize {
        let key = u64::from(shorter) << u8::BITS | u64::from(index);
        let mut place = slot(key, SLOT_BITS);
        loop {
            let slot = self.slots[place];
            if slot.code == 0 || (slot.shorter == shorter && slot.index == index) {
                return place;
            }
            place = (place + 1) % (1 << SLOT_BITS);
        }
    }
}

/// How many of some indices equal the first.
fn run_length(indices: &[u8]) -> usize {
    let first = indices[0];
    let (strides, _) = indices.as_chunks::<STRIDE>();
    let whole = STRIDE * strides.iter().take_while(|&&stride| stride == [first; STRIDE]).count();
    whole + indices[whole..].iter().take_while(|&&index| index == first).count()
}

impl CodeWriter {
    fn put(&mut self, code: u16) {
        self.pending |= u32::from(code) << self.pending_length;
        self.pending_length += self.code_length;
        while self.pending_length >= u8::BITS {
            self.bytes.push(self.pending as u8);
            self.pending >>= u8::BITS;
            self.pending_length -= u8::BITS;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        if self.pending_length > 0 {
            self.bytes.push(self.pending as u8);
        }
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(compressed: Vec<u8>, pixels: usize) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = gif::Encoder::new(&mut file, pixels as u16, 1, &[0; 3 * 256]).unwrap();
        let frame = gif::Frame {
            width: pixels as u16,
            height: 1,
            buffer: compressed.into(),
            ..Default::default()
        };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        drop(encoder);
        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        let indices = decoder.read_next_frame().unwrap().unwrap().buffer.to_vec();
        assert!(decoder.read_next_frame().unwrap().is_none());
        indices
    }

    #[test]
    fn noise_and_runs_decode_wherever_they_end() {
        for (colour_count, longest_run) in [(1, 1), (2, 3), (5, 40), (129, 2), (256, 1), (256, 700)]
        {
            let mut indices = Vec::new();
            let mut state = 1u32;
            while indices.len() < 60_000 {
                state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let index = (state >> 24) as usize % colour_count;
                indices.extend(vec![index as u8; 1 + (state >> 8) as usize % longest_run]);
            }
            // Noise fills the dictionary at about 3,900 pixels.
            for length in (1..300).chain(3850..4000).chain([60_000]) {
                let part = &indices[..length];
                assert!(
                    decoded(compress(part, colour_count), length) == part,
                    "{colour_count}, {length}"
                );
            }
        }
    }
}
