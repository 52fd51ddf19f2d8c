//! `gridfig build`

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::batch::{self, Troubles};
use super::console::{self, shown};
use super::plan::{self, Job, Task};
use super::project::{DEFAULT_FILE, Project};
use super::{Outcome, shell, watch};
use crate::error::{Result, Warning};
use crate::export::png::pixels_per_metre;
use crate::files;
use crate::options::Format;
use crate::phrase::grouped;
use crate::plan::Numbering;
use crate::regression::load::{self, Identity};
use crate::regression::report::{self, Item};
use crate::regression::{Status, Tolerance};

#[derive(clap::Args)]
#[command(after_help = r#"Example gridfig.toml:
  version = 1

  [defaults]
  theme = "print"

  [[figure]]
  input = "data/sample/*.in"
  output = "figures/{stem}-{case}.pdf"
  view = "puzzle"

Examples:
  gridfig build
  gridfig build --check --report report"#)]
pub(super) struct Arguments {
    /// The build file, or the folder that holds it
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    /// Write no figure; list those that are missing or out of date, and exit 1 if there are any
    #[arg(long)]
    check: bool,
    /// With --check, write index.html and a diff PNG for each change into this folder
    #[arg(long, value_name = "DIR", requires = "check")]
    report: Option<PathBuf>,
    /// Build again whenever a file that was read changes
    #[arg(long)]
    watch: bool,
    /// Print nothing unless something is wrong
    #[arg(short, long)]
    quiet: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<Outcome> {
    if arguments.watch { watch::forever(|| build(arguments)) } else { build(arguments) }
}

fn build(arguments: &Arguments) -> Result<Outcome> {
    let Arguments { file, check, quiet, .. } = arguments;
    let project = Project::read(file)?;
    if project.entries.is_empty() {
        console::remark(format_args!(
            "{} has no [[figure]], so there is nothing to draw",
            shown(&project.path)
        ));
    }
    let mut outcome = Outcome::Success;
    let jobs = outcome.survivors(project.jobs()?);

    let (mut troubles, mut statuses) = (Troubles::default(), Vec::new());
    batch::run(
        plan::tasks(&jobs),
        *quiet,
        |task| update(task, !check),
        |task, updated| {
            let Ok((status, warnings)) = updated.inspect_err(|error| troubles.fail(error)) else {
                return Ok(());
            };
            troubles.warn(task.job.source.name(), warnings);
            statuses.push((task, status));
            let path = shown(&task.path());
            match status {
                Status::New if *check => console::print(format_args!("missing   {path}"))?,
                Status::Changed if *check => console::print(format_args!("changed   {path}"))?,
                Status::New | Status::Changed if !quiet => {
                    console::remark(format_args!("wrote {path}"))
                }
                _ => {}
            }
            Ok(())
        },
    )?;
    warn_of_leftovers(&jobs);
    let concluded = conclude(arguments, &statuses)?;
    Ok(outcome.max(troubles.outcome()).max(concluded))
}

/// Compares a figure with its file, and if asked rewrites a file that differs.
fn update(task: Task<'_>, write: bool) -> Result<(Status, Vec<Warning>)> {
    let (figure, format, path) =
        (task.job.figures.figure(task.index), task.job.format(), task.path());
    let drawing = figure.draw();
    // A PNG's bytes depend on its compressor, so an optimised copy still counts as current.
    let bytes = (format != Format::Png).then(|| drawing.to_bytes(format));
    let is_current = || match &bytes {
        Some(bytes) => std::fs::read(&path).is_ok_and(|stored| stored == *bytes),
        None => load::identify(&path).is_ok_and(|stored| {
            stored
                == Identity {
                    hash: Some(drawing.hash()),
                    pixels_per_metre: figure.dpi().map(pixels_per_metre),
                }
        }),
    };
    let status = match path.is_file() {
        false => Status::New,
        true if is_current() => Status::Unchanged,
        true => Status::Changed,
    };
    if write && status != Status::Unchanged {
        files::write(&path, |out| match &bytes {
            Some(bytes) => out.write_all(bytes),
            None => drawing.write(format, out),
        })?;
    }
    Ok((status, drawing.warnings))
}

/// A file for the case or step after the last is from data that has since shrunk.
fn warn_of_leftovers(jobs: &[Job]) {
    let planned: HashSet<PathBuf> = plan::tasks(jobs).map(Task::path).collect();
    for Task { job, index } in plan::tasks(jobs) {
        let Numbering { case, step } = job.figures.numbering(index);
        let mut next = Vec::new();
        if job.setup.options().case.is_none() && step.unwrap_or(0) == 0 {
            next.extend(case.map(|case| Numbering { case: Some(case + 1), step }));
        }
        next.extend(step.map(|step| Numbering { case, step: Some(step + 1) }));
        for path in next.into_iter().map(|numbering| job.path_of(numbering)) {
            if !planned.contains(&path) && path.is_file() {
                let input = shown(job.source.name());
                console::warning(
                    &path,
                    format_args!("{input} no longer has this figure; delete it and any after it"),
                );
            }
        }
    }
}

fn conclude(arguments: &Arguments, statuses: &[(Task<'_>, Status)]) -> Result<Outcome> {
    let count = |status: Status| statuses.iter().filter(|found| found.1 == status).count();
    let [changed, missing, current] = [Status::Changed, Status::New, Status::Unchanged].map(count);
    if !arguments.check {
        if !arguments.quiet {
            console::remark(format_args!(
                "{} written, {} up to date",
                grouped(changed + missing),
                grouped(current)
            ));
        }
        return Ok(Outcome::Success);
    }
    if let Some(folder) = &arguments.report {
        report::write(
            folder,
            "gridfig build --check",
            statuses.iter().map(report_item).collect(),
            Tolerance::exact(),
        )?;
        console::remark(format_args!("wrote {}", shown(&folder.join("index.html"))));
    }
    let stale = changed + missing > 0;
    if stale || !arguments.quiet {
        console::print(format_args!(
            "{} changed, {} missing, {} up to date",
            grouped(changed),
            grouped(missing),
            grouped(current)
        ))?;
    }
    if stale {
        let program = std::env::args_os().next().unwrap_or_else(|| "gridfig".into());
        let is_named = arguments.file != Path::new(DEFAULT_FILE);
        let file = is_named.then(|| Path::new(".").join(&arguments.file));
        let words = [program, "build".into()].into_iter().chain(file.map(PathBuf::into_os_string));
        console::print(format_args!("to update them, run:\n{}", shell::command(words)))?;
    }
    Ok(Outcome::differences_if(stale))
}

fn report_item<'a>(&(task, status): &(Task<'a>, Status)) -> Item<'a> {
    let is_png = task.job.format() == Format::Png;
    let note = (!is_png && status != Status::Unchanged)
        .then(|| "the file is not a PNG; this is how it should look".to_owned());
    Item {
        name: task.path(),
        status,
        notes: note.into_iter().collect(),
        pictures: Box::new(move || {
            let old = is_png.then(|| files::read(&task.path()).ok()).flatten();
            [old, Some(task.job.figures.figure(task.index).draw().to_bytes(Format::Png))]
        }),
    }
}
