//! The small pictures in a sketch's legend.

use super::palette::Shading;
use crate::diagram::{Icon, LegendEntry, Stroke};
use crate::model::Colour;
use crate::model::geometry::{Bounds, Path, Point, polygon, polyline};
use crate::scene::Pen;
use crate::theme::colour;

fn add_lines(pen: &mut Pen, lines: &[Vec<Point>], width: f64, colour: Colour) {
    for line in lines {
        pen.line(&Vec::from_iter(line.iter().map(|point| (point.x, point.y))), width, colour);
    }
}

fn add_stroke(pen: &mut Pen, line: Vec<Point>, width: f64, stroke: Stroke) {
    let pattern = Vec::from_iter(stroke.dashes.iter().map(|part| part * width * 0.8));
    let lines = if pattern.is_empty() { vec![line] } else { polyline::dashed(&line, &pattern) };
    add_lines(pen, &lines, width, stroke.colour);
}

/// A filled cell, or with an edge a piece or an outline.
pub(super) fn patch(
    rank: usize,
    text: &str,
    fill: Option<Shading>,
    edge: Option<Stroke>,
) -> LegendEntry {
    LegendEntry::new(rank, text, move |size, _, theme| {
        let (mut pen, mut square) =
            (Pen::new(1.0), Bounds::around(Point::ORIGIN, size, size).grown(-1.0));
        let mut corners = square.corners().to_vec();
        if let (Some(fill), None) = (fill, edge) {
            pen.square(size / 2.0, fill.colour.mixed(theme[colour::TEXT], 25));
        } else {
            square = square.grown(-size * 0.08);
            corners = polyline::rounded_loop(&square.corners(), size * 0.2);
        }
        if let Some(Shading { colour, hatch }) = fill {
            pen.fill(Path::polygon(corners.iter().copied()), colour);
            for &normal in hatch.map_or(&[][..], |hatch| hatch.pattern.normals()) {
                let lines = polygon::hatched(&[corners.clone()], Point::ORIGIN, normal, size / 4.0);
                let colour = hatch.map_or(colour, |hatch| hatch.colour);
                add_lines(&mut pen, &Vec::from_iter(lines.into_iter().map(Vec::from)), 0.9, colour);
            }
        }
        if let Some(edge) = edge {
            corners.push(corners[0]);
            add_stroke(&mut pen, corners, (edge.width * size * 1.5).clamp(1.2, size * 0.14), edge);
        }
        pen.finish()
    })
}

pub(super) fn line(rank: usize, text: &str, stroke: Stroke, has_head: bool) -> LegendEntry {
    LegendEntry::new(rank, text, move |size, _, _| {
        let (mut pen, half, width) = (Pen::new(1.0), size / 2.0, (size * 0.12).max(1.5));
        let end = if has_head { half - 3.0 * width } else { half - width / 2.0 };
        add_stroke(
            &mut pen,
            vec![Point::new(width / 2.0 - half, 0.0), Point::new(end, 0.0)],
            width,
            stroke,
        );
        if has_head {
            pen.polygon(&[(end, -1.5 * width), (half, 0.0), (end, 1.5 * width)], stroke.colour);
        }
        pen.finish()
    })
}

pub(super) fn icon(rank: usize, text: &str, icon: Icon) -> LegendEntry {
    LegendEntry::new(rank, text, move |size, _, theme| icon.symbol(size, theme))
}

/// The first character of some cells' text.
pub(super) fn letter(rank: usize, text: &str, letter: char, colour: Colour) -> LegendEntry {
    let size = if letter.is_alphanumeric() { 0.7 } else { 1.0 };
    LegendEntry::new(rank, text, move |swatch, _, _| {
        Pen::new(swatch).letter(letter, size, colour).finish()
    })
}
