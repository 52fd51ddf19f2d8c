//! The plane or the graph of one case, which all its steps and views share.

use std::sync::Arc;

use super::graph_survey::{GraphSurvey, past_limit};
use super::plane_survey::PlaneSurvey;
use super::walk_through::walk_through;
use crate::model::{Error, Result, Setting, Warning, fingerprint, message};
use crate::sketch::eval::evaluator::CaseContext;
use crate::sketch::eval::ground::Ground;
use crate::sketch::eval::network::{Network, NodeNames};
use crate::sketch::eval::sources::Sources;
use crate::sketch::records::{Halt, Position, Scope};
use crate::sketch::syntax::{GraphLine, GridlessKind, GridlessLine, NodeName, Places, PlaneLine};
use crate::surface::Surface;
use crate::surface::graph::MAX_TREE_NODES;
use crate::surface::plane::{ExactPoint, MAX_COORDINATE, Reach};

const NO_WINDOW: &str = "needs corners that differ in x and in y, and lie within 1e100 of 0";

pub(crate) struct Survey {
    pub surface: Arc<Surface>,
    pub ground: Ground,
    /// It changes whenever the points or the edges do.
    pub fingerprint: String,
    pub warnings: Vec<Warning>,
}

/// What a `plane` or a `graph` line says of one case.
#[derive(Default)]
struct Stated {
    window: Option<Reach>,
    node_count: Option<usize>,
    root: Option<NodeName>,
}

fn window_between(corners: [ExactPoint; 2]) -> Option<Reach> {
    let is_near =
        corners.as_flattened().iter().all(|number| number.nearest().abs() <= MAX_COORDINATE);
    Some(Reach::between(corners)).filter(|window| is_near && window.has_area())
}

impl Sources {
    /// Whether a case has the fields that its `plane` or `graph` line names.
    pub fn has_surface(&self, line: &GridlessLine, case: usize) -> Result<bool> {
        Ok(self.stated(line, case)?.is_some())
    }

    /// What a team printed is drawn as far as it can be, even without the surface that it states.
    fn stated(&self, line: &GridlessLine, case: usize) -> Result<Option<Stated>> {
        let mut position = Position::new(case, line.address, 0);
        let mut scope =
            Scope { sketch: self.sketch(), records: &self.records, position: &mut position };
        let stated = match &line.kind {
            GridlessKind::Plane(plane) => stated_plane(plane, &mut scope),
            GridlessKind::Graph(graph) => stated_graph(graph, &mut scope),
        };
        match stated {
            Ok(stated) => Ok(Some(stated)),
            Err(_)
                if self.texts.answer_faults.are_noted() && self.sketch().surface_needs_answer() =>
            {
                Ok(Some(Stated::default()))
            }
            Err(Halt::Lacks) => Ok(None),
            Err(Halt::Fault(error)) => Err(error),
        }
    }
}

fn stated_plane(line: &PlaneLine, scope: &mut Scope<'_, '_>) -> Result<Stated, Halt> {
    let Some(corners) = &line.corners else { return Ok(Stated::default()) };
    let points @ [[x1, y1], [x2, y2]] = scope.points(corners)?;
    let Some(window) = window_between(points) else {
        let cause =
            format!("a plane {NO_WINDOW}, but these are {:.40}", format!("{x1},{y1}:{x2},{y2}"));
        return Err(scope.fault(corners.offset, cause, "`plane` alone fits all that is drawn"));
    };
    Ok(Stated { window: Some(window), ..Stated::default() })
}

fn stated_graph(line: &GraphLine, scope: &mut Scope<'_, '_>) -> Result<Stated, Halt> {
    let mut stated = Stated::default();
    if let Some(expression) = &line.count {
        let count = scope.whole(expression, "a number of nodes")?;
        if count < 0 {
            let cause = format!("this is {count}, but a number of nodes is not negative");
            return Err(scope.fault(expression.offset, cause, "check the format in `read`"));
        }
        if count > MAX_TREE_NODES as i64 {
            return Err(scope.place(past_limit(MAX_TREE_NODES, "nodes"), expression.offset).into());
        }
        stated.node_count = Some(count as usize);
    }
    if let Some(root) = &line.root
        && let Places::Node(name) = scope.places(root)?
    {
        stated.root = Some(name);
    }
    Ok(stated)
}

impl Survey {
    /// `crop` is the window of a plane, whatever its line says.
    pub fn new(
        sources: &Sources,
        line: &GridlessLine,
        case: usize,
        crop: Option<[ExactPoint; 2]>,
    ) -> Result<Self> {
        let mut stated = sources.stated(line, case)?.unwrap_or_default();
        if let Some(corners) = crop {
            let no_window = || {
                Error::option(
                    Setting::Crop,
                    message!("on a plane, ", Setting::Crop, " ", NO_WINDOW),
                )
            };
            stated.window = Some(window_between(corners).ok_or_else(no_window)?);
        }
        let surveyor = CaseSurveyor { sources, line, case, stated };
        match &line.kind {
            GridlessKind::Plane(plane) => surveyor.plane(plane),
            GridlessKind::Graph(graph) => surveyor.graph(graph),
        }
    }
}

struct CaseSurveyor<'a> {
    sources: &'a Sources,
    line: &'a GridlessLine,
    case: usize,
    stated: Stated,
}

impl CaseSurveyor<'_> {
    fn context(&self) -> CaseContext<'_> {
        CaseContext::new(self.sources, self.case, self.sources.texts.counting.on_grid(0, None))
    }

    /// A warning about the surface's line, if it applies.
    fn warnings_if(&self, applies: bool, doubt: &str) -> Vec<Warning> {
        let warning = || {
            self.sources.sketch().warning(self.line.address, format!("case {} {doubt}", self.case))
        };
        applies.then(warning).into_iter().collect()
    }

    fn plane(&self, line: &PlaneLine) -> Result<Survey> {
        let survey = PlaneSurvey::new(&mut self.context(), self.stated.window)?;
        let plane = survey.plane(line.orientation);
        let is_flat = survey.is_flat() && !line.orientation.is_stretched;
        Ok(Survey {
            fingerprint: fingerprint(survey.checksum.to_string()),
            ground: Ground::Plane(Arc::new(plane.clone())),
            surface: Arc::new(Surface::Plane(plane)),
            warnings: self.warnings_if(is_flat, "is nearly flat with equal units; add `stretch`"),
        })
    }

    fn graph(&self, line: &GraphLine) -> Result<Survey> {
        let network = match self.network(line, true) {
            Err(_) if self.sources.texts.answer_faults.are_noted() => self.network(line, false)?,
            network => network?,
        };
        let graph = &network.graph;
        let mut spelled = graph.names.join(" ").into_bytes();
        for drawn in &network.drawn {
            let numbers = [drawn.from as i128, drawn.to as i128, drawn.cost()];
            spelled.extend(numbers.into_iter().flat_map(i128::to_le_bytes));
        }
        Ok(Survey {
            fingerprint: fingerprint(spelled),
            warnings: self.warnings_if(
                graph.has_backward_edge,
                "has a cycle, so some edges run from right to left",
            ),
            surface: Arc::new(Surface::Graph(Arc::clone(graph))),
            ground: Ground::Graph { network: Arc::new(network), step: 0 },
        })
    }

    fn network(&self, line: &GraphLine, has_teams: bool) -> Result<Network> {
        let names = match self.stated.node_count {
            Some(count) => {
                NodeNames::Counted { first: self.sources.texts.counting.base.into(), count }
            }
            None => NodeNames::Named(Default::default()),
        };
        let mut survey = GraphSurvey::new(line, names);
        walk_through(&mut self.context(), &mut survey, has_teams)?;
        let placed =
            |error| self.sources.sketch().place(error, self.line.address, self.line.offset);
        survey.finish(self.stated.root.as_ref()).map_err(placed)
    }
}
