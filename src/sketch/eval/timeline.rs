//! What all steps of a sketch have in common on one case. Working it out checks every line.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::resolve::{Context, Resolver, window};
use super::search::UNREACHED;
use super::step::{Evaluated, Evaluation, StepLine, StepState};
use super::terrain::{Terrain, is_empty};
use crate::input::number;
use crate::model::{Cell, Result, Warning};
use crate::sketch::paint::ValueRange;
use crate::sketch::plain::widest;
use crate::sketch::syntax::{Places, Statement, Switch, Verb};

#[derive(Default)]
pub(crate) struct Timeline {
    pub cues: Vec<StepLine>,
    /// For each `step`, the number of its last frame. `grow` gives a step several.
    pub last_frames: Vec<usize>,
    /// For each `step` that has a caption, its statement.
    pub captions: BTreeMap<usize, usize>,
    /// By statement, so that a number or a content keeps its colour from step to step.
    pub spreads: BTreeMap<usize, ValueRange>,
    pub contents: BTreeMap<usize, BTreeSet<Box<str>>>,
    pub widest_texts: Vec<String>,
    pub outside: Vec<Cell>,
    pub warnings: Vec<Warning>,
    /// The statements whose route has been reported missing.
    unrouted: BTreeSet<usize>,
}

impl Timeline {
    /// Returns the last stage too, as that is the one most often drawn.
    pub fn new(
        context: &mut Context<'_>,
        ground: &Arc<Terrain>,
        has_own_text: bool,
    ) -> Result<(Self, StepState)> {
        let (mut timeline, mut last_step) = (Self::default(), 0);
        let statements = &context.sources.script.statements;
        for (number, statement) in statements.iter().enumerate() {
            if statement.cases.as_ref().is_some_and(|cases| !cases.contains(context.case.number()))
            {
                continue;
            }
            match statement.verb {
                Verb::Step => last_step += 1,
                Verb::Caption => drop(timeline.captions.insert(last_step, number)),
                _ => timeline.cues.push(StepLine { statement: number, step: last_step }),
            }
        }
        timeline.forecast(context, ground, last_step)?;

        let mut stage = StepState::new(context, ground, &timeline.cues, 0, None)?;
        timeline.learn(context, &stage, true, has_own_text);
        for step in 1..=last_step {
            let next = StepState::new(context, ground, &timeline.cues, step, Some(&stage))?;
            timeline.learn(
                context,
                &next,
                !Arc::ptr_eq(&next.terrain, &stage.terrain),
                has_own_text,
            );
            stage = next;
        }
        timeline.outside.sort_unstable();
        timeline.outside.dedup();
        Ok((timeline, stage))
    }

    /// Refuses at once what would pass the limit by its rectangles alone.
    fn forecast(
        &self,
        context: &mut Context<'_>,
        ground: &Terrain,
        last_step: usize,
    ) -> Result<()> {
        let (sources, whole) = (context.sources, ground.is_solid.len());
        for cue in &self.cues {
            let statement = &sources.script.statements[cue.statement];
            let covers_grid = matches!(
                statement.verb,
                Verb::Distances | Verb::Route | Verb::Regions | Verb::Beam | Verb::Values
            );
            let mut cells = if covers_grid { whole } else { 0 };
            for term in statement.terms() {
                cells += match term.value.places {
                    Places::All => whole,
                    Places::Between(corners) => {
                        window(corners, context.coordinates, &ground.grid).cell_count().min(whole)
                    }
                    _ => 0,
                };
            }
            let steps = if statement.has(Switch::Once) { 1 } else { last_step + 1 - cue.step };
            let total = (cells.max(1) as u64).saturating_mul(steps as u64);
            Resolver { context, statement, number: cue.statement }.charge(total)?;
        }
        context.named = 0;
        Ok(())
    }

    fn learn(
        &mut self,
        context: &Context<'_>,
        stage: &StepState,
        is_new_terrain: bool,
        has_own_text: bool,
    ) {
        let script = &context.sources.script;
        let first_frame = self.last_frames.last().map_or(0, |last| last + 1);
        self.last_frames.push(first_frame + stage.growth());
        for item in stage.items.iter().filter(|item| is_new_terrain || item.cue.step == stage.step)
        {
            let statement = &script.statements[item.cue.statement];
            self.learn_item(statement, item, &stage.terrain);
            if matches!(item.found, Evaluation::NoRoute) && self.unrouted.insert(item.cue.statement)
            {
                let message = format!("case {} has no such route", context.case.number());
                self.warnings.push(script.warning(statement.origin, &message));
            }
        }
        if is_new_terrain && has_own_text {
            self.learn_own_texts(&script.statements, stage);
        }
    }

    fn add_texts<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        let new = widest(texts);
        if new.iter().any(|text| !self.widest_texts.contains(text)) {
            self.widest_texts = widest(self.widest_texts.iter().chain(&new).map(String::as_str));
        }
    }

    fn learn_item(&mut self, statement: &Statement, item: &Evaluated, terrain: &Terrain) {
        let key = item.cue.statement;
        match &item.found {
            Evaluation::Cells(cells) => {
                self.outside.extend(cells.iter().filter(|&&cell| !terrain.grid.contains(cell)));
                let inside = cells.iter().copied().filter(|&cell| terrain.grid.contains(cell));
                if statement.has(Switch::Heat) {
                    let spread = self.spreads.entry(key).or_insert(ValueRange::EMPTY);
                    inside.filter_map(|cell| terrain.number_of(cell)).for_each(|it| spread.add(it));
                } else if statement.has(Switch::Auto) {
                    let contents = BTreeSet::from_iter(inside.map(|cell| terrain.content_of(cell)));
                    let texts =
                        contents.into_iter().map(|content| &terrain.table.contents[content]);
                    self.contents
                        .entry(key)
                        .or_default()
                        .extend(texts.filter(|it| !is_empty(it)).cloned());
                } else if statement.verb == Verb::Text && statement.size.is_none() {
                    // Numbers that are written one by one make a table too.
                    self.add_texts(
                        statement.text().filter(|text| number(text).is_some()).into_iter(),
                    );
                }
            }
            Evaluation::Values(values) => {
                let mut is_used = Vec::new();
                for &entry in values.entries.iter().filter(|&&entry| entry != UNREACHED) {
                    is_used.resize(is_used.len().max(entry as usize + 1), false);
                    is_used[entry as usize] = true;
                }
                let mut used = (0..is_used.len() as u32).filter(|&entry| is_used[entry as usize]);
                let spread = self.spreads.entry(key).or_insert(ValueRange::EMPTY);
                used.clone().filter_map(|entry| values.number(entry)).for_each(|it| spread.add(it));
                match &values.texts {
                    _ if statement.size.is_some() => {}
                    Some(texts) => self.add_texts(used.map(|entry| &*texts[entry as usize])),
                    None => self.add_texts(
                        used.next_back().map(|it| values.text(it)).as_deref().into_iter(),
                    ),
                }
            }
            Evaluation::Groups(groups, _) if statement.has(Switch::Numbered) => {
                self.add_texts([groups.len().to_string().as_str()].into_iter());
            }
            Evaluation::Rays(rays) => {
                let before = rays[0].cell.moved(rays[0].arriving.opposite().step());
                self.outside.extend((!terrain.grid.contains(before)).then_some(before));
            }
            _ => {}
        }
    }

    /// The cells' own texts count only where no line takes their place for good.
    fn learn_own_texts(&mut self, statements: &[Statement], stage: &StepState) {
        let terrain = &stage.terrain;
        let mut is_hidden = terrain.is_solid.clone();
        for item in &stage.items {
            let statement = &statements[item.cue.statement];
            if statement.has(Switch::Once) || statement.has(Switch::Grow) {
                continue;
            }
            match &item.found {
                Evaluation::Cells(cells) if matches!(statement.verb, Verb::Text | Verb::Icon) => {
                    for &cell in cells.iter().filter(|&&cell| terrain.grid.contains(cell)) {
                        is_hidden[terrain.index_of(cell)] =
                            statement.verb == Verb::Icon || statement.text().is_some();
                    }
                }
                Evaluation::Values(values) => {
                    for (is_hidden, &entry) in is_hidden.iter_mut().zip(&values.entries) {
                        *is_hidden |= entry != UNREACHED;
                    }
                }
                _ => {}
            }
        }
        let mut is_shown = vec![false; terrain.table.contents.len()];
        for (&content, is_hidden) in terrain.table.cells.iter().zip(is_hidden) {
            is_shown[content as usize] |= !is_hidden;
        }
        let contents = terrain.table.contents.iter().zip(is_shown);
        self.add_texts(
            contents
                .filter(|(it, is_shown)| *is_shown && terrain.is_written(it))
                .map(|(it, _)| &**it),
        );
    }
}
