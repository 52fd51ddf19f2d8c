//! `gridfig render` and `gridfig draw`: write the figures of some inputs.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::image_line::ImageLine;
use crate::cli::console::{self, Verbosity, shown};
use crate::cli::diagnostics::Diagnostics;
use crate::cli::jobs::clashes;
use crate::cli::jobs::job::{self, Job, Task};
use crate::cli::jobs::naming::Naming;
use crate::cli::jobs::request::Request;
use crate::cli::jobs::source::{Source, is_dash};
use crate::cli::outcome::Outcome;
use crate::cli::screen::Screen;
use crate::cli::{batch, progress, watch};
use crate::export::Format;
use crate::host::{descriptor, write_file};
use crate::model::{Error, Meter, Result, Setting, Warning, counted, grouped, json, printable};
use crate::plan::Numbering;
use crate::puzzle::{Puzzle, Verdict};
use crate::spec::{FileOrBytes, InputFlags, Options};

/// A case lists this many wrong cells; the picture marks them all.
const MAX_LISTED: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfig render rooms.in -o figures
  gridfig render sample/*.in secret/*.in -o 'figures/{dir}-{stem}-{case:02}.png'
  gridfig render engines.in --case 2 --view explain --legend -o proof.pdf
  gridfig render rooms.in --case 1 -o beam.gif
  ./solution < rooms.in | gridfig render rooms.in --answer - --sheet")]
pub(crate) struct RenderArguments {
    /// Input files; none, or -, is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A folder; a name ending in .png, .svg, .pdf or .gif, with {stem}, {dir}, {path}, {case},
    /// {case:03} or {step}; or - for stdout [default: the current folder]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Print each image's size, pixel hash and grid position, one JSON object per line
    #[arg(long)]
    json: bool,
    /// Print each figure in the terminal, and write no file unless -o is given
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Do not say what was written
    #[arg(short, long)]
    quiet: bool,
    /// Draw again whenever a file that was read changes
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    flags: InputFlags,
}

/// `gridfig draw`, which is `render --puzzle grid`.
pub(crate) fn draw(mut arguments: RenderArguments) -> Result<Outcome> {
    if arguments.flags.reader.puzzle.is_some_and(|puzzle| puzzle != Puzzle::Grid) {
        let cause = "`draw` shows any grid as it is, and solves no puzzle";
        let help = "use `gridfig render`, or leave --puzzle out";
        return Err(Error::option(Setting::Puzzle, cause).with_help(help));
    }
    arguments.flags.reader.puzzle = Some(Puzzle::Grid);
    run(&arguments)
}

pub(crate) fn run(arguments: &RenderArguments) -> Result<Outcome> {
    let mut output = arguments.output.as_deref().unwrap_or(Path::new(""));
    if output == Path::new("/dev/stdout") {
        output = Path::new("-");
    }
    let mut options = arguments.options.clone();
    let stream = is_stream(output).then_some(output);
    if let Some(stream) = stream {
        refuse_unfit_stream(arguments, stream)?;
        options.bind_pages();
    }
    let naming = Naming::new(Path::new(""), output, &mut options)?;
    let mut request = Request::new(&arguments.files, &arguments.flags, options, naming)?;
    if let Some(stream) = stream.filter(|_| !arguments.watch) {
        return draw_once(arguments, &request, Destination::Stream(stream));
    }
    let mut screen = arguments.show.then(Screen::new);
    if !arguments.watch {
        return draw_once(arguments, &request, Destination::of(&mut screen));
    }
    let refusal = Error::option(Setting::Watch, "--watch cannot go with stdin or stdout")
        .with_help("name files, which can be read and written again");
    if request.options.has_sketch() && request.sources.iter().any(Source::is_implied_stdin) {
        request.sources = vec![Source::missing(refusal.clone())];
    }
    if stream.is_some() || request.reads_stdin() {
        return Err(refusal);
    }
    watch::forever(|| {
        if arguments.show {
            Screen::clear()?;
        }
        draw_once(arguments, &request, Destination::of(&mut screen))
    })
}

enum Destination<'a> {
    Files,
    Stream(&'a Path),
    /// Files too, if an output is named.
    Screen(&'a mut Screen),
}

impl<'a> Destination<'a> {
    fn of(screen: &'a mut Option<Screen>) -> Self {
        screen.as_mut().map_or(Self::Files, Self::Screen)
    }
}

/// Whether a path is stdout, or a pipe, a device or an open file's number that names no format.
fn is_stream(path: &Path) -> bool {
    if is_dash(path) {
        return true;
    }
    let is_special = path.metadata().is_ok_and(|found| !found.is_dir() && !found.is_file());
    (is_special || descriptor(path).is_some()) && Format::of(path).is_none()
}

fn refuse_unfit_stream(arguments: &RenderArguments, stream: &Path) -> Result<()> {
    if arguments.json || arguments.show {
        let flag = if arguments.json { "--json" } else { "--show" };
        let cause = format!("the image and {flag} cannot both go to stdout or pipes");
        return Err(Error::option(Setting::Output, cause).with_help("write the image to a file"));
    }
    if is_dash(stream) && io::stdout().is_terminal() {
        return Err(Error::option(Setting::Output, "an image is not written to a terminal")
            .with_help("redirect it, or name a file with -o"));
    }
    Ok(())
}

fn draw_once(
    arguments: &RenderArguments,
    request: &Request,
    destination: Destination<'_>,
) -> Result<Outcome> {
    let verbosity = Verbosity::quiet_if(arguments.quiet);
    let planned = request.plan(verbosity);
    if let Destination::Screen(screen) = &destination
        && !planned.as_ref().is_ok_and(|planned| !planned.jobs.is_empty())
    {
        screen.show_last()?;
    }
    let planned = planned?;
    planned.print_failures();
    let jobs = &planned.jobs;
    let mut outcome = Outcome::trouble_if(!planned.failures.is_empty());
    match destination {
        Destination::Files => outcome = outcome.max(write_files(arguments, request, jobs)?),
        Destination::Stream(stream) => write_to_stream(jobs, stream, verbosity)?,
        Destination::Screen(screen) if arguments.output.is_some() => {
            // Writing the files has given their warnings.
            outcome = outcome.max(write_files(arguments, request, jobs)?);
            screen.show(jobs, |_, _| {})?;
        }
        Destination::Screen(screen) => {
            let mut diagnostics = Diagnostics::default();
            screen.show(jobs, |input, warnings| diagnostics.warn(input, warnings))?;
            outcome = outcome.max(diagnostics.finish());
        }
    }

    let answer_file = request.options.answer.as_ref().and_then(FileOrBytes::path);
    let answer = Source::new(answer_file.unwrap_or(Path::new("")));
    for verdict in jobs.iter().flat_map(|job| job.figures.verdicts()) {
        if !verdict.is_right() {
            list_mistakes(answer.name(), &verdict);
            outcome = outcome.max(Outcome::Differences);
        }
    }
    Ok(outcome)
}

/// A file for the step after a case's last is from a run that had more.
fn warn_of_later_steps(job: &Job) {
    if job.spec.steps.picked().is_some() {
        return;
    }
    let mut tasks = job.tasks().peekable();
    while let Some(task) = tasks.next() {
        let Numbering { case, step: Some(step) } = task.numbering() else { continue };
        if tasks.peek().is_some_and(|next| next.numbering().case == case) {
            continue;
        }
        let later = job.naming.path(Numbering { case, step: Some(step + 1) });
        if later != task.path() && later.is_file() {
            let warning = "this step is left from an earlier run; delete it and any after it";
            console::warning(&later, warning);
        }
    }
}

fn write_to_stream(jobs: &[Job], stream: &Path, verbosity: Verbosity) -> Result<()> {
    let count = job::tasks(jobs).count();
    if count > 1 {
        let name = if is_dash(stream) { "stdout".to_owned() } else { shown(stream) };
        let cause = format!("{name} takes one image, not {}", grouped(count));
        let help = "pick one with --case, add --sheet, or write to a folder";
        return Err(Error::option(Setting::Output, cause).with_help(help));
    }
    let Some(task) = job::tasks(jobs).next() else { return Ok(()) };
    progress::with_bar(1, verbosity, |bar| bar.follow(|meter| stream_figure(task, stream, meter)))
}

fn stream_figure(task: Task<'_>, stream: &Path, meter: Meter<'_>) -> Result<()> {
    let figure = task.figure();
    let drawing = figure.draw_with(meter);
    for warning in &drawing.warnings {
        console::pass_on(task.job.source.name(), warning);
    }
    let fill = |out: &mut dyn Write| drawing.write(task.job.format(), out);
    if is_dash(stream) { console::output(fill) } else { write_file(stream, fill) }
}

fn write_files(arguments: &RenderArguments, request: &Request, jobs: &[Job]) -> Result<Outcome> {
    clashes::refuse(jobs, request.input_files()).map_err(|clash| clash.error)?;
    jobs.iter().for_each(warn_of_later_steps);
    let mut diagnostics = Diagnostics::default();
    let mut written = Written::default();
    let verbosity = Verbosity::quiet_if(arguments.quiet);
    let write = |task, meter: Meter<'_>| write_figure(arguments, task, meter);
    batch::run(job::tasks(jobs), verbosity, write, |task, result| {
        match result {
            Ok((line, warnings)) => {
                diagnostics.warn(task.job.source.name(), warnings);
                written.add(task);
                if let Some(line) = line {
                    console::output(|out| json::write_line(out, &line))?;
                }
            }
            Err(error) => diagnostics.fail(&error),
        }
        Ok(())
    })?;
    if !arguments.quiet {
        written.announce();
    }
    Ok(diagnostics.finish())
}

/// Gives the figure's line, if `--json` asks for it, and its warnings.
fn write_figure(
    arguments: &RenderArguments,
    task: Task<'_>,
    meter: Meter<'_>,
) -> Result<(Option<ImageLine>, Vec<Warning>)> {
    let format = task.job.format();
    let path = task.path();
    let figure = task.figure();
    let drawing = figure.draw_with(meter);
    console::warn_if_read_only(&path);
    write_file(&path, |out| drawing.write(format, out))?;
    if !arguments.json {
        return Ok((None, drawing.warnings));
    }
    let hash = (format == Format::Png).then(|| drawing.hash());
    Ok((Some(ImageLine::new(task, &figure, hash)), drawing.warnings))
}

/// The first and the last file written, and how many.
#[derive(Default)]
struct Written<'a> {
    first: Option<Task<'a>>,
    last: Option<Task<'a>>,
    count: usize,
}

impl<'a> Written<'a> {
    fn add(&mut self, task: Task<'a>) {
        self.first.get_or_insert(task);
        self.last = Some(task);
        self.count += 1;
    }

    fn announce(&self) {
        let (Some(first), Some(last)) = (self.first, self.last) else { return };
        let first = shown(&first.path());
        let last = shown(&last.path());
        console::remark(match self.count {
            1 => format!("wrote {first}"),
            2 => format!("wrote {first} and {last}"),
            count => format!("wrote {}, from {first} to {last}", counted(count, "image")),
        });
    }
}

/// Says where an answer is wrong on one case.
fn list_mistakes(answer: &Path, verdict: &Verdict) {
    let say = |line: String| {
        console::remark(format_args!("{}: case {}: {line}", shown(answer), verdict.case()));
    };
    for problem in verdict.problems() {
        say(printable(problem));
    }
    // The problems already say which cells are missing.
    let mut claimed = verdict.mistakes().iter().filter(|mistake| mistake.claimed().is_some());
    for mistake in claimed.by_ref().take(MAX_LISTED) {
        say(mistake.to_string());
    }
    let more = claimed.count();
    if more > 0 {
        say(format!("and {}", counted(more, "more wrong cell")));
    }
}
