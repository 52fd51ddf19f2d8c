//! How much of each pixel a path covers: imageproc fills it several times larger, and we count.

use image::{GrayImage, Luma};
use imageproc::drawing::draw_polygon_mut;
use imageproc::point::Point as Corner;

use super::area::Area;
use crate::model::geometry::{Bounds, Path, Point, Segment};

/// The coverage of a pixel that lies wholly inside.
pub(super) const FULL: u8 = 64;

/// Shapes up to this many pixels a side get 8×8 samples a pixel, and larger ones 4×4.
const FINE_SIDE: i32 = 30;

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
        let area = Some(Area::covering(bounds).within(frame)).filter(|area| !area.is_empty())?;
        if fills_whole_pixels(path, shift, bounds) {
            return Some(Self {
                area,
                coverage: vec![FULL; (area.width() * area.height()) as usize],
            });
        }
        let samples = if area.width().max(area.height()) <= FINE_SIDE { 8 } else { 4 };
        let corner = Point::new(area.left.into(), area.top.into());
        let to_samples = |point: Point| (point + shift - corner) * samples as f64;
        let size = [area.width(), area.height()].map(|side| side as u32 * samples as u32);
        let inside = fill(&flatten(&path.clone().mapped(to_samples)), size);
        let coverage = if samples == 8 { count::<8>(&inside) } else { count::<4>(&inside) };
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
                let pieces = (bend * 4.0).sqrt().ceil().max(1.0);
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
        contour.dedup_by(|a, b| (*a - *b).length() < 1e-3);
        if contour.len() > 1 && (contour[0] - contour[contour.len() - 1]).length() < 1e-3 {
            contour.pop();
        }
    }
    contours
}

/// Samples that are 1 inside the contours, by the non-zero rule. imageproc fills one at a time.
fn fill(contours: &[Vec<Point>], [width, height]: [u32; 2]) -> GrayImage {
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
        let turn = if is_clockwise(contour) { 1 } else { u8::MAX };
        for (total, inside) in winding.iter_mut().zip(fill_one(contour).iter()) {
            *total = total.wrapping_add(inside * turn);
        }
    }
    winding.iter_mut().for_each(|total| *total = u8::from(*total != 0));
    winding
}

/// imageproc fills by the even-odd rule, which leaves a hole where a contour runs over itself.
fn fill_overlaps(samples: &mut GrayImage, contour: &[Point]) {
    let (width, height) = (samples.width() as usize, samples.height() as usize);
    let sample = |at: f64, count: usize| ((at - 0.5).ceil().max(0.0) as usize).min(count);
    let mut crossings = Vec::new();
    for (from, to) in contour.iter().zip(contour.iter().cycle().skip(1)) {
        for y in sample(from.y.min(to.y), height)..sample(from.y.max(to.y), height) {
            let x = from.x + (to.x - from.x) * (y as f64 + 0.5 - from.y) / (to.y - from.y);
            crossings.push((y * width + sample(x, width), if to.y > from.y { 1 } else { -1 }));
        }
    }
    crossings.sort_unstable();
    let (mut winding, mut inside, mut overlaps) = (0i32, Vec::new(), false);
    for pair in crossings.windows(2) {
        winding += pair[0].1;
        if winding != 0 && pair[0].0 < pair[1].0 {
            inside.push(pair[0].0..pair[1].0);
            overlaps |= winding.abs() > 1;
        }
    }
    if overlaps {
        inside.into_iter().for_each(|span| samples.as_mut()[span].fill(1));
    }
}

fn is_clockwise(contour: &[Point]) -> bool {
    let edges = contour.iter().zip(contour.iter().cycle().skip(1));
    edges.map(|(from, to)| from.quarter_turn().dot(*to)).sum::<f64>() > 0.0
}

/// imageproc includes a polygon's edge, so the polygon is drawn half a sample smaller.
fn integer_corners(contour: &[Point]) -> Vec<Corner<i32>> {
    let inward = if is_clockwise(contour) { 0.5 } else { -0.5 };
    let count = contour.len();
    let mut corners: Vec<Corner<i32>> = (0..count)
        .map(|index| {
            let (before, point, after) = (
                contour[(index + count - 1) % count],
                contour[index],
                contour[(index + 1) % count],
            );
            let normals = [point - before, after - point].map(|edge| edge.unit().quarter_turn());
            let mitre =
                (normals[0] + normals[1]) * (1.0 / (1.0 + normals[0].dot(normals[1])).max(0.25));
            let moved = point + mitre * inward;
            Corner::new(moved.x.floor() as i32, moved.y.floor() as i32)
        })
        .collect();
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
            columns.iter_mut().zip(row).for_each(|(total, sample)| *total += sample);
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
