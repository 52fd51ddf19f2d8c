//! Where everything goes at one cell size. From the top: title, panels, legend, notes.

use rustc_hash::FxHashMap;

use super::arrange::{self, Spacing};
use super::content::Content;
use super::legend::Legend;
use super::legends::Legends;
use super::plot::{Plot, Sizes};
use crate::diagram::LegendEntry;
use crate::model::geometry::Point;
use crate::model::letters;
use crate::surface::Lattice;
use crate::text::Paragraph;

/// Text under or over a narrow grid may run to this many ems.
const MIN_TEXT_EMS: f64 = 20.0;
/// A caption may widen its panel to this many ems.
const MAX_CAPTION_EMS: f64 = 10.0;

#[derive(Clone)]
pub(super) struct Layout {
    pub width: f64,
    pub height: f64,
    pub plots: Vec<Plot>,
    /// One for each panel.
    pub slots: Vec<Slot>,
    pub caption_size: f64,
    pub title: Centred<Paragraph>,
    pub legend: Centred<Legend>,
    pub notes: Centred<Paragraph>,
}

/// Something that hangs centred under a point.
#[derive(Clone, Default)]
pub(super) struct Centred<T> {
    pub item: T,
    pub top: Point,
}

#[derive(Clone)]
pub(super) struct Slot {
    /// An index into [`Layout::plots`].
    pub plot: usize,
    /// Moves the plot onto the canvas, by whole pixels.
    pub offset: Point,
    pub caption: Centred<Paragraph>,
    /// The width and the height to leave for the text under the grid.
    pub subcaption: Centred<Point>,
    /// The width at which captions break.
    pub caption_room: f64,
}

/// The panels, arranged from (0, 0).
struct Body {
    plots: Vec<Plot>,
    slots: Vec<Slot>,
    size: Point,
    /// The labels that had no room on the grid, by index.
    noted: Vec<usize>,
}

impl Body {
    fn new(content: &Content, cell: u32, columns: usize, sizes: &Sizes) -> Self {
        let (spec, em) = (&content.spec, sizes.caption);
        let (mut plots, mut slots, mut noted) = (Vec::new(), Vec::new(), Vec::new());
        let mut known = FxHashMap::default();
        for panel in &content.panels {
            let plot = *known
                .entry((
                    panel.grid(),
                    panel.window,
                    panel.text_ems.to_bits(),
                    panel.subject.outside(),
                ))
                .or_insert_with(|| {
                    plots.push(Plot::new(panel, spec, cell, sizes, &mut noted));
                    plots.len() - 1
                });
            let room = plots[plot].bounds.width().max(MAX_CAPTION_EMS * em);
            let item = spec.fonts.wrap(panel.caption.as_deref().unwrap_or(""), em, room);
            let caption = Centred { item, top: Point::ORIGIN };
            let mut subcaption = Centred::<Point>::default();
            for text in content.subcaptions(panel) {
                let (lines, size) = (spec.fonts.wrap(text, em, room), subcaption.item);
                subcaption.item = Point::new(size.x.max(lines.width()), size.y.max(lines.height()));
            }
            slots.push(Slot {
                plot,
                offset: Point::ORIGIN,
                caption,
                subcaption,
                caption_room: room,
            });
        }
        let gap = (f64::from(cell) * 0.5).max(em * 1.2).round();
        let spacing = Spacing { gap, under_caption: (em * 0.35).round() };
        let size = arrange::arrange(content, &mut slots, &plots, columns, spacing);
        Self { plots, slots, size, noted }
    }

    fn move_by(&mut self, by: Point) {
        for slot in &mut self.slots {
            slot.offset = slot.offset + by;
            slot.caption.top = slot.caption.top + by;
            slot.subcaption.top = slot.subcaption.top + by;
        }
    }
}

/// The text round the panels, broken into lines.
struct Surround {
    margin: f64,
    title: Paragraph,
    notes: Paragraph,
    legend: Legend,
    /// What the legends of all views and steps need.
    legend_size: Point,
}

impl Surround {
    fn new(content: &Content, legends: &Legends, body: &Body, cell: u32, sizes: &Sizes) -> Self {
        let (em, title_size) = (sizes.text, sizes.title);
        let (spec, fonts) = (&content.spec, &content.spec.fonts);
        let (title, notes) = (content.title().unwrap_or_default(), notes(content, &body.noted));
        let has_text = spec.has_rulers
            || spec.has_legend
            || spec.has_panels()
            || body.slots.iter().any(|slot| slot.subcaption.item.y > 0.0)
            || !(title.is_empty() && notes.is_empty());
        let margin = (f64::from(cell) / 8.0).max(if has_text { em * 0.7 } else { 3.0 }).round();

        let room = match spec.size.width() {
            Some(width) => f64::from(width) - 2.0 * margin,
            None => {
                // A long title over a tiny grid makes a block, not a column.
                let block = (title.chars().count() as f64 * 4.0).sqrt() * title_size;
                body.size.x.max(MIN_TEXT_EMS * em).max(block)
            }
        };
        let set = |entries: &[LegendEntry]| {
            let mut listed = entries.to_vec();
            listed.retain(|entry| body.plots.iter().any(|plot| entry.is_listed(plot.legible)));
            Legend::new(listed, fonts, em, room)
        };
        let legend = set(&legends.own);
        let mut legend_size = Point::new(legend.width(), legend.height());
        for other in legends.others.iter().map(|entries| set(entries)) {
            legend_size.x = legend_size.x.max(other.width());
            legend_size.y = legend_size.y.max(other.height());
        }
        // A step's legend may break its lines anywhere, so steps keep the whole width for it.
        if spec.has_legend && content.is_one_of_steps() {
            legend_size.x = legend_size.x.max(room);
        }
        let title = fonts.wrap(&title, title_size, room);
        Self { margin, title, notes: fonts.wrap(&notes.join("\n"), em, room), legend, legend_size }
    }
}

impl Layout {
    pub fn new(content: &Content, legends: &Legends, cell: u32) -> Self {
        let spec = &content.spec;
        let (columns, cells_across) = arrange::columns(content);
        let sizes = Sizes::new(cell.into(), columns, cells_across * f64::from(cell), spec);
        let mut body = Body::new(content, cell, columns, &sizes);
        let Surround { margin, title, notes, legend, legend_size } =
            Surround::new(content, legends, &body, cell, &sizes);

        let inner = body.size.x.max(title.width()).max(legend_size.x).max(notes.width());
        let width = (inner.ceil() + 2.0 * margin).max(spec.size.width().map_or(0.0, f64::from));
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
        let body_top = stack(body.size.y, 0.7).y;
        let legend = Centred { top: stack(legend_size.y, 0.9), item: legend };
        let notes = Centred { top: stack(notes.height(), 0.6), item: notes };
        body.move_by(Point::new(((width - body.size.x) / 2.0).floor(), body_top));
        let height = (bottom + margin).ceil();
        Self {
            width,
            height,
            plots: body.plots,
            slots: body.slots,
            caption_size: sizes.caption,
            title,
            legend,
            notes,
        }
    }

    pub fn lattice(&self, slot: &Slot) -> Lattice {
        self.plots[slot.plot].lattice.moved(slot.offset)
    }

    /// The first panel's cell size.
    pub fn cell(&self) -> f64 {
        self.plots[0].lattice.cell
    }
}

/// The labels that had no room on the grid, then the footnotes.
fn notes(content: &Content, noted: &[usize]) -> Vec<String> {
    let labels = content.spec.labels(content.panels[0].grid());
    let mut notes = Vec::new();
    for (note, &label) in noted.iter().enumerate() {
        let (_, text) = labels[label];
        notes.push(format!("{}: {text}", letters(note)));
    }
    notes.extend(content.footnotes.iter().cloned());
    notes
}
