//! `gridfig check`: compares figures with a baseline, and accepts them into it.

use std::ffi::OsString;
use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

use super::examining::{ProjectEntries, examine_inputs};
use super::ownership::{Owner, refuse_takeovers};
use crate::cli::console::{self, Verbosity, shown};
use crate::cli::flags::as_flag;
use crate::cli::jobs::clashes;
use crate::cli::jobs::job::{self, Job};
use crate::cli::jobs::naming::Naming;
use crate::cli::jobs::request::{Failure, Planned, Request};
use crate::cli::jobs::template::Template;
use crate::cli::outcome::Outcome;
use crate::cli::project::file::{DEFAULT_FILE, Project};
use crate::cli::project::only::Only;
use crate::cli::results::items;
use crate::cli::results::publisher::{Publisher, ResultFlags, Results};
use crate::cli::{invocation, progress, shell};
use crate::export::Format;
use crate::model::{Error, Result, Setting, grouped};
use crate::plan::{Numbering, Series};
use crate::regression::diff::Comparer;
use crate::regression::item::ItemStatus;
use crate::regression::{Check, Status, report};
use crate::spec::{InputFlags, Options};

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
    #[arg(value_name = "FILE", required_unless_present_any = ["blank", "project", "sketch", "add"])]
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

impl CheckArguments {
    fn verbosity(&self) -> Verbosity {
        Verbosity::quiet_if(self.quiet)
    }
}

pub(crate) fn run(arguments: &CheckArguments) -> Result<Outcome> {
    arguments.results.publishing("gridfig check", |publisher| check(arguments, publisher))
}

fn check(arguments: &CheckArguments, publisher: &Publisher<'_>) -> Result<Outcome> {
    refuse_conflicts(arguments)?;
    let mut check = Check::new(&arguments.baseline)?;
    let project = arguments.project.as_deref().map(Project::read).transpose()?;
    let planned = match &project {
        Some(project) => progress::preparing(Verbosity::quiet_if(arguments.quiet), || {
            project.plan(&arguments.only)
        })?,
        None => plan_inputs(arguments, &check)?,
    };
    planned.print_failures();
    let jobs = Arc::new(planned.jobs);
    let failures = planned.failures;
    // The figures of a file that could not be read are not removed, only unknown.
    let is_whole = failures.is_empty();

    let mut acceptable = Ok(());
    if let Some(project) = &project {
        let entries = ProjectEntries::new(&arguments.baseline, &project.path);
        entries.examine(&mut check, &jobs, arguments.verbosity())?;
        if is_whole {
            entries.remove_unseen(&mut check, &arguments.only)?;
        }
    } else {
        examine_inputs(&mut check, &jobs, arguments.options.case.as_ref(), arguments.verbosity())?;
        if !(arguments.prune && is_whole) {
            acceptable = refuse_takeovers(&jobs, &check);
        }
    }
    if is_whole {
        if arguments.prune {
            check.remove_unseen(|name, _, _| arguments.only.takes(name))?;
        }
        arguments.only.refuse_unmatched(&jobs, &removed_names(&check))?;
    }
    check.explain_renumbering();

    // The report needs the old pictures, which accepting replaces.
    if arguments.results.are_given() {
        publisher.publish(&results(arguments, &check, &jobs, &failures))?;
    }
    if jobs.is_empty() && !is_whole {
        return Ok(Outcome::Trouble);
    }
    let concluded = conclude(arguments, &check, &failures, acceptable)?;
    Ok(concluded.max(Outcome::trouble_if(!is_whole)))
}

fn refuse_conflicts(arguments: &CheckArguments) -> Result<()> {
    if arguments.options.file_format() != Format::Png {
        return Err(Error::option(Setting::Format, "a baseline holds the pixels of PNGs")
            .with_help("leave --format and --spin out; --project covers the other formats"));
    }
    if let Some(folder) = &arguments.results.report {
        report::refuse_inside(folder, &arguments.baseline)?;
    }
    Ok(())
}

fn plan_inputs(arguments: &CheckArguments, check: &Check) -> Result<Planned> {
    let options = &arguments.options;
    let naming = Naming { folder: arguments.baseline.clone(), template: template(arguments)? };
    let request = Request::new(&arguments.files, &arguments.flags, options.clone(), naming)?;
    let planned = request.plan_with(arguments.verbosity(), |source, input, spec| {
        // A case that the file has lost is a removed figure; one that it never had is a slip.
        if let Some(cases) = &options.case
            && has_recorded(check, &Owner::new(source, &request.naming), cases.highest_named())
        {
            return Series::of_those_present(input, spec);
        }
        Series::new(input, spec)
    })?;
    clashes::refuse(&planned.jobs, request.input_files()).map_err(|clash| clash.error)?;
    Ok(planned)
}

/// `--name` may leave out the file's name, or its ending.
fn template(arguments: &CheckArguments) -> Result<Template> {
    let usual = Template::usual(&arguments.options);
    let Some(mut name) = arguments.name.clone() else { return Ok(usual) };
    if name.is_empty() || name.to_string_lossy().ends_with(is_separator) {
        name.push(usual.expand(Numbering::default()));
    } else if Format::of(name.as_ref()).is_none() {
        name.push(".png");
    }
    Template::parse(&name, Path::new(""), &arguments.options)
}

fn has_recorded(check: &Check, owner: &Owner, case: usize) -> bool {
    check.recorded().any(|(origin, recorded)| recorded == Some(case) && owner.owns(origin))
}

fn removed_names(check: &Check) -> Vec<String> {
    let removed = check.findings().filter(|finding| finding.status() == Status::Removed);
    removed.map(|finding| finding.name().to_owned()).collect()
}

fn results<'a>(
    arguments: &CheckArguments,
    check: &'a Check,
    jobs: &[Job],
    failures: &[Failure],
) -> Results<'a> {
    let mut files_read: Vec<PathBuf> = job::files_read(jobs).map(Path::to_owned).collect();
    files_read.extend(arguments.files.iter().chain(&arguments.project).cloned());
    files_read.push(check.manifest_path());
    let mut items = check.items();
    items.extend(failures.iter().map(items::of_failure));
    Results { items, comparer: Comparer::default(), files_read, verbosity: arguments.verbosity() }
}

/// Accepts the figures if asked to, and prints what was found and what to do about it.
fn conclude(
    arguments: &CheckArguments,
    check: &Check,
    failures: &[Failure],
    acceptable: Result<()>,
) -> Result<Outcome> {
    let is_clean = check.passed() && check.findings().all(|finding| finding.notes().is_empty());
    if arguments.accept {
        acceptable.clone()?;
        check.accept()?;
    }
    let outcome = Outcome::differences_if(!arguments.accept && !check.passed());
    let is_all_well = is_clean || arguments.accept;
    if arguments.results.take_stdout() || (arguments.quiet && is_all_well) {
        return Ok(outcome);
    }
    print_findings(check, failures)?;
    if is_clean {
        return Ok(outcome);
    }
    if arguments.accept {
        console::print(format_args!("accepted into {}", shown(&arguments.baseline)))?;
    } else if let Err(obstacle) = acceptable.and_then(|()| check.foresee_refusal()) {
        console::print(format_args!("this cannot be accepted: {}", obstacle.spelled(as_flag)))?;
    } else {
        console::print(format_args!("to accept, run:\n{}", accepting_command()))?;
    }
    Ok(outcome)
}

fn print_findings(check: &Check, failures: &[Failure]) -> Result<()> {
    if failures.is_empty() {
        return console::print(check);
    }
    for failure in failures {
        items::print(ItemStatus::Failed, &failure.source.name().to_string_lossy(), &[])?;
    }
    console::print(format_args!("{check}, {} failed", grouped(failures.len())))
}

/// This very command, with `--accept`.
fn accepting_command() -> String {
    let mut words = invocation::words().to_vec();
    let flags_end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.insert(flags_end, "--accept".into());
    shell::command(words)
}
