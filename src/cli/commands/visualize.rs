//! `gridfig visualize`: the input or output visualizer of an ICPC problem package.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::cli::console::{self, Verbosity};
use crate::cli::diagnostics::Diagnostics;
use crate::cli::jobs::loading::{is_stdin, load_spec};
use crate::cli::jobs::source::Source;
use crate::cli::outcome::Outcome;
use crate::export::Format;
use crate::host::{MAX_FILE_BYTES, folder_of, read_file, resolved, write_file};
use crate::model::{Error, Result, Setting, counted, printable};
use crate::plan::{ContestOutput, overview};
use crate::puzzle::{Answer, Input};
use crate::spec::{InputFlags, Options, Spec};

/// A team's output is read up to this many bytes a cell, enough for a number or a pair of them.
const BYTES_PER_CELL: usize = 24;
const SPARE_BYTES: usize = 1 << 20;
/// No grid says how many records there are.
const RECORD_BYTES: usize = 64 << 20;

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
    let is_judged = feedback.is_some();
    refuse_conflicts(&options)?;
    if is_judged {
        refuse_conflicts_with_team_output(&options)?;
    }
    flags.check()?;
    let options = options.sheet(true);
    let source = Source::new(located(input, jury.as_deref()));
    let (spec, _) = load_spec(&options, &flags, std::slice::from_ref(&source))?;
    let input = source.read(&flags, spec.parsed_sketch(), Verbosity::Normal)?;
    spec.check_suits_any(input.puzzle().as_slice())?;

    let mut answer = Vec::new();
    if let Some(jury) = &jury {
        answer = read_jury_answer(jury);
        warn_if_wrong(jury, &answer, &input);
    }
    let mut image = PathBuf::from("testcase.png");
    if let Some(folder) = &feedback {
        answer = team_output(&input, &spec);
        image = folder.join("judgeimage.png");
    }
    if jury.iter().chain([&source.path]).any(|read| resolved(read) == resolved(&image)) {
        let cause = format!("{} would overwrite an input", image.display());
        return Err(Error::option(Setting::Output, cause));
    }

    let output = ContestOutput { bytes: &answer, is_judged };
    let overview = overview::draw(&input, &spec, output);
    let Some(overview) = overview.map_err(|error| error.in_file(source.name()))? else {
        source.say_it_is_empty();
        return Ok(Outcome::Success);
    };
    Diagnostics::default().warn(source.name(), overview.warnings);
    if is_judged {
        write_feedback(&image, &overview.png).map_err(|cause| Error::io("write", &image, cause))?;
    } else {
        write_file(&image, |out| out.write_all(&overview.png))?;
    }
    Ok(Outcome::Success)
}

/// BAPCtools starts a visualizer in the feedback folder, with an input's path that does not lead
/// from there.
fn located(input: PathBuf, jury: Option<&Path>) -> PathBuf {
    let (Some(jury), Some(name)) = (jury, input.file_name()) else { return input };
    let beside_jury = jury.with_file_name(name);
    if !input.exists() && beside_jury.is_file() { beside_jury } else { input }
}

fn refuse_conflicts(options: &Options) -> Result<()> {
    if options.has_steps() {
        let cause = "--steps cannot go with visualize, which draws one sheet";
        return Err(Error::option(Setting::Steps, cause));
    }
    if options.file_format() != Format::Png {
        return Err(Error::option(Setting::Format, "visualize writes only PNG"));
    }
    Ok(())
}

fn refuse_conflicts_with_team_output(options: &Options) -> Result<()> {
    if options.answer.is_some() {
        let cause = "with FEEDBACK_DIR, the answer comes from stdin";
        return Err(Error::option(Setting::Answer, cause));
    }
    if is_stdin(options.sketch.as_ref()) {
        let cause = "with FEEDBACK_DIR, stdin is the team's output";
        return Err(Error::option(Setting::Sketch, cause));
    }
    if !options.shown_views().iter().any(|view| view.is_solved()) {
        let cause = format!("--view {} cannot show a team's output", options.listed_views());
        return Err(Error::option(Setting::View, cause));
    }
    Ok(())
}

/// A contest system keeps all that lies in its folder, so a kill must leave no temporary file.
fn write_feedback(image: &Path, png: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(image))?;
    fs::write(image, png)
}

/// Reads as much as a picture of this input can use.
fn team_output(input: &Input, spec: &Spec) -> Vec<u8> {
    let cells: usize = input.cases().map(|case| (case.rows() + 1) * (case.columns() + 1)).sum();
    let has_records = spec.parsed_sketch().is_some_and(|sketch| sketch.has_format_or_surface());
    let spare = if has_records { RECORD_BYTES } else { SPARE_BYTES };
    let limit = (spare + cells * BYTES_PER_CELL).min(MAX_FILE_BYTES);
    let mut bytes = Vec::new();
    // Any exit but 0 would count as a crash, whatever the team did.
    let _ = io::stdin().lock().take(limit as u64).read_to_end(&mut bytes);
    bytes
}

/// An answer that cannot be read is empty. Only one that is there gets a warning.
fn read_jury_answer(jury: &Path) -> Vec<u8> {
    match read_file(jury) {
        Ok(bytes) => bytes,
        Err(error) => {
            if error.io_kind() != Some(io::ErrorKind::NotFound) {
                console::warning(jury, error.message());
            }
            Vec::new()
        }
    }
}

fn warn_if_wrong(jury: &Path, bytes: &[u8], input: &Input) {
    if bytes.trim_ascii().is_empty() {
        return;
    }
    let answer = Answer::as_validated(bytes, input);
    let verdicts = input.cases().map_while(|case| answer.verdict(&case));
    let mut wrong = verdicts.filter(|verdict| !verdict.is_right());
    let Some(first) = wrong.next() else { return };
    let cases = counted(1 + wrong.count(), "case");
    let cause = printable(&first.first_fault().unwrap_or_default());
    let case = first.case();
    let warning = format!("disagrees with the solver on {cases}, first on case {case}: {cause}");
    console::warning(jury, warning);
}
