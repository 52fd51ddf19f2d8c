//! Reads sources by their formats, and writes each line that names fields out as plain statements.
//! It knows nothing of surfaces or colours.

mod arithmetic;
mod calculation;
mod conditions;
mod expansion;
mod filling;
mod given;
mod lookup;
mod places;
mod reader;
mod reading;
mod rounds;
mod scope;
mod shapes;
mod store;
mod totals;
mod words;

pub(crate) use expansion::{Expansion, LineSink};
pub(crate) use given::GivenField;
pub(crate) use reading::Texts;
pub(crate) use rounds::{Cutoff, Moment};
pub(crate) use scope::{Halt, Position, Scope};
pub(crate) use store::{Lack, Records};
