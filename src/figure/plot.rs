//! One grid with its rulers and labels, and the sizes of the text round it.

use super::labels::{LabelSizes, Notes, Tags};
use super::layers::{MIN_NUMBERED_CELL, cell_text_size};
use super::margins::Margins;
use super::panel::Panel;
use super::rulers::Rulers;
use super::words::WordRoom;
use crate::diagram::{Bulge, Extent, Legible};
use crate::model::geometry::Bounds;
use crate::model::{Cell, Coordinates, Window};
use crate::spec::Spec;
use crate::surface::{GridShape, Lattice};

/// Captions grow with a sheet until it has this many columns.
const MAX_GROWING_COLUMNS: f64 = 16.0;
/// Text that follows the cell stays within these sizes, in pixels.
const MIN_TEXT_SIZE: f64 = 11.0;
const MAX_TEXT_SIZE: f64 = 400.0;
/// Labels grow with a figure until it is this many pixels wide.
const MAX_PAGE_WIDTH: f64 = 2400.0;
/// A figure of a given width is at least this many ems wide.
const MIN_EMS_ACROSS: f64 = 26.0;

/// Text sizes in pixels. They follow the cell, but stay legible on a tiny cell and on a huge image.
pub(super) struct Sizes {
    pub title: f64,
    /// Of the legend and the notes.
    pub text: f64,
    pub caption: f64,
    ruler: f64,
    tag: f64,
    labels: LabelSizes,
}

impl Sizes {
    /// `columns` panels stand side by side, and their grids are `grids_width` wide in all.
    pub fn new(cell: f64, columns: usize, grids_width: f64, spec: &Spec) -> Self {
        if let Some(em) = spec.text_size {
            let labels = LabelSizes { usual: em, among_cells: em };
            return Self { title: em, text: em, caption: em, ruler: em, tag: em, labels };
        }
        let most = match spec.size.width() {
            Some(width) => (f64::from(width) / MIN_EMS_ACROSS).clamp(MIN_TEXT_SIZE, MAX_TEXT_SIZE),
            None => MAX_TEXT_SIZE,
        };
        let size = |by_cell: f64, least: f64, by_width: f64| {
            by_cell.max(least).max(by_width).min(most).round()
        };
        // Text that every panel has must stop growing, or a sheet's area would outrun its panels.
        let few_grids = grids_width * (MAX_GROWING_COLUMNS / columns as f64).min(1.0);
        let text = size(cell * 0.27, 12.0, grids_width * 0.011);
        // A larger figure is not meant for one page, and may need its room for many labels.
        let page_label = few_grids.min(MAX_PAGE_WIDTH) * 0.007;
        Self {
            title: (text * 1.35).round(),
            text,
            caption: size(cell * 0.27, 12.0, few_grids * 0.011),
            ruler: size(cell * 0.28, MIN_TEXT_SIZE, few_grids * 0.007),
            tag: size(cell * 0.23, MIN_TEXT_SIZE, few_grids * 0.007),
            labels: LabelSizes {
                usual: size(cell * 0.36, MIN_TEXT_SIZE, page_label),
                among_cells: size(cell * 0.27, MIN_TEXT_SIZE, page_label),
            },
        }
    }
}

#[derive(Clone)]
pub(super) struct Plot {
    pub lattice: Lattice,
    pub legible: Legible,
    /// The size of the text in cells, if that can be read.
    pub text_size: Option<f64>,
    pub rulers: Rulers,
    pub tags: Tags,
    pub word_room: WordRoom,
    /// Its edges lie on whole pixels.
    pub bounds: Bounds,
}

/// All that a plot takes from its panel. Panels with equal keys share one.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct PlotKey<'a> {
    grid: &'a GridShape,
    window: Window,
    rulers: Option<Coordinates>,
    text_ems_bits: u64,
    outside: &'a [Cell],
    bulges: &'a [Bulge],
    /// The address of an extent that has wordings, as those are too long to compare.
    worded: Option<*const Extent>,
}

impl<'a> PlotKey<'a> {
    pub fn of(panel: &'a Panel) -> Self {
        let extent = panel.subject.extent();
        Self {
            grid: panel.grid(),
            window: panel.window,
            rulers: panel.rulers,
            text_ems_bits: panel.text_ems.to_bits(),
            outside: &extent.outside,
            bulges: &extent.bulges,
            worded: (!extent.wordings.is_empty()).then_some(extent),
        }
    }
}

impl Plot {
    /// How far it reaches over its grid.
    pub fn headroom(&self) -> f64 {
        (self.lattice.bounds().min.y - self.bounds.min.y).floor()
    }

    /// `notes` gathers the labels that have no room on the grid.
    pub fn new(panel: &Panel, spec: &Spec, cell: u32, sizes: &Sizes, notes: &mut Notes) -> Self {
        let lattice = panel.lattice(cell);
        let fonts = &spec.fonts;
        let margins = Margins::new(panel, &lattice, spec, sizes.ruler);
        let highlights = spec.highlights(panel.grid());
        let tags = Tags::new(&highlights, &lattice, &margins.text_boxes(), fonts, sizes.tag, notes);
        let Margins { inked, rulers, outer, .. } = margins;

        let margin_text = (outer != inked).then_some(outer);
        let word_room = WordRoom { inked, margin_text, sizes: sizes.labels };
        let mut bounds = tags.boxes().fold(outer, Bounds::union);
        for wording in &panel.subject.extent().wordings {
            let other_text = rulers.boxes().into_iter().chain(tags.boxes()).collect();
            if let Some(labels) = word_room.label_bounds(wording, &lattice, other_text, fonts) {
                bounds = bounds.union(labels);
            }
        }
        let Bounds { min, max } = bounds;
        let bounds = Bounds::new(min.x.floor(), min.y.floor(), max.x.ceil(), max.y.ceil());
        let text_size = cell_text_size(lattice.cell, panel.text_ems);
        let legible =
            Legible { numbers: lattice.cell >= MIN_NUMBERED_CELL, text: text_size.is_some() };
        Self { lattice, legible, text_size, rulers, tags, word_room, bounds }
    }
}
