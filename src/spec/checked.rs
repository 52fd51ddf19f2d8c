//! What to draw, once the options have been checked and their files read.

use std::path::PathBuf;
use std::sync::Arc;

use super::places::{Crop, MarkedPlace, WrittenPlace};
use super::recipe::Recipe;
use super::steps::Steps;
use super::view::View;
use crate::diagram::Look;
use crate::export::Format;
use crate::host::Assets;
use crate::model::{Coordinates, Counting, Error, Ranges};
use crate::sketch::{LoadedSketch, ParsedSketch};
use crate::surface::GridShape;
use crate::text::Fonts;
use crate::theme::Theme;

pub(crate) const MIN_CELL: u32 = 4;
pub(crate) const DEFAULT_CELL: u32 = 64;
pub(super) const MAX_CELL: u32 = 512;
pub(super) const MAX_SCALED_CELL: u32 = 1024;

/// Every value is within its range, and none contradicts another. Places are still to be checked
/// against each case's grid.
#[derive(Clone)]
pub(crate) struct Spec {
    /// `None` selects every case.
    pub cases: Option<Ranges>,
    /// There is at least one, and none comes twice.
    pub views: Vec<View>,
    pub steps: Steps,
    pub crop: Option<Crop>,
    pub sketch: Option<Arc<LoadedSketch>>,
    pub answer: Option<Arc<GivenAnswer>>,

    pub grouping: Grouping,
    pub motion: Motion,
    pub size: Size,
    /// A whole number that multiplies every length.
    pub scale: f64,
    /// The em of the text round the grids, in pixels. Without it, text follows the cell.
    pub text_size: Option<f64>,
    /// How many panels stand side by side.
    pub columns: Option<usize>,

    pub title: Option<String>,
    pub captions: Vec<String>,
    pub has_rulers: bool,
    pub has_legend: bool,
    pub counting: Counting,
    pub marks: Vec<MarkedPlace>,
    pub neighbours: Vec<WrittenPlace>,

    pub look: Arc<Look>,
    /// Whether teeth were asked for by name. Spinning gears have them anyway.
    pub asks_for_teeth: bool,
    pub fonts: Fonts,
    pub is_transparent: bool,

    pub format: Format,
    pub dpi: Option<u32>,
    pub delay_ms: Option<u32>,
    /// Why its figures cannot be written as GIFs after all, if they cannot.
    pub gif_refusal: Option<Error>,

    pub recipe: Recipe,
    /// The files that the options and the sketch name.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command guards them"))]
    pub files: Vec<PathBuf>,
    /// Where to look for the answer that lies beside an input.
    pub assets: Arc<dyn Assets>,
}

pub(crate) struct GivenAnswer {
    pub file: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

/// What one figure holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grouping {
    /// One case, in each view.
    EachCase,
    /// One step of one case, in each view.
    EachStep,
    /// One case at several steps.
    Filmstrip,
    /// All the cases.
    Sheet,
}

/// How often a figure's panels are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Motion {
    Still,
    /// Once for each step, as the pages of a PDF.
    Pages,
    /// Once for each step, as the frames of a GIF.
    Animation,
    /// Once for each part of a turn, as the frames of a GIF.
    Spin,
}

/// What sets the size of a figure. The numbers are pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Size {
    Auto,
    /// It is the length of a unit on a plane, and any other surface has to check it.
    Cell(f64),
    Width(u32),
}

impl Motion {
    pub fn is_gif(self) -> bool {
        matches!(self, Self::Animation | Self::Spin)
    }

    pub fn runs_through_steps(self) -> bool {
        matches!(self, Self::Pages | Self::Animation)
    }
}

impl Size {
    pub fn width(self) -> Option<u32> {
        match self {
            Self::Width(width) => Some(width),
            Self::Auto | Self::Cell(_) => None,
        }
    }
}

impl Spec {
    pub fn theme(&self) -> &Theme {
        &self.look.theme
    }

    pub fn parsed_sketch(&self) -> Option<&ParsedSketch> {
        self.sketch.as_ref().map(|sketch| &sketch.parsed)
    }

    pub fn selects(&self, case: usize) -> bool {
        self.cases.as_ref().is_none_or(|cases| cases.contains(case))
    }

    pub fn has_panels(&self) -> bool {
        matches!(self.grouping, Grouping::Filmstrip | Grouping::Sheet) || self.views.len() > 1
    }

    pub fn coordinates(&self, grid: &GridShape) -> Coordinates {
        grid.coordinates(self.counting)
    }
}

/// The largest cell that a scale allows.
pub(crate) fn max_cell(scale: f64) -> u32 {
    MAX_CELL.min(MAX_SCALED_CELL / scale as u32)
}
