//! A plain grid as the subject of a figure.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::eval::{Summary, Terrain, WidestTexts, add_own_contents};
use super::paint::{Backdrop, CellContents, Painting};
use crate::diagram::{Described, Diagram, DiagramRequest, Extent, Facts, Look, Scales, Subject};
use crate::input::Table;
use crate::input::plain::Split;
use crate::model::{counted, fingerprint};
use crate::puzzle::{Case, SolvedCase, from_facts, to_facts};
use crate::surface::{GridShape, Surface};

/// Which characters a grid shows, and how.
pub(crate) enum CellSource {
    /// Dots are empty cells, and `#` a solid one.
    Drawn,
    /// Every character of the input stands as it is.
    Input,
    /// So does every character of the judges' output for this case.
    Output(Arc<SolvedCase>),
}

pub(crate) struct PlainGrid {
    source: CellSource,
    case: Case,
    grid: GridShape,
    surface: Arc<Surface>,
    look: Arc<Look>,
    terrain: OnceLock<Terrain>,
    extent: OnceLock<Extent>,
    fingerprint: OnceLock<String>,
}

#[derive(Serialize, Deserialize)]
struct GridFacts {
    tiling: String,
    cells: Option<Vec<String>>,
}

impl PlainGrid {
    pub fn new(case: &Case, source: CellSource, look: &Arc<Look>) -> Self {
        let grid = GridShape { has_plate: false, ..case.shape() };
        Self {
            source,
            case: case.clone(),
            surface: Arc::new(Surface::Grid(grid.clone())),
            grid,
            look: Arc::clone(look),
            terrain: OnceLock::new(),
            extent: OnceLock::new(),
            fingerprint: OnceLock::new(),
        }
    }

    fn terrain(&self) -> &Terrain {
        let grid = &self.grid;
        self.terrain.get_or_init(|| match &self.source {
            CellSource::Drawn => Terrain::new(grid, self.case.table(), self.case.solid_content()),
            CellSource::Input => Terrain::literal(grid, self.case.table()),
            CellSource::Output(solved) => Terrain::literal(grid, Arc::new(solved.output_table())),
        })
    }

    fn rows(&self) -> Vec<String> {
        rows_of(&self.terrain().table)
    }

    /// All that the grid holds, as one text.
    fn spelled(&self) -> String {
        let mut spelled = format!("{}\n{}", self.grid.tiling, self.rows().join("\n"));
        spelled.extend(self.terrain().table.walls.iter().map(|&sides| char::from(b'a' + sides)));
        for index in 1..self.case.frame_count() {
            spelled += "\n\n";
            spelled += &rows_of(&self.case.frame_table(index)).join("\n");
        }
        spelled
    }
}

/// Each row's cells as one text.
fn rows_of(Table { contents, cells, columns, split, .. }: &Table) -> Vec<String> {
    let separator = if *split == Split::Words { " " } else { "" };
    let mut rows = Vec::new();
    for row in cells.chunks(*columns) {
        let texts: Vec<&str> = row.iter().map(|&content| &*contents[content as usize]).collect();
        rows.push(texts.join(separator));
    }
    rows
}

impl Subject for PlainGrid {
    fn number(&self) -> usize {
        self.case.number()
    }

    fn surface(&self) -> &Arc<Surface> {
        &self.surface
    }

    fn extent(&self) -> &Extent {
        self.extent.get_or_init(|| {
            let terrain = self.terrain();
            let mut widest = WidestTexts::default();
            for content in
                terrain.table.contents.iter().filter(|content| terrain.is_written(content))
            {
                widest.add(content);
            }
            let mut scales = Scales::default();
            add_own_contents(&mut scales, terrain);
            Extent {
                scales: Arc::new(scales),
                widest_texts: widest.usual(),
                outsize_texts: widest.outsize(),
                ..Extent::default()
            }
        })
    }

    fn last_step(&self) -> usize {
        0
    }

    /// It is painted as a sketch with no lines.
    fn diagram(&self, request: DiagramRequest, scales: &Scales) -> Diagram {
        let cells = CellContents::new(
            self.terrain(),
            &self.look,
            request,
            Backdrop::PlainGrid,
            request.window,
        );
        let mut diagram = Diagram::default();
        Painting::new(cells, &Summary::default(), scales).finish(&mut diagram);
        diagram
    }
}

impl Described for PlainGrid {
    fn kind(&self) -> String {
        self.case.puzzle().to_string()
    }

    fn introduction(&self) -> String {
        self.case.introduction("a grid")
    }

    fn conclusion(&self) -> Option<String> {
        None
    }

    fn fingerprint(&self) -> String {
        self.fingerprint.get_or_init(|| fingerprint(self.spelled())).clone()
    }

    fn facts(&self, max_cells: usize) -> Facts {
        let grid = &self.grid;
        let cells = (grid.whole().cell_count() <= max_cells).then(|| self.rows());
        to_facts(GridFacts { tiling: grid.tiling.to_string(), cells })
    }

    fn changes(&self, old: &Facts, new: &Facts) -> Vec<String> {
        let mut changes = Vec::new();
        let Some(old) = from_facts::<GridFacts>(old) else { return changes };
        let Some(new) = from_facts::<GridFacts>(new) else { return changes };
        if old.tiling != new.tiling {
            changes.push(format!("the tiling went from {} to {}", old.tiling, new.tiling));
        }
        let (Some(old), Some(new)) = (old.cells, new.cells) else { return changes };
        let changed: Vec<usize> =
            (0..old.len().min(new.len())).filter(|&row| old[row] != new[row]).collect();
        if let Some(&row) = changed.first() {
            changes.push(format!(
                "row {} went from `{:.60}` to `{:.60}`",
                row + 1,
                old[row],
                new[row]
            ));
        }
        if changed.len() > 1 {
            changes.push(format!("{} changed", counted(changed.len() - 1, "more row")));
        }
        changes
    }
}
