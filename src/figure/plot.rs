//! One grid with its rulers and labels, and the sizes of the text round it.

use super::labels::{MIN_NUMBERED_CELL, Tags};
use super::layers;
use super::panel::Panel;
use super::rulers::Rulers;
use crate::diagram::Legible;
use crate::model::geometry::Bounds;
use crate::spec::Spec;
use crate::surface::Lattice;

/// Captions grow with a sheet until it has this many columns.
const MAX_GROWING_COLUMNS: f64 = 16.0;

/// Text sizes in pixels. They follow the cell, but stay legible on a tiny cell and on a huge image.
pub(super) struct Sizes {
    pub title: f64,
    /// Of the legend and the notes.
    pub text: f64,
    pub caption: f64,
    ruler: f64,
    tag: f64,
}

impl Sizes {
    /// `columns` panels stand side by side, and their grids are `grids_width` wide in all.
    pub fn new(cell: f64, columns: usize, grids_width: f64, spec: &Spec) -> Self {
        if let Some(em) = spec.text_size {
            return Self { title: em, text: em, caption: em, ruler: em, tag: em };
        }
        let most =
            spec.size.width().map_or(400.0, |width| (f64::from(width) / 26.0).clamp(11.0, 400.0));
        let size = |cells: f64, least: f64, grown: f64| {
            (cell * cells).max(least).max(grown).min(most).round()
        };
        // Text that every panel has must stop growing, or a sheet's area would outrun its panels.
        let few_grids = grids_width * (MAX_GROWING_COLUMNS / columns as f64).min(1.0);
        let text = size(0.27, 12.0, grids_width * 0.011);
        Self {
            title: (text * 1.35).round(),
            text,
            caption: size(0.27, 12.0, few_grids * 0.011),
            ruler: size(0.28, 11.0, few_grids * 0.007),
            tag: size(0.23, 11.0, few_grids * 0.007),
        }
    }
}

/// Panels that show equal windows of equal fields share one.
#[derive(Clone)]
pub(super) struct Plot {
    pub lattice: Lattice,
    pub legible: Legible,
    /// The size of the text in cells, if that can be read.
    pub text_size: Option<f64>,
    pub rulers: Rulers,
    pub tags: Tags,
    /// Its edges lie on whole pixels.
    pub bounds: Bounds,
}

impl Plot {
    /// `noted` gathers the labels that have no room on the grid.
    pub fn new(
        panel: &Panel,
        spec: &Spec,
        cell: u32,
        sizes: &Sizes,
        noted: &mut Vec<usize>,
    ) -> Self {
        let lattice = Lattice::new(panel.grid(), panel.window, cell);
        let (grid, visible) = (lattice.bounds(), panel.grid().padded(panel.window));
        let outside = panel.subject.outside().iter().filter(|&&cell| visible.contains(cell));
        let drawn = outside.map(|&cell| lattice.cell_box(cell)).fold(grid, Bounds::union);
        let mut rulers = Rulers::default();
        if spec.has_rulers {
            let clear = Bounds { min: drawn.min - grid.min, max: drawn.max - grid.max };
            rulers = Rulers::new(&lattice, sizes.ruler, spec.coordinates(panel.grid()), clear);
        }
        let numbers: Vec<Bounds> = rulers.boxes().collect();
        let labels = spec.labels(panel.grid());
        let marks = spec.marks.iter();
        let marked =
            Vec::from_iter(marks.map(|mark| mark.place.cell(spec.coordinates(panel.grid()))));
        let tags = Tags::new(&labels, &marked, &lattice, &numbers, &spec.fonts, sizes.tag, noted);
        let Bounds { min, max } =
            numbers.into_iter().chain(tags.bounds()).fold(drawn, Bounds::union);
        let bounds = Bounds::new(min.x.floor(), min.y.floor(), max.x.ceil(), max.y.ceil());
        let text_size = layers::text_size(lattice.cell, panel.text_ems);
        let legible =
            Legible { numbers: lattice.cell >= MIN_NUMBERED_CELL, text: text_size.is_some() };
        Self { lattice, legible, text_size, rulers, tags, bounds }
    }
}
