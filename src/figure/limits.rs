//! How large a figure may be, and the errors for one that is larger.

use super::content::Content;
use super::layout::Layout;
use super::panel::Panel;
use crate::export::Format;
use crate::model::{Error, Message, Result, Setting, grouped, message};
use crate::spec::{DEFAULT_CELL, Size};

const MAX_PIXELS: u64 = 1 << 30;
/// A GIF's frame is held in memory, and its sides are 16-bit numbers.
pub(crate) const MAX_GIF_PIXELS: u64 = 1 << 26;
const MAX_GIF_SIDE: f64 = u16::MAX as f64;
/// Within this, one plane is within the limit on pixels too.
const MAX_PLANE_SIDE: f64 = 30_000.0;
/// A vector file has an element for each cell.
const MAX_VECTOR_CELLS: usize = 2_000_000;
const MAX_PAGED_CELLS: usize = 20_000_000;

fn max_pixels(content: &Content) -> u64 {
    if content.motion.is_gif() { MAX_GIF_PIXELS } else { MAX_PIXELS }
}

/// The most pixels that a layout may have before it is scaled.
pub(super) fn max_layout_pixels(content: &Content) -> f64 {
    max_pixels(content) as f64 / (content.spec.scale * content.spec.scale)
}

pub(super) fn is_within_limits(content: &Content, layout: &Layout) -> bool {
    let longer_side = layout.width.max(layout.height) * content.spec.scale;
    layout.width * layout.height <= max_layout_pixels(content)
        && (!content.motion.is_gif() || longer_side <= MAX_GIF_SIDE)
}

/// The pixels that the grids alone take, which are fewer than the figure has.
pub(crate) fn grid_pixels(content: &Content, cell: u32) -> f64 {
    let mut pixels = 0.0;
    for panel in &content.panels {
        let bounds = panel.chart(cell, content.spec.size).bounds();
        pixels += bounds.width() * bounds.height();
    }
    pixels
}

/// Each thing on a plane or a graph counts as a cell.
fn cell_count(content: &Content) -> usize {
    let count = |panel: &Panel| match panel.grid() {
        Some(_) => panel.window.cell_count(),
        None => panel.subject.surface().thing_count(),
    };
    content.panels.iter().map(count).sum()
}

/// Refuses a figure that is too large for a vector format.
pub(super) fn check_format(content: &Content, format: Format) -> Result<()> {
    let cells = cell_count(content);
    if !matches!(format, Format::Svg | Format::Pdf) || cells <= MAX_VECTOR_CELLS {
        return Ok(());
    }
    let limit = grouped(MAX_VECTOR_CELLS);
    let cause = format!("{} cells are past the limit of {limit} for SVG and PDF", grouped(cells));
    let help =
        message!("use ", Setting::Format.set_to("png"), ", or show less with ", Setting::Crop);
    Err(content.name_case(Error::limit(cause).with_help(help).blaming(Setting::Format)))
}

/// Refuses a length of a unit that gives some plane no size, or too large a one.
pub(super) fn check_units(content: &Content) -> Result<()> {
    let Size::Cell(unit) = content.spec.size else { return Ok(()) };
    for panel in content.panels.iter().filter(|panel| panel.subject.surface().is_plane()) {
        if unit.is_nan() || unit <= 0.0 {
            return Err(Error::option(
                Setting::Cell,
                message!(Setting::Cell, format!(" must be above 0, not {unit}")),
            ));
        }
        let size =
            panel.chart(DEFAULT_CELL, content.spec.size).bounds().size() * content.spec.scale;
        let side = size.x.max(size.y);
        if side > MAX_PLANE_SIDE {
            let limit = grouped(MAX_PLANE_SIDE);
            let cause = message!(
                "with ",
                Setting::Cell.set_to(unit),
                format!(" pixels a unit, the plane is past the limit of {limit} pixels a side")
            );
            let help = message!(
                "use a fraction, or ",
                Setting::Width,
                ", or show less with ",
                Setting::Crop
            );
            return Err(
                content.name_case(Error::limit(cause).with_help(help).blaming(Setting::Cell))
            );
        }
    }
    Ok(())
}

pub(super) fn check_pages(content: &Content, pages: usize) -> Result<()> {
    let cells = cell_count(content).saturating_mul(pages);
    if cells <= MAX_PAGED_CELLS {
        return Ok(());
    }
    let limit = grouped(MAX_PAGED_CELLS);
    let cause = format!("{} cells on all pages are past the limit of {limit}", grouped(cells));
    let help = message!("show less with ", Setting::Step, " or ", Setting::Crop);
    Err(content.name_case(Error::limit(cause).with_help(help).blaming(Setting::Steps)))
}

/// The words to put after advice to set the cell, which cannot go with a width.
pub(super) fn instead_of_width(content: &Content) -> Message {
    match content.spec.size {
        Size::Width(_) => message!(" instead of ", Setting::Width),
        Size::Auto | Size::Cell(_) => Message::default(),
    }
}

/// `fitting_cell` is the largest at which the figure would be within the limits.
pub(super) fn too_large(content: &Content, fitting_cell: Option<u32>) -> Error {
    let limit = max_pixels(content);
    let sides = if content.motion.is_gif() { ", or 65,535 a side, for a GIF" } else { "" };
    let cause = format!(
        "the image would be past the limit of 2^{} ({}) pixels{sides}",
        limit.ilog2(),
        grouped(limit)
    );
    let help = match fitting_cell {
        Some(cell) => {
            let smaller =
                message!(Setting::Cell.set_to(cell), " or less", instead_of_width(content));
            message!("use ", smaller, ", or show less with ", Setting::Crop)
        }
        None => message!("show less with ", Setting::Case, " or ", Setting::Crop),
    };
    let blamed = if content.spec.size.width().is_some() { Setting::Width } else { Setting::Cell };
    content.name_case(Error::limit(cause).with_help(help).blaming(blamed))
}
