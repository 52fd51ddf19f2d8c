//! Which answer is judged, and which one a sketch reads, where there may be several.

use std::path::Path;

use crate::host::Assets;
use crate::model::Result;
use crate::puzzle::{Answer, Input, Puzzle};
use crate::sketch::SourceText;
use crate::spec::Spec;

/// An output that a contest system hands to a visualizer.
#[derive(Clone, Copy)]
pub(crate) struct ContestOutput<'a> {
    pub bytes: &'a [u8],
    /// Whether it is a team's, to be compared with the solution, and not the jury's.
    pub is_judged: bool,
}

/// A team's output, or else the answer that the spec has. A plain grid has nothing to judge by.
pub(super) fn answer_to_judge(
    input: &Input,
    spec: &Spec,
    output: Option<ContestOutput<'_>>,
) -> Option<Answer> {
    if input.puzzle() == Some(Puzzle::Grid) {
        return None;
    }
    match output {
        Some(output) if output.is_judged => Some(Answer::as_validated(output.bytes, input)),
        Some(_) => Some(Answer::as_validated(&spec.answer.as_ref()?.bytes, input)),
        None => Some(Answer::new(&spec.answer.as_ref()?.bytes, input)),
    }
}

/// The answer that the spec has, or else a contest system's output, or else a file beside the
/// input.
pub(super) fn answer_to_read(
    input: &Input,
    spec: &Spec,
    output: Option<ContestOutput<'_>>,
) -> Result<Option<SourceText>> {
    if let Some(given) = &spec.answer {
        return Ok(Some(SourceText::of_file(given.file.as_deref(), &given.bytes)));
    }
    if let Some(output) = output {
        return Ok(Some(SourceText::of_file(None, output.bytes)));
    }
    input.path().map_or(Ok(None), |path| answer_beside(path, &*spec.assets))
}

fn answer_beside(input: &Path, assets: &dyn Assets) -> Result<Option<SourceText>> {
    for extension in ["ans", "out"] {
        let file = input.with_extension(extension);
        if assets.exists(&file) {
            return Ok(Some(SourceText::of_file(Some(&file), &assets.read(&file)?)));
        }
    }
    Ok(None)
}
