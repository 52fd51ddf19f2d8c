//! Packs bits into bytes in deflate's order.

use super::huffman::Code;

/// Appends bits to bytes, least significant first.
pub(super) struct BitWriter<'a> {
    out: &'a mut Vec<u8>,
    at: usize,
    pending: u64,
    pending_length: u32,
}

impl<'a> BitWriter<'a> {
    pub fn new(out: &'a mut Vec<u8>, most_bytes: usize) -> Self {
        let at = out.len();
        out.resize(at + most_bytes, 0);
        Self { out, at, pending: 0, pending_length: 0 }
    }

    /// At most 56 bits at a time.
    pub fn put(&mut self, bits: u64, length: u32) {
        self.pending |= bits << self.pending_length;
        self.pending_length += length;
        // Storing all eight bytes needs no branch, and the next call overwrites the unfinished.
        self.out[self.at..self.at + 8].copy_from_slice(&self.pending.to_le_bytes());
        self.at += self.pending_length as usize / 8;
        self.pending >>= self.pending_length & !7;
        self.pending_length &= 7;
    }

    pub fn put_code(&mut self, code: Code) {
        self.put(code.bits.into(), code.length.into());
    }

    pub fn finish(self) {
        self.out.truncate(self.at + usize::from(self.pending_length > 0));
    }
}
