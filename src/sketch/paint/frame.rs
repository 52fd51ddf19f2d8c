//! Paints the lines of one frame: as much of each as has grown, with its colours and legend entries.

use rustc_hash::FxHashSet;

use super::cells::MAX_NAMED_CONTENTS;
use super::painting::{LineToPaint, Painting};
use super::ramp::{ramp_entry, ramp_level};
use super::value_colours::{ColourKey, ValueColours};
use crate::input::number;
use crate::sketch::eval::{Evaluated, Evaluation, Part, Progress, StepState, in_turn};
use crate::sketch::syntax::{Ink, MAX_LABELS, ParsedSketch};

/// A sketch's entries follow a puzzle's in the legend, and each line may have this many.
const FIRST_RANK: usize = 1024;
const RANKS_PER_LINE: usize = MAX_LABELS + MAX_NAMED_CONTENTS;

pub(crate) struct FramePainter<'a, 'p> {
    painting: &'p mut Painting<'a>,
    sketch: &'a ParsedSketch,
    colours: &'a ValueColours,
    /// The ranks of the entries that values of `by=` have been given.
    listed: FxHashSet<usize>,
}

fn first_rank(statement: usize) -> usize {
    FIRST_RANK + statement * RANKS_PER_LINE
}

impl<'a, 'p> FramePainter<'a, 'p> {
    pub fn new(
        painting: &'p mut Painting<'a>,
        sketch: &'a ParsedSketch,
        colours: &'a ValueColours,
    ) -> Self {
        Self { painting, sketch, colours, listed: FxHashSet::default() }
    }

    /// Without `progress`, it paints every record of the step, even those that never show together.
    pub fn paint(&mut self, state: &StepState, progress: Option<Progress<'_>>) {
        let moment = progress.and_then(|progress| progress.moment);
        // Moves follow the records. Their lines grow in turn, and the first shows its start at once.
        let mut moves_left = progress.map_or(usize::MAX, |progress| progress.moves);
        let mut is_first_to_grow = moment.is_none();
        for group in state.lines.chunk_by(|a, b| a.line.group == b.line.group) {
            // A line that grows by moves is a group by itself.
            let Evaluated { line, growth, .. } = *group[0];
            let is_new = line.step == state.step;
            let mut moves = usize::MAX;
            if is_new && growth > 0 {
                if moves_left == 0 && !is_first_to_grow {
                    continue;
                }
                moves = moves_left.min(growth);
                moves_left -= moves;
                is_first_to_grow = false;
            }
            let mut shown = Vec::new();
            for evaluated in group {
                let is_once = self.sketch.statements[evaluated.line.statement].is_once;
                shown.push(match moment {
                    Some(moment) if is_new => evaluated.parts_at(moment, is_once),
                    _ => &evaluated.parts[..],
                });
            }
            for (index, part) in in_turn(shown) {
                self.paint_part(group[index].line.statement, part, moves);
            }
        }
    }

    fn paint_part(&mut self, statement: usize, part: &Part, moves: usize) {
        let first_coloured = self.sketch.first_coloured(statement);
        let line = LineToPaint {
            statement,
            label: part.label.as_deref(),
            rank: self.rank(part, first_coloured.unwrap_or(statement)),
            colouring: self.sketch.statements[statement].colouring.as_deref(),
            ink: None,
            progress: moves,
        };
        match first_coloured.and_then(|first| self.colours.keys.get(&first)).zip(part.by.as_deref())
        {
            Some((key, value)) => self.paint_by_value(line, &part.evaluation, key, value),
            None => self.painting.paint(line, &part.evaluation),
        }
    }

    fn paint_by_value(
        &mut self,
        line: LineToPaint<'_>,
        evaluation: &Evaluation,
        key: &ColourKey,
        value: &str,
    ) {
        let name = line.label.unwrap_or("");
        let mut coloured = LineToPaint { label: None, ..line };
        let entry;
        match key {
            ColourKey::Ramp(range) => {
                coloured.ink =
                    Some(Ink::Ramp(ramp_level(number(value).unwrap_or_default(), *range)));
                self.painting.has_ramp |= matches!(evaluation, Evaluation::Fill { .. });
                if self.listed.insert(line.rank) {
                    let theme = self.painting.cells.theme;
                    self.painting.legend.push(ramp_entry(line.rank, name, *range, theme));
                }
            }
            ColourKey::Inks(inks) => {
                let (order, ink) = inks.get(value).copied().unwrap_or((usize::MAX, Ink::Grey));
                coloured.ink = Some(ink);
                // A label that names fields already tells the records apart.
                if self.sketch.statements[line.statement].label.is_none() && line.label.is_some() {
                    coloured.label = line.label;
                } else if order < MAX_NAMED_CONTENTS && self.listed.insert(line.rank + order) {
                    entry = format!("{name} {value}");
                    coloured.label = Some(entry.trim_start());
                    coloured.rank += order;
                }
            }
        }
        self.painting.paint(coloured, evaluation);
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
