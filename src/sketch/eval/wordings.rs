//! The labels and headings of a sketch's steps, gathered so that a figure can leave room for them.

use super::shown::ShownLine;
use super::step::StepState;
use crate::diagram::Wording;
use crate::model::{Error, Result, grouped};
use crate::sketch::records::Moment;
use crate::sketch::syntax::ParsedSketch;

/// A step may have this many labels and words of headings. A long one counts as several.
pub(super) const MAX_TEXTS: usize = 250_000;
/// Once earlier frames have had this many in all, only the last adds to the room. The labels of
/// the others then move in from the edge, where they need to.
const MAX_GATHERED: usize = 100_000;

pub(super) fn too_many_texts() -> Error {
    let limit = grouped(MAX_TEXTS);
    let cause = format!("this is past the limit of {limit} short labels and headings");
    Error::limit(cause).with_help("write on the cells with `text` or `values`, or name fewer")
}

#[derive(Default)]
pub(crate) struct Wordings {
    /// None of them is empty, or is continued by the next.
    pub kept: Vec<Wording>,
    gathered_count: usize,
}

impl Wordings {
    /// `moments` are those of the step's records.
    pub(super) fn add_step(
        &mut self,
        state: &StepState,
        moments: &[Moment],
        sketch: &ParsedSketch,
    ) -> Result<()> {
        if !sketch.has_wording {
            return Ok(());
        }
        let has_passing_words = state.growing_lines(sketch).any(|line| {
            let statement = &sketch.statements[line.statement];
            statement.is_once && statement.action.has_wording()
        });
        if !has_passing_words || moments.is_empty() {
            return self.add_frame(state, None, sketch);
        }
        for (index, moment) in moments.iter().enumerate() {
            if !self.is_full() || index + 1 == moments.len() {
                self.add_frame(state, Some(moment), sketch)?;
            }
        }
        Ok(())
    }

    fn add_frame(
        &mut self,
        state: &StepState,
        moment: Option<&[u32]>,
        sketch: &ParsedSketch,
    ) -> Result<()> {
        let mut wording = Wording::default();
        let mut count = 0;
        for evaluated in state.drawn_lines().iter().filter_map(ShownLine::evaluated) {
            let statement = &sketch.statements[evaluated.line.statement];
            if !statement.action.has_wording() {
                continue;
            }
            let parts = match moment {
                Some(moment) if evaluated.line.step == state.step => {
                    evaluated.parts_at(moment, statement.is_once)
                }
                _ => &evaluated.parts[..],
            };
            for part in parts {
                count += part.evaluation.add_wording(&mut wording, None);
                if count > MAX_TEXTS {
                    return Err(sketch.place(
                        too_many_texts(),
                        statement.address,
                        statement.offset,
                    ));
                }
            }
        }
        self.keep(wording);
        self.gathered_count += count;
        Ok(())
    }

    fn keep(&mut self, wording: Wording) {
        if wording.is_empty() {
            return;
        }
        let is_full = self.is_full();
        self.kept.pop_if(|last| is_full || wording.continues(last));
        self.kept.push(wording);
    }

    fn is_full(&self) -> bool {
        self.gathered_count > MAX_GATHERED
    }
}
