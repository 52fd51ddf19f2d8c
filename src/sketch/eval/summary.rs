//! What the steps of a sketch show in all, so that colours and sizes stay the same through them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::evaluation::Evaluation;
use super::lines::Evaluated;
use super::step::StepState;
use super::terrain::{Terrain, is_empty_content};
use super::value_range::ValueRange;
use super::values::Values;
use super::widest::WidestTexts;
use crate::input::number;
use crate::model::{Cell, Result};
use crate::sketch::syntax::{Colouring, Filling, ParsedSketch, TextStyle};

#[derive(Default)]
pub(crate) struct Summary {
    /// By statement, the numbers that its ramp has to show.
    pub ranges: BTreeMap<usize, ValueRange>,
    /// By statement, the contents that it gives a colour each.
    pub contents: BTreeMap<usize, BTreeSet<Box<str>>>,
    /// The values of `by=`, under the first statement that has their colouring.
    pub by_values: BTreeMap<usize, FxHashSet<Arc<str>>>,
    /// The labels that fields gave.
    pub filled_labels: BTreeMap<Arc<str>, FirstUse>,
    pub widest_texts: WidestTexts,
    /// The cells outside the grid on which something is drawn.
    pub outside: BTreeSet<Cell>,
    /// The statements that found no route, in the order in which they failed.
    pub unrouted: Vec<usize>,
    known_unrouted: BTreeSet<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct FirstUse {
    pub statement: usize,
    /// How many such labels came before it.
    pub order: usize,
}

impl Summary {
    /// Refuses a line with which there are too many labels.
    pub(super) fn add_line(
        &mut self,
        evaluated: &Evaluated,
        terrain: &Terrain,
        sketch: &ParsedSketch,
    ) -> Result<()> {
        let index = evaluated.line.statement;
        let statement = &sketch.statements[index];
        for part in &evaluated.parts {
            self.add_evaluation(index, &part.evaluation, terrain, statement.colouring.as_deref());
            if let Some(label) = &part.label
                && statement.label.is_none()
                && !sketch.labels.contains_key(label)
            {
                let order = self.filled_labels.len();
                self.filled_labels
                    .entry(Arc::clone(label))
                    .or_insert(FirstUse { statement: index, order });
                sketch
                    .check_label_count(sketch.labels.len() + self.filled_labels.len(), statement)?;
            }
        }
        if let Some(first) = sketch.first_coloured(index) {
            let values = evaluated.parts.iter().filter_map(|part| part.by.clone());
            self.by_values.entry(first).or_default().extend(values);
        }
        Ok(())
    }

    fn add_evaluation(
        &mut self,
        statement: usize,
        evaluation: &Evaluation,
        terrain: &Terrain,
        colouring: Option<&Colouring>,
    ) {
        match evaluation {
            Evaluation::NoRoute => {
                if self.known_unrouted.insert(statement) {
                    self.unrouted.push(statement);
                }
            }
            Evaluation::Fill { cells, filling, .. } => {
                self.add_outside(cells, terrain);
                match filling {
                    Filling::Heat => self.add_numbers(statement, cells, terrain),
                    Filling::Auto => self.add_contents(statement, cells, terrain, colouring),
                    Filling::Plain(_) | Filling::Checker(_) => {}
                }
            }
            Evaluation::Text { cells, text, style } => {
                self.add_outside(cells, terrain);
                // Numbers that are written one by one make a table too.
                if let Some(text) = text
                    && style.size.is_none()
                    && number(text).is_some()
                {
                    self.widest_texts.add(text);
                }
            }
            Evaluation::CornerText { cells, .. }
            | Evaluation::Icon { cells, .. }
            | Evaluation::Path { stops: cells, .. } => self.add_outside(cells, terrain),
            Evaluation::Values { values, style } => self.add_values(statement, values, style.text),
            Evaluation::Regions { groups, style } => {
                if style.is_numbered {
                    self.widest_texts.add(&groups.len().to_string());
                }
            }
            Evaluation::Beam { rays, .. } => self.add_outside(&[rays[0].cell_before()], terrain),
            // These stay inside the grid, and have neither text nor a ramp.
            Evaluation::Nothing
            | Evaluation::Caption(_)
            | Evaluation::Block { .. }
            | Evaluation::Open { .. }
            | Evaluation::Written { .. }
            | Evaluation::Outline { .. }
            | Evaluation::Piece { .. }
            | Evaluation::Band { .. }
            | Evaluation::Area { .. }
            | Evaluation::Walls { .. } => {}
        }
    }

    fn add_outside(&mut self, cells: &[Cell], terrain: &Terrain) {
        self.outside.extend(cells.iter().filter(|&&cell| !terrain.grid.contains(cell)));
    }

    fn add_numbers(&mut self, statement: usize, cells: &[Cell], terrain: &Terrain) {
        let range = self.ranges.entry(statement).or_insert(ValueRange::EMPTY);
        for number in cells.iter().filter_map(|&cell| terrain.number_of(cell)) {
            range.add(number);
        }
    }

    fn add_contents(
        &mut self,
        statement: usize,
        cells: &[Cell],
        terrain: &Terrain,
        colouring: Option<&Colouring>,
    ) {
        let inside = cells.iter().filter(|&&cell| terrain.grid.contains(cell));
        let held: BTreeSet<usize> = inside.map(|&cell| terrain.content_of(cell)).collect();
        let texts = held.into_iter().map(|content| &terrain.table.contents[content]);
        let contents = self.contents.entry(statement).or_default();
        let is_chosen =
            |text: &str| colouring.is_some_and(|chosen| chosen.chosen_for(text).is_some());
        contents.extend(texts.filter(|text| !is_empty_content(text) || is_chosen(text)).cloned());
    }

    fn add_values(&mut self, statement: usize, values: &Values, style: TextStyle) {
        let used = values.used_entries();
        let range = self.ranges.entry(statement).or_insert(ValueRange::EMPTY);
        for number in used.iter().filter_map(|&entry| values.number(entry)) {
            range.add(number);
        }
        if style.size.is_some() {
            return;
        }
        if let Some(texts) = &values.texts {
            for entry in used {
                self.widest_texts.add(&texts[entry as usize]);
            }
        } else if let Some(&greatest) = used.last() {
            self.widest_texts.add(&values.text(greatest));
        }
    }

    /// The cells' own texts count only where no line takes their place for good.
    pub(super) fn add_own_texts(&mut self, state: &StepState, sketch: &ParsedSketch) {
        let terrain = &state.terrain;
        let mut is_hidden = terrain.is_solid.clone();
        for evaluated in &state.lines {
            let statement = &sketch.statements[evaluated.line.statement];
            if !statement.is_once && !statement.grows {
                for part in &evaluated.parts {
                    part.evaluation.hide_own_texts(&mut is_hidden, terrain);
                }
            }
        }
        let mut is_shown = vec![false; terrain.table.contents.len()];
        for (&content, is_hidden) in terrain.table.cells.iter().zip(is_hidden) {
            is_shown[content as usize] |= !is_hidden;
        }
        for (text, is_shown) in terrain.table.contents.iter().zip(is_shown) {
            if is_shown && terrain.is_written(text) {
                self.widest_texts.add(text);
            }
        }
    }
}
