//! The third pass: the cells that each line names and what its search finds, for one case and
//! step.

mod actions;
mod covered;
mod evaluation;
mod evaluator;
mod fit;
mod grounds;
mod lines;
mod loaded;
mod moves;
mod own_grid;
mod places;
mod rays;
mod reading;
mod regions;
mod search;
mod sources;
mod step;
mod summary;
mod tables;
mod terrain;
mod texts;
mod timeline;
mod turns;
mod value_range;
mod values;
mod weights;
mod widest;

pub(crate) use evaluation::Evaluation;
pub(crate) use evaluator::CaseContext;
pub(crate) use grounds::Grounds;
pub(crate) use lines::{Evaluated, Part};
pub(crate) use loaded::LoadedSketch;
pub(crate) use rays::Ray;
pub(crate) use regions::CellGroup;
pub(crate) use search::UNREACHED;
pub(crate) use sources::Sources;
pub(crate) use step::StepState;
pub(crate) use summary::Summary;
pub(crate) use terrain::Terrain;
pub(crate) use texts::{AnswerFaults, SourceTexts};
pub(crate) use timeline::{Progress, Timeline};
pub(crate) use turns::in_turn;
pub(crate) use value_range::ValueRange;
pub(crate) use values::Values;
pub(crate) use widest::WidestTexts;
