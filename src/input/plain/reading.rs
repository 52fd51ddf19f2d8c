//! A whole file, read under one form.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::cut::Cut;
use super::form::{Extra, Fit, Form, exact};
use super::grid_span::GridSpan;
use super::header::Header;
use super::survey::Survey;
use super::widths::PAIR;

/// One way to divide a file into grids and other lines.
#[derive(Clone)]
pub(super) struct Reading {
    /// `None` where no header announces the grids.
    pub form: Option<Form>,
    /// There is at least one.
    pub grids: Vec<GridSpan>,
    pub cases: usize,
    pub asides: Vec<Aside>,
    /// The index just past the last line looked at.
    pub end: usize,
    /// How many cases start after lines that nothing accounts for.
    pub resumed: usize,
}

/// Lines that are neither a header nor a row.
#[derive(Clone)]
pub(super) struct Aside {
    pub lines: Range<usize>,
    pub account: Account,
}

/// Why the reading expects some lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Account {
    /// They stand above the first case.
    Preamble,
    /// A number in the file counts them.
    Counted,
    /// Every case has such lines.
    Usual,
    /// Nothing accounts for them.
    Unexplained,
}

impl Extra {
    fn account(self) -> Account {
        match self {
            Self::Counted(_) | Self::OwnCount => Account::Counted,
            Self::Rest => Account::Unexplained,
            Self::Nothing | Self::Lines(_) | Self::Numbers | Self::Grids => Account::Usual,
        }
    }
}

impl Reading {
    pub fn empty(form: Option<Form>) -> Self {
        Self { form, grids: Vec::new(), cases: 0, asides: Vec::new(), end: 0, resumed: 0 }
    }

    /// Reads the cases that start before the line at `horizon`.
    pub fn under(survey: &Survey<'_>, form: Form, horizon: usize) -> Self {
        let mut reading = Self::empty(Some(form));
        reading.pass_over(form.start, Account::Preamble);
        let horizon = horizon.min(survey.lines.len());
        let mut line = form.start;
        while line < horizon {
            match form.fit(survey, line) {
                Some(fit) if line == reading.end || reading.is_alike(survey, &fit.grid) => {
                    if line > reading.end {
                        reading.resumed += 1;
                    }
                    reading.pass_over(line, Account::Unexplained);
                    reading.add_case(survey, &form, fit, horizon);
                    line = reading.end;
                }
                _ => line += 1,
            }
        }
        reading.finish(survey, horizon);
        reading
    }

    /// Takes a last line such as `0 0`, or else sets the lines up to `end` aside.
    pub fn finish(&mut self, survey: &Survey<'_>, end: usize) {
        if self.end + 1 == survey.lines.len() && is_terminator(survey, self.end) {
            self.end += 1;
        }
        self.pass_over(end, Account::Unexplained);
    }

    /// The cases' header. Where they have none, it has no words.
    pub fn header(&self) -> Header {
        self.form.map(|form| form.header).unwrap_or_default()
    }

    /// Sets the lines up to `end` aside.
    pub fn pass_over(&mut self, end: usize, account: Account) {
        if end > self.end {
            self.asides.push(Aside { lines: self.end..end, account });
            self.end = end;
        }
    }

    pub fn add_grid(&mut self, grid: GridSpan) {
        self.end = grid.rows.end;
        self.grids.push(grid);
    }

    fn add_case(&mut self, survey: &Survey<'_>, form: &Form, fit: Fit, horizon: usize) {
        let Fit { words, lead, grid } = fit;
        let rows = grid.rows.len();
        let columns = grid.columns;
        self.cases += 1;
        self.end = lead.start;
        self.pass_over(lead.end, form.lead.account());
        self.add_grid(grid);
        while form.tail == Extra::Grids
            && self.end < horizon
            && form.fit(survey, self.end).is_none()
        {
            let Some(next) = further_grid(survey, form, self.end, rows, columns) else { break };
            self.add_grid(next);
        }
        if let Some(end) = form.tail.end(survey, self.end, &words) {
            let end = if form.tail == Extra::Rest { end.min(horizon) } else { end };
            self.pass_over(end, form.tail.account());
        }
    }

    /// Whether a grid is made of the same stuff as the first.
    fn is_alike(&self, survey: &Survey<'_>, grid: &GridSpan) -> bool {
        let first = self.grids[0].first_row(survey);
        let other = grid.first_row(survey);
        first.is_numbers == other.is_numbers && (first.is_moves || !is_odd_line(survey, grid))
    }

    /// The characters in the grids.
    pub fn alphabet(&self, survey: &Survey<'_>) -> Alphabet {
        let mut alphabet = Alphabet::default();
        for grid in &self.grids {
            alphabet.add(survey.alphabet(grid.rows.clone()));
        }
        alphabet
    }

    /// Whether the grids are tables of numbers, which other data is easily mistaken for.
    pub fn is_of_numbers(&self, survey: &Survey<'_>) -> bool {
        survey.lines[self.grids[0].rows.clone()].iter().all(|row| row.is_numbers)
    }

    pub fn has_only_single_rows(&self) -> bool {
        self.grids.iter().all(|grid| grid.rows.len() == 1)
    }

    pub fn has_same_grids(&self, other: &Self) -> bool {
        self.grids.len() == other.grids.len()
            && self.grids.iter().zip(&other.grids).all(|(ours, theirs)| ours.is_same_grid(theirs))
    }
}

/// The grid that starts on a line with no header of its own, if it has the size of the one before.
fn further_grid(
    survey: &Survey<'_>,
    form: &Form,
    first: usize,
    rows: usize,
    columns: usize,
) -> Option<GridSpan> {
    for cut in [form.cut, Cut::Trimmed, Cut::Words] {
        if survey.allows(cut)
            && let Some(grid) = exact(survey, first, first, Some(rows), Some(columns), cut)
        {
            // Two numbers to a line are places, not another grid.
            return (grid.cut == form.cut || grid.columns > PAIR).then_some(grid);
        }
    }
    None
}

/// Whether a grid is a single line of moves or one that ends the file, and so hardly a grid.
fn is_odd_line(survey: &Survey<'_>, grid: &GridSpan) -> bool {
    let line = grid.rows.start;
    let is_end = line + 1 == survey.lines.len() && is_terminator(survey, line);
    grid.rows.len() == 1 && (survey.lines[line].is_moves || is_end)
}

/// Whether a line is one such as `0 0` or `-1`.
pub(super) fn is_terminator(survey: &Survey<'_>, line: usize) -> bool {
    let mut words = survey.line(&survey.lines[line]).trimmed().split_whitespace();
    words.all(|word| word == "0" || word == "-1")
}

/// Whether the first or the last of some rows is something else that only has their width.
pub(super) fn is_stranger(survey: &Survey<'_>, rows: Range<usize>, row: usize) -> bool {
    let rest = if row == rows.start { row + 1..rows.end } else { rows.start..row };
    let line = &survey.lines[row];
    let others = &survey.lines[rest.clone()];
    if others.is_empty() || line.width(Cut::Trimmed) <= 1 || survey.is_in_only_spreadsheet(row) {
        return false;
    }
    let alphabet = survey.alphabet(rest);
    let is_only_moves = line.is_moves && !others.iter().any(|other| other.is_moves);
    if line.is_moves && alphabet.has_symbols() && !line.alphabet.is_within(alphabet) {
        return is_only_moves;
    }
    let are_others_solid = others.iter().all(|other| other.width(Cut::Words) == 1);
    let differs = is_only_moves
        || others.iter().all(|other| other.is_numbers != line.is_numbers)
        || (are_others_solid && line.width(Cut::Words) > 1);
    differs && !line.alphabet.meets(alphabet)
}
