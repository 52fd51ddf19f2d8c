//! The record that keeps badges and labels off each other.

use rustc_hash::FxHashMap;

use crate::model::geometry::Bounds;

/// A bucket with this many boxes has no room left, so more would only slow every search.
const CROWD: usize = 24;

/// The boxes that already hold something to read.
pub(crate) struct Obstacles {
    /// The side of the squares by which boxes are looked up.
    bucket: f64,
    boxes: FxHashMap<(i32, i32), Vec<Bounds>>,
}

impl Obstacles {
    pub fn new(cell: f64) -> Self {
        Self { bucket: (2.0 * cell).max(32.0), boxes: FxHashMap::default() }
    }

    fn buckets(&self, bounds: Bounds) -> impl Iterator<Item = (i32, i32)> + use<> {
        let bucket_of = |edge: f64| (edge / self.bucket).floor() as i32;
        let columns = bucket_of(bounds.min.x)..=bucket_of(bounds.max.x);
        let rows = bucket_of(bounds.min.y)..=bucket_of(bounds.max.y);
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    pub fn add(&mut self, bounds: Bounds) {
        for bucket in self.buckets(bounds) {
            self.boxes.entry(bucket).or_default().push(bounds);
        }
    }

    /// With this, a search costs the same however many boxes there are.
    pub fn add_unless_crowded(&mut self, bounds: Bounds) {
        for bucket in self.buckets(bounds) {
            let boxes = self.boxes.entry(bucket).or_default();
            if boxes.len() < CROWD {
                boxes.push(bounds);
            }
        }
    }

    pub fn remove(&mut self, bounds: Bounds) {
        for bucket in self.buckets(bounds) {
            self.boxes.entry(bucket).or_default().retain(|&other| other != bounds);
        }
    }

    /// The most that a box would cover of any one obstacle, in square pixels.
    pub fn covered_by(&self, bounds: Bounds) -> f64 {
        self.near(bounds).map(|other| other.overlap(bounds)).fold(0.0, f64::max)
    }

    /// All that a box could touch, some of them more than once.
    pub fn near(&self, bounds: Bounds) -> impl Iterator<Item = &Bounds> {
        self.buckets(bounds).filter_map(|bucket| self.boxes.get(&bucket)).flatten()
    }

    /// The first of the boxes that covers least.
    pub fn freest(&self, boxes: impl IntoIterator<Item = Bounds>) -> Option<Bounds> {
        let rated = boxes.into_iter().map(|bounds| (self.covered_by(bounds), bounds));
        rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, bounds)| bounds)
    }
}
