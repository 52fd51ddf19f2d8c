//! The second pass: the cells that each line names and what its search finds, for one case and
//! step.

mod loaded;
mod resolve;
mod search;
mod source_lines;
mod sources;
mod step;
mod tables;
mod terrain;
mod timeline;

pub(crate) use loaded::LoadedSketch;
pub(crate) use resolve::Context;
pub(crate) use search::{Ray, UNREACHED};
pub(crate) use sources::Sources;
pub(crate) use step::{Evaluated, Evaluation, StepState};
pub(crate) use tables::Values;
pub(crate) use terrain::Terrain;
pub(crate) use timeline::Timeline;
