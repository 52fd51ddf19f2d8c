//! `gridfig build`

use std::path::{Path, PathBuf};

use crate::cli::batch::{self, Diagnostics};
use crate::cli::console::{self, shown};
use crate::cli::jobs::job::{self, Task};
use crate::cli::outcome::Outcome;
use crate::cli::project::file::{DEFAULT_FILE, Project};
use crate::cli::project::leftovers;
use crate::cli::project::only::Only;
use crate::cli::results::publisher::{self, Publisher, ResultFlags, Results};
use crate::cli::shell;
use crate::cli::watch;
use crate::export::Format;
use crate::export::png::pixels_per_metre;
use crate::host::write_file;
use crate::model::{Result, Warning, grouped};
use crate::regression::Status;
use crate::regression::diff::Comparer;
use crate::regression::item::{ItemStatus, ReportItem};
use crate::regression::load::{self, Identity};

const LEFT_OVER: &str = "nothing makes this figure any more; delete it";

#[derive(clap::Args)]
#[command(mut_arg("report", |it| it.requires("check")), mut_arg("json", |it| it.requires("check")))]
#[command(mut_arg("junit", |it| it.requires("check")))]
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
        arguments
            .results
            .publishing("gridfig build --check", |publisher| build(arguments, publisher))
    };
    if arguments.watch { watch::forever(once) } else { once() }
}

fn build(arguments: &BuildArguments, publisher: &Publisher<'_>) -> Result<Outcome> {
    let BuildArguments { file, only, check, quiet, .. } = arguments;
    let project = Project::read(file)?;
    if project.entries.is_empty() {
        console::remark(format_args!(
            "{} has no [[figure]], so there is nothing to draw",
            shown(&project.path)
        ));
    }
    let (jobs, mut failures) = publisher::split(project.jobs(only)?);
    // The figures of a file that could not be read are not left over, only unknown.
    let mut left = Vec::new();
    if failures.is_empty() {
        left = leftovers::of_project(&project, &jobs);
        left.retain(|name| only.takes(name));
        only.refuse_unmatched(&jobs, &left)?;
    }
    let outcome = if failures.is_empty() { Outcome::Success } else { Outcome::Trouble };
    let (mut diagnostics, mut items) = (Diagnostics::default(), Vec::new());
    batch::run(
        job::tasks(&jobs),
        *quiet,
        |task| update(task, !check),
        |task, updated| {
            let Ok((item, warnings)) = updated.inspect_err(|error| diagnostics.fail(error)) else {
                return Ok(());
            };
            diagnostics.warn(task.job.source.name(), warnings);
            announce(arguments, &item)?;
            items.push(item);
            Ok(())
        },
    )?;
    for name in left {
        if !arguments.prune {
            console::warning(name.as_ref(), LEFT_OVER);
            continue;
        }
        let path = PathBuf::from(&name);
        let pictures = Box::new(move || [stored_png(&path), None]);
        let item = ReportItem {
            name,
            status: ItemStatus::Compared(Status::Removed),
            notes: vec![LEFT_OVER.to_owned()],
            pictures: Some(pictures),
        };
        announce(arguments, &item)?;
        items.push(item);
    }
    let concluded = conclude(arguments, &items, failures.len())?;
    if arguments.results.are_given() {
        let mut read =
            Vec::from_iter(jobs.iter().flat_map(|job| job.figures.files()).map(Path::to_owned));
        read.extend(job::tasks(&jobs).map(Task::path).chain([project.path.clone()]));
        items.append(&mut failures);
        publisher.publish(&Results {
            items,
            comparer: Comparer::default(),
            read,
            quiet: *quiet,
        })?;
    }
    Ok(outcome.max(diagnostics.outcome()).max(concluded))
}

fn announce(
    arguments: &BuildArguments,
    ReportItem { name, status, notes, .. }: &ReportItem<'_>,
) -> Result<()> {
    let word = match status {
        ItemStatus::Compared(Status::New) => "missing",
        ItemStatus::Compared(Status::Changed) => "changed",
        ItemStatus::Compared(Status::Removed) => "leftover",
        ItemStatus::Failed => "pointer",
        _ => return Ok(()),
    };
    if arguments.check && !arguments.results.take_stdout() {
        return publisher::print(word, name, notes);
    }
    if !arguments.check && !arguments.quiet {
        console::remark(format_args!("wrote {}", shown(name.as_ref())));
    }
    Ok(())
}

fn stored_png(path: &Path) -> Option<Vec<u8>> {
    if Format::of(path) == Some(Format::Png) { load::bytes(path).ok() } else { None }
}

/// Compares a figure with its file, and if asked rewrites a file that differs.
fn update(task: Task<'_>, write: bool) -> Result<(ReportItem<'_>, Vec<Warning>)> {
    let (figure, format, path) =
        (task.job.figures.figure(task.index), task.job.format(), task.path());
    let drawing = figure.draw();
    let bytes = drawing.to_bytes(format);
    let stored = path.is_file().then(|| std::fs::read(&path).unwrap_or_default());
    let is_current = |stored: &[u8]| match format {
        _ if stored == bytes => true,
        // A PNG's bytes depend on its compressor, so an optimised copy still counts as current.
        Format::Png => load::identify(stored, &path).is_ok_and(|stored| {
            stored
                == Identity {
                    hash: Some(drawing.hash()),
                    pixels_per_metre: figure.dpi().map(pixels_per_metre),
                }
        }),
        // Git may check text out with other line ends.
        Format::Svg => stored.iter().filter(|&&byte| byte != b'\r').eq(&bytes),
        _ => false,
    };
    let mut notes = Vec::new();
    let status = match &stored {
        None => ItemStatus::Compared(Status::New),
        Some(stored) if is_current(stored) => ItemStatus::Compared(Status::Unchanged),
        Some(stored) if load::refuse_lfs_pointer(stored).is_err() => {
            notes.push("this is a Git LFS pointer, not the figure; run `git lfs pull`".to_owned());
            ItemStatus::Failed
        }
        Some(_) => {
            if format != Format::Png {
                notes.push("its bytes differ, though it may look the same; `gridfig check --project` compares pixels".to_owned());
            }
            ItemStatus::Compared(Status::Changed)
        }
    };
    if write && status != ItemStatus::Compared(Status::Unchanged) {
        console::warn_if_read_only(&path);
        write_file(&path, |out| out.write_all(&bytes))?;
    }
    let name = path.to_string_lossy().into_owned();
    let pictures = Box::new(move || {
        [
            stored_png(&task.path()),
            Some(task.job.figures.figure(task.index).draw().to_bytes(Format::Png)),
        ]
    });
    Ok((ReportItem { name, status, notes, pictures: Some(pictures) }, drawing.warnings))
}

fn conclude(
    arguments: &BuildArguments,
    items: &[ReportItem<'_>],
    failed: usize,
) -> Result<Outcome> {
    let count = |status: ItemStatus| items.iter().filter(|item| item.status == status).count();
    let [changed, missing, left, current] = Status::ALL.map(ItemStatus::Compared).map(count);
    if !arguments.check {
        if !arguments.quiet {
            let failures =
                if failed > 0 { format!(", {} failed", grouped(failed)) } else { String::new() };
            console::remark(format_args!(
                "{} written, {} up to date{failures}",
                grouped(items.len() - current),
                grouped(current)
            ));
        }
        return Ok(Outcome::Success);
    }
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
    let pointers = count(ItemStatus::Failed);
    for (count, kind) in
        [(left, "left over"), (pointers, "not pulled from Git LFS"), (failed, "failed")]
    {
        if count > 0 {
            summary += &format!(", {} {kind}", grouped(count));
        }
    }
    console::print(summary)?;
    if changed + missing > 0 {
        let program = std::env::args_os().next().unwrap_or_else(|| "gridfig".into());
        let is_named = arguments.file != Path::new(DEFAULT_FILE);
        let file = is_named.then(|| Path::new(".").join(&arguments.file));
        let mut words = vec![program, "build".into()];
        words.extend(file.map(PathBuf::into_os_string));
        words.extend(
            arguments.only.patterns.iter().map(|pattern| format!("--only={pattern}").into()),
        );
        console::print(format_args!("to update them, run:\n{}", shell::command(words)))?;
    }
    Ok(outcome)
}
