//! Lowers a layout's stress: the sum over all pairs of their squared relative error in distance.

use wide::f32x8;

use super::hops::{Hops, LANES};
use crate::model::geometry::Point;

/// A node moves this many times as far as is sure to help, which saves most rounds.
const OVERSHOOT: f32 = 1.7;
/// It ends once no node moves further than this share of an edge.
const SETTLED: f32 = 4e-4;
/// This keeps two nodes in one place from dividing by zero.
const TINY: f32 = 1e-12;

/// Moves each node in turn to where a bound on the stress is least. An edge has the length 1.
pub(super) fn majorise(points: &mut [Point], hops: &Hops, rounds: usize) {
    let mut xs = vec![0.0; hops.stride];
    let mut ys = vec![0.0; hops.stride];
    for (node, point) in points.iter().enumerate() {
        xs[node] = point.x as f32;
        ys[node] = point.y as f32;
    }
    for _ in 0..rounds {
        let mut furthest: f32 = 0.0;
        for node in 0..hops.count {
            let [right, down] = pull_on([xs[node], ys[node]], &xs, &ys, hops.from(node));
            xs[node] += OVERSHOOT * right;
            ys[node] += OVERSHOOT * down;
            furthest = furthest.max(right.abs()).max(down.abs());
        }
        if furthest < SETTLED {
            break;
        }
    }
    for (node, point) in points.iter_mut().enumerate() {
        *point = Point::new(xs[node].into(), ys[node].into());
    }
}

/// The weighted mean of the moves that would put a point at its right distance from each node.
/// The lanes are summed in a fixed order, so every machine rounds alike.
fn pull_on([x, y]: [f32; 2], xs: &[f32], ys: &[f32], hops: &[f32]) -> [f32; 2] {
    let tiny = f32x8::splat(TINY);
    let mut right = f32x8::ZERO;
    let mut down = f32x8::ZERO;
    let mut weight = f32x8::ZERO;
    let others = xs.as_chunks::<LANES>().0.iter().zip(ys.as_chunks::<LANES>().0);
    for ((&xs, &ys), &hops) in others.zip(hops.as_chunks::<LANES>().0) {
        let hops = f32x8::from_array(hops);
        let across = f32x8::from_array(xs) - x;
        let along = f32x8::from_array(ys) - y;
        let distance = (across * across + along * along + tiny).sqrt();
        // The node itself and the padding have 0 hops, and so no weight.
        let per_distance = hops.fast_min(f32x8::ONE) / (hops * hops * distance + tiny);
        let pull = per_distance * (distance - hops);
        right += pull * across;
        down += pull * along;
        weight += per_distance * distance;
    }
    let sum = |lanes: f32x8| lanes.to_array().into_iter().sum::<f32>();
    [sum(right) / sum(weight), sum(down) / sum(weight)]
}

/// The stress for each node.
pub(super) fn mean_stress(points: &[Point], hops: &Hops) -> f64 {
    let mut stress = 0.0;
    for (node, &point) in points.iter().enumerate() {
        for (&other, &wanted) in points[..node].iter().zip(hops.from(node)) {
            let error = (other - point).length() / f64::from(wanted) - 1.0;
            stress += error * error;
        }
    }
    stress / points.len() as f64
}
