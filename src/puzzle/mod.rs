//! The puzzles, and the cases of any input. Each puzzle is a folder with its rules, solver,
//! diagram, colours and words.

mod answer;
mod answer_parts;
mod case;
mod facts;
#[cfg(feature = "cli")]
mod found;
mod frames;
mod funhouse;
mod gears;
mod given;
mod grid;
mod grid_inputs;
mod grid_reader;
mod kind;
mod reader;
mod registry;
mod rules;
mod solution;
mod subject;
mod text;
mod verdict;

pub(crate) use answer::Answer;
pub use case::{Case, Input};
pub(crate) use facts::{from_facts, to_facts};
pub use funhouse::Beam;
pub use gears::{Drive, GearState, Group, GroupState};
pub(crate) use given::GivenGrid;
pub use grid_reader::GridReader;
pub use kind::Puzzle;
pub use reader::Reader;
pub(crate) use registry::vocabulary;
pub use solution::Solution;
pub(crate) use subject::{PuzzleContext, SolvedCase};
pub use verdict::{Mistake, Verdict};
