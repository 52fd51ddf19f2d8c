//! `gridfig build`: makes the figures of a build file, or says which are out of date.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::updating::{self, LEFT_OVER, Stale};
use crate::cli::console::{self, Verbosity, shown};
use crate::cli::diagnostics::Diagnostics;
use crate::cli::jobs::job::{self, Job, Task};
use crate::cli::outcome::Outcome;
use crate::cli::project::file::{DEFAULT_FILE, Project};
use crate::cli::project::leftovers;
use crate::cli::project::only::Only;
use crate::cli::results::items;
use crate::cli::results::publisher::{Publisher, ResultFlags, Results};
use crate::cli::{batch, invocation, progress, shell, watch};
use crate::model::{Meter, Result, grouped};
use crate::regression::Status;
use crate::regression::diff::Comparer;
use crate::regression::item::{ItemStatus, ReportItem};

#[derive(clap::Args)]
#[command(mut_arg("report", |flag| flag.requires("check")))]
#[command(mut_arg("json", |flag| flag.requires("check")))]
#[command(mut_arg("junit", |flag| flag.requires("check")))]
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
  gridfig build --only 'maze-*.pdf'
  gridfig build --check --report report"#)]
pub(crate) struct BuildArguments {
    /// The build file, or the folder that holds it
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    #[command(flatten)]
    only: Only,
    /// Write no figure; list those that are missing or out of date, and exit 1 if there are any
    #[arg(long)]
    check: bool,
    /// With --check, also exit 1 if there is a figure that nothing makes any more
    #[arg(long, requires = "check")]
    prune: bool,
    #[command(flatten)]
    results: ResultFlags,
    /// Build again whenever a file that was read changes
    #[arg(long)]
    watch: bool,
    /// Print nothing unless something is wrong
    #[arg(short, long)]
    quiet: bool,
}

pub(crate) fn run(arguments: &BuildArguments) -> Result<Outcome> {
    let once = || {
        let title = "gridfig build --check";
        arguments.results.publishing(title, |publisher| build(arguments, publisher))
    };
    if arguments.watch { watch::forever(once) } else { once() }
}

fn build(arguments: &BuildArguments, publisher: &Publisher<'_>) -> Result<Outcome> {
    let verbosity = Verbosity::quiet_if(arguments.quiet);
    let project = Project::read(&arguments.file)?;
    if project.figures.is_empty() {
        let file = shown(&project.path);
        console::remark(format_args!("{file} has no [[figure]], so there is nothing to draw"));
    }
    let planned = progress::preparing(verbosity, || project.plan(&arguments.only))?;
    planned.print_failures();
    let failed = planned.failures.len();

    // The figures of a file that could not be read are not left over, only unknown.
    let mut left_over = Vec::new();
    if failed == 0 {
        left_over = leftovers::of_project(&project, &planned.jobs);
        left_over.retain(|name| arguments.only.takes(name));
        arguments.only.refuse_unmatched(&planned.jobs, &left_over)?;
    }

    let mut diagnostics = Diagnostics::default();
    let mut items = update_all(arguments, &planned.jobs, &mut diagnostics)?;
    for name in left_over {
        if arguments.prune {
            let item = updating::left_over(name);
            announce(arguments, &item)?;
            items.push(item);
        } else {
            console::warning(name.as_ref(), LEFT_OVER);
        }
    }

    let mut outcome = Outcome::trouble_if(failed > 0);
    if arguments.check {
        outcome = outcome.max(conclude_check(arguments, &items, failed)?);
    } else if !arguments.quiet {
        say_what_was_written(&items, failed);
    }
    if arguments.results.are_given() {
        items.extend(planned.failures.iter().map(items::of_failure));
        let files_read = files_read(&project, &planned.jobs);
        let comparer = Comparer::default();
        publisher.publish(&Results { items, comparer, files_read, verbosity })?;
    }
    Ok(outcome.max(diagnostics.finish()))
}

fn update_all<'a>(
    arguments: &BuildArguments,
    jobs: &'a [Job],
    diagnostics: &mut Diagnostics,
) -> Result<Vec<ReportItem<'a>>> {
    let stale = if arguments.check { Stale::Report } else { Stale::Rewrite };
    let verbosity = Verbosity::quiet_if(arguments.quiet);
    let mut items = Vec::new();
    let update = |task, meter: Meter<'_>| updating::update(task, stale, meter);
    batch::run(job::tasks(jobs), verbosity, update, |task, updated| {
        match updated {
            Ok((item, warnings)) => {
                diagnostics.warn(task.job.source.name(), warnings);
                announce(arguments, &item)?;
                items.push(item);
            }
            Err(error) => diagnostics.fail(&error),
        }
        Ok(())
    })?;
    Ok(items)
}

/// The stored figures are among them, since they are compared.
fn files_read(project: &Project, jobs: &[Job]) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = job::files_read(jobs).map(Path::to_owned).collect();
    files.extend(job::tasks(jobs).map(Task::path));
    files.push(project.path.clone());
    files
}

/// Says that a file was written, or with `--check` what is wrong with it.
fn announce(arguments: &BuildArguments, item: &ReportItem<'_>) -> Result<()> {
    let word = match item.status {
        ItemStatus::Compared(Status::New) => "missing",
        ItemStatus::Compared(Status::Changed) => "changed",
        ItemStatus::Compared(Status::Removed) => "leftover",
        ItemStatus::Failed => "pointer",
        ItemStatus::Compared(Status::Unchanged) | ItemStatus::Skipped => return Ok(()),
    };
    if arguments.check && !arguments.results.take_stdout() {
        return items::print(word, &item.name, &item.notes);
    }
    if !arguments.check && !arguments.quiet {
        console::remark(format_args!("wrote {}", shown(item.name.as_ref())));
    }
    Ok(())
}

fn count(items: &[ReportItem<'_>], status: ItemStatus) -> usize {
    items.iter().filter(|item| item.status == status).count()
}

fn say_what_was_written(items: &[ReportItem<'_>], failed: usize) {
    let current = count(items, ItemStatus::Compared(Status::Unchanged));
    let written = items.len() - current;
    let mut summary = format!("{} written, {} up to date", grouped(written), grouped(current));
    if failed > 0 {
        summary += &format!(", {} failed", grouped(failed));
    }
    console::remark(summary);
}

fn conclude_check(
    arguments: &BuildArguments,
    items: &[ReportItem<'_>],
    failed: usize,
) -> Result<Outcome> {
    let changed = count(items, ItemStatus::Compared(Status::Changed));
    let missing = count(items, ItemStatus::Compared(Status::New));
    let current = count(items, ItemStatus::Compared(Status::Unchanged));
    let outcome = Outcome::differences_if(current < items.len());
    if arguments.results.take_stdout() || (arguments.quiet && outcome == Outcome::Success) {
        return Ok(outcome);
    }
    let mut summary = format!(
        "{} changed, {} missing, {} up to date",
        grouped(changed),
        grouped(missing),
        grouped(current)
    );
    for (number, kind) in [
        (count(items, ItemStatus::Compared(Status::Removed)), "left over"),
        (count(items, ItemStatus::Failed), "not pulled from Git LFS"),
        (failed, "failed"),
    ] {
        if number > 0 {
            summary += &format!(", {} {kind}", grouped(number));
        }
    }
    console::print(summary)?;
    if changed + missing > 0 {
        console::print(format_args!("to update them, run:\n{}", updating_command(arguments)))?;
    }
    Ok(outcome)
}

/// The command that writes the figures that this one checks.
fn updating_command(arguments: &BuildArguments) -> String {
    let program = invocation::words().first().cloned().unwrap_or_else(|| "gridfig".into());
    let mut words: Vec<OsString> = vec![program, "build".into()];
    if arguments.file != Path::new(DEFAULT_FILE) {
        // The dot keeps a name that starts with a dash from reading as a flag.
        words.push(Path::new(".").join(&arguments.file).into());
    }
    for pattern in &arguments.only.patterns {
        words.push(format!("--only={pattern}").into());
    }
    shell::command(words)
}
