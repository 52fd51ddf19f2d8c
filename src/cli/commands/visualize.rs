//! `gridfig visualize`

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::cli::console;
use crate::cli::jobs::input_flags::InputFlags;
use crate::cli::jobs::source::{self, Source, is_dash};
use crate::cli::outcome::Outcome;
use crate::export::Format;
use crate::host::{MAX_FILE_BYTES, folder_of, read_file, resolved, write_file};
use crate::model::{Error, Result, Setting, counted, printable};
use crate::plan::{ContestOutput, overview};
use crate::puzzle::{Answer, Input};
use crate::spec::{FileOrBytes, Options};

/// A team's output is read up to this many bytes a cell, enough for a number or a pair of them.
const BYTES_PER_CELL: usize = 24;
const SPARE_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
#[command(
    after_help = r#"Without FEEDBACK_DIR it writes testcase.png. With it, it reads the team's output on stdin
and writes FEEDBACK_DIR/judgeimage.png, wrong cases first.

Example input_visualizer/run or output_visualizer/run:
  #!/bin/sh
  exec gridfig visualize "$@""#
)]
pub(crate) struct VisualizeArguments {
    /// The test case's input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The jury's answer, which may be empty or missing
    #[arg(value_name = "ANS")]
    jury: Option<PathBuf>,
    /// Where to write the picture of a team's output
    #[arg(value_name = "FEEDBACK_DIR")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    flags: InputFlags,
}

pub(crate) fn run(arguments: VisualizeArguments) -> Result<Outcome> {
    let VisualizeArguments { input, jury, feedback, options, flags } = arguments;
    refuse_conflicts(&options, feedback.is_some())?;
    flags.check()?;
    let (source, options) = (Source::new(located(input, jury.as_deref())), options.sheet(true));
    let spec = source::spec(&options, &flags, std::slice::from_ref(&source))?;
    let input = source.read(&flags, false)?;
    spec.check_suits_any(input.puzzle().as_slice())?;
    let in_input = |error: Error| error.in_file(source.name());
    if let Some(cases) = &options.case {
        input.case(cases.highest_named()).map_err(in_input)?;
    }
    let jury_answer = jury.as_deref().map(read_jury_answer).unwrap_or_default();
    if let Some(jury) = &jury
        && !jury_answer.trim_ascii().is_empty()
    {
        warn_if_wrong(jury, &jury_answer, &input);
    }
    let is_judged = feedback.is_some();
    let (path, answer) = match feedback {
        Some(folder) => (folder.join("judgeimage.png"), team_output(&input)),
        None => ("testcase.png".into(), jury_answer),
    };
    if jury.iter().chain([&source.path]).any(|read| resolved(read) == resolved(&path)) {
        return Err(Error::option(
            Setting::Output,
            format!("{} would overwrite an input", path.display()),
        ));
    }

    let cases: Vec<usize> = match &options.case {
        Some(cases) => cases.in_order(input.case_count()).collect(),
        None => (1..=input.case_count()).collect(),
    };
    if cases.is_empty() {
        source.say_it_is_empty();
        return Ok(Outcome::Success);
    }
    let overview =
        overview::draw(&input, &cases, &spec, ContestOutput { bytes: &answer, is_judged })
            .map_err(in_input)?;
    overview.warnings.iter().for_each(|warning| console::pass_on(source.name(), warning));
    if !is_judged {
        return write_file(&path, |out| out.write_all(&overview.png)).map(|()| Outcome::Success);
    }
    // A contest system keeps whatever lies in this folder, so not even a kill may leave a temporary file.
    let written =
        fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(&path, &overview.png));
    written.map(|()| Outcome::Success).map_err(|cause| Error::io("write", &path, cause))
}

/// BAPCtools starts a visualizer in the feedback folder, with an input's path that does not lead from there.
fn located(input: PathBuf, jury: Option<&Path>) -> PathBuf {
    let beside = jury.zip(input.file_name()).map(|(jury, name)| jury.with_file_name(name));
    match beside {
        Some(beside) if !input.exists() && beside.is_file() => beside,
        _ => input,
    }
}

fn refuse_conflicts(options: &Options, has_feedback: bool) -> Result<()> {
    if options.has_steps() {
        let cause = "--steps cannot go with visualize, which draws one sheet";
        return Err(Error::option(Setting::Steps, cause));
    }
    if options.file_format() != Format::Png {
        return Err(Error::option(Setting::Format, "visualize writes only PNG"));
    }
    if has_feedback && options.answer.is_some() {
        return Err(Error::option(
            Setting::Answer,
            "with FEEDBACK_DIR, the answer comes from stdin",
        ));
    }
    if has_feedback && options.sketch.as_ref().and_then(FileOrBytes::path).is_some_and(is_dash) {
        return Err(Error::option(
            Setting::Sketch,
            "with FEEDBACK_DIR, stdin is the team's output",
        ));
    }
    if has_feedback && !options.shown_views().iter().any(|view| view.is_solved()) {
        return Err(Error::option(
            Setting::View,
            format!("--view {} cannot show a team's output", options.listed_views()),
        ));
    }
    Ok(())
}

/// As much as a picture of this input can use. A non-zero exit would count as a crash, whatever the team did.
fn team_output(input: &Input) -> Vec<u8> {
    let cells: usize = input.cases().map(|case| (case.rows() + 1) * (case.columns() + 1)).sum();
    let limit = (SPARE_BYTES + cells * BYTES_PER_CELL).min(MAX_FILE_BYTES);
    let mut bytes = Vec::new();
    let _ = io::stdin().lock().take(limit as u64).read_to_end(&mut bytes);
    bytes
}

/// An answer that is missing is empty.
fn read_jury_answer(jury: &Path) -> Vec<u8> {
    read_file(jury).unwrap_or_else(|error| {
        if error.io_kind() != Some(io::ErrorKind::NotFound) {
            console::warning(jury, error.message());
        }
        Vec::new()
    })
}

fn warn_if_wrong(jury: &Path, bytes: &[u8], input: &Input) {
    let answer = Answer::as_validated(bytes, input);
    let verdicts = input.cases().map_while(|case| answer.verdict(&case));
    let mut wrong = verdicts.filter(|verdict| !verdict.is_right());
    if let Some(first) = wrong.next() {
        let cause = first.first_fault();
        let (cases, cause) =
            (counted(1 + wrong.count(), "case"), printable(&cause.unwrap_or_default()));
        console::warning(
            jury,
            format_args!(
                "disagrees with the solver on {cases}, first on case {}: {cause}",
                first.case()
            ),
        );
    }
}
