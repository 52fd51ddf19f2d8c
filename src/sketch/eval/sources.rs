//! What the cases of one input share when a sketch is drawn on them.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::texts::{AnswerFaults, SourceTexts, answer_advice};
use crate::model::{Message, Result, Warning, counted, message};
use crate::sketch::records::{Lack, Records};
use crate::sketch::syntax::{ParsedSketch, SourceName};

const MAX_UNMATCHED_WARNINGS: usize = 20;

pub(crate) struct Sources {
    pub texts: SourceTexts,
    pub records: Records,
    /// Whether a team's output can spoil any line, through cells that it fills.
    team_fills_cells: bool,
    /// By statement, whether what it seeks has been found in any case.
    matches: Mutex<BTreeMap<(usize, Sought), bool>>,
}

/// What a statement looks for among the cells' contents.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sought {
    /// Those that the `@` at this byte of its line names.
    Cells {
        offset: usize,
    },
    Weights,
}

impl Sources {
    /// Reads every source that has a format.
    pub fn new(texts: SourceTexts) -> Result<Self> {
        let sketch = &texts.sketch.parsed;
        let input_cases = texts.input.case_count();
        let found_cases = (sketch.finds_grid() && input_cases > 0).then_some(input_cases);
        let records =
            Records::read(sketch, &texts.sketch.given, &texts, found_cases, texts.counting.base)?;
        let fills_cells = |index: usize| {
            sketch.statements[index].action.writes_cells()
                && sketch.statement_needs(index, &SourceName::Answer)
        };
        let team_fills_cells = (0..sketch.statements.len()).any(fills_cells);
        Ok(Self { texts, records, team_fills_cells, matches: Mutex::default() })
    }

    pub fn sketch(&self) -> &ParsedSketch {
        &self.texts.sketch.parsed
    }

    /// Whether a team's output can spoil a statement, so that its faults are only noted.
    pub(super) fn depends_on_team(&self, statement: usize) -> bool {
        self.texts.answer_faults.are_noted()
            && (self.team_fills_cells
                || self.sketch().statement_needs(statement, &SourceName::Answer))
    }

    fn is_noted(&self, lack: &Lack) -> bool {
        self.texts.answer_faults == AnswerFaults::NotedForTeam || matches!(lack, Lack::Fault(_))
    }

    /// What a case lacks of the answer, if that is said under its picture.
    pub fn note_of_lack(&self, case: usize) -> Option<String> {
        let (_, lack) = self.records.lack(case)?;
        self.is_noted(lack).then(|| describe(lack))
    }

    /// What a case lacks of the answer, if no note says so.
    pub fn warning_of_lack(&self, case: usize) -> Option<Warning> {
        let (read, lack) = self.records.lack(case)?;
        if self.is_noted(lack) {
            return None;
        }
        let consequence: Message = match lack {
            Lack::NoAnswer => message!("; ", answer_advice()),
            Lack::FewerCases(1..) => " in later ones".into(),
            Lack::FewerCases(0) | Lack::EmptyAnswer | Lack::Fault(_) => Message::default(),
        };
        let text = message!(
            describe(lack),
            ", so the lines that name its fields are skipped",
            consequence
        );
        Some(self.sketch().warning(self.sketch().reads[read].address, text))
    }

    /// Notes whether a statement found what it sought in one case.
    pub(super) fn note_match(&self, statement: usize, sought: Sought, is_found: bool) {
        let mut matches = self.matches.lock().unwrap_or_else(PoisonError::into_inner);
        *matches.entry((statement, sought)).or_default() |= is_found;
    }

    /// What is doubtful about the sketch and its sources, in all the cases drawn so far.
    pub fn warnings(&self) -> Vec<Warning> {
        [&self.sketch().warnings[..], &self.records.warnings, &self.unmatched()].concat()
    }

    /// A warning for each `@` that has matched nothing, and each search with nothing to weigh.
    fn unmatched(&self) -> Vec<Warning> {
        let sketch = self.sketch();
        let matches = self.matches.lock().unwrap_or_else(PoisonError::into_inner);
        let unmatched = matches.iter().filter(|(_, has_matched)| !**has_matched);
        let mut warnings = Vec::new();
        for (&(statement, sought), _) in unmatched.take(MAX_UNMATCHED_WARNINGS) {
            let address = sketch.statements[statement].address;
            let mut text = match sought {
                Sought::Cells { offset } => {
                    format!("`{:.40}` matches no cell", sketch.word_at(address, offset))
                }
                Sought::Weights => "no cell holds a number to weigh it by".to_owned(),
            };
            if sketch.read_of_input().is_some() && sketch.has_empty_cells() {
                text += "; where `read` takes the whole input no grid is found, \
                    so fill the cells as in `grid {t}`, or write `read {input}:+1- …`";
            }
            warnings.push(sketch.warning(address, text));
        }
        warnings
    }
}

fn describe(lack: &Lack) -> String {
    match lack {
        Lack::NoAnswer => "there is no answer".to_owned(),
        Lack::EmptyAnswer | Lack::FewerCases(0) => "the answer is empty".to_owned(),
        Lack::FewerCases(count) => format!("the answer has only {}", counted(*count, "case")),
        Lack::Fault(cause) => cause.clone(),
    }
}
