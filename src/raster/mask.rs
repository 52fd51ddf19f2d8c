//! How much of each pixel a path covers: imageproc fills it several times larger, and we count.

use image::{GrayImage, Luma};
use imageproc::drawing::draw_polygon_mut;
use imageproc::point::Point as Corner;

use super::area::Area;
use crate::model::geometry::polygon::{MIN_MITRE_DIVISOR, sides};
use crate::model::geometry::{Bounds, Path, Point, Segment};

/// The coverage of a pixel that lies wholly inside.
pub(super) const FULL: u8 = 64;

/// Shapes up to this many pixels a side get 8×8 samples a pixel, and larger ones 4×4.
const FINE_SIDE: i32 = 30;
const FINE_SAMPLES: usize = 8;
const COARSE_SAMPLES: usize = 4;
/// A curve is cut into the square root of this many pieces for each sample that it bends.
const FLATNESS: f64 = 4.0;
/// Corners closer than this many samples are one.
const SAME_CORNER: f64 = 1e-3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Mask {
    pub area: Area,
    /// From 0 to [`FULL`], in reading order.
    pub coverage: Vec<u8>,
}

impl Mask {
    /// The path moved by `shift` and cut to `frame`, or `None` if nothing is left.
    pub fn new(path: &Path, shift: Point, frame: Area) -> Option<Self> {
        let bounds = path.bounds().moved(shift);
        let area = Area::covering(bounds).within(frame);
        if area.is_empty() {
            return None;
        }
        if fills_whole_pixels(path, shift, bounds) {
            return Some(Self {
                area,
                coverage: vec![FULL; (area.width() * area.height()) as usize],
            });
        }
        let is_fine = area.width().max(area.height()) <= FINE_SIDE;
        let samples = if is_fine { FINE_SAMPLES } else { COARSE_SAMPLES };
        let corner = Point::new(area.left.into(), area.top.into());
        let to_samples = |point: Point| (point + shift - corner) * samples as f64;
        let width = area.width() as u32 * samples as u32;
        let height = area.height() as u32 * samples as u32;
        let inside = fill(&flatten(&path.clone().mapped(to_samples)), width, height);
        let coverage =
            if is_fine { count::<FINE_SAMPLES>(&inside) } else { count::<COARSE_SAMPLES>(&inside) };
        Some(Self { area, coverage })
    }
}

fn fills_whole_pixels(path: &Path, shift: Point, bounds: Bounds) -> bool {
    let is_corner = |(segment, corner): (&Segment, Point)| match *segment {
        Segment::Move(to) | Segment::Line(to) => {
            to + shift == corner && corner.snapped(1.0) == corner
        }
        Segment::Cubic(..) => false,
    };
    path.0.len() == 4 && path.0.iter().zip(bounds.corners()).all(is_corner)
}

/// The path's contours as polygons that stray from it by much less than a sample.
fn flatten(path: &Path) -> Vec<Vec<Point>> {
    let mut contours: Vec<Vec<Point>> = Vec::new();
    for &segment in &path.0 {
        if let Segment::Move(to) = segment {
            contours.push(vec![to]);
        }
        let Some(contour) = contours.last_mut() else { continue };
        match segment {
            Segment::Move(_) => {}
            Segment::Line(to) => contour.push(to),
            Segment::Cubic(a, b, to) => {
                let from = contour[contour.len() - 1];
                let bend = (from - a * 2.0 + b).length().max((a - b * 2.0 + to).length());
                let pieces = (bend * FLATNESS).sqrt().ceil().max(1.0);
                contour.extend((1..=pieces as u32).map(|piece| {
                    let t = f64::from(piece) / pieces;
                    let s = 1.0 - t;
                    from * (s * s * s)
                        + a * (3.0 * s * s * t)
                        + b * (3.0 * s * t * t)
                        + to * (t * t * t)
                }));
            }
        }
    }
    for contour in &mut contours {
        contour.dedup_by(|a, b| (*a - *b).length() < SAME_CORNER);
        if contour.len() > 1 && (contour[0] - contour[contour.len() - 1]).length() < SAME_CORNER {
            contour.pop();
        }
    }
    contours
}

/// Samples that are 1 inside the contours, by the non-zero rule. imageproc fills one at a time.
fn fill(contours: &[Vec<Point>], width: u32, height: u32) -> GrayImage {
    let fill_one = |contour: &[Point]| {
        let mut samples = GrayImage::new(width, height);
        let corners = integer_corners(contour);
        if corners.len() > 1 {
            draw_polygon_mut(&mut samples, &corners, Luma([1]));
        }
        fill_overlaps(&mut samples, contour);
        samples
    };
    if let [only] = contours {
        return fill_one(only);
    }
    let mut winding = GrayImage::new(width, height);
    for contour in contours {
        // A byte wraps round, so its greatest value counts as -1.
        let turn = if is_clockwise(contour) { 1 } else { u8::MAX };
        for (total, inside) in winding.iter_mut().zip(fill_one(contour).iter()) {
            *total = total.wrapping_add(inside * turn);
        }
    }
    for total in winding.iter_mut() {
        *total = u8::from(*total != 0);
    }
    winding
}

/// Where a side crosses a row of samples. These sort in reading order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SampleCrossing {
    index: usize,
    turn: i32,
}

/// imageproc fills by the even-odd rule, which leaves a hole where a contour runs over itself.
fn fill_overlaps(samples: &mut GrayImage, contour: &[Point]) {
    if !may_overlap(contour) {
        return;
    }
    let width = samples.width() as usize;
    let height = samples.height() as usize;
    let sample = |at: f64, count: usize| ((at - 0.5).ceil().max(0.0) as usize).min(count);
    let mut crossings = Vec::new();
    for (from, to) in contour.iter().zip(contour.iter().cycle().skip(1)) {
        for y in sample(from.y.min(to.y), height)..sample(from.y.max(to.y), height) {
            let x = from.x + (to.x - from.x) * (y as f64 + 0.5 - from.y) / (to.y - from.y);
            let turn = if to.y > from.y { 1 } else { -1 };
            crossings.push(SampleCrossing { index: y * width + sample(x, width), turn });
        }
    }
    crossings.sort_unstable();
    let mut winding: i32 = 0;
    let mut inside = Vec::new();
    let mut overlaps = false;
    for pair in crossings.windows(2) {
        winding += pair[0].turn;
        if winding != 0 && pair[0].index < pair[1].index {
            inside.push(pair[0].index..pair[1].index);
            overlaps |= winding.abs() > 1;
        }
    }
    if overlaps {
        for span in inside {
            samples.as_mut()[span].fill(1);
        }
    }
}

/// A contour that goes down once and up once, as most do, crosses no row more than twice.
fn may_overlap(contour: &[Point]) -> bool {
    let mut ways: Vec<bool> = sides(contour)
        .filter(|(from, to)| from.y != to.y)
        .map(|(from, to)| to.y > from.y)
        .collect();
    ways.dedup();
    // It may start halfway down, and end there.
    ways.len() > 3
}

fn is_clockwise(contour: &[Point]) -> bool {
    let edges = contour.iter().zip(contour.iter().cycle().skip(1));
    edges.map(|(from, to)| from.quarter_turn().dot(*to)).sum::<f64>() > 0.0
}

/// imageproc includes a polygon's edge, so the polygon is drawn half a sample smaller.
fn integer_corners(contour: &[Point]) -> Vec<Corner<i32>> {
    let inward = if is_clockwise(contour) { 0.5 } else { -0.5 };
    let count = contour.len();
    let moved_inwards = |index: usize| {
        let before = contour[(index + count - 1) % count];
        let point = contour[index];
        let after = contour[(index + 1) % count];
        let normal_before = (point - before).unit().quarter_turn();
        let normal_after = (after - point).unit().quarter_turn();
        let divisor = (1.0 + normal_before.dot(normal_after)).max(MIN_MITRE_DIVISOR);
        let mitre = (normal_before + normal_after) * (1.0 / divisor);
        let moved = point + mitre * inward;
        Corner::new(moved.x.floor() as i32, moved.y.floor() as i32)
    };
    let mut corners: Vec<Corner<i32>> = (0..count).map(moved_inwards).collect();
    corners.dedup();
    // imageproc panics on a polygon that repeats its first corner.
    while corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    corners
}

/// Adds up each square of `N` by `N` samples.
fn count<const N: usize>(samples: &GrayImage) -> Vec<u8> {
    let width = samples.width() as usize;
    let mut coverage = Vec::with_capacity(samples.len() / (N * N));
    let mut columns = vec![0u8; width];
    for rows in samples.chunks_exact(width * N) {
        columns.fill(0);
        for row in rows.chunks_exact(width) {
            for (total, sample) in columns.iter_mut().zip(row) {
                *total += sample;
            }
        }
        let squares = columns.as_chunks::<N>().0.iter();
        coverage.extend(squares.map(|square| square.iter().sum::<u8>() * (FULL / (N * N) as u8)));
    }
    coverage
}

#[cfg(test)]
mod tests {
    use super::*;

    fn covered(path: &Path) -> f64 {
        let frame = Area { left: -99, top: -99, right: 99, bottom: 99 };
        let mask = Mask::new(path, Point::ORIGIN, frame).unwrap();
        mask.coverage.iter().map(|&part| f64::from(part) / f64::from(FULL)).sum()
    }

    #[test]
    fn a_disc_covers_its_area() {
        for radius in [2.0, 7.3, 14.0, 32.0] {
            let area = covered(&Path::rounded(Bounds::default().grown(radius), radius));
            let measured_radius = (area / std::f64::consts::PI).sqrt();
            assert!((measured_radius - radius).abs() < 0.06, "{radius}: {measured_radius}");
        }
    }

    #[test]
    fn a_contour_that_runs_over_itself_leaves_no_hole() {
        let corners = Bounds::default().grown(5.0).corners();
        assert_eq!(covered(&Path::polygon([corners, corners].concat())), 100.0);
    }

    #[test]
    fn a_contour_that_runs_the_other_way_is_a_hole() {
        let mut path = Path::polygon(Bounds::default().grown(5.0).corners());
        path.add_polygon(Bounds::default().grown(2.0).corners().into_iter().rev());
        assert_eq!(covered(&path), 100.0 - 16.0);
    }
}
