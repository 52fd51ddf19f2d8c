//! What `render --json` says of each image.

use serde::{Serialize, Serializer};

use crate::cli::jobs::job::Task;
use crate::figure::Figure;
use crate::input::ExactNumber;
use crate::model::geometry::Point;
use crate::puzzle::Case;
use crate::surface::Chart;

type Pair = [Number; 2];

/// Whole numbers print without a fraction, so that scripts can index with them.
#[derive(Serialize)]
#[serde(untagged)]
enum Number {
    Whole(i128),
    Real(f64),
}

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
    #[serde(flatten)]
    places: Places,
    rows: Option<usize>,
    columns: Option<usize>,
    line: Option<usize>,
}

/// Where a figure of one panel has its places.
#[derive(Default, Serialize)]
struct Places {
    origin: Option<Pair>,
    column_step: Option<Pair>,
    row_step: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corner: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_object")]
    nodes: Option<Vec<(Box<str>, Pair)>>,
}

impl ImageLine {
    pub fn new(task: Task<'_>, figure: &Figure, hash: Option<String>) -> Self {
        let case = task.job.figures.case(task.index).filter(|case| case.rows() > 0);
        Self {
            file: task.path().to_string_lossy().into_owned(),
            input: task.job.source.path.to_string_lossy().into_owned(),
            case: figure.case(),
            step: figure.step(),
            puzzle: figure.subjects().next().map(|subject| subject.kind()),
            width: figure.width(),
            height: figure.height(),
            hash,
            places: figure.chart().map(Places::on).unwrap_or_default(),
            rows: case.as_ref().map(Case::rows),
            columns: case.as_ref().map(Case::columns),
            line: case.as_ref().and_then(Case::line),
        }
    }
}

impl Places {
    fn on(chart: Chart) -> Self {
        match chart {
            Chart::Grid(lattice) => Self {
                origin: Some(pair(lattice.origin)),
                column_step: Some(pair(Point::new(lattice.cell, 0.0))),
                row_step: lattice
                    .grid
                    .tiling
                    .slant()
                    .map(|_| pair(Point::new(lattice.shift(), lattice.rise))),
                ..Self::default()
            },
            Chart::Plane(projection) => {
                let corner = projection.plane.lower_left();
                Self {
                    origin: Some(pair(projection.point(corner))),
                    column_step: Some(pair(Point::new(projection.unit.x, 0.0))),
                    row_step: Some(pair(Point::new(0.0, projection.unit.y))),
                    corner: Some(projection.plane.written(corner).map(exact)),
                    ..Self::default()
                }
            }
            Chart::Graph(chart) => {
                let centres = (0..).map(|node| pair(chart.node(node).centre));
                Self {
                    nodes: Some(chart.graph.names.iter().cloned().zip(centres).collect()),
                    ..Self::default()
                }
            }
        }
    }
}

/// It keeps the nodes in their order, which a map would not.
fn as_object<S: Serializer>(
    nodes: &Option<Vec<(Box<str>, Pair)>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(nodes.iter().flatten().map(|(name, centre)| (name, centre)))
}

fn pair(point: Point) -> Pair {
    [point.x, point.y].map(|value| exact(ExactNumber::new(value)))
}

fn exact(value: ExactNumber) -> Number {
    let real = value.nearest();
    let is_whole = real.fract() == 0.0 && real.abs() < i128::MAX as f64;
    if is_whole { Number::Whole(value.whole_part()) } else { Number::Real(real) }
}
