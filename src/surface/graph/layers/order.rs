//! Sorts each column so that few edges cross: sweeps by barycentres and then sifting, from several
//! seeded starts.

use super::columns::Columns;
use crate::surface::graph::random::Random;

/// All the starts together handle about this many items and edges.
const WORK: usize = 16_000;
const MAX_STARTS: usize = 64;
const SWEEPS: usize = 6;
/// Sifting ends once this many rounds have each saved less than one crossing in so many.
const MAX_IDLE_SIFTINGS: usize = 2;
const CROSSINGS_PER_GAIN: u64 = 50;
/// A column is not sifted if its items and their edges are more than this.
const MAX_SIFTED: usize = 400;

/// The items of each column from the top.
pub(super) type Order = Vec<Vec<usize>>;

struct Sorter<'a> {
    columns: &'a Columns,
    order: Order,
    /// By item, its index in its column.
    places: Vec<usize>,
}

/// It gives the number of crossings too.
pub(super) fn best_order(columns: &Columns) -> (Order, u64) {
    let size = columns.ranks.len() + columns.left.iter().map(Vec::len).sum::<usize>();
    let mut best = Order::new();
    let mut fewest = u64::MAX;
    for start in 0..(WORK / size).clamp(1, MAX_STARTS) {
        let mut sorter = Sorter::new(columns, start);
        let crossings = sorter.sort();
        if crossings < fewest {
            best = sorter.order;
            fewest = crossings;
        }
        if fewest == 0 {
            break;
        }
    }
    (best, fewest)
}

impl<'a> Sorter<'a> {
    /// It starts from the order of a depth-first walk, which keeps a tree free of crossings. The
    /// first start takes the edges as they were written.
    fn new(columns: &'a Columns, start: usize) -> Self {
        let item_count = columns.ranks.len();
        let mut random = Random::new(start);
        let mut waiting: Vec<usize> = (0..item_count).rev().collect();
        if start > 0 {
            random.shuffle(&mut waiting);
        }
        let mut sorter = Self {
            columns,
            order: vec![Vec::new(); columns.count],
            places: vec![usize::MAX; item_count],
        };
        while let Some(item) = waiting.pop() {
            if sorter.places[item] != usize::MAX {
                continue;
            }
            let column = &mut sorter.order[columns.ranks[item]];
            sorter.places[item] = column.len();
            column.push(item);
            let known = waiting.len();
            waiting.extend(columns.right[item].iter().chain(&columns.left[item]).rev());
            if start > 0 {
                random.shuffle(&mut waiting[known..]);
            }
        }
        sorter
    }

    /// Returns the crossings that are left.
    fn sort(&mut self) -> u64 {
        let mut best = self.order.clone();
        let mut fewest = self.crossings();
        for sweep in 0..SWEEPS {
            if fewest == 0 {
                break;
            }
            self.sweep(sweep % 2 == 0);
            let crossings = self.crossings();
            if crossings < fewest {
                best.clone_from(&self.order);
                fewest = crossings;
            }
        }
        self.order = best;
        (0..self.columns.count).for_each(|rank| self.note_places(rank));

        let mut idle_siftings = 0;
        while fewest > 0 && idle_siftings < MAX_IDLE_SIFTINGS {
            let gain: u64 = (0..self.columns.count).map(|rank| self.sift(rank)).sum();
            idle_siftings += usize::from(gain * CROSSINGS_PER_GAIN <= fewest);
            fewest -= gain;
        }
        fewest
    }

    fn note_places(&mut self, rank: usize) {
        for (place, &item) in self.order[rank].iter().enumerate() {
            self.places[item] = place;
        }
    }

    /// Sorts each column by the mean place of its items' neighbours in the column before. An item
    /// with none stays where it is.
    fn sweep(&mut self, is_rightwards: bool) {
        let Columns { left, right, count, .. } = self.columns;
        let behind = if is_rightwards { left } else { right };
        for step in 1..*count {
            let rank = if is_rightwards { step } else { count - 1 - step };
            let mut movable = Vec::new();
            for &item in self.order[rank].iter().filter(|&&item| !behind[item].is_empty()) {
                let sum: f64 = behind[item].iter().map(|&other| self.places[other] as f64).sum();
                movable.push((sum / behind[item].len() as f64, item));
            }
            movable.sort_by(|a, b| a.0.total_cmp(&b.0));
            let slots = self.order[rank].iter_mut().filter(|item| !behind[**item].is_empty());
            for (slot, (_, item)) in slots.zip(movable) {
                *slot = item;
            }
            self.note_places(rank);
        }
    }

    /// Moves each item of a column to where it crosses least, and returns the crossings saved. It
    /// also moves where that saves none, which may open a way for the next column.
    fn sift(&mut self, rank: usize) -> u64 {
        let Columns { left, right, .. } = self.columns;
        let items = self.order[rank].clone();
        let size: usize = items.iter().map(|&item| 1 + left[item].len() + right[item].len()).sum();
        if size > MAX_SIFTED {
            return 0;
        }
        let mut saved = 0;
        for item in items {
            let own_place = self.places[item];
            self.order[rank].remove(own_place);
            // These count from the crossings that it would have at the top.
            let mut costs = vec![0];
            for &other in &self.order[rank] {
                costs.push(costs[costs.len() - 1] + self.cost_of_passing(item, other));
            }
            let cheapest = (0..costs.len()).min_by_key(|&place| (costs[place], place == own_place));
            let place = cheapest.unwrap_or(own_place);
            saved += costs[own_place].abs_diff(costs[place]);
            self.order[rank].insert(place, item);
            self.note_places(rank);
        }
        saved
    }

    /// How many more crossings there are with an item just under another than just over it.
    fn cost_of_passing(&self, item: usize, other: usize) -> i64 {
        let mut cost = 0;
        for side in [&self.columns.left, &self.columns.right] {
            for &ours in &side[item] {
                for &theirs in &side[other] {
                    cost += self.places[theirs].cmp(&self.places[ours]) as i64;
                }
            }
        }
        cost
    }

    /// It counts the inversions between each two columns in a Fenwick tree.
    fn crossings(&self) -> u64 {
        let mut crossings = 0;
        let mut tree = Vec::new();
        for pair in self.order.windows(2) {
            let height = pair[1].len();
            tree.clear();
            tree.resize(height + 1, 0u64);
            for &item in &pair[0] {
                // The tree counts from the bottom, so that the ends below one are a prefix.
                let ends = self.columns.right[item].iter().map(|&end| height - self.places[end]);
                for end in ends.clone() {
                    let mut index = end - 1;
                    while index > 0 {
                        crossings += tree[index];
                        index &= index - 1;
                    }
                }
                for mut index in ends {
                    while index <= height {
                        tree[index] += 1;
                        index += index & index.wrapping_neg();
                    }
                }
            }
        }
        crossings
    }
}
