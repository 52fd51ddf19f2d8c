//! Which lists, ranges and conditions repeat a whole line, and which only gather within it.

use super::blanks::{Blanks, PlaceWord};
use super::clauses::{Clauses, Condition, Range};
use super::error::SyntaxError;
use super::expression::{Expression, Named};
use super::loops::{Loops, varies_of};

/// A table takes this many levels at most: its rows and its columns.
const TABLE_LEVELS: usize = 2;

pub(crate) struct Repetition {
    /// The line is written out once for each round of these.
    pub line: Loops,
    /// Those of each gathered blank.
    pub gathered: Vec<Loops>,
    /// Those of the table's rows and columns.
    pub table: Loops,
}

/// A part of a line that takes a whole list at once.
struct Gatherer {
    named: Named,
    /// The levels before this one are the line's own.
    first_level: usize,
    ranges: Vec<Range>,
    conditions: Vec<Condition>,
}

impl Repetition {
    pub(super) fn new(blanks: &Blanks, clauses: &Clauses) -> Result<Self, SyntaxError> {
        let places: Vec<&PlaceWord> = blanks.gathered.iter().map(|blank| &blank.place).collect();
        let gathered_variables = variables_only_in(&places, blanks, &clauses.ranges);
        let line_ranges = ranges_among(&clauses.ranges, !gathered_variables);
        let mut line =
            Named::by(blanks.own().chain(line_ranges.iter().flat_map(|range| &range.ends)));

        let mut gatherers = Vec::new();
        for place in places {
            let variables = with_their_ranges(place.expressions(), &clauses.ranges);
            let ranges = ranges_among(&clauses.ranges, variables & gathered_variables);
            gatherers.push(Gatherer::of_places(place, ranges, &line));
        }
        gatherers.extend(blanks.table.iter().map(|table| Gatherer::of_table(table, &mut line)));

        let mut line_conditions = Vec::new();
        for condition in &clauses.conditions {
            if !give_to_gatherers(condition, &mut gatherers, &line) {
                line_conditions.push(condition.clone());
            }
        }
        for side in line_conditions.iter().flat_map(|condition| &condition.sides) {
            line.add(side);
        }

        let mut gathered = Vec::new();
        for Gatherer { named, first_level, ranges, conditions } in gatherers {
            gathered.push(Loops::new(&named, first_level..named.varies.depth, ranges, conditions)?);
        }
        let table = gathered.pop_if(|_| blanks.table.is_some()).unwrap_or_default();
        let line = Loops::new(&line, 0..line.varies.depth, line_ranges, line_conditions)?;
        Ok(Self { line, gathered, table })
    }
}

impl Gatherer {
    /// Its innermost list is always gathered. One further out is the line's, if that names it too.
    fn of_places(place: &PlaceWord, ranges: Vec<Range>, line: &Named) -> Self {
        let ends = ranges.iter().flat_map(|range| &range.ends);
        let named = Named::by(place.expressions().chain(ends));
        let outer_levels = named.varies.depth.saturating_sub(usize::from(ranges.is_empty()));
        let is_shared = |&level: &usize| match named.level(level) {
            Some(_) => level < outer_levels && named.shares_list(line, level),
            None => level < line.varies.depth,
        };
        let first_level = (0..named.varies.depth).take_while(is_shared).count();
        Self { named, first_level, ranges, conditions: Vec::new() }
    }

    /// It takes the lists that the line does not run over. Those past two repeat the line.
    fn of_table(table: &Expression, line: &mut Named) -> Self {
        let named = Named::by([table]);
        let depth = named.varies.depth;
        // In `cells i,j {t}`, there is no other list for `i` and `j` to count.
        let is_counted = |level: usize| level < line.varies.depth && line.level(level).is_none();
        let is_shared = |&level: &usize| match named.level(level) {
            Some(_) if is_counted(level) => true,
            Some(own) => own.lists[0].is_implied || named.shares_list(line, level),
            None => true,
        };
        let shared = (0..depth).take_while(is_shared).count();
        let first_level = shared.max(depth.saturating_sub(TABLE_LEVELS));
        line.add_outer_levels(&named, first_level);
        Self { named, first_level, ranges: Vec::new(), conditions: Vec::new() }
    }

    /// Whether a condition names a range or a list that this gathers and the line does not.
    fn is_named_by(&self, condition: &Named, line: &Named) -> bool {
        let is_named = |range: &Range| condition.varies.variables & 1 << range.variable != 0;
        let is_only_ours =
            |level| self.named.shares_list(condition, level) && !line.shares_list(condition, level);
        self.ranges.iter().any(is_named)
            || (self.first_level..self.named.varies.depth).any(is_only_ours)
    }

    /// Whether a condition's list can only run beside one that this gathers.
    fn runs_beside(&self, condition: &Named, line: &Named) -> bool {
        (line.varies.depth + 1..=self.named.varies.depth).contains(&condition.varies.depth)
    }
}

/// Returns whether any of them took it.
fn give_to_gatherers(condition: &Condition, gatherers: &mut [Gatherer], line: &Named) -> bool {
    let named = Named::by(&condition.sides);
    let has_owner = gatherers.iter().any(|gatherer| gatherer.is_named_by(&named, line));
    let mut is_taken = false;
    for gatherer in gatherers {
        let takes = if has_owner {
            gatherer.is_named_by(&named, line)
        } else {
            gatherer.runs_beside(&named, line)
        };
        if takes {
            condition.sides.iter().for_each(|side| gatherer.named.add(side));
            gatherer.conditions.push(condition.clone());
            is_taken = true;
        }
    }
    is_taken
}

/// The variables that some expressions name, and those that their ranges name in turn.
fn with_their_ranges<'a>(
    expressions: impl Iterator<Item = &'a Expression>,
    ranges: &[Range],
) -> u32 {
    let mut variables = varies_of(expressions).variables;
    for range in ranges.iter().rev() {
        if variables & 1 << range.variable != 0 {
            variables |= varies_of(&range.ends).variables;
        }
    }
    variables
}

fn variables_only_in(places: &[&PlaceWord], blanks: &Blanks, ranges: &[Range]) -> u32 {
    let gathered = with_their_ranges(places.iter().flat_map(|place| place.expressions()), ranges);
    let other_ranges = ranges_among(ranges, !gathered);
    let other_ends = other_ranges.iter().flat_map(|range| &range.ends);
    gathered & !with_their_ranges(blanks.own().chain(&blanks.table).chain(other_ends), ranges)
}

fn ranges_among(ranges: &[Range], variables: u32) -> Vec<Range> {
    ranges.iter().filter(|range| variables & 1 << range.variable != 0).cloned().collect()
}
