//! What a whole sketch needs of its sources, and of the search for a grid.

use super::at::LineAddress;
use super::blanks::TextBlank;
use super::grid_line::{GridCells, GridLine};
use super::gridless_line::GridlessLine;
use super::parsed::ParsedSketch;
use super::source_lines::{LineSpan, SourceLines, SourceName};

/// A word of a sketch that names a source.
pub(crate) struct NamedSource<'a> {
    pub lines: &'a SourceLines,
    pub address: LineAddress,
    pub offset: usize,
}

impl ParsedSketch {
    pub fn sources(&self) -> impl Iterator<Item = NamedSource<'_>> {
        let mut declared = Vec::new();
        for read in &self.reads {
            declared.push(NamedSource {
                lines: &read.source,
                address: read.address,
                offset: read.offset,
            });
        }
        if let Some(GridLine { cells: GridCells::Found(lines), address, offset, .. }) = &self.grid {
            declared.push(NamedSource { lines, address: *address, offset: *offset });
        }
        let of_statements = self.statements.iter().flat_map(|statement| {
            let address = statement.address;
            let sources = statement.sources().into_iter();
            sources.map(move |named| NamedSource {
                lines: named.value,
                address,
                offset: named.offset,
            })
        });
        declared.into_iter().chain(of_statements)
    }

    pub fn names_source(&self, source: &SourceName) -> bool {
        self.sources().any(|named| named.lines.source == *source)
    }

    /// Whether a statement reads a source, or names a field of it.
    pub fn statement_needs(&self, statement: usize, source: &SourceName) -> bool {
        let mut reads =
            self.templates.get(&statement).into_iter().flat_map(|template| &template.reads);
        reads.any(|&read| self.reads[read].source.source == *source)
            || self.statements[statement].reads(source)
    }

    pub fn surface_needs_answer(&self) -> bool {
        let reads = match self.grid.as_ref().map(|grid| &grid.cells) {
            None => {
                self.fields.reads_named(self.gridless.iter().flat_map(GridlessLine::expressions))
            }
            Some(GridCells::Unstated) => return false,
            Some(GridCells::Found(lines)) => return lines.source == SourceName::Answer,
            Some(GridCells::Empty(corners)) => self.fields.reads_named(corners.expressions()),
            Some(GridCells::Rows(rows)) => {
                self.fields.reads_named(rows.iter().flat_map(TextBlank::expressions))
            }
            Some(GridCells::Items { table, .. }) => self.fields.reads_named([table].into_iter()),
        };
        reads.iter().any(|&read| self.reads[read].source.source == SourceName::Answer)
    }

    /// Whether neither its `grid` line nor a `cells` line gives the cells contents.
    pub fn has_empty_cells(&self) -> bool {
        let is_empty =
            |grid: &GridLine| matches!(grid.cells, GridCells::Unstated | GridCells::Empty(_));
        self.grid.as_ref().is_none_or(is_empty)
            && !self.statements.iter().any(|statement| statement.action.writes_cells())
    }

    /// Whether it has a `read` line or a surface's.
    pub fn has_format_or_surface(&self) -> bool {
        self.has_read() || self.has_surface_line()
    }

    /// The first `read` of the whole input, which gives the cases.
    pub fn read_of_input(&self) -> Option<usize> {
        self.reads.iter().position(|read| read.source == SourceLines::WHOLE_INPUT)
    }

    /// The first word that counts lines from the end of a grid that was found.
    pub fn source_after_grid(&self) -> Option<NamedSource<'_>> {
        self.sources().find(|named| matches!(named.lines.lines, LineSpan::AfterGrid { .. }))
    }

    /// Whether the input's grid has to be found.
    pub fn finds_grid(&self) -> bool {
        if self.read_of_input().is_some() {
            return false;
        }
        if self.source_after_grid().is_some() {
            return true;
        }
        let Some(grid) = &self.grid else { return self.gridless.is_none() };
        // An input that is all moves or places holds no grid.
        !grid.states_cells()
            && !self.sources().any(|named| *named.lines == SourceLines::WHOLE_INPUT)
    }

    /// Whether the grid that is found in the input, if any is, has the cells that are drawn.
    pub fn draws_found_grid(&self) -> bool {
        self.finds_grid()
            && self.gridless.is_none()
            && !self.grid.as_ref().is_some_and(GridLine::states_cells)
    }

    /// Whether there is nothing to draw without an input.
    #[cfg(feature = "settings")]
    pub fn needs_input(&self) -> bool {
        !self.has_surface_line() || self.names_source(&SourceName::Input)
    }

    /// Whether the input is a plain grid or a list, whatever it looks like.
    pub fn makes_plain_grid(&self) -> bool {
        self.has_surface_line() || self.read_of_input().is_some()
    }
}
