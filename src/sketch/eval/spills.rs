//! What may reach past the edge of a plane or a graph, so that a figure can leave room for it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::shapes::{OnGraph, OnPlane};
use crate::diagram::{Bulk, Cells, Course, POINT_ICON_SIZE, POINT_TEXT_SIZE, Spill};
use crate::model::geometry::{Bounds, Point};
use crate::sketch::syntax::{IconPicture, IconStyle};
use crate::surface::plane::Plane;

/// These are in cells. No line of a usual width reaches further from its points.
const LINE_REACH: f64 = 0.08;
const BAND_REACH: f64 = 0.2;
const JUMP_REACH: f64 = 0.45;
/// An icon reaches this share of its size from its centre, and a head and a line's dot
/// this many widths.
const ICON_REACH: f64 = 0.62;
const HEAD_REACH: f64 = 2.0;
const DOT_REACH: f64 = 1.2;

#[derive(Default)]
pub(crate) struct Spills(FxHashMap<Bulk, Bounds>);

fn round(reach: f64) -> Bulk {
    Bulk::Round(Cells::new(reach))
}

fn text_bulk(text: &Arc<str>, size: f64) -> Bulk {
    Bulk::Text { text: Arc::clone(text), size: Cells::new(size), corner: None }
}

fn icon_bulk(style: &IconStyle) -> Bulk {
    let size = style.size.unwrap_or(POINT_ICON_SIZE);
    match &style.picture {
        IconPicture::Shape(_) => round(size * ICON_REACH),
        IconPicture::Character(character) => text_bulk(character, size),
    }
}

impl Spills {
    /// They are in no order, as only the box round them all matters.
    pub fn to_vec(&self) -> Vec<Spill> {
        self.0.iter().map(|(bulk, &points)| Spill { bulk: bulk.clone(), points }).collect()
    }

    fn add(&mut self, bulk: Bulk, points: Bounds) {
        let known = self.0.entry(bulk).or_insert(points);
        *known = known.union(points);
    }

    pub(super) fn add_on_plane(&mut self, shape: &OnPlane, plane: &Plane) {
        let shown = |points: &[Point]| {
            let inside = points.iter().filter(|&&point| plane.shows(point));
            inside.map(|&point| Bounds::of([point])).reduce(Bounds::union)
        };
        // A clipped line may end anywhere on the window's edge.
        let reached = |points: &[Point]| {
            Some(if plane.is_clipped { plane.window } else { Bounds::of(points.iter().copied()) })
        };
        let (bulk, points) = match shape {
            OnPlane::Icons { at, style } => (icon_bulk(style), shown(at)),
            OnPlane::Texts { at, text, style } => {
                (text_bulk(text, style.size.unwrap_or(POINT_TEXT_SIZE)), shown(at))
            }
            OnPlane::Path { stops, style, .. } => {
                let widths = if style.has_head { HEAD_REACH } else { DOT_REACH };
                let mut reach = style.line.width.map_or(LINE_REACH, |width| width * widths);
                if style.course == Course::Curved && !plane.is_clipped {
                    reach += JUMP_REACH;
                }
                (round(reach), if style.is_endless { Some(plane.window) } else { reached(stops) })
            }
            OnPlane::Band { .. } if plane.is_clipped => return,
            OnPlane::Band { stops, is_curved, style } => {
                let reach = style.width.map_or(BAND_REACH, |width| width / 2.0);
                (round(reach + if *is_curved { JUMP_REACH } else { 0.0 }), reached(stops))
            }
            OnPlane::Areas { style, .. } | OnPlane::Circles { style, .. } => {
                let Some(width) = style.width else { return };
                (round(width * DOT_REACH), Some(plane.window))
            }
        };
        if let Some(points) = points {
            self.add(bulk, points);
        }
    }

    /// Only a stated size can reach past a graph's own margin, and any node may have it.
    pub(super) fn add_on_graph(&mut self, shape: &OnGraph) {
        let bulk = match shape {
            OnGraph::Icon { style, .. } if style.size.is_some() => icon_bulk(style),
            OnGraph::Text { text: Some(text), style, .. } if let Some(size) = style.size => {
                text_bulk(text, size)
            }
            OnGraph::Outline { style, .. } if let Some(width) = style.width => {
                Bulk::Rim(Cells::new(width / 2.0))
            }
            OnGraph::Edge { style, .. } if let Some(width) = style.width => {
                Bulk::Rim(Cells::new(width * HEAD_REACH))
            }
            OnGraph::Walk { style, .. } if let Some(width) = style.line.width => {
                Bulk::Rim(Cells::new(width * HEAD_REACH))
            }
            _ => return,
        };
        self.add(bulk, Bounds::default());
    }
}
