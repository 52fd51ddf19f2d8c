//! The points that readings earn and lose. The reading with the most points wins.
//!
//! Only their sizes beside each other matter. A header that gives both sizes earns about 7, and
//! explaining every line about as much. A name that ends in `_COST` is subtracted.

/// A reading with other grids is a rival if it scores within this many points of the best.
pub(super) const RIVAL_MARGIN: f64 = 0.9;

// What a reading starts with. The more sizes a header gives, the less likely it fits by chance.

/// The header gives the rows and then the columns, as most problems do.
pub(super) const ROWS_THEN_COLUMNS: f64 = 7.0;
/// The header gives the columns and then the rows.
pub(super) const COLUMNS_THEN_ROWS: f64 = 6.7;
/// One number gives the side of a square.
pub(super) const SQUARE_SIDE: f64 = 6.0;
/// The header gives both sizes, with other words between them.
pub(super) const SIZES_APART: f64 = 5.5;
pub(super) const ROWS_ONLY: f64 = 3.0;
pub(super) const COLUMNS_ONLY: f64 = 2.5;
/// The grids are known by their shape alone.
pub(super) const NO_HEADER: f64 = 2.0;

// What makes a form less usual.

/// The header starts with something other than a size.
pub(super) const LATE_SIZE_COST: f64 = 0.4;
/// The header takes two lines, and holds more than the two sizes.
pub(super) const LONG_SPLIT_HEADER_COST: f64 = 2.0;
/// A fixed number of lines stands between the header and the grid.
pub(super) const FIXED_LEAD_COST: f64 = 1.0;
/// Each of those lines costs this much more.
pub(super) const FIXED_LEAD_LINE_COST: f64 = 0.3;
/// The lines between the header and the grid are counted, or are all numbers.
pub(super) const OTHER_LEAD_COST: f64 = 0.8;
/// Further grids follow the first under one header.
pub(super) const GRIDS_TAIL_COST: f64 = 0.5;
/// A fixed number of lines follows each grid.
pub(super) const FIXED_TAIL_COST: f64 = 0.3;
/// The lines after a grid are counted, or take the rest of the file.
pub(super) const OTHER_TAIL_COST: f64 = 0.1;
/// Rows may have the wrong length, so the exact form wins wherever it fits too.
pub(super) const LOOSE_COST: f64 = 0.2;
/// Each word costs this on the lines of numbers above the first case. The first word is free, as a
/// count or an id is usual there.
pub(super) const PREAMBLE_WORD_COST: f64 = 0.4;
/// At most this many words of one such line are charged.
pub(super) const MAX_CHARGED_WORDS: usize = 3;

// What a reading earns by explaining the file.

/// Every line is a header or a row. Any other line loses a part of its share of these points.
pub(super) const ALL_EXPLAINED: f64 = 6.0;
/// This part is lost by a line that a number in the file counts.
pub(super) const COUNTED_LINE_LOSS: f64 = 0.15;
/// This part is lost by a line above the first case, or by one that every case has.
pub(super) const EXPECTED_LINE_LOSS: f64 = 0.3;
/// This part is lost by an unexplained line beside grids of characters, where it is harmless.
pub(super) const STRAY_LINE_LOSS: f64 = 0.4;
/// This part is lost by an unexplained line beside tables of numbers, which it may belong to.
pub(super) const STRAY_LINE_BY_NUMBERS_LOSS: f64 = 0.8;
/// A number in the file counts the cases or the grids, and there are several.
pub(super) const COUNTED_GRIDS: f64 = 1.5;
/// The same for one grid, where a `1` easily fits by chance.
pub(super) const COUNTED_ONE_GRID: f64 = 0.2;
/// No reading earns more than this over its form's prior. The search stops early on the strength
/// of it, so any new reward must be added here.
pub(super) const MOST_EARNED: f64 = ALL_EXPLAINED + COUNTED_GRIDS;

// What makes some lines unlike a grid. A reading pays only for its oddest grid.

/// The rows differ in length.
pub(super) const RAGGED_COST: f64 = 3.0;
/// The same in a walled map, whose rows differ on purpose.
pub(super) const RAGGED_MAP_COST: f64 = 1.6;
/// A blank line stands between two rows.
pub(super) const GAP_COST: f64 = 2.5;
/// The only row could be a line of moves.
pub(super) const LONE_MOVES_COST: f64 = 2.0;
/// The first or the last row has nothing but its width in common with the others.
pub(super) const STRANGER_COST: f64 = 3.0;
/// The last row could be the `0 0` that ends the file.
pub(super) const TERMINATOR_ROW_COST: f64 = 1.0;
/// Each row is a single word, as any line could be.
pub(super) const ONE_WORD_ROWS_COST: f64 = 2.0;
/// Rows that have equally many words are read as characters.
pub(super) const WORDS_AS_CHARACTERS_COST: f64 = 4.0;
/// Rows lose their different indents, though the tiling does not shift its rows.
pub(super) const LOST_INDENTS_COST: f64 = 1.5;
/// Spaces at the ends of rows are read as cells.
pub(super) const OUTER_SPACES_COST: f64 = 0.2;

// What suggests that the first header fits only by chance.

/// The header gives just one size of a table of numbers, as the count above any list does.
pub(super) const HALF_SIZED_TABLE_COST: f64 = 1.0;
/// The header could be the first row of its table.
pub(super) const HEADER_LIKE_ROW_COST: f64 = 3.5;
/// The same where the tiling lets rows differ in length, so that any row fits a header more easily.
pub(super) const HEADER_LIKE_RAGGED_ROW_COST: f64 = 6.0;

// What suggests that the file was divided in the wrong places.

/// One run of like rows is cut into several grids.
pub(super) const SLICED_COST: f64 = 2.5;
/// Grids of different widths touch. This is more than [`RAGGED_COST`], as they are more likely one
/// grid with rows of different lengths.
pub(super) const TOUCHING_COST: f64 = 3.5;
/// Every grid is a single row.
pub(super) const ONLY_SINGLE_ROWS_COST: f64 = 1.0;
/// A table of numbers is found after unexplained lines, where some numbers easily fit by chance.
pub(super) const RESUMED_NUMBERS_COST: f64 = 2.0;
/// A line that looks like a row is left out above the first grid.
pub(super) const ROW_LEFT_OUT_ABOVE_COST: f64 = 5.0;
/// Such a line is left out further down.
pub(super) const ROW_LEFT_OUT_BELOW_COST: f64 = 3.5;
