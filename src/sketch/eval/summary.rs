//! What the steps of a sketch show in all, so that colours and sizes stay the same through them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::bulges::Bulges;
use super::evaluation::Evaluation;
use super::ground::Ground;
use super::parts::Part;
use super::scales::{add_own_contents, by_key, ramp_key};
use super::spills::Spills;
use super::step::StepState;
use super::terrain::{Terrain, is_empty_content};
use super::values::Values;
use super::widest::WidestTexts;
use super::wordings::Wordings;
use crate::diagram::{ScaleKey, ScaleValue, Scales};
use crate::input::number;
use crate::model::{Cell, CellList, Error, Result, grouped};
use crate::sketch::syntax::{Colouring, Filling, ParsedSketch, Statement, TextStyle};

/// A content with a colour of its own takes some 500 bytes.
const MAX_COLOURED_CONTENTS: usize = 2_000_000;

#[derive(Default)]
pub(crate) struct Summary {
    pub scales: Scales,
    /// By statement, the contents that it gives a colour each.
    pub contents: BTreeMap<usize, BTreeSet<Box<str>>>,
    /// The labels that fields gave.
    pub filled_labels: BTreeMap<Arc<str>, FirstUse>,
    pub widest_texts: WidestTexts,
    /// The cells outside the grid on which something is drawn.
    pub outside: BTreeSet<Cell>,
    pub bulges: Bulges,
    pub spills: Spills,
    pub wordings: Wordings,
    /// The words of the headings over and under the grid, which have the room of a cell.
    pub level_headings: WidestTexts,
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
    /// Refuses a line with which there are too many labels or colours.
    pub(super) fn add_line(
        &mut self,
        index: usize,
        parts: &[Part],
        ground: &Ground,
        sketch: &ParsedSketch,
    ) -> Result<()> {
        let statement = &sketch.statements[index];
        for part in parts {
            match (&part.evaluation, ground) {
                (Evaluation::NoRoute, _) if self.known_unrouted.insert(index) => {
                    self.unrouted.push(index)
                }
                (Evaluation::OnPlane(shape), Ground::Plane(plane)) => {
                    self.spills.add_on_plane(shape, plane)
                }
                (Evaluation::OnGraph(shape), _) => self.spills.add_on_graph(shape),
                (evaluation, Ground::Grid(terrain)) => {
                    self.add_part(index, statement, part, terrain).map_err(|error| {
                        sketch.place(error, statement.address, statement.offset)
                    })?;
                    self.bulges.add_evaluation(evaluation, terrain, statement.grows);
                }
                (_, Ground::Plane(_) | Ground::Graph { .. }) => {}
            }
            if let Some(label) = &part.label
                && statement.extras().label.is_none()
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
        self.add_values_of_by(index, statement, parts);
        Ok(())
    }

    fn add_values_of_by(&mut self, index: usize, statement: &Statement, parts: &[Part]) {
        let Some(key) = by_key(statement) else { return };
        let is_heat =
            statement.extras().colouring.as_ref().is_some_and(|colouring| colouring.is_heat);
        let scale = self.scales.of_line(key, index);
        for part in parts.iter().filter(|part| part.range.is_none()) {
            let Some(value) = &part.by else { continue };
            if is_heat {
                scale.range.add(number(value).unwrap_or_default());
            } else {
                scale.values.insert(ScaleValue::of_number_or_text(Arc::clone(value)));
            }
        }
    }

    /// A ramp whose ends are stated is no part of a shared one.
    fn add_part(
        &mut self,
        index: usize,
        statement: &Statement,
        part: &Part,
        terrain: &Terrain,
    ) -> Result<()> {
        match &part.evaluation {
            Evaluation::Text { cells, text, style } => {
                self.add_outside(cells.iter(), terrain);
                // Numbers that are written one by one make a table too.
                if let Some(text) = text
                    && style.size.is_none()
                    && number(text).is_some()
                {
                    self.widest_texts.add(text);
                }
            }
            Evaluation::Fill { cells, filling, .. } => {
                self.add_outside(cells.iter(), terrain);
                match filling {
                    Filling::Heat if part.range.is_none() => {
                        self.add_numbers(index, statement, cells, terrain)
                    }
                    Filling::Auto => {
                        let colouring = statement.extras().colouring.as_deref();
                        self.add_contents(index, cells, terrain, colouring)?
                    }
                    Filling::Heat | Filling::Plain(_) | Filling::Checker(_) => {}
                }
            }
            Evaluation::CornerText { cells, .. } | Evaluation::Icon { cells, .. } => {
                self.add_outside(cells.iter(), terrain)
            }
            Evaluation::Path { stops, .. } => self.add_outside(stops.iter().copied(), terrain),
            Evaluation::Values { values, style } => {
                let used = values.used_entries();
                if part.range.is_none() {
                    let scale = self.scales.of_line(ramp_key(statement, style.is_heat), index);
                    for number in used.iter().filter_map(|&entry| values.number(entry)) {
                        scale.range.add(number);
                    }
                }
                self.add_values(values, used, style.text);
            }
            Evaluation::Regions { groups, style } => {
                if style.is_numbered {
                    self.widest_texts.add(&groups.len().to_string());
                }
            }
            Evaluation::Headings { side, stacks, style } => {
                if side.is_level() && style.size.is_none() {
                    stacks.iter().flatten().for_each(|word| self.level_headings.add(word));
                }
            }
            // The figure finds room for these.
            Evaluation::Labels { .. } => {}
            Evaluation::Beam { rays, .. } => self.add_outside([rays[0].cell_before()], terrain),
            // These stay inside the grid, and have neither text nor a ramp.
            Evaluation::Nothing
            | Evaluation::NoRoute
            | Evaluation::OnPlane(_)
            | Evaluation::OnGraph(_)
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
        Ok(())
    }

    fn add_outside(&mut self, cells: impl IntoIterator<Item = Cell>, terrain: &Terrain) {
        self.outside.extend(cells.into_iter().filter(|&cell| !terrain.grid.contains(cell)));
    }

    fn add_numbers(
        &mut self,
        index: usize,
        statement: &Statement,
        cells: &CellList,
        terrain: &Terrain,
    ) {
        let scale = self.scales.of_line(ramp_key(statement, true), index);
        for number in cells.iter().filter_map(|cell| terrain.number_of(cell)) {
            scale.range.add(number);
        }
    }

    fn add_contents(
        &mut self,
        statement: usize,
        cells: &CellList,
        terrain: &Terrain,
        colouring: Option<&Colouring>,
    ) -> Result<()> {
        let inside = cells.iter().filter(|&cell| terrain.grid.contains(cell));
        let held: BTreeSet<usize> = inside.map(|cell| terrain.content_of(cell)).collect();
        let texts = held.into_iter().map(|content| &terrain.table.contents[content]);
        let contents = self.contents.entry(statement).or_default();
        let is_chosen =
            |text: &str| colouring.is_some_and(|chosen| chosen.chosen_for(text).is_some());
        let scale = self.scales.of_line(ScaleKey::Contents, statement);
        for text in texts.filter(|text| !is_empty_content(text) || is_chosen(text)) {
            if contents.insert(text.clone()) {
                scale.values.insert(ScaleValue::of_text((**text).into()));
            }
            if scale.values.len() > MAX_COLOURED_CONTENTS {
                let limit = grouped(MAX_COLOURED_CONTENTS);
                let cause =
                    format!("this is past the limit of {limit} contents with a colour each");
                return Err(Error::limit(cause).with_help("colour numbers with `heat`"));
            }
        }
        Ok(())
    }

    fn add_values(&mut self, values: &Values, used: Vec<u32>, style: TextStyle) {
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
    pub(super) fn add_own_texts(
        &mut self,
        state: &StepState,
        terrain: &Terrain,
        sketch: &ParsedSketch,
    ) {
        add_own_contents(&mut self.scales, terrain);
        let mut is_hidden = terrain.is_solid.clone();
        for shown in state.drawn_lines() {
            let statement = &sketch.statements[shown.line().statement];
            if !statement.is_once && !statement.grows {
                shown.with_parts(sketch, |parts| {
                    for part in parts {
                        part.evaluation.hide_own_texts(&mut is_hidden, terrain);
                    }
                });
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
