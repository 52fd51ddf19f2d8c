//! What `render --json` says of each image.

use serde::Serialize;
use serde_json::Number;

use crate::cli::jobs::job::Task;
use crate::figure::Figure;
use crate::puzzle::Case;

/// One line of `--json`. The fields are a promise to scripts.
#[derive(Serialize)]
pub(super) struct ImageLine {
    file: String,
    input: String,
    case: Option<usize>,
    step: Option<usize>,
    puzzle: Option<String>,
    width: u32,
    height: u32,
    hash: Option<String>,
    origin: Option<[Option<Number>; 2]>,
    column_step: Option<[Option<Number>; 2]>,
    row_step: Option<[Option<Number>; 2]>,
    rows: Option<usize>,
    columns: Option<usize>,
    line: Option<usize>,
}

impl ImageLine {
    pub fn new(task: Task<'_>, figure: &Figure, hash: Option<String>) -> Self {
        let lattice = figure.lattice();
        let lattice = lattice.as_ref();
        let slanted = lattice.filter(|lattice| lattice.grid.tiling.slant().is_some());
        let case = task.job.figures.case(task.index);
        Self {
            file: task.path().to_string_lossy().into_owned(),
            input: task.job.source.path.to_string_lossy().into_owned(),
            case: figure.case(),
            step: figure.step(),
            puzzle: figure.subjects().next().map(|subject| subject.kind()),
            width: figure.width(),
            height: figure.height(),
            hash,
            origin: lattice.map(|lattice| [lattice.origin.x, lattice.origin.y].map(number)),
            column_step: lattice.map(|lattice| [lattice.cell, 0.0].map(number)),
            row_step: slanted.map(|lattice| [lattice.shift(), lattice.rise].map(number)),
            rows: case.as_ref().map(Case::rows),
            columns: case.as_ref().map(Case::columns),
            line: case.as_ref().and_then(Case::line),
        }
    }
}

/// Whole numbers print without a fraction, so that scripts can index with them.
fn number(value: f64) -> Option<Number> {
    if value.fract() == 0.0 { Some((value as i64).into()) } else { Number::from_f64(value) }
}
