//! A case with a sketch on it, as the subject of a figure.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use super::eval::{
    CaseContext, Ground, Grounds, Progress, Sources, StepState, Survey, Timeline, WidestTexts,
};
use super::gridless::Gridless;
use super::paint::{
    Backdrop, CellContents, Colours, FramePainter, GraphPainting, Paint, Painting, PlanePainting,
};
use super::syntax::{ParsedSketch, SourceName};
use crate::diagram::{
    Described, Diagram, DiagramRequest, Extent, Facts, Fault, LegendEntry, Look, Reveal, Scales,
    Subject, Swatch,
};
use crate::model::{Cell, Coordinates, Error, Result, Window};
use crate::puzzle::{Case, Puzzle};
use crate::scene::Symbol;
use crate::surface::Surface;
use crate::theme::Word;

/// The sources that no option names, so that only the facts can tell a check that one changed.
const UNNAMED_SOURCES: [(SourceName, &str); 2] =
    [(SourceName::Input, "input"), (SourceName::Answer, "answer")];

const MAX_MEASURED_CAPTIONS: usize = 2000;

pub(crate) struct Sketched {
    /// The case with no sketch.
    base: Arc<dyn Subject>,
    backdrop: Backdrop,
    reveal: Reveal,
    sources: Arc<Sources>,
    coordinates: Coordinates,
    crop: Option<Window>,
    look: Arc<Look>,
    grounds: Grounds,
    timeline: Timeline,
    extent: Extent,
    /// The first thing that is wrong with a team's output.
    note: Option<String>,
    /// The step drawn last. Frames are drawn nearly in order, and many share a step.
    latest: Mutex<Arc<StepState>>,
}

impl Sketched {
    /// With [`Reveal::Puzzle`], it leaves out the searches and the lines that need the answer.
    pub fn on_grid(
        base: Arc<dyn Subject>,
        case: &Case,
        sources: &Arc<Sources>,
        reveal: Reveal,
        look: &Arc<Look>,
        crop: Option<Window>,
    ) -> Result<Self> {
        let grid = case.shape();
        let hides_cells = reveal == Reveal::Puzzle && sources.sketch().surface_needs_answer();
        let grounds =
            if hides_cells { Grounds::emptied(case, &grid) } else { Grounds::new(case, &grid) };
        Self::new(base, grounds, sources, reveal, look, crop)
    }

    /// The same on a plane or a graph.
    pub fn gridless(
        survey: &Survey,
        case: &Case,
        sources: &Arc<Sources>,
        reveal: Reveal,
        look: &Arc<Look>,
    ) -> Result<Self> {
        let base = Arc::new(Gridless::new(case.number(), survey));
        let mut subject = Self::new(
            base,
            Grounds::constant(case, survey.ground.clone()),
            sources,
            reveal,
            look,
            None,
        )?;
        subject.extent.warnings.extend_from_slice(&survey.warnings);
        Ok(subject)
    }

    fn new(
        base: Arc<dyn Subject>,
        grounds: Grounds,
        sources: &Arc<Sources>,
        reveal: Reveal,
        look: &Arc<Look>,
        crop: Option<Window>,
    ) -> Result<Self> {
        let sketch = sources.sketch();
        let case = grounds.case();
        let backdrop =
            if case.puzzle() == Puzzle::Grid { Backdrop::PlainGrid } else { Backdrop::Puzzle };
        if backdrop == Backdrop::Puzzle {
            refuse_new_cells(sketch)?;
        }
        let counting = sources.texts.counting;
        let coordinates = base
            .surface()
            .grid()
            .map_or(counting.on_grid(0, None), |grid| grid.coordinates(counting));
        let mut context = CaseContext::new(sources, case.number(), coordinates).cropped(crop);
        let (mut timeline, last_state) = Timeline::new(&mut context, &grounds, reveal)
            .map_err(|error| error.in_case(case.number()))?;
        let mut extent = extent_of(&timeline, sketch, case.number());
        extent.scales = Arc::new(std::mem::take(&mut timeline.summary.scales));
        extent.wordings = std::mem::take(&mut timeline.summary.wordings.kept);
        if backdrop == Backdrop::Puzzle {
            extent.longest_legend.extend_from_slice(&base.extent().longest_legend);
        }
        let mut note = None;
        if reveal != Reveal::Puzzle {
            extent.warnings.extend(sources.warning_of_lack(case.number()));
            note = context.note;
        }
        Ok(Self {
            base,
            backdrop,
            reveal,
            sources: Arc::clone(sources),
            coordinates,
            crop,
            look: Arc::clone(look),
            grounds,
            timeline,
            extent,
            note,
            latest: Mutex::new(Arc::new(last_state)),
        })
    }

    /// The sketch's own frame at a step of the figure. A puzzle's steps come first.
    fn frame(&self, step: Option<usize>) -> usize {
        let last = self.timeline.last_frame();
        match step {
            None => last,
            Some(_) if self.reveal == Reveal::Puzzle => last,
            // This spares solving the puzzle.
            Some(0) => 0,
            Some(step) => step.saturating_sub(self.base.last_step()).min(last),
        }
    }

    fn context(&self) -> CaseContext<'_> {
        CaseContext::new(&self.sources, self.number(), self.coordinates).cropped(self.crop)
    }

    fn state_at(&self, step: usize) -> Arc<StepState> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = Arc::clone(&latest());
        if known.step == step {
            return known;
        }
        let mut context = self.context();
        let lines = &self.timeline.lines;
        let state = if known.step < step {
            let mut state = StepState::clone(&known);
            state.move_to(&mut context, &self.grounds, lines, step).map(|()| state)
        } else {
            StepState::new(&mut context, &self.grounds, lines, step)
        };
        let state = Arc::new(state.expect("every step was checked when the subject was made"));
        *latest() = Arc::clone(&state);
        state
    }

    fn paint_frame(&self, diagram: &mut Diagram, request: DiagramRequest, scales: &Scales) {
        let frame = self.frame(request.step);
        let progress = self.timeline.progress(frame);
        let mut state = self.state_at(progress.step);
        // A part of a step can only fail by a limit that the whole step all but reaches.
        if let Some(moment) = progress.moment
            && let Ok(partial) = state.at_moment(&mut self.context(), moment)
        {
            state = Arc::new(partial);
        }
        self.paint(diagram, request, scales, &state, Some(progress));
    }

    fn paint(
        &self,
        diagram: &mut Diagram,
        request: DiagramRequest,
        scales: &Scales,
        state: &StepState,
        progress: Option<Progress<'_>>,
    ) {
        let theme = &self.look.theme;
        let colours = Colours { theme, summary: &self.timeline.summary, scales };
        let paint_lines = |paint: Paint<'_>| {
            FramePainter::new(paint, self.sources.sketch(), colours).paint(state, progress)
        };
        let ramps;
        match &state.ground {
            Ground::Grid(terrain) => {
                let has_outside = !self.extent.outside.is_empty();
                let area =
                    if has_outside { terrain.grid.padded(request.window) } else { request.window };
                let cells = CellContents::new(terrain, &self.look, request, self.backdrop, area);
                let mut painting = Painting::new(cells, &self.timeline.summary, scales);
                ramps = paint_lines(&mut |line, evaluation| painting.paint(line, evaluation));
                painting.finish(diagram);
            }
            Ground::Plane(plane) => {
                let mut painting = PlanePainting::new(plane.census, theme);
                ramps = paint_lines(&mut |line, evaluation| painting.paint(line, evaluation));
                painting.finish(diagram);
            }
            Ground::Graph { network, .. } => {
                let mut painting = GraphPainting::new(network, theme);
                ramps = paint_lines(&mut |line, evaluation| painting.paint(line, evaluation));
                painting.finish(diagram);
            }
        }
        diagram.legend.extend(ramps);
    }
}

fn refuse_new_cells(sketch: &ParsedSketch) -> Result<()> {
    let Some(statement) =
        sketch.statements.iter().find(|statement| statement.action.writes_cells())
    else {
        return Ok(());
    };
    let error = Error::input("`cells` cannot change a puzzle, which is solved from its input")
        .with_help("use `gridfig draw` to draw it as a plain grid");
    Err(sketch.place(error, statement.address, statement.offset))
}

fn extent_of(timeline: &Timeline, sketch: &ParsedSketch, case: usize) -> Extent {
    let summary = &timeline.summary;
    let mut extent = Extent {
        widest_texts: summary.widest_texts.usual(),
        outsize_texts: [summary.widest_texts.outsize(), summary.level_headings.longest()].concat(),
        bulges: summary.bulges.to_vec(),
        spills: summary.spills.to_vec(),
        outside: summary.outside.iter().copied().collect(),
        captions: longest_captions(timeline, sketch),
        ..Extent::default()
    };
    for (index, label) in sketch.labels.keys().chain(summary.filled_labels.keys()).enumerate() {
        let rank = LegendEntry::FIRST_ANNOTATION - 1 - index;
        extent.longest_legend.push(LegendEntry::new(
            rank,
            label,
            Swatch::Patch { fill: None, edge: None },
        ));
    }
    for &statement in &summary.unrouted {
        let address = sketch.statements[statement].address;
        extent.warnings.push(sketch.warning(address, format!("case {case} has no such route")));
    }
    extent
}

/// A layout wraps each of these, so a long trace gives only those that could be the largest.
fn longest_captions(timeline: &Timeline, sketch: &ParsedSketch) -> Vec<String> {
    let captions = timeline.captions.values().flatten();
    if timeline.captions.len() <= MAX_MEASURED_CAPTIONS || sketch.templates.is_empty() {
        return captions.map(|caption| caption.to_string()).collect();
    }
    let mut widest = WidestTexts::default();
    captions.for_each(|caption| widest.add(caption));
    widest.longest()
}

impl Subject for Sketched {
    fn number(&self) -> usize {
        self.base.number()
    }

    fn surface(&self) -> &Arc<Surface> {
        self.base.surface()
    }

    fn extent(&self) -> &Extent {
        &self.extent
    }

    fn last_step(&self) -> usize {
        self.base.last_step() + self.timeline.last_frame()
    }

    fn has_steps_past(&self, limit: usize) -> bool {
        self.base.has_steps_past(limit) || self.last_step() >= limit
    }

    fn diagram(&self, request: DiagramRequest, scales: &Scales) -> Diagram {
        let mut diagram = match self.backdrop {
            Backdrop::PlainGrid => Diagram::default(),
            Backdrop::Puzzle => self.base.diagram(request, scales),
        };
        self.paint_frame(&mut diagram, request, scales);
        diagram
    }

    fn caption(&self, step: Option<usize>) -> Option<&str> {
        self.timeline.caption(self.frame(step))
    }

    /// Only a line with `once` can have an entry that the last step lacks.
    fn passing_legend(&self) -> Vec<LegendEntry> {
        let sketch = self.sources.sketch();
        let one_cell = Window::between(Cell::default(), Cell::default());
        let request = DiagramRequest::for_legend(one_cell, Reveal::Solved, None);
        let mut entries = self.base.passing_legend();
        let mut seen = BTreeSet::new();
        for line in &self.timeline.lines {
            let statement = &sketch.statements[line.statement];
            let first_labelled =
                statement.extras().label.as_ref().map(|label| sketch.labels[label]);
            if statement.is_once
                && statement.is_listed
                && seen.insert(first_labelled.unwrap_or(line.statement))
            {
                let mut diagram = Diagram::default();
                self.paint(
                    &mut diagram,
                    request,
                    &self.extent.scales,
                    &self.state_at(line.step),
                    None,
                );
                entries.extend(diagram.legend);
            }
        }
        entries
    }

    fn own_swatch(&self, word: Word, size: f64, cell: f64) -> Symbol {
        self.base.own_swatch(word, size, cell)
    }

    fn fault(&self) -> Option<Fault> {
        if let Some(fault) = self.base.fault() {
            return Some(fault);
        }
        Some(Fault { text: self.note.clone()?, is_marked: false, is_wrong: false, cell: None })
    }
}

impl Described for Sketched {
    fn kind(&self) -> String {
        self.base.kind()
    }

    fn introduction(&self) -> String {
        self.base.introduction()
    }

    fn conclusion(&self) -> Option<String> {
        self.base.conclusion()
    }

    fn fingerprint(&self) -> String {
        self.base.fingerprint()
    }

    fn facts(&self, max_cells: usize) -> Facts {
        let mut facts = self.base.facts(max_cells);
        for (source, name) in UNNAMED_SOURCES {
            if self.sources.sketch().names_source(&source)
                && let Ok(text) = self.sources.texts.text(&source)
            {
                facts.insert(format!("{name}-source"), text.fingerprint().into());
            }
        }
        facts
    }

    fn changes(&self, old: &Facts, new: &Facts) -> Vec<String> {
        let mut changes = self.base.changes(old, new);
        for (_, name) in UNNAMED_SOURCES {
            let key = format!("{name}-source");
            if let (Some(old), Some(new)) = (old.get(&key), new.get(&key))
                && old != new
            {
                changes.push(format!("the sketch's source {{{name}}} changed"));
            }
        }
        changes
    }
}
