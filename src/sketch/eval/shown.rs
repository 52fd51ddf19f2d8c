//! The lines that a step shows, each with what it came to.

use std::sync::Arc;

use super::evaluation::Evaluation;
use super::evaluator::CaseContext;
use super::ground::Ground;
use super::lines::{Cost, Evaluated, StepLine, Target, evaluate_line};
use super::parts::Part;
use crate::model::{Cell, CellList, Result};
use crate::sketch::syntax::{Action, Filling, ParsedSketch, Statement};

/// The line counts once, and so does its cell.
const COST_ON_CELL: Cost = Cost { named_cells: 2, drawn_length: 0 };

#[derive(Clone)]
pub(crate) enum ShownLine {
    Evaluated(Arc<Evaluated>),
    /// A fill, a text or an icon on one cell, whatever that holds. Programs write such lines by the
    /// million, so only the cell is kept.
    OnCell {
        statement: usize,
        step: usize,
        cell: Cell,
    },
}

/// Some lines in the order of their groups, which is also that of their steps.
#[derive(Clone, Default)]
pub(super) struct ShownLines {
    lines: Vec<ShownLine>,
    cost: Cost,
}

/// What a statement comes to on one cell, if it is of a kind that the cell's content cannot sway.
fn on_cell(statement: &Statement, cell: Cell) -> Option<Evaluation> {
    let cells = CellList::one(cell);
    match statement.action {
        Action::Fill { filling: filling @ Filling::Plain(_), opacity, .. } => {
            Some(Evaluation::Fill { cells, filling, opacity })
        }
        Action::Text { text: Some(ref text), style, .. } => {
            Some(Evaluation::Text { cells, text: Some(Arc::clone(text)), style })
        }
        Action::Icon { ref style, .. } => Some(Evaluation::Icon { cells, style: style.clone() }),
        _ => None,
    }
}

impl ShownLine {
    /// Evaluates a line that is no edit.
    pub(super) fn new(
        context: &mut CaseContext<'_>,
        line: StepLine,
        ground: &Ground,
        moment: Option<&[u32]>,
    ) -> Result<Self> {
        let sketch = context.sketch();
        let statement = &sketch.statements[line.statement];
        let mut evaluator = context.evaluator(line.statement);
        if let ([term], Some(terrain)) = (statement.action.operands().places, ground.terrain())
            && let Some(cell) = evaluator.lone_cell(term, &terrain.grid)
            && statement.extras().except.is_empty()
            && !sketch.templates.contains_key(&line.statement)
            && on_cell(statement, cell).is_some()
        {
            evaluator.charge(COST_ON_CELL.named_cells)?;
            return Ok(Self::OnCell { statement: line.statement, step: line.step, cell });
        }
        evaluate_line(context, line, Target::Seeing(ground), moment).map(Self::Evaluated)
    }

    pub fn line(&self) -> StepLine {
        match *self {
            Self::Evaluated(ref evaluated) => evaluated.line,
            Self::OnCell { statement, step, .. } => StepLine { statement, step, group: statement },
        }
    }

    /// A line on one cell has none, as it neither grows nor has a caption or a label.
    pub fn evaluated(&self) -> Option<&Evaluated> {
        match self {
            Self::Evaluated(evaluated) => Some(evaluated),
            Self::OnCell { .. } => None,
        }
    }

    pub fn with_parts<T>(&self, sketch: &ParsedSketch, use_parts: impl FnOnce(&[Part]) -> T) -> T {
        match *self {
            Self::Evaluated(ref evaluated) => use_parts(&evaluated.parts),
            Self::OnCell { statement, cell, .. } => {
                let statement = &sketch.statements[statement];
                let part = on_cell(statement, cell)
                    .map(|evaluation| Part::new(statement, evaluation, &[]));
                use_parts(part.as_slice())
            }
        }
    }

    fn cost(&self) -> Cost {
        self.evaluated().map_or(COST_ON_CELL, |evaluated| evaluated.cost)
    }
}

impl ShownLines {
    pub fn all(&self) -> &[ShownLine] {
        &self.lines
    }

    /// Those that come in a step, or later.
    pub fn since(&self, step: usize) -> &[ShownLine] {
        &self.lines[self.lines.partition_point(|shown| shown.line().step < step)..]
    }

    pub fn push(&mut self, shown: ShownLine) {
        self.cost.named_cells += shown.cost().named_cells;
        self.cost.drawn_length += shown.cost().drawn_length;
        self.lines.push(shown);
    }

    /// Takes out those that come in a step, or later.
    pub fn take_since(&mut self, step: usize) -> Vec<ShownLine> {
        let taken = self.lines.split_off(self.lines.len() - self.since(step).len());
        for shown in &taken {
            self.cost.named_cells -= shown.cost().named_cells;
            self.cost.drawn_length -= shown.cost().drawn_length;
        }
        taken
    }

    /// Drops the lines that show only in the latest step.
    pub fn end_step(&mut self, step: usize, sketch: &ParsedSketch) {
        for shown in self.take_since(step) {
            if !sketch.statements[shown.line().statement].is_once {
                self.push(shown);
            }
        }
    }

    /// A line that is kept for another step still has to be painted, so it counts again.
    pub fn charge_again(&self, context: &mut CaseContext<'_>) -> Result<()> {
        context.drawn_length += self.cost.drawn_length;
        if context.try_charge(self.cost.named_cells) {
            return Ok(());
        }
        for shown in &self.lines {
            context.evaluator(shown.line().statement).charge(shown.cost().named_cells)?;
        }
        Ok(())
    }
}

/// The groups of two lists of lines, in one order.
pub(super) fn groups_of<'a>(
    first: &'a [ShownLine],
    second: &'a [ShownLine],
) -> impl Iterator<Item = &'a [ShownLine]> {
    let groups =
        |lines: &'a [ShownLine]| lines.chunk_by(|a, b| a.line().group == b.line().group).peekable();
    let mut first = groups(first);
    let mut second = groups(second);
    std::iter::from_fn(move || {
        let next_of_second = second.peek().map_or(usize::MAX, |group| group[0].line().group);
        first.next_if(|group| group[0].line().group < next_of_second).or_else(|| second.next())
    })
}
