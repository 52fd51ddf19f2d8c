//! A case with a sketch on it, as the subject of a figure.

use std::sync::{Arc, Mutex, PoisonError};

use super::eval::{Context, Sources, StepState, Terrain, Timeline};
use super::paint::{CellContents, LineToPaint, Painting};
use super::syntax::{SourceName, SyntaxError, Verb};
use crate::diagram::{
    Described, Diagram, DiagramRequest, Extent, Facts, Fault, LegendEntry, Look, Reveal, Subject,
    Swatch,
};
use crate::model::{Cell, Coordinates, Result, Window};
use crate::puzzle::{Case, Puzzle};
use crate::scene::Symbol;
use crate::surface::Surface;
use crate::theme::Word;

pub(crate) struct Sketched {
    /// The case with no sketch.
    base: Arc<dyn Subject>,
    case: Case,
    sources: Arc<Sources>,
    coordinates: Coordinates,
    look: Arc<Look>,
    ground: Arc<Terrain>,
    timeline: Timeline,
    extent: Extent,
    note: Option<String>,
    /// The stage drawn last. Frames are drawn nearly in order, and many share a stage.
    latest: Mutex<Arc<StepState>>,
}

impl Sketched {
    pub fn new(
        base: Arc<dyn Subject>,
        case: &Case,
        sources: &Arc<Sources>,
        coordinates: Coordinates,
        look: &Arc<Look>,
    ) -> Result<Self> {
        let (script, is_plain) = (&sources.script, case.puzzle() == Puzzle::Grid);
        if !is_plain
            && let Some(statement) = script.statements.iter().find(|it| it.verb == Verb::Cells)
        {
            let cause = "`cells` cannot change a puzzle, which is solved from its input";
            let slip = SyntaxError::new(
                statement.offset,
                cause,
                "use `gridfig draw` to draw it as a plain grid",
            );
            return Err(script.error(statement.origin, slip));
        }
        let ground =
            Arc::new(Terrain::new(base.surface().grid(), case.table(), case.solid_content()));
        let mut context = Context { sources, case, coordinates, named: 0, note: None };
        let told = Timeline::new(&mut context, &ground, is_plain);
        let (timeline, last) = told.map_err(|error| error.in_case(case.number()))?;
        let (case, sources, look) = (case.clone(), Arc::clone(sources), Arc::clone(look));
        let (note, latest) = (context.note, Mutex::new(Arc::new(last)));
        let mut longest_legend =
            if is_plain { Vec::new() } else { base.extent().longest_legend.clone() };
        for (rank, label) in sources.script.labels.keys().enumerate() {
            longest_legend.push(LegendEntry::new(
                LegendEntry::FIRST_ANNOTATION - 1 - rank,
                label,
                Swatch::Patch { fill: None, edge: None },
            ));
        }
        let captions = timeline
            .captions
            .values()
            .map(|&statement| {
                sources.script.statements[statement].text().unwrap_or_default().to_owned()
            })
            .collect();
        let extent = Extent {
            widest_texts: timeline.widest_texts.clone(),
            outside: timeline.outside.clone(),
            captions,
            longest_legend,
            warnings: timeline.warnings.clone(),
        };
        Ok(Self { extent, base, case, sources, coordinates, look, ground, timeline, note, latest })
    }

    fn last_frame(&self) -> usize {
        self.timeline.last_frames[self.timeline.last_frames.len() - 1]
    }

    /// The sketch's own frame at a step of the figure. A puzzle's steps come first.
    fn frame(&self, step: Option<usize>) -> usize {
        match step {
            None => self.last_frame(),
            Some(0) => 0,
            Some(step) => step.saturating_sub(self.base.last_step()).min(self.last_frame()),
        }
    }

    fn step_of(&self, frame: usize) -> usize {
        self.timeline.last_frames.partition_point(|&last| last < frame)
    }

    fn stage(&self, step: usize) -> Arc<StepState> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = Arc::clone(&latest());
        if known.step == step {
            return known;
        }
        let (sources, case, coordinates) = (&*self.sources, &self.case, self.coordinates);
        let mut context = Context { sources, case, coordinates, named: 0, note: None };
        let before = (known.step + 1 == step).then_some(&*known);
        let stage = StepState::new(&mut context, &self.ground, &self.timeline.cues, step, before);
        let stage = Arc::new(stage.expect("every step was checked when the subject was made"));
        *latest() = Arc::clone(&stage);
        stage
    }

    fn paint(&self, request: DiagramRequest, frame: usize, under: Diagram) -> Diagram {
        let (stage, statements) =
            (self.stage(self.step_of(frame)), &self.sources.script.statements);
        let area = if self.timeline.outside.is_empty() {
            request.window
        } else {
            self.surface().grid().padded(request.window)
        };
        let is_plain = self.case.puzzle() == Puzzle::Grid;
        let mut painting = Painting::new(
            CellContents::new(&stage.terrain, &self.look, request, is_plain, area),
            &self.timeline,
        );
        // The lines of a step grow one after the other.
        let mut grown = stage.growth() - (self.timeline.last_frames[stage.step] - frame);
        let mut has_begun = true;
        for item in &stage.items {
            let statement = &statements[item.cue.statement];
            let mut progress = usize::MAX;
            if item.cue.step == stage.step && item.growth > 0 {
                if !has_begun && grown == 0 {
                    continue;
                }
                progress = grown.min(item.growth);
                (grown, has_begun) = (grown - progress, false);
            }
            let labelled_with = self.sources.script.first_labelled(item.cue.statement);
            painting.paint(&LineToPaint { statement, item, progress, labelled_with });
        }
        painting.finish(under)
    }

    fn caption_of(&self, statement: usize) -> &str {
        self.sources.script.statements[statement].text().unwrap_or_default()
    }
}

impl Subject for Sketched {
    fn number(&self) -> usize {
        self.base.number()
    }

    fn surface(&self) -> &Arc<Surface> {
        self.base.surface()
    }

    fn last_step(&self) -> usize {
        self.base.last_step() + self.last_frame()
    }

    fn has_steps_past(&self, limit: usize) -> bool {
        self.base.has_steps_past(limit) || self.last_step() >= limit
    }

    fn diagram(&self, request: DiagramRequest) -> Diagram {
        let is_plain = self.case.puzzle() == Puzzle::Grid;
        let under =
            if is_plain { Diagram::empty(self.surface()) } else { self.base.diagram(request) };
        self.paint(request, self.frame(request.step), under)
    }

    fn extent(&self) -> &Extent {
        &self.extent
    }

    fn own_swatch(&self, word: Word, size: f64, cell: f64) -> Symbol {
        self.base.own_swatch(word, size, cell)
    }

    fn caption(&self, step: Option<usize>) -> Option<&str> {
        let statement = self.timeline.captions.get(&self.step_of(self.frame(step)))?;
        Some(self.caption_of(*statement))
    }

    /// Only a line with `once` can have an entry that the last step lacks.
    fn passing_legend(&self) -> Vec<LegendEntry> {
        let mut entries = self.base.passing_legend();
        let window = Window::between(Cell::default(), Cell::default());
        let request = DiagramRequest::for_legend(window, Reveal::Solved, None);
        let statements = &self.sources.script.statements;
        let mut listed = Vec::new();
        for cue in &self.timeline.cues {
            let first = self.sources.script.first_labelled(cue.statement);
            if statements[cue.statement].is_listed_once() && !listed.contains(&first) {
                listed.push(first);
                entries.extend(
                    self.paint(
                        request,
                        self.timeline.last_frames[cue.step],
                        Diagram::empty(self.surface()),
                    )
                    .legend,
                );
            }
        }
        entries
    }

    fn fault(&self) -> Option<Fault> {
        let note = self.note.clone().map(|text| Fault {
            text,
            is_marked: false,
            is_wrong: false,
            cell: None,
        });
        self.base.fault().or(note)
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

    /// Adds the sources that the options do not name, so that a check can tell which one changed.
    fn facts(&self, max_cells: usize) -> Facts {
        let mut facts = self.base.facts(max_cells);
        let statements = &self.sources.script.statements;
        let reads = |source: SourceName| {
            statements
                .iter()
                .any(|it| it.excerpts().iter().any(|excerpt| excerpt.value.source == source))
        };
        if reads(SourceName::Input) {
            facts.insert("input-source".to_owned(), self.sources.input().fingerprint().into());
        }
        if let (true, Ok(answer)) = (reads(SourceName::Answer), &self.sources.answer) {
            facts.insert("answer-source".to_owned(), answer.fingerprint().into());
        }
        facts
    }

    fn changes(&self, old: &Facts, new: &Facts) -> Vec<String> {
        let mut changes = self.base.changes(old, new);
        for (key, source) in [("input-source", "{input}"), ("answer-source", "{answer}")] {
            if old.get(key).zip(new.get(key)).is_some_and(|(old, new)| old != new) {
                changes.push(format!("the sketch's source {source} changed"));
            }
        }
        changes
    }
}
