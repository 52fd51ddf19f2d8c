//! Where everything goes at one cell size. From the top: title, panels, legend, notes.

use rustc_hash::FxHashMap;

use super::content::{Content, Kind};
use crate::geometry::{Bounds, Point};
use crate::grid::Window;
use crate::scene::tags::{self, Tags};
use crate::scene::{Lattice, Legend, MIN_NUMBERED_CELL, Rulers};
use crate::text::Paragraph;
use crate::theme::Word;

/// Text under or over a narrow grid may run to this many ems.
const MIN_TEXT_EMS: f64 = 20.0;
/// A caption may widen its panel to this many ems.
const MAX_CAPTION_EMS: f64 = 10.0;

#[derive(Clone)]
pub(crate) struct Layout {
    pub width: f64,
    pub height: f64,
    pub frames: Vec<Frame>,
    /// One for each panel.
    pub slots: Vec<Slot>,
    /// Each is centred under the height given.
    pub title: (Paragraph, f64),
    pub legend: Option<(Legend<Word>, f64)>,
    pub notes: (Paragraph, f64),
}

/// A lattice with its rulers and labels. Panels that show equal windows share one.
#[derive(Clone)]
pub(crate) struct Frame {
    pub lattice: Lattice,
    pub rulers: Rulers,
    pub tags: Tags,
    /// Whole pixels.
    pub bounds: Bounds,
}

#[derive(Clone)]
pub(crate) struct Slot {
    pub frame: usize,
    /// Moves the frame onto the canvas, by whole pixels.
    pub offset: Point,
    /// The caption, and the point that it is centred under.
    pub caption: (Paragraph, Point),
}

/// Text sizes in pixels. They follow the cell, but stay legible on a tiny cell and on a huge image.
struct Sizes {
    text: f64,
    ruler: f64,
    tag: f64,
}

impl Sizes {
    fn new(cell: f64, grids_width: f64, image_width: Option<u32>) -> Self {
        let most = image_width.map_or(400.0, |width| (f64::from(width) / 26.0).clamp(11.0, 400.0));
        let size = |cells: f64, least: f64, share: f64| {
            (cell * cells).max(least).max(grids_width * share).min(most).round()
        };
        Self {
            text: size(0.27, 12.0, 0.011),
            ruler: size(0.28, 11.0, 0.007),
            tag: size(0.23, 11.0, 0.007),
        }
    }
}

impl Frame {
    fn new(content: &Content, lattice: Lattice, sizes: &Sizes, notes: &mut Vec<usize>) -> Self {
        let (style, options) = (&content.style, &content.style.options);
        let rulers = match options.rulers {
            true => Rulers::new(&lattice, sizes.ruler, options.base()),
            false => Rulers::default(),
        };
        let numbers: Vec<Bounds> = rulers.boxes().collect();
        let tags = Tags::new(&style.labels(), &lattice, &numbers, &style.fonts, sizes.tag, notes);
        let Bounds { min, max } =
            numbers.into_iter().chain(tags.bounds()).fold(lattice.bounds(), Bounds::union);
        let bounds = Bounds::new(min.x.floor(), min.y.floor(), max.x.ceil(), max.y.ceil());
        Self { lattice, rulers, tags, bounds }
    }
}

/// How many panels stand side by side, and about how many cells wide that is.
pub(super) fn columns(content: &Content) -> (usize, f64) {
    const UNIT: u32 = 100;
    let tiling = content.puzzle().tiling();
    let boxes =
        content.panels.iter().map(|panel| Lattice::new(tiling, panel.window, UNIT).bounds());
    let total = boxes.fold(Point::ORIGIN, |total, bounds| total + (bounds.max - bounds.min));
    let count = content.panels.len();
    let mean = total * (1.0 / f64::from(UNIT) / count as f64);
    let columns = match content.style.options.columns {
        Some(columns) => (columns as usize).min(count),
        None if content.kind == Kind::Filmstrip && (mean.x + 1.0) * count as f64 <= 64.0 => count,
        None => {
            // Somewhat wider than tall, with no more columns than the rows need.
            let wanted = (count as f64 * 1.5 * (mean.y + 1.5) / (mean.x + 1.0)).sqrt().round();
            count.div_ceil(count.div_ceil((wanted as usize).clamp(1, count)))
        }
    };
    (columns, mean.x * columns as f64)
}

impl Layout {
    /// `legends` is [`Content::legends`], which does not depend on the cell.
    pub fn new(content: &Content, legends: &[Vec<Word>], cell: u32) -> Self {
        let (style, options) = (&content.style, &content.style.options);
        let (columns, cells_across) = columns(content);
        let sizes = Sizes::new(cell.into(), cells_across * f64::from(cell), options.width);
        let (em, title) = (sizes.text, content.title());

        let (mut frames, mut noted) = (Vec::new(), Vec::new());
        let mut known: FxHashMap<Window, usize> = FxHashMap::default();
        let mut slots = Vec::with_capacity(content.panels.len());
        for panel in &content.panels {
            let frame = *known.entry(panel.window).or_insert_with(|| {
                let lattice = Lattice::new(content.puzzle().tiling(), panel.window, cell);
                frames.push(Frame::new(content, lattice, &sizes, &mut noted));
                frames.len() - 1
            });
            let room = frames[frame].bounds.width().max(MAX_CAPTION_EMS * em);
            let caption = panel.caption.as_ref().map(|text| style.fonts.wrap(text, em, room));
            slots.push(Slot {
                frame,
                offset: Point::ORIGIN,
                caption: (caption.unwrap_or_default(), Point::ORIGIN),
            });
        }
        let gap = (f64::from(cell) * 0.5).max(em * 1.2).round();
        let body = arrange(&mut slots, &frames, columns, gap, (em * 0.35).round());

        let notes = notes(content, &noted);
        let has_text = title.is_some()
            || options.rulers
            || options.legend
            || options.sheet
            || !notes.is_empty();
        let margin = (f64::from(cell) / 8.0).max(if has_text { em * 0.7 } else { 3.0 }).round();
        let title_size = (em * 1.35).round();
        let room = match options.width {
            Some(width) => f64::from(width) - 2.0 * margin,
            // A long title over a tiny grid makes a block, not a column.
            None => {
                let length = title.as_ref().map_or(0, |title| title.chars().count()) as f64;
                body.x.max(MIN_TEXT_EMS * em).max((length * 4.0).sqrt() * title_size)
            }
        };
        let title = style.fonts.wrap(title.as_deref().unwrap_or(""), title_size, room);
        let notes = style.fonts.wrap(&notes.join("\n"), em, room);
        let legends: Vec<Legend<Word>> = legends
            .iter()
            .map(|words| {
                let numbered = frames[0].lattice.cell >= MIN_NUMBERED_CELL;
                let drawn = words
                    .iter()
                    .filter(|word| numbered || !matches!(word, Word::Bounce | Word::Mesh));
                let entries: Vec<(Word, &str)> =
                    drawn.map(|&word| (word, style.theme.word(word))).collect();
                Legend::new(&entries, &style.fonts, em, room)
            })
            .collect();
        let legend_height = legends.iter().map(Legend::height).fold(0.0, f64::max);
        // A step's legend may break its lines anywhere, so steps keep the whole width for it.
        let least = if options.legend && content.is_one_of_steps() { room } else { 0.0 };
        let legend_width = legends.iter().map(Legend::width).fold(least, f64::max);

        let inner = body.x.max(title.width()).max(legend_width).max(notes.width());
        let width = (inner.ceil() + 2.0 * margin).max(options.width.map_or(0.0, f64::from));
        let mut bottom = margin;
        let mut stack = |height: f64, space: f64| {
            let top =
                bottom + if height > 0.0 && bottom > margin { (em * space).round() } else { 0.0 };
            bottom = top + height;
            top
        };
        let (title_top, body_top) = (stack(title.height(), 0.0), stack(body.y, 0.7));
        let (legend_top, notes_top) = (stack(legend_height, 0.9), stack(notes.height(), 0.6));
        let corner = Point::new(((width - body.x) / 2.0).floor(), body_top);
        for slot in &mut slots {
            slot.offset = slot.offset + corner;
            slot.caption.1 = slot.caption.1 + corner;
        }
        Self {
            width,
            height: (bottom + margin).ceil(),
            frames,
            slots,
            title: (title, title_top),
            legend: legends.into_iter().next().map(|legend| (legend, legend_top)),
            notes: (notes, notes_top),
        }
    }

    pub fn lattice(&self, panel: usize) -> Lattice {
        let slot = &self.slots[panel];
        self.frames[slot.frame].lattice.moved(slot.offset)
    }

    pub fn pixels(&self) -> f64 {
        self.width * self.height
    }
}

/// Sets the slots in a table whose corner is (0, 0), and returns its size.
fn arrange(
    slots: &mut [Slot],
    frames: &[Frame],
    columns: usize,
    gap: f64,
    under_caption: f64,
) -> Point {
    let mut widths = vec![0f64; columns];
    for (index, slot) in slots.iter().enumerate() {
        let needed = frames[slot.frame].bounds.width().max(slot.caption.0.width().ceil());
        widths[index % columns] = widths[index % columns].max(needed);
    }
    let mut y = 0.0;
    for row in slots.chunks_mut(columns) {
        let caption = row.iter().map(|slot| slot.caption.0.height()).fold(0.0, f64::max);
        let top = y + if caption > 0.0 { caption + under_caption } else { 0.0 };
        let (mut x, mut height) = (0.0, 0f64);
        for (slot, width) in row.iter_mut().zip(&widths) {
            let Frame { bounds, lattice, .. } = &frames[slot.frame];
            slot.offset =
                Point::new(x + ((width - bounds.width()) / 2.0).floor(), top) - bounds.min;
            // Over the middle of the first row, which on a slanted grid is not the middle of the box.
            let first_row =
                lattice.origin.x + lattice.cell * (lattice.window.columns - 1) as f64 / 2.0;
            let half = slot.caption.0.width() / 2.0;
            let middle = (first_row + slot.offset.x).min(x + width - half).max(x + half);
            slot.caption.1 = Point::new(middle, y + caption - slot.caption.0.height());
            x += width + gap;
            height = height.max(bounds.height());
        }
        y = top + height + gap;
    }
    Point::new(widths.iter().sum::<f64>() + gap * (columns - 1) as f64, y - gap)
}

/// The labels that had no room on the grid, then the footnotes.
fn notes(content: &Content, noted: &[usize]) -> Vec<String> {
    let labels = content.style.labels();
    let keyed =
        |(note, &label): (usize, &usize)| format!("{}: {}", tags::letter(note), labels[label].1);
    noted.iter().enumerate().map(keyed).chain(content.footnotes.iter().cloned()).collect()
}
