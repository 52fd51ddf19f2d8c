//! A plain grid as the subject of a figure.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::eval::{Terrain, Timeline};
use super::paint::{CellContents, Painting};
use crate::diagram::{Described, Diagram, DiagramRequest, Extent, Facts, Look, Subject};
use crate::input::Table;
use crate::input::plain::Split;
use crate::model::{counted, fingerprint};
use crate::puzzle::{Case, SolvedCase};
use crate::surface::{GridShape, Surface};

/// Of texts with equally many characters, this many are measured.
const MAX_MEASURED: usize = 128;

/// Which characters a grid shows, and how.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CellSource {
    /// Dots are empty cells, and `#` a solid one.
    Drawn,
    /// Every character of the input, or of the judges' output, stands as it is.
    Input,
    Output,
}

pub(crate) struct PlainGrid {
    spelling: CellSource,
    case: Case,
    grid: GridShape,
    look: Arc<Look>,
    terrain: OnceLock<Terrain>,
    extent: OnceLock<Extent>,
    surface: Arc<Surface>,
    solved: Option<SolvedCase>,
    fingerprint: OnceLock<String>,
}

#[derive(Serialize, Deserialize)]
struct GridFacts {
    tiling: String,
    cells: Option<Vec<String>>,
}

/// The texts that could be the widest. All digits have one width, so numbers stand as zeros.
pub(super) fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut shapes = BTreeSet::new();
    for text in texts {
        let shape = text.replace(|it: char| it.is_ascii_digit(), "0");
        shapes.insert((shape.chars().count(), shape));
        if shapes.len() > MAX_MEASURED {
            shapes.pop_first();
        }
    }
    shapes.into_iter().map(|(_, shape)| shape).collect()
}

impl PlainGrid {
    pub fn new(
        case: &Case,
        spelling: CellSource,
        solved: Option<SolvedCase>,
        look: &Arc<Look>,
    ) -> Self {
        let (terrain, extent, fingerprint) = Default::default();
        let (case, grid, look) =
            (case.clone(), GridShape { has_plate: false, ..case.shape() }, Arc::clone(look));
        Self {
            surface: Arc::new(Surface::Grid(grid.clone())),
            solved,
            spelling,
            case,
            grid,
            look,
            terrain,
            extent,
            fingerprint,
        }
    }

    fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| {
            if self.spelling == CellSource::Drawn {
                return Terrain::new(&self.grid, self.case.table(), self.case.solid_content());
            }
            let output = if self.spelling == CellSource::Output {
                self.solved.as_ref().map(|solved| Arc::new(solved.output_table()))
            } else {
                None
            };
            let mut terrain =
                Terrain::new(&self.grid, output.unwrap_or_else(|| self.case.table()), None);
            terrain.is_literal = true;
            terrain
        })
    }

    fn rows(&self) -> impl Iterator<Item = String> {
        let Table { contents, cells, columns, split, .. } = &*self.terrain().table;
        let separator = if *split == Split::Words { " " } else { "" };
        cells.chunks(*columns).map(move |row| {
            Vec::from_iter(row.iter().map(|&index| &*contents[index as usize])).join(separator)
        })
    }
}

impl Subject for PlainGrid {
    fn number(&self) -> usize {
        self.case.number()
    }

    fn surface(&self) -> &Arc<Surface> {
        &self.surface
    }

    fn last_step(&self) -> usize {
        0
    }

    fn diagram(&self, request: DiagramRequest) -> Diagram {
        let surface = CellContents::new(self.terrain(), &self.look, request, true, request.window);
        Painting::new(surface, &Timeline::default()).finish(Diagram::empty(&self.surface))
    }

    fn extent(&self) -> &Extent {
        self.extent.get_or_init(|| {
            let contents = self.terrain().table.contents.iter().map(|content| &**content);
            Extent {
                widest_texts: widest(contents.filter(|content| self.terrain().is_written(content))),
                ..Extent::default()
            }
        })
    }
}

impl Described for PlainGrid {
    fn kind(&self) -> String {
        self.case.puzzle().to_string()
    }

    fn introduction(&self) -> String {
        let (rows, columns) =
            (counted(self.grid.rows, "row"), counted(self.grid.columns, "column"));
        format!("Case {} is a grid of {rows} and {columns}.", self.number())
    }

    fn conclusion(&self) -> Option<String> {
        None
    }

    fn fingerprint(&self) -> String {
        let spelled =
            || format!("{}\n{}", self.grid.tiling, Vec::from_iter(self.rows()).join("\n"));
        self.fingerprint.get_or_init(|| fingerprint(spelled())).clone()
    }

    fn facts(&self, max_cells: usize) -> Facts {
        let cells = (self.grid.whole().cell_count() <= max_cells).then(|| self.rows().collect());
        let facts = GridFacts { tiling: self.grid.tiling.to_string(), cells };
        Facts::try_from(facts).expect("facts are a struct of strings")
    }

    fn changes(&self, old: &Facts, new: &Facts) -> Vec<String> {
        let mut changes = Vec::new();
        let [Ok(old), Ok(new)] = [old, new].map(|facts| facts.clone().try_into::<GridFacts>())
        else {
            return changes;
        };
        if old.tiling != new.tiling {
            changes.push(format!("the tiling went from {} to {}", old.tiling, new.tiling));
        }
        let (Some(old), Some(new)) = (old.cells, new.cells) else { return changes };
        let mut rows = (1..).zip(old.iter().zip(&new)).filter(|(_, (old, new))| old != new);
        if let Some((row, (old, new))) = rows.next() {
            changes.push(format!("row {row} went from `{old:.60}` to `{new:.60}`"));
        }
        match rows.count() {
            0 => {}
            more => changes.push(format!("{} changed", counted(more, "more row"))),
        }
        changes
    }
}
