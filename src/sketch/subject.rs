//! A case with a sketch on it, as the subject of a figure.

use std::sync::{Arc, Mutex, PoisonError};

use super::library::Library;
use super::paint::{Brush, Painting};
use super::resolve::Context;
use super::stage::Stage;
use super::statement::{SourceName, Verb};
use super::story::Story;
use super::surface::Surface;
use super::terrain::Terrain;
use super::words::Slip;
use crate::diagram::{Depth, Diagram, Facts, Fault, LegendEntry, Legible, Look, Shot, Subject};
use crate::model::{Cell, Coordinates, Result, Warning, Window};
use crate::puzzle::{Case, Puzzle};
use crate::surface::GridShape;

pub(crate) struct Sketched {
    /// The case with no sketch.
    base: Arc<dyn Subject>,
    case: Case,
    library: Arc<Library>,
    coordinates: Coordinates,
    look: Arc<Look>,
    ground: Arc<Terrain>,
    story: Story,
    note: Option<String>,
    /// The stage drawn last. Frames are drawn nearly in order, and many share a stage.
    latest: Mutex<Arc<Stage>>,
}

impl Sketched {
    pub fn new(
        base: Arc<dyn Subject>,
        case: &Case,
        library: &Arc<Library>,
        coordinates: Coordinates,
        look: &Arc<Look>,
    ) -> Result<Self> {
        let (script, is_plain) = (&library.script, case.puzzle() == Puzzle::Grid);
        if !is_plain
            && let Some(statement) = script.statements.iter().find(|it| it.verb == Verb::Cells)
        {
            let cause = "`cells` cannot change a puzzle, which is solved from its input";
            let slip =
                Slip::new(statement.offset, cause, "use `gridfig draw` to draw it as a plain grid");
            return Err(script.error(statement.origin, slip));
        }
        let ground = Arc::new(Terrain::new(base.grid(), case.table(), case.solid_content()));
        let mut context = Context { library, case, coordinates, named: 0, note: None };
        let told = Story::new(&mut context, &ground, is_plain);
        let (story, last) = told.map_err(|error| error.in_case(case.number()))?;
        let (case, library, look) = (case.clone(), Arc::clone(library), Arc::clone(look));
        let (note, latest) = (context.note, Mutex::new(Arc::new(last)));
        Ok(Self { base, case, library, coordinates, look, ground, story, note, latest })
    }

    fn last_frame(&self) -> usize {
        self.story.last_frames[self.story.last_frames.len() - 1]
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
        self.story.last_frames.partition_point(|&last| last < frame)
    }

    fn stage(&self, step: usize) -> Arc<Stage> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = Arc::clone(&latest());
        if known.step == step {
            return known;
        }
        let (library, case, coordinates) = (&*self.library, &self.case, self.coordinates);
        let mut context = Context { library, case, coordinates, named: 0, note: None };
        let before = (known.step + 1 == step).then_some(&*known);
        let stage = Stage::new(&mut context, &self.ground, &self.story.cues, step, before);
        let stage = Arc::new(stage.expect("every step was checked when the subject was made"));
        *latest() = Arc::clone(&stage);
        stage
    }

    fn paint(&self, shot: Shot, frame: usize, under: Diagram) -> Diagram {
        let (stage, statements) =
            (self.stage(self.step_of(frame)), &self.library.script.statements);
        let area = if self.story.outside.is_empty() {
            shot.window
        } else {
            self.grid().padded(shot.window)
        };
        let is_plain = self.case.puzzle() == Puzzle::Grid;
        let mut painting = Painting::new(
            Surface::new(&stage.terrain, &self.look, shot, is_plain, area),
            &self.story,
        );
        // The lines of a step grow one after the other.
        let mut grown = stage.growth() - (self.story.last_frames[stage.step] - frame);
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
            let labelled_with = self.library.script.first_labelled(item.cue.statement);
            painting.paint(&Brush { statement, item, progress, labelled_with });
        }
        painting.finish(under)
    }

    fn caption_of(&self, statement: usize) -> &str {
        self.library.script.statements[statement].text().unwrap_or_default()
    }
}

impl Subject for Sketched {
    fn number(&self) -> usize {
        self.base.number()
    }

    fn grid(&self) -> &GridShape {
        self.base.grid()
    }

    fn last_step(&self) -> usize {
        self.base.last_step() + self.last_frame()
    }

    fn has_steps_past(&self, limit: usize) -> bool {
        self.base.has_steps_past(limit) || self.last_step() >= limit
    }

    fn diagram(&self, shot: Shot) -> Diagram {
        let is_plain = self.case.puzzle() == Puzzle::Grid;
        let under = if is_plain { Diagram::default() } else { self.base.diagram(shot) };
        self.paint(shot, self.frame(shot.step), under)
    }

    fn widest_texts(&self) -> &[String] {
        &self.story.widest_texts
    }

    fn outside(&self) -> &[Cell] {
        &self.story.outside
    }

    fn caption(&self, step: Option<usize>) -> Option<&str> {
        let statement = self.story.captions.get(&self.step_of(self.frame(step)))?;
        Some(self.caption_of(*statement))
    }

    fn captions(&self) -> Vec<&str> {
        self.story.captions.values().map(|&statement| self.caption_of(statement)).collect()
    }

    fn warnings(&self) -> &[Warning] {
        &self.story.warnings
    }

    /// Only a line with `once` can have an entry that the last step lacks.
    fn passing_legend(&self) -> Vec<LegendEntry> {
        let mut entries = self.base.passing_legend();
        let window = Window::between(Cell::default(), Cell::default());
        let shot = Shot {
            window,
            depth: Depth::Solved,
            step: None,
            legible: Legible::default(),
            turn: 0.0,
        };
        let statements = &self.library.script.statements;
        let mut listed = Vec::new();
        for cue in &self.story.cues {
            let first = self.library.script.first_labelled(cue.statement);
            if statements[cue.statement].is_listed_once() && !listed.contains(&first) {
                listed.push(first);
                entries.extend(
                    self.paint(shot, self.story.last_frames[cue.step], Diagram::default()).legend,
                );
            }
        }
        entries
    }

    fn longest_legend(&self) -> Vec<LegendEntry> {
        let mut entries = self.base.longest_legend();
        for (rank, label) in self.library.script.labels.keys().enumerate() {
            entries.push(super::swatches::patch(
                LegendEntry::ANNOTATIONS - 1 - rank,
                label,
                None,
                None,
            ));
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
        let statements = &self.library.script.statements;
        let reads = |source: SourceName| {
            statements
                .iter()
                .any(|it| it.excerpts().iter().any(|excerpt| excerpt.value.source == source))
        };
        if reads(SourceName::Input) {
            facts.insert("input-source".to_owned(), self.library.input().fingerprint().into());
        }
        if let (true, Ok(answer)) = (reads(SourceName::Answer), &self.library.answer) {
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
