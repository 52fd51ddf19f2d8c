//! The header of a deflate block, which describes the block's Huffman codes (RFC 1951, 3.2.7).

use super::bits::BitWriter;
use super::huffman::{Code, codes};

/// The order in which a header lists the lengths of its own code.
const HEADER_ORDER: [usize; 19] =
    [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/// The header's own code has lengths of three bits.
const MAX_HEADER_CODE_LENGTH: u8 = 7;
/// A header lists at least this many lengths of each code, and counts only the rest.
const MIN_SYMBOLS: usize = 257;
const MIN_DISTANCES: usize = 1;
const MIN_LISTED: usize = 4;

/// A symbol that stands for a run of code lengths.
struct RunSymbol {
    symbol: usize,
    shortest: usize,
    extra_length: u32,
}

const SAME_AGAIN: RunSymbol = RunSymbol { symbol: 16, shortest: 3, extra_length: 2 };
const FEW_ZEROS: RunSymbol = RunSymbol { symbol: 17, shortest: 3, extra_length: 3 };
const MANY_ZEROS: RunSymbol = RunSymbol { symbol: 18, shortest: 11, extra_length: 7 };

/// One code length, or a run of them.
struct HeaderToken {
    symbol: usize,
    extra: usize,
    extra_length: u32,
}

/// Writes the two codes' lengths, with runs shortened, in a third code.
pub(super) fn write_header(symbols: &[Code], distances: &[Code], bits: &mut BitWriter<'_>) {
    let symbols = &symbols[..used(symbols)];
    let distances = &distances[..used(distances)];
    let lengths: Vec<u8> = symbols.iter().chain(distances).map(|code| code.length).collect();
    let tokens = shortened(&lengths);
    let mut counts = [0; HEADER_ORDER.len()];
    for token in &tokens {
        counts[token.symbol] += 1;
    }
    let header = codes(&counts, MAX_HEADER_CODE_LENGTH);
    let ordered = HEADER_ORDER.map(|symbol| header[symbol]);
    let listed = used(&ordered).max(MIN_LISTED);

    bits.put((symbols.len() - MIN_SYMBOLS) as u64, 5);
    bits.put((distances.len() - MIN_DISTANCES) as u64, 5);
    bits.put((listed - MIN_LISTED) as u64, 4);
    for code in &ordered[..listed] {
        bits.put(code.length.into(), 3);
    }
    for token in tokens {
        bits.put_code(header[token.symbol]);
        bits.put(token.extra as u64, token.extra_length);
    }
}

/// How many codes there are up to the last that is in use.
fn used(codes: &[Code]) -> usize {
    match codes.iter().rposition(|code| code.length > 0) {
        Some(last) => last + 1,
        None => 0,
    }
}

fn shortened(lengths: &[u8]) -> Vec<HeaderToken> {
    let mut tokens = Vec::new();
    for run in lengths.chunk_by(|a, b| a == b) {
        let length = run[0];
        let mut left = run.len();
        while left > 0 {
            let RunSymbol { symbol, shortest, extra_length } =
                if length == 0 && left >= MANY_ZEROS.shortest {
                    MANY_ZEROS
                } else if length == 0 && left >= FEW_ZEROS.shortest {
                    FEW_ZEROS
                } else if left < run.len() && left >= SAME_AGAIN.shortest {
                    SAME_AGAIN
                } else {
                    tokens.push(HeaderToken { symbol: length.into(), extra: 0, extra_length: 0 });
                    left -= 1;
                    continue;
                };
            let extra = (left - shortest).min((1 << extra_length) - 1);
            tokens.push(HeaderToken { symbol, extra, extra_length });
            left -= shortest + extra;
        }
    }
    tokens
}
