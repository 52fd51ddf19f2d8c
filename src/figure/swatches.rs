//! The small pictures in a legend.

use super::layers::{claim_symbol, link_swatch};
use super::legends::SubjectEntry;
use crate::diagram::{Claim, Shading, Stroke, Swatch};
use crate::model::Colour;
use crate::model::geometry::{Bounds, Path, Point, polygon, polyline};
use crate::scene::{Pen, Symbol};
use crate::theme::{Theme, colour};

/// A ramp is this many times as wide as other swatches.
pub(super) const RAMP_WIDTH: f64 = 4.0;

/// An entry's swatch of some size in pixels, in a figure whose cells have some size.
pub(super) fn swatch_symbol(listed: &SubjectEntry, size: f64, cell: f64, theme: &Theme) -> Symbol {
    match listed.entry.swatch {
        Swatch::Patch { fill, edge } => patch(fill, edge, size, theme),
        Swatch::Line { stroke, has_head: false } => line(stroke, size),
        Swatch::Line { stroke, has_head: true } => arrow(stroke, size),
        Swatch::Icon(icon) => icon.symbol(size),
        Swatch::Letter { letter, colour } => {
            let em = if letter.is_alphanumeric() { 0.7 } else { 1.0 };
            Pen::new(size).letter(letter, em, colour).finish()
        }
        Swatch::Ramp { ref colours, .. } => ramp(colours, size),
        Swatch::Link => link_swatch(size, theme),
        Swatch::Claim => claim_symbol(&Claim::Character('?'), (size * 0.42).round() * 2.0, theme),
        Swatch::Own(word) => listed.subject.own_swatch(word, size, cell),
    }
}

fn add_line(pen: &mut Pen, line: &[Point], width: f64, colour: Colour) {
    let points: Vec<(f64, f64)> = line.iter().map(|point| (point.x, point.y)).collect();
    pen.line(&points, width, colour);
}

fn add_stroke(pen: &mut Pen, line: &[Point], width: f64, stroke: Stroke) {
    if stroke.dashes.is_empty() {
        return add_line(pen, line, width, stroke.colour);
    }
    // The dashes are a little shorter, so that more of the pattern shows.
    let pattern: Vec<f64> = stroke.dashes.iter().map(|part| part * width * 0.8).collect();
    for dash in polyline::dashed(line, &pattern) {
        add_line(pen, &dash, width, stroke.colour);
    }
}

fn patch(fill: Option<Shading>, edge: Option<Stroke>, size: f64, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(1.0);
    let square = Bounds::around(Point::ORIGIN, size, size).grown(-1.0);
    let mut corners = if let (Some(fill), None) = (fill, edge) {
        // A darker border keeps a pale cell from vanishing on the paper.
        let darkening = if theme.is_typeset() { 100 } else { 25 };
        pen.square(size / 2.0, fill.colour.mixed(theme[colour::TEXT], darkening));
        square.corners().to_vec()
    } else {
        let rounding = if theme.is_typeset() { 0.0 } else { size * 0.2 };
        polyline::rounded_loop(&square.grown(-size * 0.08).corners(), rounding)
    };
    if let Some(fill) = fill {
        pen.fill(Path::polygon(corners.iter().copied()), fill.colour);
    }
    if let Some(hatch) = fill.and_then(|fill| fill.hatch) {
        for &normal in hatch.pattern.normals() {
            for line in polygon::hatched(&[corners.clone()], Point::ORIGIN, normal, size / 4.0) {
                add_line(&mut pen, &line, 0.9, hatch.colour);
            }
        }
    }
    if let Some(edge) = edge {
        corners.push(corners[0]);
        add_stroke(&mut pen, &corners, (edge.width * size * 1.5).clamp(1.2, size * 0.14), edge);
    }
    pen.finish()
}

fn line_width(size: f64) -> f64 {
    (size * 0.12).max(1.5)
}

/// A line from the swatch's left edge to `end`.
fn shaft(stroke: Stroke, size: f64, end: f64) -> Pen {
    let width = line_width(size);
    let mut pen = Pen::new(1.0);
    add_stroke(
        &mut pen,
        &[Point::new(width / 2.0 - size / 2.0, 0.0), Point::new(end, 0.0)],
        width,
        stroke,
    );
    pen
}

fn line(stroke: Stroke, size: f64) -> Symbol {
    shaft(stroke, size, size / 2.0 - line_width(size) / 2.0).finish()
}

fn arrow(stroke: Stroke, size: f64) -> Symbol {
    let width = line_width(size);
    let base = size / 2.0 - 3.0 * width;
    let head = [(base, -1.5 * width), (size / 2.0, 0.0), (base, 1.5 * width)];
    shaft(stroke, size, base).polygon(&head, stroke.colour).finish()
}

fn ramp(colours: &[Colour], size: f64) -> Symbol {
    let width = size * RAMP_WIDTH;
    let half_height = (size * 0.35).round();
    let mut pen = Pen::new(1.0);
    for (index, &colour) in colours.iter().enumerate() {
        // Each colour runs on to the end, under the later ones, so that no seam shows.
        let left = width * (index as f64 / colours.len() as f64 - 0.5);
        let rest = Bounds::new(left, -half_height, width / 2.0, half_height);
        pen.fill(Path::polygon(rest.corners()), colour);
    }
    pen.finish()
}
