//! Where everything goes at one cell size. From the top: title, panels, legend, notes.

use rustc_hash::FxHashMap;

use super::arrange::{Spacing, arrange, column_count, mean_panel_size};
use super::content::Content;
use super::labels::Notes;
use super::legend_box::LegendBox;
use super::legends::{Legend, Legends};
use super::overhang::{MARGIN_CELLS, MIN_MARGIN};
use super::plot::{Plot, PlotKey};
use super::sizes::Sizes;
use super::slot::{Centred, Slot};
use crate::model::geometry::Point;
use crate::spec::DEFAULT_CELL;
use crate::surface::Chart;
use crate::text::Paragraph;

/// Text under or over a narrow grid may run to this many ems.
const MIN_TEXT_EMS: f64 = 20.0;
/// A caption may widen its panel to this many ems.
const MAX_CAPTION_EMS: f64 = 10.0;
/// The space over each part of a figure, in ems.
const OVER_PANELS: f64 = 0.7;
const OVER_LEGEND: f64 = 0.9;
const OVER_NOTES: f64 = 0.6;

#[derive(Clone)]
pub(super) struct Layout {
    /// The cell size that it was made for. A tiling may have rounded it.
    pub chosen_cell: u32,
    pub width: f64,
    pub height: f64,
    pub plots: Vec<Plot>,
    /// One for each panel.
    pub slots: Vec<Slot>,
    pub caption_size: f64,
    pub title: Centred<Paragraph>,
    pub legend: Centred<LegendBox>,
    pub notes: Centred<Paragraph>,
}

/// The panels, arranged from (0, 0).
struct Body {
    plots: Vec<Plot>,
    slots: Vec<Slot>,
    size: Point,
    notes: Notes,
}

impl Body {
    fn new(content: &Content, cell: u32, columns: usize, sizes: &Sizes) -> Self {
        let em = sizes.caption;
        let mut plots = Vec::new();
        let mut known_plots = FxHashMap::default();
        let mut slots = Vec::new();
        let mut notes = Notes::default();
        for panel in &content.panels {
            let plot = *known_plots.entry(PlotKey::of(panel)).or_insert_with(|| {
                plots.push(Plot::new(panel, &content.spec, cell, sizes, &mut notes));
                plots.len() - 1
            });
            let caption_room = plots[plot].bounds.width().max(MAX_CAPTION_EMS * em);
            slots.push(Slot::new(content, panel, plot, em, caption_room));
        }
        // The components of a graph stand further apart than grids do.
        let has_graph = plots.iter().any(|plot| matches!(plot.chart, Chart::Graph(_)));
        let gap = (f64::from(cell) * if has_graph { 1.3 } else { 0.5 }).max(em * 1.2).round();
        let spacing = Spacing {
            gap,
            under_caption: (em * 0.35).round(),
            levels_grids: content.has_wording(),
        };
        let size = arrange(content, &mut slots, &plots, columns, spacing);
        Self { plots, slots, size, notes }
    }
}

/// The text round the panels, broken into lines.
struct Surround {
    margin: f64,
    title: Paragraph,
    notes: Paragraph,
    legend: LegendBox,
    /// What the legends of all views and steps need.
    legend_size: Point,
}

impl Surround {
    fn new(content: &Content, legends: &Legends, body: &Body, cell: u32, sizes: &Sizes) -> Self {
        let spec = &content.spec;
        let em = sizes.text;
        let title = content.title().unwrap_or_default();
        let notes = [body.notes.lines(), content.footnotes.clone()].concat();
        let has_text =
            content.panels.iter().any(|panel| panel.rulers.is_some() || panel.grid().is_none())
                || content.has_wording()
                || spec.has_legend
                || spec.has_panels()
                || body.slots.iter().any(|slot| slot.subcaption.item.y > 0.0)
                || !title.is_empty()
                || !notes.is_empty();
        let margin = (f64::from(cell) * MARGIN_CELLS)
            .max(if has_text { em * 0.7 } else { MIN_MARGIN })
            .round();

        let room = match spec.size.width() {
            Some(width) => f64::from(width) - 2.0 * margin,
            None => {
                // A long title over a tiny grid makes a block, not a column.
                let block = (title.chars().count() as f64 * 4.0).sqrt() * sizes.title;
                body.size.x.max(MIN_TEXT_EMS * em).max(block)
            }
        };
        let set = |legend: &Legend| {
            let mut shown = legend.clone();
            shown.0.retain(|listed| {
                body.plots.iter().any(|plot| listed.entry.is_listed(plot.legible))
            });
            LegendBox::new(shown, &spec.fonts, em, room)
        };
        let legend = set(&legends.own);
        let mut legend_size = Point::new(legend.width(), legend.height());
        for other in legends.others.iter().map(set) {
            legend_size.x = legend_size.x.max(other.width());
            legend_size.y = legend_size.y.max(other.height());
        }
        // A step's legend may break its lines anywhere, so steps keep the whole width for it.
        if spec.has_legend && content.is_one_of_steps() {
            legend_size.x = legend_size.x.max(room);
        }
        let title = spec.fonts.wrap(&title, sizes.title, room);
        let notes = spec.fonts.wrap(&notes.join("\n"), em, room);
        Self { margin, title, notes, legend, legend_size }
    }
}

impl Layout {
    pub fn new(content: &Content, legends: &Legends, cell: u32) -> Self {
        let mean_size = mean_panel_size(content, cell);
        let columns = column_count(content, mean_size);
        let grids_width = mean_size.x * columns as f64 * f64::from(cell);
        // A larger plane keeps the size of its pens and its text.
        let text_cell = if content.has_only_planes() { cell.min(DEFAULT_CELL) } else { cell };
        let sizes = Sizes::new(text_cell.into(), columns, grids_width, &content.spec);
        let mut body = Body::new(content, cell, columns, &sizes);
        let Surround { margin, title, notes, legend, legend_size } =
            Surround::new(content, legends, &body, cell, &sizes);

        let inner = body.size.x.max(title.width()).max(legend_size.x).max(notes.width());
        let asked_width = content.spec.size.width().map_or(0.0, f64::from);
        let width = (inner.ceil() + 2.0 * margin).max(asked_width);
        let mut bottom = margin;
        let mut stack = |height: f64, ems_above: f64| {
            if height > 0.0 && bottom > margin {
                bottom += (sizes.text * ems_above).round();
            }
            let top = Point::new(width / 2.0, bottom);
            bottom += height;
            top
        };
        let title = Centred { top: stack(title.height(), 0.0), item: title };
        let body_top = stack(body.size.y, OVER_PANELS).y;
        let legend = Centred { top: stack(legend_size.y, OVER_LEGEND), item: legend };
        let notes = Centred { top: stack(notes.height(), OVER_NOTES), item: notes };
        let body_corner = Point::new(((width - body.size.x) / 2.0).floor(), body_top);
        for slot in &mut body.slots {
            slot.move_by(body_corner);
        }
        Self {
            chosen_cell: cell,
            width,
            height: (bottom + margin).ceil(),
            plots: body.plots,
            slots: body.slots,
            caption_size: sizes.caption,
            title,
            legend,
            notes,
        }
    }

    pub fn chart(&self, slot: &Slot) -> Chart {
        self.plots[slot.plot].chart.moved(slot.offset)
    }

    /// The first panel's cell size.
    pub fn cell(&self) -> f64 {
        self.plots[0].chart.cell()
    }
}
