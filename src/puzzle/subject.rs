//! A case of any puzzle as the subject of a figure.

use std::sync::{Arc, OnceLock};

use super::grid::Grid;
use super::rules::{Progress, Rules, Solved};
use super::{Answer, Case, PUZZLES, Verdict};
use crate::diagram::{
    Claim, Diagram, DiagramRequest, Facts, Fault, LegendEntry, Look, Reveal, Subject,
};
use crate::model::{counted, fingerprint};
use crate::surface::GridShape;
use crate::theme::{Theme, Word};

pub(crate) struct SolvedCase {
    case: Case,
    rules: &'static Rules,
    grid: Grid,
    shape: GridShape,
    look: Arc<Look>,
    answer: Option<Arc<Answer>>,
    solved: OnceLock<Arc<dyn Solved>>,
    verdict: OnceLock<Verdict>,
    fingerprint: OnceLock<String>,
}

impl SolvedCase {
    /// `None` for a plain grid.
    pub fn new(case: &Case, look: &Arc<Look>, answer: Option<&Arc<Answer>>) -> Option<Self> {
        let (rules, grid) = case.puzzle_grid()?;
        let (solved, verdict, fingerprint) = Default::default();
        let (shape, look, answer) = (case.shape(), Arc::clone(look), answer.cloned());
        let case = case.clone();
        Some(Self { case, rules, grid, shape, look, answer, solved, verdict, fingerprint })
    }

    fn solved(&self) -> &dyn Solved {
        &**self.solved.get_or_init(|| (self.rules.solve)(self.grid.clone()))
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        let answer = self.answer.as_ref()?;
        let judge = || answer.judge(&self.case, &self.rules.syntax, &self.solved().answer_cells());
        Some(self.verdict.get_or_init(judge))
    }

    fn legend(&self, words: &[Word]) -> Vec<LegendEntry> {
        let rules = self.rules;
        let mut entries = Vec::new();
        // Ranks run on from puzzle to puzzle, so that a legend of several keeps each together.
        let ranked = || PUZZLES.iter().flat_map(|rules| rules.words);
        for (rank, &word) in ranked().enumerate() {
            if words.contains(&word) {
                let look = Arc::clone(&self.look);
                let swatch = move |size, cell, _: &Theme| (rules.swatch)(word, size, cell, &look);
                let entry = LegendEntry::new(rank, self.look.theme.word(word), swatch);
                let replaces = rules.replacements.iter().find(|(new, _)| *new == word);
                let replaces =
                    replaces.and_then(|(_, old)| ranked().position(|other| other == old));
                entries.push(LegendEntry { needs: (rules.needs)(word), replaces, ..entry });
            }
        }
        entries
    }
}

impl Subject for SolvedCase {
    fn number(&self) -> usize {
        self.case.number()
    }

    fn grid(&self) -> &GridShape {
        &self.shape
    }

    fn last_step(&self) -> usize {
        self.solved().last_step()
    }

    fn has_steps_past(&self, limit: usize) -> bool {
        self.solved().has_steps_past(limit)
    }

    fn diagram(&self, request: DiagramRequest) -> Diagram {
        let step = match (request.reveal, request.step) {
            (Reveal::Puzzle, _) | (_, Some(0)) => Some(0),
            (_, Some(step)) if step < self.last_step() => Some(step),
            _ => None,
        };
        let explains = request.reveal == Reveal::Explained;
        let progress = Progress {
            window: request.window,
            step,
            explains,
            legible: request.legible,
            turn: request.turn,
        };
        let (mut diagram, words) = self.solved().diagram(progress, &self.look);
        diagram.legend = self.legend(&words);
        // An answer is about the finished solution, so earlier steps do not show it.
        if step.is_none()
            && let Some(verdict) = self.verdict()
        {
            for mistake in verdict.mistakes() {
                if request.window.contains(mistake.cell()) {
                    let (cell, claimed) = (mistake.cell(), mistake.claimed());
                    diagram.claims.push(Claim {
                        cell,
                        claimed,
                        sign: claimed.and_then(self.rules.sign),
                    });
                }
            }
        }
        diagram
    }

    fn passing_legend(&self) -> Vec<LegendEntry> {
        self.legend(self.rules.passing_words)
    }

    fn longest_legend(&self) -> Vec<LegendEntry> {
        self.legend(&super::vocabulary().words)
    }

    fn fault(&self) -> Option<Fault> {
        let verdict = self.verdict()?;
        Some(Fault {
            text: verdict.first_fault()?,
            is_wrong: true,
            is_marked: verdict.problems().is_empty(),
            cell: verdict.mistakes().first().map(|mistake| mistake.cell()),
        })
    }

    fn kind(&self) -> String {
        self.case.puzzle().to_string()
    }

    fn introduction(&self) -> String {
        let a_noun = self.rules.syntax.a_noun;
        let rows = counted(self.case.rows(), "row");
        let columns = counted(self.case.columns(), "column");
        format!("Case {} is {a_noun} of {rows} and {columns}.", self.number())
    }

    fn conclusion(&self) -> Option<String> {
        Some(self.solved().description(&self.look))
    }

    fn fingerprint(&self) -> String {
        self.fingerprint.get_or_init(|| fingerprint(self.grid.cells())).clone()
    }

    fn facts(&self, max_cells: usize) -> Facts {
        self.solved().facts(self.shape.whole().cell_count() <= max_cells)
    }

    fn changes(&self, old: &Facts, new: &Facts) -> Vec<String> {
        (self.rules.changes)(old, new)
    }
}
