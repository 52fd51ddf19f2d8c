//! Which answer is judged, and which one a sketch reads, where there may be several.

use std::path::Path;

use crate::host::Assets;
use crate::model::{Error, Result, Setting, message};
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
) -> Result<SourceText> {
    if let Some(given) = &spec.answer {
        return Ok(SourceText::of_file(given.file.as_deref(), &given.bytes));
    }
    if let Some(output) = output {
        return Ok(SourceText::of_file(None, output.bytes));
    }
    answer_beside(input.path().ok_or_else(no_answer)?, &*spec.assets)
}

fn answer_beside(input: &Path, assets: &dyn Assets) -> Result<SourceText> {
    for extension in ["ans", "out"] {
        let file = input.with_extension(extension);
        if assets.exists(&file) {
            return Ok(SourceText::of_file(Some(&file), &assets.read(&file)?));
        }
    }
    Err(no_answer())
}

pub(super) fn no_answer() -> Error {
    let help =
        message!("name it with ", Setting::Answer, ", or put a .ans or .out file beside the input");
    Error::option(Setting::Answer, "there is no answer to read").with_help(help)
}
