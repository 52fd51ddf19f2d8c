//! What a room is made of, and what makes one valid.

use crate::input::Line;
use crate::input::contest::{Flaw, Syntax};
use crate::model::Cell;

pub(super) const WALL: u8 = b'x';
pub(super) const ENTRY: u8 = b'*';
pub(super) const FLOOR: u8 = b'.';
pub(super) const RISING: u8 = b'/';
pub(super) const FALLING: u8 = b'\\';
pub(super) const EXIT: u8 = b'&';
pub(super) const HEADING: &str = "HOUSE";

pub(super) const SYNTAX: Syntax = Syntax {
    noun: "room",
    a_noun: "a room",
    alphabet: &[WALL, ENTRY, FLOOR, RISING, FALLING],
    alphabet_help: "a room has 'x' for a wall, '*' for the entry, '/' and '\\' for mirrors, \
        '.' for floor",
    answer_marks: "&",
    answer_heading: Some(HEADING),
    width_first: true,
    size_words: |rows, columns| format!("{columns} wide and {rows} long"),
    min_side: 3,
    contest_sides: 5..=20,
    slanted: false,
    recognises,
    validate,
};

/// Goes by the weight of evidence, so that one stray `x` is reported as a slip in an engine.
fn recognises(rows: &[Line<'_>]) -> bool {
    let mostly_wall = |line: &Line<'_>| {
        // Walls drawn another way are refused, but as a room's.
        let walls = line.marks().filter(|(_, mark)| matches!(mark, 'x' | 'X' | '#' | '×')).count();
        2 * walls > line.marks().count()
    };
    let has = |marks: [char; 2]| rows.iter().filter(|line| line.text.contains(marks)).count();
    rows.first().is_some_and(mostly_wall)
        || rows.last().is_some_and(mostly_wall)
        || (has(['I', 'i']) == 0 && has(['x', 'X']) + has(['/', '\\']) > 1)
}

fn validate(cells: &[u8], columns: usize) -> Result<(), Flaw> {
    let rows = cells.len() / columns;
    let mut entry: Option<Cell> = None;
    for (row, line) in cells.chunks(columns).enumerate() {
        let outer_row = row == 0 || row == rows - 1;
        for (column, &mark) in line.iter().enumerate() {
            let outer_column = column == 0 || column == columns - 1;
            let on_border = outer_row || outer_column;
            let cell = Cell::new(row as i32, column as i32);
            let (cause, help) = match (mark, entry) {
                (ENTRY, _) if !on_border => {
                    ("the entry is inside the room".to_owned(), "move the '*' into the outer wall")
                }
                (ENTRY, _) if outer_row && outer_column => (
                    "the entry is in a corner, so the beam has no way in".to_owned(),
                    "move the '*' along the wall",
                ),
                (ENTRY, Some(first)) => (
                    format!("the room has a second entry; the first is at {}", first.position()),
                    "turn one '*' into a wall, 'x'",
                ),
                (ENTRY, None) => {
                    entry = Some(cell);
                    continue;
                }
                _ if on_border && mark != WALL => (
                    "the outer wall has a hole here".to_owned(),
                    "the border is all 'x', except for the one entry",
                ),
                _ => continue,
            };
            return Err(Flaw { cell, cause, help });
        }
    }
    entry.map(drop).ok_or_else(|| Flaw {
        cell: Cell::default(),
        cause: "the room has no entry".to_owned(),
        help: "put one '*' in the outer wall, not in a corner",
    })
}
