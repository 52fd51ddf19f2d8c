//! A case of any puzzle as the subject of a figure.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::answer::Answer;
use super::case::{Case, Input};
use super::grid::Grid;
use super::registry::{PUZZLES, vocabulary};
use super::rules::{Rules, Solved};
use super::verdict::Verdict;
use crate::diagram::{
    Claim, Described, Diagram, DiagramRequest, Extent, Facts, Fault, Layer, LegendEntry,
    ListedWhen, Look, Reveal, Scales, Subject, Swatch,
};
use crate::input::Table;
use crate::model::{ByCell, fingerprint};
use crate::scene::Symbol;
use crate::surface::Surface;
use crate::theme::{Theme, Word, colour};

/// What all the cases of one input share.
pub(crate) struct PuzzleContext {
    rules: &'static Rules,
    look: Arc<Look>,
    answer: Option<Answer>,
    extent: Extent,
}

impl PuzzleContext {
    /// `None` unless the input holds cases of a puzzle.
    pub fn new(input: &Input, look: &Arc<Look>, answer: Option<Answer>) -> Option<Self> {
        let rules = input.rules()?;
        let longest_legend = legend(rules, &vocabulary().words, &look.theme);
        let extent = Extent { longest_legend, ..Extent::default() };
        Some(Self { rules, look: Arc::clone(look), answer, extent })
    }
}

pub(crate) struct SolvedCase {
    case: Case,
    context: Arc<PuzzleContext>,
    grid: Grid,
    surface: Arc<Surface>,
    solved: OnceLock<Arc<dyn Solved>>,
    verdict: OnceLock<Verdict>,
    fingerprint: OnceLock<String>,
}

impl SolvedCase {
    /// `None` for a plain grid.
    pub fn new(case: &Case, context: &Arc<PuzzleContext>) -> Option<Self> {
        let (_, grid) = case.puzzle_grid()?;
        Some(Self {
            case: case.clone(),
            context: Arc::clone(context),
            grid,
            surface: Arc::new(Surface::Grid(case.shape())),
            solved: OnceLock::new(),
            verdict: OnceLock::new(),
            fingerprint: OnceLock::new(),
        })
    }

    fn solved(&self) -> &dyn Solved {
        &**self.solved.get_or_init(|| (self.context.rules.solve)(self.grid.clone()))
    }

    /// What each cell of the judges' output holds.
    pub fn output_table(&self) -> Table {
        Table::of_bytes(&self.solved().answer_cells(), self.grid.columns)
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        let answer = self.context.answer.as_ref()?;
        let syntax = &self.context.rules.syntax;
        Some(
            self.verdict
                .get_or_init(|| answer.judge(&self.case, syntax, &self.solved().answer_cells())),
        )
    }

    fn legend(&self, words: &[Word]) -> Vec<LegendEntry> {
        legend(self.context.rules, words, &self.context.look.theme)
    }

    /// Marks the cells of the window that the answer gets wrong.
    fn add_mistakes(&self, diagram: &mut Diagram, request: DiagramRequest) {
        let Some(verdict) = self.verdict() else { return };
        let window = request.window;
        let shown = verdict.mistakes().iter().filter(|mistake| window.contains(mistake.cell()));
        if shown.clone().next().is_none() {
            return;
        }
        let mut wrong_cells = ByCell::empty(window);
        let wrong = wrong_cells.add(());
        let mut claims = ByCell::empty(window);
        let mut keys = FxHashMap::default();
        for mistake in shown {
            let claimed = mistake.claimed();
            let key = *keys
                .entry(claimed)
                .or_insert_with(|| claims.add(self.claim(claimed, request.cell)));
            claims.set(mistake.cell(), key);
            wrong_cells.set(mistake.cell(), wrong);
        }
        diagram.highlights.push(Layer::WrongCells(wrong_cells));
        diagram.badges.push(Layer::Claims(claims));
        diagram.legend.push(LegendEntry::wrong_claim(&self.context.look.theme));
    }

    fn claim(&self, claimed: Option<char>, cell: f64) -> Claim {
        let Some(character) = claimed else { return Claim::Nothing };
        let ink = self.context.look.theme[colour::WRONG_TEXT];
        match (self.context.rules.sign)(character, Claim::side(cell), ink) {
            Some(sign) => Claim::Sign(sign),
            None => Claim::Character(character),
        }
    }
}

fn legend(rules: &Rules, words: &[Word], theme: &Theme) -> Vec<LegendEntry> {
    // Ranks run on from puzzle to puzzle, so that a legend of several keeps each together.
    let ranked = || PUZZLES.iter().flat_map(|rules| rules.words);
    let mut entries = Vec::new();
    for (rank, &word) in ranked().enumerate() {
        if !words.contains(&word) {
            continue;
        }
        let mut entry = LegendEntry::new(rank, theme.word(word), Swatch::Own(word));
        if word == rules.number_word {
            entry.listed_when = ListedWhen::NumbersAreLegible;
        }
        if let Some((_, replaced)) = rules.replacements.iter().find(|(new, _)| *new == word) {
            entry.replaces = ranked().position(|other| other == replaced);
        }
        entries.push(entry);
    }
    entries
}

impl Subject for SolvedCase {
    fn number(&self) -> usize {
        self.case.number()
    }

    fn surface(&self) -> &Arc<Surface> {
        &self.surface
    }

    fn extent(&self) -> &Extent {
        &self.context.extent
    }

    fn last_step(&self) -> usize {
        self.solved().last_step()
    }

    fn has_steps_past(&self, limit: usize) -> bool {
        self.solved().has_steps_past(limit)
    }

    fn diagram(&self, request: DiagramRequest, _: &Scales) -> Diagram {
        let step = if request.reveal == Reveal::Puzzle { Some(0) } else { request.step };
        let unfinished_step = step.filter(|&step| step == 0 || step < self.last_step());
        let request = DiagramRequest { step: unfinished_step, ..request };
        let mut diagram = Diagram::default();
        let words = self.solved().draw(&mut diagram, request, &self.context.look);
        diagram.legend = self.legend(&words);
        // An answer is about the finished solution, so earlier steps do not show it.
        if unfinished_step.is_none() {
            self.add_mistakes(&mut diagram, request);
        }
        diagram
    }

    fn passing_legend(&self) -> Vec<LegendEntry> {
        self.legend(self.context.rules.passing_words)
    }

    fn own_swatch(&self, word: Word, size: f64, cell: f64) -> Symbol {
        (self.context.rules.swatch)(word, size, cell, &self.context.look)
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
}

impl Described for SolvedCase {
    fn kind(&self) -> String {
        self.case.puzzle().to_string()
    }

    fn introduction(&self) -> String {
        self.case.introduction(self.context.rules.syntax.a_noun)
    }

    fn conclusion(&self) -> Option<String> {
        Some(self.solved().description(&self.context.look))
    }

    fn fingerprint(&self) -> String {
        self.fingerprint.get_or_init(|| fingerprint(self.grid.cells())).clone()
    }

    fn facts(&self, max_cells: usize) -> Facts {
        self.solved().facts(max_cells)
    }

    fn changes(&self, old: &Facts, new: &Facts) -> Vec<String> {
        (self.context.rules.changes)(old, new)
    }
}
