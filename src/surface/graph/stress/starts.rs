//! The layouts from which majorising starts.

use super::hops::Hops;
use crate::model::geometry::Point;
use crate::surface::graph::random::Random;

const MAX_PIVOTS: usize = 24;
const POWER_ROUNDS: usize = 60;
/// Nodes with equal neighbours start this share of an edge apart, or they would never part.
const JITTER: f64 = 0.1;

/// The first start has the graph's shape at large. Half of the others are that shaken more and
/// more, and the rest are random.
pub(super) struct Starts {
    shape: Vec<Point>,
    width: f64,
}

impl Starts {
    pub fn new(hops: &Hops) -> Self {
        let width = hops.from(0).iter().copied().fold(0.0, f32::max).into();
        Self { shape: scaled_by_pivots(hops, width), width }
    }

    pub fn get(&self, index: usize) -> Vec<Point> {
        let mut random = Random::new(index);
        let is_random = index % 2 == 1;
        let shake = if is_random { self.width } else { JITTER + index as f64 * 0.25 };
        let mut points = Vec::with_capacity(self.shape.len());
        for &point in &self.shape {
            let kept = if is_random { Point::ORIGIN } else { point };
            points.push(kept + Point::new(random.offset(), random.offset()) * shake);
        }
        points
    }
}

/// Classical scaling from the distances to a few nodes, after Brandes and Pich.
fn scaled_by_pivots(hops: &Hops, width: f64) -> Vec<Point> {
    let columns = centred_columns(hops);
    let mut products = Vec::new();
    for column in &columns {
        products.push(columns.iter().map(|other| dot(column, other)).collect::<Vec<f64>>());
    }
    let first = main_direction(&products, None);
    let second = main_direction(&products, Some(&first));

    let mut points = vec![Point::ORIGIN; hops.count];
    for (pivot, column) in columns.iter().enumerate() {
        for (point, value) in points.iter_mut().zip(column) {
            *point = *point + Point::new(first[pivot], second[pivot]) * *value;
        }
    }
    let furthest = points.iter().map(|point| point.length()).fold(f64::MIN_POSITIVE, f64::max);
    points.into_iter().map(|point| point * (width / 2.0 / furthest)).collect()
}

/// For each pivot, the squared distances to it, less the means of their row and their column. Each
/// pivot is the node furthest from the earlier ones.
fn centred_columns(hops: &Hops) -> Vec<Vec<f64>> {
    let mut columns: Vec<Vec<f64>> = Vec::new();
    let mut to_pivots = vec![f32::INFINITY; hops.count];
    let mut pivot = 0;
    for _ in 0..hops.count.min(MAX_PIVOTS) {
        let row = &hops.from(pivot)[..hops.count];
        let squares: Vec<f64> = row.iter().map(|&hops| f64::from(hops * hops)).collect();
        let mean = squares.iter().sum::<f64>() / hops.count as f64;
        columns.push(squares.into_iter().map(|square| square - mean).collect());
        for (least, &hops) in to_pivots.iter_mut().zip(row) {
            *least = least.min(hops);
        }
        pivot = (0..hops.count).max_by_key(|&node| to_pivots[node] as u32).unwrap_or(0);
    }
    for node in 0..hops.count {
        let mean = columns.iter().map(|column| column[node]).sum::<f64>() / columns.len() as f64;
        columns.iter_mut().for_each(|column| column[node] -= mean);
    }
    columns
}

fn dot(ours: &[f64], theirs: &[f64]) -> f64 {
    ours.iter().zip(theirs).map(|(our, their)| our * their).sum()
}

/// The eigenvector of a symmetric matrix with the greatest value, at right angles to `other`.
fn main_direction(matrix: &[Vec<f64>], other: Option<&[f64]>) -> Vec<f64> {
    let mut random = Random::new(usize::from(other.is_some()));
    let mut vector: Vec<f64> = matrix.iter().map(|_| random.offset()).collect();
    for _ in 0..POWER_ROUNDS {
        vector = matrix.iter().map(|row| dot(row, &vector)).collect();
        if let Some(other) = other {
            let shared = dot(&vector, other);
            vector.iter_mut().zip(other).for_each(|(value, part)| *value -= shared * part);
        }
        let length = dot(&vector, &vector).sqrt().max(f64::MIN_POSITIVE);
        vector.iter_mut().for_each(|value| *value /= length);
    }
    vector
}
