//! Chooses the cell size, and refuses a figure that would be too large.

use super::content::{Content, FigureKind};
use super::layers::comfortable_cell;
use super::layout::Layout;
use super::legends::Legends;
use crate::export::Format;
use crate::model::{Error, Result, Setting, grouped};
use crate::spec::MIN_CELL;
use crate::surface::Lattice;

const DEFAULT_CELL: u32 = 64;
/// "About 2,400": the slack lets the contest's largest engine keep a cell of 16.
pub(crate) const DEFAULT_SIDE: f64 = 2450.0;
const MAX_PIXELS: u64 = 1 << 30;
/// A GIF's frame is held in memory, and its sides are 16-bit numbers.
const MAX_GIF_PIXELS: u64 = 1 << 26;
const MAX_GIF_SIDE: f64 = u16::MAX as f64;
/// A vector file has an element for each cell.
const MAX_VECTOR_CELLS: usize = 2_000_000;
const MAX_PAGED_CELLS: usize = 20_000_000;

struct Fitter<'a> {
    content: &'a Content,
    legends: Legends,
}

pub(super) fn layout(content: &Content) -> Result<Layout> {
    check_format(content, content.style.options.file_format())?;
    // This saves laying out a million cases only to refuse them.
    if grid_pixels(content, MIN_CELL) > room(content) {
        return Err(too_large(content, None));
    }
    // Legends and steps take solving, so what is too large without them is refused first.
    let has_legend = content.style.options.legend;
    let Some(bare) = Fitter { content, legends: Legends::default() }.layout()? else {
        let legends = if has_legend { Legends::longest(content) } else { Legends::default() };
        return Err(Fitter { content, legends }.refusal());
    };
    let frames = content.frames()?;
    if content.style.options.is_paged {
        check_pages(content, frames.len())?;
    }
    if !has_legend {
        return Ok(bare);
    }
    let fitter = Fitter { content, legends: Legends::new(content, &frames) };
    fitter.layout()?.ok_or_else(|| fitter.refusal())
}

impl Fitter<'_> {
    /// `None` if it is past a limit.
    fn layout(&self) -> Result<Option<Layout>> {
        let options = &self.content.style.options;
        let layout = match (options.cell, options.width) {
            (Some(cell), _) => self.at(cell),
            (None, Some(width)) => self.exactly_wide(width)?,
            (None, None) => {
                let small = |layout: &Layout| layout.width.max(layout.height) <= DEFAULT_SIDE;
                self.largest(self.default_cell(), DEFAULT_SIDE * DEFAULT_SIDE, small)
                    .or_else(|| self.at(MIN_CELL))
            }
        };
        Ok(layout.filter(|layout| self.is_allowed(layout)))
    }

    /// Long words and numbers get larger cells.
    fn default_cell(&self) -> u32 {
        let ems = self.content.panels.iter().map(|panel| panel.text_ems).fold(0.0, f64::max);
        comfortable_cell(ems)
            .clamp(DEFAULT_CELL, 4 * DEFAULT_CELL)
            .min(self.content.style.options.max_cell())
    }

    /// `None` if the grids alone are too large.
    fn at(&self, cell: u32) -> Option<Layout> {
        let possible = grid_pixels(self.content, cell) <= room(self.content);
        possible.then(|| Layout::new(self.content, &self.legends, cell))
    }

    /// The layout with the largest cell up to `most` that `fits`. A cell at which the grids alone
    /// take more than `pixels` is passed over without laying it out.
    fn largest(&self, most: u32, pixels: f64, fits: impl Fn(&Layout) -> bool) -> Option<Layout> {
        let (mut low, mut high, mut best) = (MIN_CELL, most, None);
        let mut cell = most;
        while low <= high {
            let possible = grid_pixels(self.content, cell) <= pixels;
            match possible.then(|| Layout::new(self.content, &self.legends, cell)).filter(&fits) {
                Some(layout) => (low, best) = (cell + 1, Some(layout)),
                None => high = cell - 1,
            }
            cell = low.midpoint(high);
        }
        best
    }

    fn exactly_wide(&self, width: u32) -> Result<Option<Layout>> {
        let fitting =
            self.largest(self.content.style.options.max_cell(), f64::INFINITY, |layout| {
                layout.width <= f64::from(width)
            });
        if fitting.is_some() {
            return Ok(fitting);
        }
        let least = self.at(MIN_CELL).map_or(0, |layout| layout.width as u64);
        let error = Error::option(
            Setting::Width,
            format!("the figure does not fit --width {width}, even with the smallest cell"),
        )
        .with_help(format!("it needs about --width {least}; --crop and --case show less"));
        Err(placed(error, self.content))
    }

    fn is_allowed(&self, layout: &Layout) -> bool {
        let scale = self.content.style.options.scale_factor();
        layout.pixels() <= room(self.content)
            && (!self.content.is_animated()
                || layout.width.max(layout.height) * scale <= MAX_GIF_SIDE)
    }

    fn refusal(&self) -> Error {
        let limit = room(self.content);
        let fitting = self.largest(self.content.style.options.max_cell(), limit, |layout| {
            self.is_allowed(layout)
        });
        too_large(self.content, fitting.map(|layout| layout.cell() as u32))
    }
}

fn max_pixels(content: &Content) -> u64 {
    if content.is_animated() { MAX_GIF_PIXELS } else { MAX_PIXELS }
}

/// The most pixels that a layout may have before it is scaled.
fn room(content: &Content) -> f64 {
    let scale = content.style.options.scale_factor();
    max_pixels(content) as f64 / (scale * scale)
}

/// How to get a figure with cells of some size.
pub(super) fn advice_for(content: &Content, cell: u32) -> String {
    let options = &content.style.options;
    let legends = if options.legend { Legends::longest(content) } else { Legends::default() };
    let fitter = Fitter { content, legends };
    let flag = format!(
        "--cell {cell}{}",
        if options.width.is_some() { " instead of --width" } else { "" }
    );
    if cell > options.max_cell() {
        return "no cell is large enough for them".to_owned();
    }
    if fitter.at(cell).is_some_and(|layout| fitter.is_allowed(&layout)) {
        return format!("{flag} shows them all");
    }
    "they need cells that would make the whole figure too large, so show a part with --crop"
        .to_owned()
}

fn check_pages(content: &Content, pages: usize) -> Result<()> {
    let cells: usize = content.panels.iter().map(|panel| panel.window.cell_count() * pages).sum();
    if cells <= MAX_PAGED_CELLS {
        return Ok(());
    }
    let (cells, limit) = (grouped(cells), grouped(MAX_PAGED_CELLS));
    let error = Error::limit(format!("{cells} cells on all pages are past the limit of {limit}"));
    Err(placed(error.with_help("show less with --step or --crop").blaming(Setting::Steps), content))
}

/// The pixels that the grids alone take: fewer than the figure has.
pub(crate) fn grid_pixels(content: &Content, cell: u32) -> f64 {
    let boxes =
        content.panels.iter().map(|panel| Lattice::new(panel.grid(), panel.window, cell).bounds());
    boxes.map(|bounds| bounds.width() * bounds.height()).sum()
}

fn too_large(content: &Content, fitting_cell: Option<u32>) -> Error {
    let by_width = content.style.options.width.is_some();
    let limit = max_pixels(content);
    let sides = if content.is_animated() { ", or 65,535 a side, for a GIF" } else { "" };
    let cause = format!(
        "the image would be past the limit of 2^{} ({}) pixels{sides}",
        limit.ilog2(),
        grouped(limit)
    );
    let help = match fitting_cell {
        Some(cell) if by_width => {
            format!("use --cell {cell} or less instead of --width, or show less with --crop")
        }
        Some(cell) => format!("use --cell {cell} or less, or show less with --crop"),
        None => "show less with --case or --crop".to_owned(),
    };
    placed(
        Error::limit(cause).with_help(help).blaming(if by_width {
            Setting::Width
        } else {
            Setting::Cell
        }),
        content,
    )
}

fn placed(error: Error, content: &Content) -> Error {
    if content.kind == FigureKind::Sheet {
        error
    } else {
        error.in_case(content.panels[0].subject.number())
    }
}

/// Refuses a figure that is too large for a vector format.
pub(super) fn check_format(content: &Content, format: Format) -> Result<()> {
    let cells: usize = content.panels.iter().map(|panel| panel.window.cell_count()).sum();
    if matches!(format, Format::Svg | Format::Pdf) && cells > MAX_VECTOR_CELLS {
        let (cells, limit) = (grouped(cells), grouped(MAX_VECTOR_CELLS));
        let error =
            Error::limit(format!("{cells} cells are past the limit of {limit} for SVG and PDF"))
                .with_help("use --format png, or show less with --crop")
                .blaming(Setting::Format);
        return Err(placed(error, content));
    }
    Ok(())
}
