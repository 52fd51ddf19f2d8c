//! `gridfig check`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::ownership::{Owner, name, name_in_project, project_path};
use crate::cli::batch::{self, Diagnostics};
use crate::cli::console::{self, shown};
use crate::cli::flags::as_flag;
use crate::cli::jobs::input_flags::InputFlags;
use crate::cli::jobs::job::{self, Job, Naming};
use crate::cli::jobs::request::{Failure, Request};
use crate::cli::jobs::source::Source;
use crate::cli::jobs::template::Template;
use crate::cli::outcome::Outcome;
use crate::cli::project::file::{DEFAULT_FILE, Project};
use crate::cli::project::only::Only;
use crate::cli::results::publisher::{self, Publisher, ResultFlags, Results};
use crate::cli::shell;
use crate::export::Format;
use crate::model::{Error, Result, Setting, grouped};
use crate::plan::{Numbering, Series};
use crate::puzzle::Input;
use crate::regression::diff::Comparer;
use crate::regression::entry::EntryOrigin;
use crate::regression::item::{ItemStatus, ReportItem};
use crate::regression::{Check, Status, report};
use crate::spec::{Options, Spec};

#[derive(clap::Args)]
#[command(mut_arg("only", |only| only.requires("project").conflicts_with_all(["files", "blank"])))]
#[command(after_help = "Examples:
  gridfig check data/*.in --baseline snapshots --accept
  gridfig check data/*.in --baseline snapshots --report report
  gridfig check --project --baseline snapshots --junit figures.xml
  gridfig check --project --baseline snapshots --only maze-1.pdf --accept
  gridfig check data/*.in --baseline snapshots --view puzzle --name '{stem}-{case}-puzzle.png'")]
pub(crate) struct CheckArguments {
    /// Input files; - is stdin
    #[arg(value_name = "FILE", required_unless_present_any = ["blank", "project"])]
    files: Vec<PathBuf>,
    /// Check every figure of a build file instead, in whatever format it is written
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = DEFAULT_FILE)]
    #[arg(conflicts_with_all = ["files", "name", "blank", "Options", "Reader", "GridReader"])]
    project: Option<PathBuf>,
    #[command(flatten)]
    only: Only,
    /// The folder with baseline.toml and the reference PNGs
    #[arg(long, value_name = "DIR")]
    baseline: PathBuf,
    /// The figures' names in the baseline, with {stem}, {dir}, {path}, {case} or {step} [default:
    /// as in render]
    #[arg(long, value_name = "TEMPLATE")]
    name: Option<OsString>,
    /// Record the figures as they are now
    #[arg(long)]
    accept: bool,
    /// Count every entry that this command does not draw as removed
    #[arg(long)]
    prune: bool,
    #[command(flatten)]
    results: ResultFlags,
    /// Print nothing when the check passes
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    flags: InputFlags,
}

pub(crate) fn run(arguments: &CheckArguments) -> Result<Outcome> {
    arguments.results.publishing("gridfig check", |publisher| check(arguments, publisher))
}

fn check(arguments: &CheckArguments, publisher: &Publisher<'_>) -> Result<Outcome> {
    let CheckArguments { baseline, options, .. } = arguments;
    if options.file_format() != Format::Png {
        return Err(Error::option(Setting::Format, "a baseline holds the pixels of PNGs")
            .with_help("leave --format and --spin out; --project covers the other formats"));
    }
    if let Some(folder) = &arguments.results.report {
        report::refuse_inside(folder, baseline)?;
    }
    let mut check = Check::new(baseline)?;
    let project = arguments.project.as_deref().map(Project::read).transpose()?;
    let (jobs, failures) = publisher::split(match &project {
        Some(project) => project.jobs(&arguments.only)?,
        None => plan_jobs(arguments, &check)?,
    });
    let jobs = Arc::new(jobs);
    let mut acceptable = Ok(());
    match &project {
        Some(project) => {
            examine_project(arguments, &project.path, &jobs, &mut check, failures.is_empty())?
        }
        None => {
            let owners = examine_inputs(arguments, &jobs, &mut check)?;
            if !(arguments.prune && failures.is_empty()) {
                acceptable = owners
                    .iter()
                    .zip(jobs.iter())
                    .try_for_each(|(owner, job)| owner.refuse_takeover(job, &check));
            }
        }
    }
    // The figures of a file that could not be read are not removed, only unknown.
    if failures.is_empty() {
        if arguments.prune {
            check.remove_unseen(|name, _, _| arguments.only.takes(name))?;
        }
        let removed = check.findings().filter(|finding| finding.status() == Status::Removed);
        let removed: Vec<String> = removed.map(|finding| finding.name().to_owned()).collect();
        arguments.only.refuse_unmatched(&jobs, &removed)?;
    }
    check.explain_renumbering();
    let failed: Vec<String> = failures.iter().map(|failure| failure.name.clone()).collect();
    let outcome = if failed.is_empty() { Outcome::Success } else { Outcome::Trouble };
    // The report needs the old pictures, which accepting replaces.
    publish(arguments, publisher, &check, &jobs, failures)?;
    if jobs.is_empty() && outcome == Outcome::Trouble {
        return Ok(outcome);
    }
    conclude(arguments, &check, &failed, acceptable).map(|concluded| outcome.max(concluded))
}

fn examine_inputs(
    arguments: &CheckArguments,
    jobs: &Arc<Vec<Job>>,
    check: &mut Check,
) -> Result<Vec<Owner>> {
    let owners = Vec::from_iter(jobs.iter().map(|job| Owner::new(&job.source, &job.naming)));
    let origins = Vec::from_iter(owners.iter().map(|owner| Arc::clone(&owner.origin)));
    examine(jobs, &origins, name, check, arguments.quiet)?;
    let is_named = |case: Option<usize>| {
        case.zip(arguments.options.case.as_ref()).is_none_or(|(case, cases)| cases.contains(case))
    };
    check.remove_unseen(|_, origin, case| {
        is_named(case) && owners.iter().any(|owner| owner.owns(origin))
    })?;
    Ok(owners)
}

fn examine_project(
    arguments: &CheckArguments,
    project: &Path,
    jobs: &Arc<Vec<Job>>,
    check: &mut Check,
    is_whole: bool,
) -> Result<()> {
    let path = project_path(&arguments.baseline, project);
    let name = |job: &Job, numbering: Numbering| name_in_project(project, job, numbering);
    let origin = |job: &Job| {
        Arc::new(EntryOrigin {
            input: String::new(),
            series: name(job, Numbering::default()),
            path: path.clone(),
        })
    };
    examine(jobs, &Vec::from_iter(jobs.iter().map(origin)), name, check, arguments.quiet)?;
    check.remove_unseen(|name, origin, _| {
        is_whole && origin.path == path && arguments.only.takes(name)
    })
}

/// Compares every figure with its entry. Each job has an origin.
fn examine(
    jobs: &Arc<Vec<Job>>,
    origins: &[Arc<EntryOrigin>],
    name: impl Fn(&Job, Numbering) -> String + Sync,
    check: &mut Check,
    quiet: bool,
) -> Result<()> {
    let tasks = jobs
        .iter()
        .enumerate()
        .flat_map(|(number, job)| (0..job.figures.len()).map(move |index| (number, index)));
    let examine = |(number, index): (usize, usize)| {
        let (job, jobs) = (&jobs[number], Arc::clone(jobs));
        let redraw = Box::new(move || jobs[number].figures.figure(index));
        check.examine(
            &name(job, job.figures.numbering(index)),
            redraw,
            Arc::clone(&origins[number]),
        )
    };
    let (mut findings, mut diagnostics) = (Vec::new(), Diagnostics::default());
    batch::run(tasks, quiet, examine, |(number, _), examined| {
        let (finding, warnings) = examined?;
        diagnostics.warn(jobs[number].source.name(), warnings);
        findings.push(finding);
        Ok(())
    })?;
    findings.into_iter().try_for_each(|finding| check.record(finding))
}

fn publish(
    arguments: &CheckArguments,
    publisher: &Publisher<'_>,
    check: &Check,
    jobs: &[Job],
    failures: Vec<ReportItem<'static>>,
) -> Result<()> {
    if !arguments.results.are_given() {
        return Ok(());
    }
    let mut read =
        Vec::from_iter(jobs.iter().flat_map(|job| job.figures.files()).map(Path::to_owned));
    read.extend(arguments.files.iter().chain(&arguments.project).cloned());
    read.push(check.manifest_path());
    let (mut items, quiet) = (check.items(), arguments.quiet);
    items.extend(failures);
    publisher.publish(&Results { items, comparer: Comparer::default(), read, quiet })
}

fn plan_jobs(arguments: &CheckArguments, check: &Check) -> Result<Vec<Result<Job, Failure>>> {
    let CheckArguments { files, baseline, options, flags, .. } = arguments;
    let template = match arguments.name.clone() {
        Some(mut name) => {
            if name.is_empty() || name.to_string_lossy().ends_with(std::path::is_separator) {
                name.push(Template::usual(options).expand(Numbering::default()));
            } else if Format::of(name.as_ref()).is_none() {
                name.push(".png");
            }
            Template::parse(&name, Path::new(""), options)?
        }
        None => Template::usual(options),
    };
    let naming = Naming { folder: baseline.clone(), template };
    let request = Request::new(files, flags, options.clone(), naming)?;
    let select = |source: &Source, input: &Input, spec: &Arc<Spec>| {
        // A case that the file has lost is a removed figure; one that it never had is a slip.
        let highest = options.case.as_ref().map(|cases| cases.highest_named());
        let owner = Owner::new(source, &request.naming);
        if check
            .recorded()
            .any(|(origin, case)| case.is_some() && case == highest && owner.owns(origin))
        {
            return Series::of_those_present(input, spec);
        }
        Series::new(input, spec)
    };
    let (mut jobs, mut failures) = (Vec::new(), Vec::new());
    for job in request.jobs(&select, arguments.quiet)? {
        match job {
            Ok(job) => jobs.push(job),
            failure => failures.push(failure),
        }
    }
    job::refuse_clashes(&jobs, request.sources.iter().filter_map(Source::file))
        .map_err(|(_, error)| error)?;
    Ok(jobs.into_iter().map(Ok).chain(failures).collect())
}

fn conclude(
    arguments: &CheckArguments,
    check: &Check,
    failed: &[String],
    acceptable: Result<()>,
) -> Result<Outcome> {
    let is_clean = check.passed() && check.findings().all(|finding| finding.notes().is_empty());
    if arguments.accept {
        acceptable.clone().and_then(|()| check.accept())?;
    }
    let is_silent =
        arguments.results.take_stdout() || (arguments.quiet && (is_clean || arguments.accept));
    if !is_silent {
        print_findings(check, failed)?;
        match (is_clean, arguments.accept) {
            (true, _) => {}
            (false, true) => {
                console::print(format_args!("accepted into {}", shown(&arguments.baseline)))?
            }
            (false, false) => {
                console::print(match acceptable.and_then(|()| check.foresee_refusal()) {
                    Ok(()) => format!("to accept, run:\n{}", accepting_command()),
                    Err(obstacle) => {
                        format!("this cannot be accepted: {}", obstacle.spelled(as_flag))
                    }
                })?
            }
        }
    }
    Ok(Outcome::differences_if(!arguments.accept && !check.passed()))
}

fn print_findings(check: &Check, failed: &[String]) -> Result<()> {
    if failed.is_empty() {
        return console::print(check);
    }
    for name in failed {
        publisher::print(ItemStatus::Failed, name, &[])?;
    }
    console::print(format_args!("{check}, {} failed", grouped(failed.len())))
}

/// This very command, with `--accept`.
fn accepting_command() -> String {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let flags_end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.insert(flags_end, "--accept".into());
    shell::command(words)
}
