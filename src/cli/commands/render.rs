//! `gridfig render`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Number;

use crate::cli::batch::{self, Diagnostics};
use crate::cli::console::{self, shown};
use crate::cli::jobs::input_flags::InputFlags;
use crate::cli::jobs::job::{self, Job, Naming, Task};
use crate::cli::jobs::request::{Request, every_case};
use crate::cli::jobs::source::{Source, is_dash};
use crate::cli::outcome::Outcome;
use crate::cli::project::leftovers;
use crate::cli::watch;
use crate::export::Format;
use crate::figure::Figure;
use crate::host::{descriptor, write_file};
use crate::model::{Error, Result, Setting, Warning, counted, grouped, printable};
use crate::puzzle::{Case, Puzzle, Verdict};
use crate::spec::{FileOrBytes, Options};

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

pub(crate) const DRAW_EXAMPLES: &str = "Examples:
  gridfig draw maze.in
  gridfig draw maze.in -a 'icon @S disc blue' -a 'route @S @G'
  gridfig draw maze.in --sketch bfs.sketch -o bfs.gif
  gridfig draw sample/*.in --rulers --format pdf -o figures
  gridfig draw board.in --tiling hex-odd --header 'R C _'
  gridfig draw --blank 8x8 --axes chess --rulers --mark e4";

/// `gridfig draw`, which is `render --puzzle grid`.
pub(crate) fn draw(mut arguments: RenderArguments) -> Result<Outcome> {
    if arguments.flags.reader.puzzle.replace(Puzzle::Grid).is_some_and(|it| it != Puzzle::Grid) {
        return Err(Error::option(
            Setting::Puzzle,
            "`draw` shows any grid as it is, and solves no puzzle",
        )
        .with_help("use `gridfig render`, or leave --puzzle out"));
    }
    run(arguments)
}

pub(crate) fn run(arguments: RenderArguments) -> Result<Outcome> {
    let RenderArguments { files, output, json, quiet, watch, mut options, flags } = arguments;
    let output = output.unwrap_or_default();
    let output = if output == Path::new("/dev/stdout") { "-".into() } else { output };
    let to_stdout = is_dash(&output);
    let stream = (to_stdout || is_stream(&output)).then_some(output.as_path());
    if stream.is_some() && json {
        return Err(Error::option(
            Setting::Output,
            "the image and --json cannot both go to stdout or pipes",
        )
        .with_help("write the image to a file"));
    }
    if to_stdout && io::stdout().is_terminal() {
        return Err(Error::option(Setting::Output, "an image is not written to a terminal")
            .with_help("redirect it, or name a file with -o"));
    }
    if stream.is_some() {
        options.bind_pages();
    }
    let naming = Naming::new(Path::new(""), &output, &mut options)?;
    let request = Request::new(&files, &flags, options, naming)?;
    if !watch {
        return draw_once(&request, stream, json, quiet);
    }
    let reads_stdin = request
        .sources
        .iter()
        .map(|it| it.path.as_path())
        .chain(request.options.files())
        .any(is_dash);
    if stream.is_some() || reads_stdin {
        return Err(Error::option(Setting::Watch, "--watch cannot go with stdin or stdout")
            .with_help("name files, which can be read and written again"));
    }
    watch::forever(|| draw_once(&request, None, json, quiet))
}

/// Whether a path that names no format is a pipe, a device or an open file's number, and so no folder.
fn is_stream(path: &Path) -> bool {
    let is_special = path.metadata().is_ok_and(|found| !found.is_dir() && !found.is_file());
    (is_special || descriptor(path).is_some()) && Format::of(path).is_none()
}

fn draw_once(request: &Request, stream: Option<&Path>, json: bool, quiet: bool) -> Result<Outcome> {
    let mut outcome = Outcome::Success;
    let jobs = request.jobs(&every_case, quiet)?;
    let jobs: Vec<Job> = jobs
        .into_iter()
        .filter_map(|job| outcome.survive(job.map_err(|failure| failure.error)))
        .collect();
    let written = if let Some(stream) = stream {
        write_to_stream(&jobs, stream)?
    } else {
        job::refuse_clashes(&jobs, request.sources.iter().filter_map(Source::file))
            .map_err(|(_, error)| error)?;
        leftovers::warn_of_later_steps(&jobs);
        write_files(&jobs, json, quiet)?
    };
    let answer = Source::new(
        request.options.answer.as_ref().and_then(FileOrBytes::path).unwrap_or(Path::new("")),
    );
    let wrong = list_mistakes(answer.name(), jobs.iter().flat_map(|job| job.figures.verdicts()));
    Ok(outcome.max(written).max(Outcome::differences_if(wrong)))
}

fn write_to_stream(jobs: &[Job], stream: &Path) -> Result<Outcome> {
    let count = job::tasks(jobs).count();
    if count > 1 {
        let name = if is_dash(stream) { "stdout".to_owned() } else { shown(stream) };
        return Err(Error::option(
            Setting::Output,
            format!("{name} takes one image, not {}", grouped(count)),
        )
        .with_help("pick one with --case, add --sheet, or write to a folder"));
    }
    for Task { job, index } in job::tasks(jobs) {
        let figure = job.figures.figure(index);
        let drawing = figure.draw();
        drawing.warnings.iter().for_each(|warning| console::pass_on(job.source.name(), warning));
        let fill = |out: &mut dyn io::Write| drawing.write(job.format(), out);
        if is_dash(stream) { console::output(fill)? } else { write_file(stream, fill)? }
    }
    Ok(Outcome::Success)
}

fn write_files(jobs: &[Job], json: bool, quiet: bool) -> Result<Outcome> {
    let draw = |task: Task<'_>| -> Result<(Option<ImageLine>, Vec<Warning>)> {
        let (figure, format) = (task.job.figures.figure(task.index), task.job.format());
        let drawing = figure.draw();
        console::warn_if_read_only(&task.path());
        write_file(&task.path(), |out| drawing.write(format, out))?;
        let record = json.then(|| {
            ImageLine::new(task, &figure, (format == Format::Png).then(|| drawing.hash()))
        });
        Ok((record, drawing.warnings))
    };
    let (mut diagnostics, mut written) = (Diagnostics::default(), Written::default());
    batch::run(job::tasks(jobs), quiet, draw, |task, drawn| {
        let Ok((record, warnings)) = drawn.inspect_err(|error| diagnostics.fail(error)) else {
            return Ok(());
        };
        diagnostics.warn(task.job.source.name(), warnings);
        written.add(task);
        record.map_or(Ok(()), |record| {
            console::output(|out| crate::model::json::write_line(out, &record))
        })
    })?;
    if !quiet && let Some(summary) = written.summary() {
        console::remark(summary);
    }
    Ok(diagnostics.outcome())
}

/// The first and the last file written, and how many.
#[derive(Default)]
struct Written<'a> {
    ends: Option<(Task<'a>, Task<'a>)>,
    count: usize,
}

impl<'a> Written<'a> {
    fn add(&mut self, task: Task<'a>) {
        self.ends = Some((self.ends.map_or(task, |ends| ends.0), task));
        self.count += 1;
    }

    fn summary(&self) -> Option<String> {
        let [first, last] = <[Task<'_>; 2]>::from(self.ends?).map(|task| shown(&task.path()));
        Some(match self.count {
            1 => format!("wrote {first}"),
            2 => format!("wrote {first} and {last}"),
            count => format!("wrote {}, from {first} to {last}", counted(count, "image")),
        })
    }
}

/// Says where an answer is wrong, and returns whether it is.
fn list_mistakes(answer: &Path, verdicts: impl Iterator<Item = Verdict>) -> bool {
    let mut wrong = false;
    for verdict in verdicts.filter(|verdict| !verdict.is_right()) {
        wrong = true;
        let mut lines: Vec<String> =
            verdict.problems().iter().map(|problem| printable(problem)).collect();
        // The problems already say which cells are missing.
        let claimed = verdict.mistakes().iter().filter(|mistake| mistake.claimed().is_some());
        lines.extend(claimed.clone().take(MAX_LISTED).map(ToString::to_string));
        let more = claimed.count().saturating_sub(MAX_LISTED);
        lines.extend((more > 0).then(|| format!("and {}", counted(more, "more wrong cell"))));
        for line in lines {
            console::remark(format_args!("{}: case {}: {line}", shown(answer), verdict.case()));
        }
    }
    wrong
}

/// One line of `--json`. The fields are a promise to scripts.
#[derive(Serialize)]
struct ImageLine {
    file: String,
    input: String,
    case: Option<usize>,
    step: Option<usize>,
    puzzle: Option<String>,
    width: u32,
    height: u32,
    hash: Option<String>,
    origin: Option<[Option<Number>; 2]>,
    column_step: Option<[Option<Number>; 2]>,
    row_step: Option<[Option<Number>; 2]>,
    rows: Option<usize>,
    columns: Option<usize>,
    line: Option<usize>,
}

impl ImageLine {
    fn new(task: Task<'_>, figure: &Figure, hash: Option<String>) -> Self {
        // Whole numbers print without a fraction, so that scripts can index with them.
        let number = |value: f64| {
            if value.fract() == 0.0 { Some((value as i64).into()) } else { Number::from_f64(value) }
        };
        let lattice = figure.lattice();
        let lattice = lattice.as_ref();
        let slanted = lattice.filter(|lattice| lattice.grid.tiling.slant().is_some());
        let case = task.job.figures.case(task.index);
        Self {
            file: task.path().to_string_lossy().into_owned(),
            input: task.job.source.path.to_string_lossy().into_owned(),
            case: figure.case(),
            step: figure.step(),
            puzzle: figure.subjects().next().map(|subject| subject.kind()),
            width: figure.width(),
            height: figure.height(),
            hash,
            origin: lattice.map(|lattice| [lattice.origin.x, lattice.origin.y].map(number)),
            column_step: lattice.map(|lattice| [lattice.cell, 0.0].map(number)),
            row_step: slanted.map(|lattice| [lattice.shift(), lattice.rise].map(number)),
            rows: case.as_ref().map(Case::rows),
            columns: case.as_ref().map(Case::columns),
            line: case.as_ref().and_then(Case::line),
        }
    }
}
