//! Draws placed labels on their backings.

use super::block::Block;
use super::links::draw_links;
use super::placer::Placed;
use super::sites::Sites;
use super::spots::{Backing, Link};
use crate::model::Colour;
use crate::model::geometry::{Bounds, Path, Point};
use crate::scene::{Canvas, Pen};
use crate::theme::colour;

/// These are in ems.
const RIM_WIDTH: f64 = 0.06;
const TAIL_WIDTH: f64 = 0.7;
const CORNER_RADIUS: f64 = 0.32;

/// Every link lies under every label.
pub(crate) fn draw_labels(canvas: &mut Canvas<'_>, labels: &[Placed<'_>], sites: &dyn Sites) {
    draw_links(canvas, labels);
    canvas.scatter(|canvas| {
        for placed in labels.iter().filter(|placed| !placed.block.is_empty()) {
            draw_label(canvas, placed, sites);
        }
    });
}

fn draw_label(canvas: &mut Canvas<'_>, placed: &Placed<'_>, sites: &dyn Sites) {
    let bounds = placed.spot.bounds;
    let mut ground = canvas.theme[colour::PAPER];
    match placed.spot.backing {
        Backing::None => {}
        Backing::Ground => {
            if let Some(patch) = sites.patch_under(placed.label, bounds, placed.block.em) {
                ground = patch.colour.unwrap_or(ground);
                draw_patch(canvas, patch.bounds, placed.block.em, ground);
            }
        }
        Backing::Card => draw_card(canvas, placed),
    }
    placed.block.draw(canvas, bounds.centre(), ground);
}

/// A box round the origin, with its sides moved in.
fn box_of(canvas: &Canvas<'_>, size: Point, em: f64, inset: f64) -> Path {
    let bounds = Bounds::around(Point::ORIGIN, size.x, size.y).grown(-inset);
    if canvas.theme.is_typeset() {
        return Path::polygon(bounds.corners());
    }
    let radius = (CORNER_RADIUS * em).min(size.x.min(size.y) / 2.0);
    Path::rounded(bounds, (radius - inset).max(0.0))
}

pub(crate) fn draw_patch(canvas: &mut Canvas<'_>, bounds: Bounds, em: f64, colour: Colour) {
    let outline = box_of(canvas, bounds.size(), em, 0.0);
    canvas.stamp(Pen::new(1.0).fill(outline, colour).finish(), bounds.centre());
}

fn draw_card(canvas: &mut Canvas<'_>, placed: &Placed<'_>) {
    let Block { em, size, .. } = placed.block;
    let ink = placed.ink(canvas.theme);
    let centre = placed.spot.bounds.centre();
    let mut pen = Pen::new(1.0);
    if let Link::Tail { root, tip } = placed.spot.link {
        let away = (root - tip).unit();
        // It starts inside the box, so that it meets a round corner too.
        let base = root + away * (CORNER_RADIUS * em / 2.0) - centre;
        let aside = away.quarter_turn() * (TAIL_WIDTH * em / 2.0);
        pen.fill(Path::polygon([base - aside, tip - centre, base + aside]), ink);
    }
    pen.fill(box_of(canvas, size, em, 0.0), ink);
    let rim = (RIM_WIDTH * em).round().max(1.0);
    pen.fill(box_of(canvas, size, em, rim), canvas.theme[colour::PAPER]);
    canvas.stamp(pen.finish(), centre);
}
