//! Paints the lines of one frame: as much of each as has grown, with its colours and legend entries.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cells::MAX_NAMED_CONTENTS;
use super::line::LineToPaint;
use super::ramp::{Ramp, ramp_entry, ramp_level};
use super::ranks::first_rank;
use super::value_colours::{ValueColour, ValueColours};
use crate::diagram::{LegendEntry, Scale, Scales};
use crate::input::number;
use crate::sketch::eval::{
    Evaluation, Part, Progress, ShownLine, StepState, Summary, by_key, in_turn,
};
use crate::sketch::syntax::{Ink, ParsedSketch};
use crate::theme::Theme;

/// What the frames of one subject in one figure share.
#[derive(Clone, Copy)]
pub(crate) struct Colours<'a> {
    pub theme: &'a Theme,
    pub summary: &'a Summary,
    pub scales: &'a Scales,
}

/// Paints one evaluation on its surface.
pub(crate) type Paint<'p> = &'p mut dyn FnMut(LineToPaint<'_>, &Evaluation);

pub(crate) struct FramePainter<'a, 'p> {
    paint: Paint<'p>,
    sketch: &'a ParsedSketch,
    colours: Colours<'a>,
    /// By statement, the scale of its `by=`.
    scales_by_line: FxHashMap<usize, &'a Scale>,
    /// By the statement that says how they are coloured, the inks of the values so far needed.
    value_colours: FxHashMap<usize, ValueColours<'a>>,
    /// The ranks of the entries that values of `by=` have been given.
    listed: FxHashSet<usize>,
    ramps: Vec<LegendEntry>,
}

impl<'a, 'p> FramePainter<'a, 'p> {
    pub fn new(paint: Paint<'p>, sketch: &'a ParsedSketch, colours: Colours<'a>) -> Self {
        Self {
            paint,
            sketch,
            colours,
            scales_by_line: FxHashMap::default(),
            value_colours: FxHashMap::default(),
            listed: FxHashSet::default(),
            ramps: Vec::new(),
        }
    }

    /// Without `progress`, it paints every record of the step, even those that never show together.
    /// It returns the legend's entries for the ramps of `by=`.
    pub fn paint(mut self, state: &StepState, progress: Option<Progress<'_>>) -> Vec<LegendEntry> {
        let moment = progress.and_then(|progress| progress.moment);
        // Moves follow the records. Their lines grow in turn, and the first shows its start at once.
        let mut moves_left = progress.map_or(usize::MAX, |progress| progress.moves);
        let mut is_first_to_grow = moment.is_none();
        for group in state.groups() {
            let line = group[0].line();
            let Some(first) = group[0].evaluated() else {
                group[0].with_parts(self.sketch, |parts| {
                    self.paint_part(line.statement, &parts[0], usize::MAX)
                });
                continue;
            };
            // A line that grows by moves is a group by itself.
            let growth = first.growth;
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
            for evaluated in group.iter().filter_map(ShownLine::evaluated) {
                let is_once = self.sketch.statements[evaluated.line.statement].is_once;
                shown.push(match moment {
                    Some(moment) if is_new => evaluated.parts_at(moment, is_once),
                    _ => &evaluated.parts[..],
                });
            }
            for (index, part) in in_turn(shown) {
                self.paint_part(group[index].line().statement, part, moves);
            }
        }
        self.ramps
    }

    fn paint_part(&mut self, index: usize, part: &Part, moves: usize) {
        let statement = &self.sketch.statements[index];
        let line = LineToPaint {
            index,
            statement,
            label: part.label.as_deref(),
            rank: self.rank(part, index),
            range: part.range.as_deref(),
            ink: None,
            progress: moves,
        };
        let (Some(value), Some(first)) = (&part.by, self.sketch.first_coloured(index)) else {
            return (self.paint)(line, &part.evaluation);
        };
        let scales = self.colours.scales;
        let scale = *self
            .scales_by_line
            .entry(index)
            .or_insert_with(|| by_key(statement).map_or(Scale::none(), |key| scales.get(&key)));
        if statement.extras().colouring.as_ref().is_some_and(|colouring| colouring.is_heat) {
            return self.paint_on_ramp(line, &part.evaluation, scale, value);
        }
        let colouring = self.sketch.statements[first].extras().colouring.as_deref();
        let colours = self.value_colours.entry(first);
        let colour = colours.or_insert_with(|| ValueColours::new(scale, colouring)).of(value);
        let rank = self.rank(part, scale.first_line.min(first));
        self.paint_in_colour(LineToPaint { rank, ..line }, &part.evaluation, colour, value);
    }

    fn paint_on_ramp(
        &mut self,
        line: LineToPaint<'_>,
        evaluation: &Evaluation,
        scale: &Scale,
        value: &str,
    ) {
        let Ramp { range, rank } = Ramp::new(line.range, scale, line.index);
        let ink = Ink::Ramp(ramp_level(number(value).unwrap_or_default(), range) as u32);

        if self.listed.insert(line.rank) {
            let theme = self.colours.theme;
            self.ramps.push(ramp_entry(rank, line.label.unwrap_or(""), range, theme));
        }
        (self.paint)(LineToPaint { label: None, ink: Some(ink), ..line }, evaluation);
    }

    fn paint_in_colour(
        &mut self,
        line: LineToPaint<'_>,
        evaluation: &Evaluation,
        ValueColour { order, ink }: ValueColour,
        value: &str,
    ) {
        let mut coloured = LineToPaint { label: None, ink: Some(ink), ..line };
        let entry;
        // A label that names fields already tells the records apart.
        if line.statement.extras().label.is_none() && line.label.is_some() {
            coloured.label = line.label;
        } else if order < MAX_NAMED_CONTENTS && self.listed.insert(line.rank + order) {
            entry = format!("{} {value}", line.label.unwrap_or(""));
            coloured.label = Some(entry.trim_start());
            coloured.rank += order;
        }
        (self.paint)(coloured, evaluation);
    }

    /// Lines with one label share its entry. One without has the entries of `statement`.
    fn rank(&self, part: &Part, statement: usize) -> usize {
        let Some(label) = &part.label else { return first_rank(statement) };
        if let Some(&first) = self.sketch.labels.get(label) {
            return first_rank(first);
        }
        let first_use = self.colours.summary.filled_labels.get(label);
        first_use.map_or(first_rank(statement), |first| first_rank(first.statement) + first.order)
    }
}
