//! Canonical Huffman codes of limited length, as RFC 1951 defines them.

/// A code word, reversed so that it can be written least significant bit first.
#[derive(Clone, Copy, Default)]
pub(super) struct Code {
    pub bits: u16,
    pub length: u8,
}

/// A symbol that gets a code word. These sort with the rarest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HuffmanLeaf {
    count: u32,
    symbol: usize,
}

/// Decoders want at least this many code words.
const MIN_LEAVES: usize = 2;

/// A complete code for the symbols that occur, none longer than `limit` bits.
pub(super) fn codes<const N: usize>(counts: &[u32; N], limit: u8) -> [Code; N] {
    let mut leaves = Vec::with_capacity(N);
    for (symbol, &count) in counts.iter().enumerate() {
        if count > 0 {
            leaves.push(HuffmanLeaf { count, symbol });
        }
    }
    let unused = (0..N).filter(|&symbol| counts[symbol] == 0);
    for symbol in unused.take(MIN_LEAVES.saturating_sub(leaves.len())) {
        leaves.push(HuffmanLeaf { count: 1, symbol });
    }
    leaves.sort_unstable();
    let mut weights: Vec<u32> = leaves.iter().map(|leaf| leaf.count).collect();
    let lengths = loop {
        let lengths = depths(&weights);
        if lengths.iter().all(|&length| length <= limit) {
            break lengths;
        }
        // Evener weights make a shallower tree.
        for weight in &mut weights {
            *weight = weight.div_ceil(2);
        }
    };

    let mut codes = [Code::default(); N];
    // This first counts the words one bit shorter than each length, then holds its next free word.
    let mut next = [0u32; u16::BITS as usize + 1];
    for (leaf, &length) in leaves.iter().zip(&lengths) {
        codes[leaf.symbol].length = length;
        next[usize::from(length) + 1] += 1;
    }
    for length in 1..next.len() {
        next[length] = (next[length - 1] + next[length]) << 1;
    }
    for code in codes.iter_mut().filter(|code| code.length > 0) {
        let word = &mut next[usize::from(code.length)];
        code.bits = (*word as u16).reverse_bits() >> (u16::BITS - u32::from(code.length));
        *word += 1;
    }
    codes
}

/// The depth of each leaf in an optimal tree. The weights ascend, and so do the nodes as they are
/// made, so two queues serve as a heap.
fn depths(sorted_weights: &[u32]) -> Vec<u8> {
    let leaves = sorted_weights.len();
    let mut weights = sorted_weights.to_vec();
    let mut parents = vec![0; 2 * leaves - 1];
    let mut leaf = 0;
    let mut inner = leaves;
    for node in leaves..parents.len() {
        let mut weight = 0;
        for _ in 0..2 {
            let takes_leaf = leaf < leaves && (inner == node || weights[leaf] <= weights[inner]);
            let child = if takes_leaf { &mut leaf } else { &mut inner };
            weight += weights[*child];
            parents[*child] = node;
            *child += 1;
        }
        weights.push(weight);
    }
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len() - 1).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    depths.truncate(leaves);
    depths
}
