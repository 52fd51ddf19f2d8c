//! Chooses the cell size, and refuses a figure that would be too large.

use super::content::Content;
use super::laid_out::Figure;
use super::layers::comfortable_cell;
use super::layout::Layout;
use super::legends::Legends;
use super::limits::{
    check_format, check_pages, check_units, grid_pixels, instead_of_width, is_within_limits,
    max_layout_pixels, too_large,
};
use crate::model::{Error, Message, Result, Setting, message};
use crate::spec::{DEFAULT_CELL, MIN_CELL, Motion, Size, max_cell};

/// Long words and numbers get larger cells by default, up to this size.
const MAX_DEFAULT_CELL: u32 = 4 * DEFAULT_CELL;
/// The docs say "about 2,400". The slack lets the contest's largest engine keep a cell of 16.
pub(crate) const DEFAULT_SIDE: f64 = 2450.0;

/// Tries one figure at different cell sizes.
struct Fitter<'a> {
    content: &'a Content,
    legends: Legends,
}

impl Figure {
    /// Lays some content out at the size that its spec asks for, unless that is past a limit.
    pub(crate) fn fitted(content: Content) -> Result<Self> {
        check_format(&content, content.spec.format)?;
        check_units(&content)?;
        // This saves laying out a million cases only to refuse them.
        if grid_pixels(&content, MIN_CELL) > max_layout_pixels(&content) {
            return Err(too_large(&content, None));
        }
        // Legends and steps take solving, so what is too large without them is refused first.
        let without_legend = Fitter { content: &content, legends: Legends::default() };
        let Some(mut layout) = without_legend.layout()? else {
            return Err(Fitter::with_longest_legend(&content).refusal());
        };
        let frames = content.frames()?;
        if content.motion == Motion::Pages {
            check_pages(&content, frames.len())?;
        }
        if content.spec.has_legend {
            let fitter = Fitter { content: &content, legends: Legends::new(&content, &frames) };
            layout = fitter.layout()?.ok_or_else(|| fitter.refusal())?;
        }
        Ok(Self { content, frames, layout, planning_warnings: Vec::new() })
    }

    /// Lays some content out at a cell size that has been found to fit it.
    pub(crate) fn at_cell(content: Content, cell: u32) -> Result<Self> {
        let frames = content.frames()?;
        let legends = if content.spec.has_legend {
            Legends::new(&content, &frames)
        } else {
            Legends::default()
        };
        let layout = Layout::new(&content, &legends, cell);
        Ok(Self { content, frames, layout, planning_warnings: Vec::new() })
    }
}

/// How to get a figure whose cells have a size that its numbers need.
pub(super) fn advice_for(content: &Content, cell: u32) -> Message {
    if cell > max_cell(content.spec.scale) {
        return "no cell is large enough for them".into();
    }
    let layout = Fitter::with_longest_legend(content).at(cell);
    if !layout.is_some_and(|layout| is_within_limits(content, &layout)) {
        let cause = "they need cells that would make the whole figure too large";
        return message!(cause, ", so show a part with ", Setting::Crop);
    }
    message!(Setting::Cell.set_to(cell), instead_of_width(content), " shows them all")
}

impl<'a> Fitter<'a> {
    /// What fits with this fitter fits with the figure's true legend, and it takes no solving.
    fn with_longest_legend(content: &'a Content) -> Self {
        let legends =
            if content.spec.has_legend { Legends::longest(content) } else { Legends::default() };
        Self { content, legends }
    }

    /// `None` if it is past a limit.
    fn layout(&self) -> Result<Option<Layout>> {
        let layout = match self.content.spec.size {
            Size::Cell(pixels) => self.at(self.content.cell_for(pixels)?),
            Size::Width(width) => Some(self.exactly_wide(width)?),
            Size::Auto => self.usual(),
        };
        Ok(layout.filter(|layout| is_within_limits(self.content, layout)))
    }

    /// `None` if the grids alone are too large.
    fn at(&self, cell: u32) -> Option<Layout> {
        self.unless_grids_exceed(cell, max_layout_pixels(self.content))
    }

    fn unless_grids_exceed(&self, cell: u32, pixels: f64) -> Option<Layout> {
        if grid_pixels(self.content, cell) > pixels {
            return None;
        }
        Some(Layout::new(self.content, &self.legends, cell))
    }

    /// The layout with the largest cell up to `most` that `fits`. A cell at which the grids alone
    /// take more than `pixels` is passed over without laying it out.
    fn largest(&self, most: u32, pixels: f64, fits: impl Fn(&Layout) -> bool) -> Option<Layout> {
        let mut best = None;
        let mut low = MIN_CELL;
        let mut high = most;
        // Most figures fit at once.
        let mut cell = most;
        while low <= high {
            match self.unless_grids_exceed(cell, pixels) {
                Some(layout) if fits(&layout) => {
                    best = Some(layout);
                    low = cell + 1;
                }
                _ => high = cell - 1,
            }
            cell = low.midpoint(high);
        }
        best
    }

    fn max_cell(&self) -> u32 {
        max_cell(self.content.spec.scale)
    }

    fn usual(&self) -> Option<Layout> {
        let ems = self.content.panels.iter().map(|panel| panel.widest_ems).fold(0.0, f64::max);
        let most = comfortable_cell(ems).clamp(DEFAULT_CELL, MAX_DEFAULT_CELL).min(self.max_cell());
        let is_small = |layout: &Layout| layout.width.max(layout.height) <= DEFAULT_SIDE;
        self.largest(most, DEFAULT_SIDE * DEFAULT_SIDE, is_small).or_else(|| self.at(MIN_CELL))
    }

    fn exactly_wide(&self, width: u32) -> Result<Layout> {
        let fits = |layout: &Layout| layout.width <= f64::from(width);
        if let Some(layout) = self.largest(self.max_cell(), f64::INFINITY, fits) {
            return Ok(layout);
        }
        let least = self.at(MIN_CELL).map_or(0, |layout| layout.width as u64);
        let asked = Setting::Width.set_to(width);
        let cause = message!("the figure does not fit ", asked, ", even with the smallest cell");
        let show_less = message!(Setting::Crop, " and ", Setting::Case, " show less");
        let help = message!("it needs about ", Setting::Width.set_to(least), "; ", show_less);
        Err(self.content.name_case(Error::option(Setting::Width, cause).with_help(help)))
    }

    fn refusal(&self) -> Error {
        let fits = |layout: &Layout| is_within_limits(self.content, layout);
        let fitting = self.largest(self.max_cell(), max_layout_pixels(self.content), fits);
        too_large(self.content, fitting.map(|layout| layout.cell() as u32))
    }
}
