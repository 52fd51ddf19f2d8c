//! `gridfig check`

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use super::batch::{self, Troubles};
use super::console::{self, shown};
use super::ownership::{Owner, name};
use super::plan::{self, Job, Naming, Task};
use super::reading::InputFlags;
use super::request::Request;
use super::source::Source;
use super::template::Template;
use super::{Outcome, shell};
use crate::error::{Error, Flag, Result};
use crate::options::{Format, Options};
use crate::plan::{Numbering, Series, Setup};
use crate::puzzle::Input;
use crate::regression::{Check, Origin, report};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfig check data/*.in --baseline snapshots --accept
  gridfig check data/*.in --baseline snapshots --report report
  gridfig check data/*.in --baseline snapshots --view puzzle --name '{stem}-{case}-puzzle.png'")]
pub(super) struct Arguments {
    /// Input files; - is stdin
    #[arg(value_name = "FILE", required_unless_present = "blank")]
    files: Vec<PathBuf>,
    /// The folder with baseline.toml and the reference PNGs
    #[arg(long, value_name = "DIR")]
    baseline: PathBuf,
    /// The figures' names in the baseline, with {stem}, {dir}, {case} or {step} [default: as in render]
    #[arg(long, value_name = "TEMPLATE")]
    name: Option<OsString>,
    /// Record the figures as they are now
    #[arg(long)]
    accept: bool,
    /// Count every entry that this command does not draw as removed
    #[arg(long)]
    prune: bool,
    /// Write index.html and a diff PNG for each change into this folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Print nothing when the check passes
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    flags: InputFlags,
}

pub(super) fn run(arguments: &Arguments) -> Result<Outcome> {
    let Arguments { baseline, options, .. } = arguments;
    if options.file_format() != Format::Png {
        return Err(Error::option(Flag::Format, "a baseline holds the pixels of PNGs").with_help(
            "leave --format and --spin out; `gridfig build --check` covers the other formats",
        ));
    }
    if let Some(folder) = &arguments.report {
        report::refuse_inside(folder, baseline)?;
    }
    let mut check = Check::new(baseline)?;
    let mut outcome = Outcome::Success;
    let jobs = plan_jobs(arguments, &check, &mut outcome)?;

    let owners: Vec<Owner> = jobs.iter().map(|job| Owner::new(&job.source, &job.naming)).collect();
    let tasks = jobs.iter().zip(&owners).flat_map(|(job, owner)| {
        plan::tasks(std::slice::from_ref(job)).map(|task| (task, &owner.origin))
    });
    let examine = |(Task { job, index }, origin): (Task<'_>, &Origin)| {
        let (figure, name) = (job.figures.figure(index), name(job, job.figures.numbering(index)));
        let warnings = figure.warnings();
        (check.examine(&name, figure, origin.clone()), warnings)
    };
    let (mut findings, mut troubles) = (Vec::new(), Troubles::default());
    batch::run(tasks, arguments.quiet, examine, |(task, _), (finding, warnings)| {
        troubles.warn(task.job.source.name(), warnings);
        finding.map(|finding| findings.push(finding))
    })?;
    findings.into_iter().for_each(|finding| check.record(finding));

    let mut acceptable = Ok(());
    // The figures of a file that could not be read are not removed, only unknown.
    if arguments.prune && outcome == Outcome::Success {
        check.prune()?;
    } else {
        let named = |case: Option<usize>| {
            case.zip(options.case.as_ref()).is_none_or(|(case, cases)| cases.contains(case))
        };
        check.remove_unseen(|origin, case| {
            named(case) && owners.iter().any(|owner| owner.owns(origin))
        })?;
        acceptable = owners
            .iter()
            .zip(&jobs)
            .try_for_each(|(owner, job)| owner.refuse_takeover(job, &check));
    }
    if jobs.is_empty() {
        return Ok(outcome);
    }
    conclude(arguments, &check, acceptable).map(|concluded| outcome.max(concluded))
}

fn plan_jobs(arguments: &Arguments, check: &Check, outcome: &mut Outcome) -> Result<Vec<Job>> {
    let Arguments { files, baseline, options, flags, .. } = arguments;
    let template = match arguments.name.clone() {
        Some(mut name) => {
            if name.is_empty() || name.to_string_lossy().ends_with(std::path::is_separator) {
                name.push(Template::usual(options).expand(Numbering::default()));
            } else if Format::of(name.as_ref()).is_none() {
                name.push(".png");
            }
            Template::parse(&name, options)?
        }
        None => Template::usual(options),
    };
    let naming = Naming { folder: baseline.clone(), template };
    let request = Request::new(files, flags, options.clone(), naming)?;
    let select = |source: &Source, input: &Input, setup: &Arc<Setup>| {
        // A case that the file has lost is a removed figure; one that it never had is a slip.
        let highest = options.case.as_ref().map(|cases| cases.highest_named());
        let owner = Owner::new(source, &request.naming);
        if check
            .recorded()
            .any(|(origin, case)| case.is_some() && case == highest && owner.owns(origin))
        {
            return Series::of_those_present(input, setup);
        }
        Series::new(input, setup)
    };
    let jobs = outcome.survivors(request.jobs(&select, arguments.quiet)?);
    plan::refuse_clashes(&jobs, request.sources.iter().filter_map(Source::file))
        .map_err(|(_, error)| error)?;
    Ok(jobs)
}

fn conclude(arguments: &Arguments, check: &Check, acceptable: Result<()>) -> Result<Outcome> {
    let is_clean = check.passed() && check.findings().all(|finding| finding.notes().is_empty());
    // The report needs the old pictures, which accepting replaces.
    if let Some(folder) = &arguments.report {
        check.write_report(folder)?;
        if !(is_clean && arguments.quiet) {
            console::remark(format_args!("wrote {}", shown(&folder.join("index.html"))));
        }
    }
    if arguments.accept {
        acceptable.clone().and_then(|()| check.accept())?;
    }
    if !(arguments.quiet && (is_clean || arguments.accept)) {
        console::print(check)?;
        match (is_clean, arguments.accept) {
            (true, _) => {}
            (false, true) => {
                console::print(format_args!("accepted into {}", shown(&arguments.baseline)))?
            }
            (false, false) => console::print(match acceptable {
                Ok(()) => format!("to accept, run:\n{}", accepting_command()),
                Err(obstacle) => format!("this cannot be accepted: {obstacle}"),
            })?,
        }
    }
    Ok(Outcome::differences_if(!arguments.accept && !check.passed()))
}

/// This very command, with `--accept`.
fn accepting_command() -> String {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let flags_end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.insert(flags_end, "--accept".into());
    shell::command(words)
}
