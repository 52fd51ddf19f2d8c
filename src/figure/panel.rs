//! One surface within a figure, and the steps that some panels go through.

use std::sync::Arc;

use crate::diagram::{Reveal, Subject};
use crate::model::geometry::Point;
use crate::model::{Coordinates, Error, Result, Setting, Window, grouped, message};
use crate::spec::{MIN_CELL, Size, Steps, View};
use crate::surface::graph::GraphChart;
use crate::surface::plane::{PlaneSize, Projection};
use crate::surface::{Chart, GridShape, Lattice, Surface};
use crate::text::Fonts;

/// The most images that one case's steps may make, as files, panels or frames.
const MAX_STEPS: usize = 1000;
/// With the smallest cell, a graph is squeezed to this many pixels a side, or to this share of a
/// width that was asked for.
const MAX_GRAPH_SIDE: f64 = 4000.0;
const MAX_GRAPH_SHARE: f64 = 0.9;

#[derive(Clone)]
pub(crate) struct Panel {
    pub subject: Arc<dyn Subject>,
    pub window: Window,
    pub reveal: Reveal,
    /// How its rulers count, if it has any.
    pub rulers: Option<Coordinates>,
    /// `None` is the last.
    pub step: Option<usize>,
    /// The text over the grid.
    pub caption: Option<String>,
    /// The text under the grid, in place of any that the subject has.
    pub subcaption: Option<String>,
    /// Whether the caption says that the answer is wrong.
    pub is_wrong: bool,
    /// The width of the widest text that has the size of all the others.
    pub text_ems: f64,
    /// The width of the widest text in any cell.
    pub widest_ems: f64,
}

impl Panel {
    /// The subject at its last step, with no caption.
    pub fn new(subject: Arc<dyn Subject>, window: Window, reveal: Reveal, fonts: &Fonts) -> Self {
        let widest = |texts: &[String]| {
            texts.iter().map(|text| fonts.line(text, 1.0).width).fold(0.0, f64::max)
        };
        let text_ems = widest(&subject.extent().widest_texts);
        Self {
            text_ems,
            widest_ems: text_ems.max(widest(&subject.extent().outsize_texts)),
            subject,
            window,
            reveal,
            rulers: None,
            step: None,
            caption: None,
            subcaption: None,
            is_wrong: false,
        }
    }

    pub fn grid(&self) -> Option<&GridShape> {
        self.subject.surface().grid()
    }

    /// Where its surface lies at some cell size, before the panel has a place in the figure.
    pub(super) fn chart(&self, cell: u32, size: Size) -> Chart {
        match &**self.subject.surface() {
            Surface::Grid(grid) => Chart::Grid(Lattice::new(grid, self.window, cell)),
            Surface::Plane(plane) => {
                let unit = if let Size::Cell(pixels) = size { Some(pixels) } else { None };
                Chart::Plane(Projection::new(plane, PlaneSize { cell: cell.into(), unit }))
            }
            Surface::Graph(graph) => {
                Chart::Graph(GraphChart::new(graph, cell.into(), room_for_graph(cell, size)))
            }
        }
    }

    /// The text under the grid. `frame_step` is the step of an animation.
    pub(super) fn subcaption(&self, frame_step: Option<usize>) -> Option<&str> {
        self.subcaption.as_deref().or_else(|| self.subject.caption(frame_step.or(self.step)))
    }
}

fn room_for_graph(cell: u32, size: Size) -> Point {
    match size {
        Size::Auto if cell == MIN_CELL => Point::new(MAX_GRAPH_SIDE, MAX_GRAPH_SIDE),
        Size::Width(width) if cell == MIN_CELL => {
            Point::new(f64::from(width) * MAX_GRAPH_SHARE, MAX_GRAPH_SIDE)
        }
        Size::Auto | Size::Width(_) | Size::Cell(_) => Point::new(f64::INFINITY, f64::INFINITY),
    }
}

fn solved(panels: &[Panel]) -> impl Iterator<Item = &Panel> {
    panels.iter().filter(|panel| panel.reveal != Reveal::Puzzle)
}

pub(super) fn last_step(panels: &[Panel]) -> usize {
    solved(panels).map(|panel| panel.subject.last_step()).max().unwrap_or(0)
}

/// The steps that are asked for of one case's panels, unless they are too many.
pub(crate) fn step_numbers(panels: &[Panel], steps: &Steps) -> Result<Vec<usize>> {
    let case = panels[0].subject.number();
    let Some(picked) = steps.picked() else {
        if solved(panels).any(|panel| panel.subject.has_steps_past(MAX_STEPS)) {
            return Err(too_many_steps().in_case(case));
        }
        return Ok((0..=last_step(panels)).collect());
    };
    let last = last_step(panels);
    let highest = picked.list.on_case(last).highest_named();
    if highest > last {
        let cause = format!("there is no step {highest}: the steps run from 0 to {last}");
        return Err(Error::option(Setting::Step, cause).in_case(case));
    }
    let numbers = picked.numbers(last, MAX_STEPS + 1);
    if numbers.len() > MAX_STEPS {
        return Err(too_many_steps().in_case(case));
    }
    Ok(numbers)
}

fn too_many_steps() -> Error {
    let explain =
        message!(Setting::View.set_to(View::Explain), " to show the order in one still figure");
    Error::limit(format!("its steps are past the limit of {}", grouped(MAX_STEPS)))
        .blaming(Setting::Steps)
        .with_help(message!(
            "pick some with ",
            Setting::Step,
            " or ",
            Setting::Every,
            ", or use ",
            explain
        ))
}
