//! The sizes of the text round a surface.

use super::labels::LabelSizes;
use crate::spec::Spec;
use crate::surface::graph::EDGE_TEXT_SIZE;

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
pub(crate) struct Sizes {
    pub title: f64,
    /// Of the legend and the notes.
    pub text: f64,
    pub caption: f64,
    pub ruler: f64,
    pub tag: f64,
    pub labels: LabelSizes,
}

impl Sizes {
    /// `columns` panels stand side by side, and their grids are `grids_width` wide in all.
    pub fn new(cell: f64, columns: usize, grids_width: f64, spec: &Spec) -> Self {
        if let Some(em) = spec.text_size {
            let labels = LabelSizes { usual: em, among_cells: em, on_edge: em };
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
                on_edge: cell * EDGE_TEXT_SIZE,
            },
        }
    }
}
