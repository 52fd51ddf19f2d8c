//! The header of a deflate block, which describes the block's Huffman codes (RFC 1951, 3.2.7).

use super::bits::BitWriter;
use super::huffman::{Code, codes};

/// The order in which a header lists the lengths of its own code.
const HEADER_ORDER: [usize; 19] =
    [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/// The two codes' lengths, with runs shortened, in a third code.
pub(super) fn write_header(symbols: &[Code], distances: &[Code], bits: &mut BitWriter<'_>) {
    let used =
        |codes: &[Code]| codes.iter().rposition(|code| code.length > 0).map_or(0, |last| last + 1);
    let (symbols, distances) = (&symbols[..used(symbols)], &distances[..used(distances)]);
    let lengths: Vec<u8> = symbols.iter().chain(distances).map(|code| code.length).collect();
    // Each is a symbol, its extra bits, and how many those are.
    let mut steps: Vec<(usize, usize, u32)> = Vec::new();
    for run in lengths.chunk_by(|a, b| a == b) {
        let mut left = run.len();
        while left > 0 {
            let (taken, step) = match (run[0], left) {
                (0, 11..) => (left.min(138), (18, left.min(138) - 11, 7)),
                (0, 3..) => (left, (17, left - 3, 3)),
                (_, 3..) if left < run.len() => (left.min(6), (16, left.min(6) - 3, 2)),
                (length, _) => (1, (length.into(), 0, 0)),
            };
            steps.push(step);
            left -= taken;
        }
    }
    let mut counts = [0; HEADER_ORDER.len()];
    steps.iter().for_each(|step| counts[step.0] += 1);
    let header = codes(&counts, 7);
    let ordered = HEADER_ORDER.map(|symbol| header[symbol]);
    let listed = used(&ordered).max(4);
    for (count, least, width) in [(symbols.len(), 257, 5), (distances.len(), 1, 5), (listed, 4, 4)]
    {
        bits.put((count - least) as u64, width);
    }
    ordered[..listed].iter().for_each(|code| bits.put(code.length.into(), 3));
    for (symbol, extra, extra_length) in steps {
        bits.put_code(header[symbol]);
        bits.put(extra as u64, extra_length);
    }
}
