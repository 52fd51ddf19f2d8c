//! What the cells hold at one step, and what stops a search.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use crate::input::{ExactNumber, Table};
use crate::model::{Cell, CellList, Heading};
use crate::surface::GridShape;

pub(crate) fn is_empty_content(content: &str) -> bool {
    matches!(content, "." | "_" | " " | "")
}

pub(crate) struct Terrain {
    pub grid: GridShape,
    pub table: Arc<Table>,
    /// What a solid cell holds, if any does.
    pub solid_content: Option<&'static str>,
    /// Whether even a dot is shown as text.
    is_literal: bool,
    /// For each cell in reading order.
    pub is_solid: Vec<bool>,
    /// For each cell, a bit for each side that has a thin wall. Empty if none has.
    walls: Vec<u8>,
    index: OnceLock<ContentIndex>,
    /// For each content.
    numbers: OnceLock<Vec<Option<ExactNumber>>>,
}

/// Finds the cells that hold a content without looking at the others.
struct ContentIndex {
    by_text: FxHashMap<Box<str>, Vec<u32>>,
    /// For each content, its cells.
    cells: Vec<Vec<u32>>,
}

impl Terrain {
    pub fn new(grid: &GridShape, table: Arc<Table>, solid_content: Option<&'static str>) -> Self {
        let solids: Vec<bool> =
            table.contents.iter().map(|content| Some(&**content) == solid_content).collect();
        let is_solid = table.cells.iter().map(|&content| solids[content as usize]).collect();
        Self {
            grid: grid.clone(),
            walls: table.walls.clone(),
            table,
            solid_content,
            is_literal: false,
            is_solid,
            index: OnceLock::new(),
            numbers: OnceLock::new(),
        }
    }

    /// A terrain in which every content is text, even a dot or a `#`.
    pub fn literal(grid: &GridShape, table: Arc<Table>) -> Self {
        Self { is_literal: true, ..Self::new(grid, table, None) }
    }

    /// A copy that is to be changed.
    pub fn to_edit(&self) -> Self {
        Self {
            grid: self.grid.clone(),
            table: Arc::clone(&self.table),
            is_solid: self.is_solid.clone(),
            walls: self.walls.clone(),
            index: OnceLock::new(),
            numbers: OnceLock::new(),
            ..*self
        }
    }

    /// It counts the places that short rows lack too.
    pub fn cell_count(&self) -> usize {
        self.is_solid.len()
    }

    /// Where a cell of the grid comes in reading order.
    pub fn index_of(&self, cell: Cell) -> usize {
        cell.row as usize * self.grid.columns + cell.column as usize
    }

    pub fn cell_at(&self, index: usize) -> Cell {
        Cell::at_index(index, self.grid.columns)
    }

    /// The index of what a cell of the grid holds.
    pub fn content_of(&self, cell: Cell) -> usize {
        self.table.cells[self.index_of(cell)] as usize
    }

    pub fn text_of(&self, cell: Cell) -> &str {
        &self.table.contents[self.content_of(cell)]
    }

    pub fn number_of(&self, cell: Cell) -> Option<ExactNumber> {
        if !self.grid.contains(cell) {
            return None;
        }
        self.numbers()[self.content_of(cell)]
    }

    /// Whether a content is one that a cell shows as text.
    pub fn is_written(&self, content: &str) -> bool {
        if self.is_literal {
            return !content.trim().is_empty();
        }
        !is_empty_content(content) && Some(content) != self.solid_content
    }

    pub fn has_solid(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && self.is_solid[self.index_of(cell)]
    }

    fn numbers(&self) -> &[Option<ExactNumber>] {
        let table = &self.table;
        self.numbers.get_or_init(|| {
            table.contents.iter().map(|content| table.comma.number(content)).collect()
        })
    }

    fn index(&self) -> &ContentIndex {
        self.index.get_or_init(|| {
            let contents = &self.table.contents;
            let mut by_text = FxHashMap::<_, Vec<u32>>::default();
            for (content, text) in (0..).zip(contents) {
                by_text.entry(text.clone()).or_default().push(content);
            }
            let mut cells = vec![Vec::new(); contents.len()];
            for (cell, &content) in (0..).zip(&self.table.cells) {
                cells[content as usize].push(cell);
            }
            ContentIndex { by_text, cells }
        })
    }

    /// The contents that are exactly this text.
    pub fn contents_spelled(&self, text: &str) -> &[u32] {
        self.index().by_text.get(text).map_or(&[], Vec::as_slice)
    }

    pub fn contents_where(
        &self,
        is_wanted: impl Fn(&str, Option<ExactNumber>) -> bool,
    ) -> Vec<u32> {
        let mut wanted = Vec::new();
        for (content, text) in self.table.contents.iter().enumerate() {
            if is_wanted(text, self.numbers()[content]) {
                wanted.push(content as u32);
            }
        }
        wanted
    }

    /// The cells that hold any of some contents, in reading order.
    pub fn cells_holding(&self, mut contents: Vec<u32>) -> Vec<Cell> {
        contents.sort_unstable();
        contents.dedup();
        let mut indices = Vec::<u32>::new();
        for content in contents {
            indices.extend(&self.index().cells[content as usize]);
        }
        indices.sort();
        let cells = indices.into_iter().map(|index| self.cell_at(index as usize));
        cells.filter(|&cell| self.grid.contains(cell)).collect()
    }

    pub fn write(&mut self, cell: Cell, text: &str, known: &mut FxHashMap<Box<str>, u32>) {
        let table = Arc::make_mut(&mut self.table);
        if known.is_empty() {
            known.extend(table.contents.iter().cloned().zip(0..));
        }
        let content = *known.entry(text.into()).or_insert_with(|| {
            table.contents.push(text.into());
            table.contents.len() as u32 - 1
        });
        self.set_content(cell, content);
    }

    pub fn set_content(&mut self, cell: Cell, content: u32) {
        let index = self.index_of(cell);
        Arc::make_mut(&mut self.table).cells[index] = content;
        self.is_solid[index] = Some(self.text_of(cell)) == self.solid_content;
        self.index.take();
        self.numbers.take();
    }

    pub fn set_solid(&mut self, cells: &CellList) {
        for cell in cells.iter() {
            let index = self.index_of(cell);
            self.is_solid[index] = true;
        }
    }

    pub fn set_open(&mut self, cells: &CellList) {
        for cell in cells.iter() {
            let index = self.index_of(cell);
            self.is_solid[index] = false;
        }
    }

    /// The cell across the wall gets it too.
    pub fn add_wall(&mut self, cell: Cell, side: usize) {
        self.walls.resize(self.cell_count(), 0);
        self.add_face(cell, side);
        self.add_face(self.grid.across(cell, side), self.grid.opposite_side(side));
    }

    fn add_face(&mut self, cell: Cell, side: usize) {
        if self.grid.contains(cell) {
            let index = self.index_of(cell);
            self.walls[index] |= 1 << side;
        }
    }

    /// The cells that have a thin wall on one side in the input itself.
    pub fn cells_with_own_wall(&self, side: usize) -> Vec<Cell> {
        let walls = &self.table.walls;
        let walled = (0..walls.len()).filter(|&index| walls[index] & 1 << side != 0);
        walled.map(|index| self.cell_at(index)).collect()
    }

    pub fn has_thin_walls(&self) -> bool {
        !self.walls.is_empty()
    }

    /// Whether thin walls run along most of a square grid's edge.
    pub fn has_walled_border(&self) -> bool {
        let whole = self.grid.whole();
        let last = whole.last();
        let count = |row: i32, column: i32, side: Heading| {
            usize::from(self.has_wall(Cell::new(row, column), side as usize))
        };
        let mut walls = 0;
        for row in whole.row_range() {
            walls += count(row, 0, Heading::West) + count(row, last.column, Heading::East);
        }
        for column in whole.column_range() {
            walls += count(0, column, Heading::North) + count(last.row, column, Heading::South);
        }
        walls > whole.rows + whole.columns
    }

    pub fn has_wall(&self, cell: Cell, side: usize) -> bool {
        !self.walls.is_empty()
            && self.grid.contains(cell)
            && self.walls[self.index_of(cell)] & 1 << side != 0
    }
}
