//! The first pass: text to typed statements. It knows nothing of cases or files.

mod action;
mod argument_reader;
mod arguments;
mod at;
mod blanks;
mod clauses;
mod colouring;
mod error;
mod expression;
mod expression_reader;
mod fields;
mod format;
mod format_words;
mod grammar;
mod grid_line;
mod gridless_line;
mod gridless_places;
mod gridless_verbs;
mod ink;
mod join;
mod loops;
mod move_keys;
mod names;
mod needs;
mod node_name;
mod number;
mod parse;
mod parsed;
mod read_line;
mod repetition;
mod sketch;
mod source_lines;
mod source_text;
mod statement;
mod styles;
mod template;
mod terms;
mod unknown;
mod values;
mod verb_line;
mod verb_lookup;
mod verbs;
mod words;

pub(crate) use action::{Action, Edit, ItemRows, Joining, Search, Stops, TableRows};
pub(crate) use arguments::{Arguments, Weight};
pub(crate) use at::{At, LineAddress};
pub(crate) use blanks::{Corner, Corners, PlaceBlank, PlaceWord, TextBlank, TextPart};
pub(crate) use clauses::{Comparison, Condition};
pub(crate) use colouring::Colouring;
pub(crate) use expression::{
    Expression, ExpressionKind, FieldUse, Function, Level, ListUse, Named, Operator, Total,
    TotalKind,
};
pub(crate) use fields::{Fields, Holder, MAX_DEPTH};
pub(crate) use format::{Cases, Item, ItemKind, Length, Read};
pub(crate) use grammar::SurfaceKind;
pub(crate) use grid_line::{GridCells, GridLine};
pub(crate) use gridless_line::{GraphLine, GridlessKind, GridlessLine, PlaneLine};
pub(crate) use ink::{HUE_COUNT, Ink};
pub(crate) use join::{Join, JoinKind};
pub(crate) use loops::{Loop, Loops, Over};
pub(crate) use move_keys::MoveKeys;
pub(crate) use names::side_keyword;
pub(crate) use node_name::NodeName;
pub(crate) use number::{NoNumber, Number};
pub(crate) use parsed::{MAX_LABELS, ParsedSketch};
pub use sketch::Sketch;
pub(crate) use source_lines::{LineSpan, SourceLines, SourceName};
pub(crate) use source_text::SourceText;
pub(crate) use statement::Statement;
pub(crate) use styles::{
    FALLING_RANGE, Filling, IconPicture, IconStyle, LabelStyle, LineStyle, MAX_OUTLINE_INSET,
    MAX_SIZE, PIECE_INSET, PathStyle, RegionsStyle, TextStyle, ValuesStyle, is_size,
};
pub(crate) use template::Template;
pub(crate) use terms::{Coordinate, Held, Moves, Places, Term, parse_coordinate, parse_points};
#[cfg(feature = "cli")]
pub(crate) use verb_lookup::verb_names;
