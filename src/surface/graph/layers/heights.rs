//! Spaces each column so that edges run as level as the order allows.

use super::columns::Columns;
use super::order::Order;

/// All the rounds together move about this many items.
const WORK: usize = 2_000_000;
const MAX_ROUNDS: usize = 120;
/// The part of an edge between two stops pulls this many times as hard, so long edges run straight.
const STOP_PULL: f64 = 4.0;
/// In the last round, an edge that falls by less than this counts as level.
const LEAST_SOFTNESS: f64 = 0.001;

/// Some items of a column that press on each other, and so move as one.
#[derive(Clone, Copy)]
struct Block {
    count: usize,
    weight: f64,
    /// Where the top of the column would be for this block, times its weight.
    moment: f64,
}

impl Block {
    fn top(self) -> f64 {
        self.moment / self.weight
    }
}

/// The y of each item. `reaches` says how far over and under it each keeps others away.
pub(super) fn heights(columns: &Columns, order: &Order, reaches: &[f64]) -> Vec<f64> {
    // This is how far each lies under the top of its column, if all press on each other.
    let mut depths = vec![0.0; reaches.len()];
    let mut ys = vec![0.0; reaches.len()];
    for column in order {
        for pair in column.windows(2) {
            depths[pair[1]] = depths[pair[0]] + reaches[pair[0]] + reaches[pair[1]];
        }
        let middle = column.last().map_or(0.0, |&last| depths[last] / 2.0);
        column.iter().for_each(|&item| ys[item] = depths[item] - middle);
    }
    let rounds = (WORK / reaches.len() / 2).clamp(1, MAX_ROUNDS);
    for round in 0..rounds {
        // Springs find the shape at large. Then the edges that are nearly level pull ever harder.
        let softness =
            if 2 * round < rounds { None } else { Some(LEAST_SOFTNESS * (rounds - round) as f64) };
        for column in order.iter().chain(order.iter().rev()) {
            settle(column, columns, &depths, softness, &mut ys);
        }
    }
    ys
}

/// Brings each item as near to the mean of its neighbours as the others in its column let it.
fn settle(
    column: &[usize],
    columns: &Columns,
    depths: &[f64],
    softness: Option<f64>,
    ys: &mut [f64],
) {
    let mut blocks: Vec<Block> = Vec::new();
    for &item in column {
        // A slight pull to where it is holds an item that has no neighbours.
        let mut block = Block { count: 1, weight: 1e-6, moment: 1e-6 * (ys[item] - depths[item]) };
        for &other in columns.left[item].iter().chain(&columns.right[item]) {
            let mut pull =
                if columns.is_stop(item) && columns.is_stop(other) { STOP_PULL } else { 1.0 };
            if let Some(softness) = softness {
                pull /= (ys[other] - ys[item]).abs() + softness;
            }
            block.weight += pull;
            block.moment += pull * (ys[other] - depths[item]);
        }
        while let Some(above) = blocks.pop_if(|above| above.top() > block.top()) {
            block.count += above.count;
            block.weight += above.weight;
            block.moment += above.moment;
        }
        blocks.push(block);
    }
    let mut items = column.iter();
    for block in blocks {
        for &item in items.by_ref().take(block.count) {
            ys[item] = block.top() + depths[item];
        }
    }
}
