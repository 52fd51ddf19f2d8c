//! Paints the lines of one frame: as much of each as has grown, with its colours and legend entries.

use rustc_hash::FxHashSet;

use super::cells::MAX_NAMED_CONTENTS;
use super::painting::{LineToPaint, Painting};
use super::ramp::{ramp_entry, ramp_level};
use super::value_colours::{ColourKey, ValueColours};
use crate::input::number;
use crate::sketch::eval::{Evaluation, Part, Progress, StepState};
use crate::sketch::syntax::{Ink, MAX_LABELS, ParsedSketch};

/// A sketch's entries follow a puzzle's in the legend, and each line may have this many.
const FIRST_RANK: usize = 1024;
const RANKS_PER_LINE: usize = MAX_LABELS + MAX_NAMED_CONTENTS;

pub(crate) struct FramePainter<'a, 'p> {
    pub painting: &'p mut Painting<'a>,
    pub sketch: &'a ParsedSketch,
    pub colours: &'a ValueColours,
}

fn first_rank(statement: usize) -> usize {
    FIRST_RANK + statement * RANKS_PER_LINE
}

impl FramePainter<'_, '_> {
    /// Without `progress`, it paints every record of the step, even those that never show together.
    pub fn paint(&mut self, state: &StepState, progress: Option<Progress<'_>>) {
        let moment = progress.and_then(|progress| progress.moment);
        // Moves follow the records. Their lines grow in turn, and the first shows its start at once.
        let mut moves_left = progress.map_or(usize::MAX, |progress| progress.moves);
        let mut is_first_to_grow = moment.is_none();
        for evaluated in &state.lines {
            let statement = evaluated.line.statement;
            let is_new = evaluated.line.step == state.step;
            let mut moves = usize::MAX;
            if is_new && evaluated.growth > 0 {
                if moves_left == 0 && !is_first_to_grow {
                    continue;
                }
                moves = moves_left.min(evaluated.growth);
                moves_left -= moves;
                is_first_to_grow = false;
            }
            let parts = match moment.filter(|_| is_new) {
                Some(moment) => {
                    evaluated.parts_at(moment, self.sketch.statements[statement].is_once)
                }
                None => &evaluated.parts,
            };
            self.paint_line(statement, parts, moves);
        }
    }

    fn paint_line(&mut self, statement: usize, parts: &[Part], moves: usize) {
        let first_coloured = self.sketch.first_coloured(statement);
        let key = first_coloured.and_then(|first| self.colours.keys.get(&first));
        let mut listed = FxHashSet::default();
        for part in parts {
            let mut line = LineToPaint {
                statement,
                label: part.label.as_deref(),
                rank: self.rank(part, first_coloured.unwrap_or(statement)),
                colouring: self.sketch.statements[statement].colouring.as_deref(),
                ink: None,
                progress: moves,
            };
            let (Some(key), Some(value)) = (key, part.by.as_deref()) else {
                self.painting.paint(line, &part.evaluation);
                continue;
            };
            let name = line.label.take().unwrap_or("");
            let entry;
            match key {
                ColourKey::Ramp(range) => {
                    let level = ramp_level(number(value).unwrap_or_default(), *range);
                    line.ink = Some(Ink::Ramp(level));
                    self.painting.has_ramp |= matches!(part.evaluation, Evaluation::Fill { .. });
                    if listed.insert(line.rank) {
                        self.painting.legend.push(ramp_entry(
                            line.rank,
                            name,
                            *range,
                            self.painting.cells.theme,
                        ));
                    }
                }
                ColourKey::Inks(inks) => {
                    let (order, ink) = inks.get(value).copied().unwrap_or((usize::MAX, Ink::Grey));
                    line.ink = Some(ink);
                    if order < MAX_NAMED_CONTENTS && listed.insert(line.rank + order) {
                        entry = format!("{name} {value}");
                        line.label = Some(entry.trim_start());
                        line.rank += order;
                    }
                }
            }
            self.painting.paint(line, &part.evaluation);
        }
    }

    /// Lines with one label share its entry. One without has the entries of `statement`.
    fn rank(&self, part: &Part, statement: usize) -> usize {
        let Some(label) = &part.label else { return first_rank(statement) };
        if let Some(&first) = self.sketch.labels.get(label) {
            return first_rank(first);
        }
        let first_use = self.painting.summary.filled_labels.get(label);
        first_use.map_or(first_rank(statement), |first| first_rank(first.statement) + first.order)
    }
}
