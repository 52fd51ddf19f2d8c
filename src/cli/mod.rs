//! The command line: the only code that prints or exits.

mod batch;
mod commands;
mod console;
mod diagnostics;
mod flags;
mod globs;
mod help;
mod invocation;
mod jobs;
mod outcome;
mod progress;
mod project;
mod results;
mod screen;
mod shell;
mod signals;
mod watch;

use std::ffi::OsString;
use std::num::NonZero;
use std::process::ExitCode;
use std::thread;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::model::{Result, printable};
use crate::puzzle;
use crate::theme::Theme;
use commands::{build, check, diff, render, solve, visualize};
use outcome::Outcome;

const EXAMPLES: &str = "\
Examples:
  gridfig draw maze.in                                   any problem's grid, as a PNG
  gridfig help sketch                                    what can be drawn on it
  gridfig render rooms.in -o figures                     one PNG for each case
  gridfig render rooms.in --view puzzle -o '{case}.pdf'  PDFs for the statement
  gridfig check data/*.in --baseline snapshots           did any picture change?
  gridfig build                                          all that gridfig.toml lists

Exit status: 0 success, 1 differences found, 2 bad input, usage or I/O.";

/// Turns a contest input file into finished figures of its grids
#[derive(Parser)]
#[command(name = "gridfig", version, after_help = EXAMPLES, max_term_width = 110)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use; the output is the same for any number [default: every core]
    #[arg(short, long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    /// Draw the grid, the plane or the graph of any problem's input
    Draw(render::RenderArguments),
    /// Print the judges' output, or each case's facts as JSON
    Solve(solve::SolveArguments),
    /// Solve each room or engine, and draw it as PNG, SVG, PDF or GIF
    Render(render::RenderArguments),
    /// Make every figure that gridfig.toml lists
    Build(build::BuildArguments),
    /// Compare figures with a baseline of pixel hashes
    Check(check::CheckArguments),
    /// Compare two PNGs, or two folders of them
    Diff(diff::DiffArguments),
    /// Be the input or output visualizer of an ICPC problem package
    Visualize(visualize::VisualizeArguments),
    /// Print a built-in theme, as a file to start from
    #[command(after_help = "Example:\n  gridfig theme dark > mine.toml")]
    Theme {
        /// The theme to print
        #[arg(value_parser = PossibleValuesParser::new(Theme::NAMES))]
        name: String,
    },
    /// Print a script that completes gridfig's flags in a shell
    #[command(after_help = "Example:\n  source <(gridfig completions bash)")]
    Completions {
        /// The shell to print it for
        shell: clap_complete::Shell,
    },
    /// Print the sketch language on a page
    #[command(override_help = help::SKETCH_PAGE)]
    Sketch,
}

/// Runs the command. It is public only for the binary, and no part of the library's interface.
pub fn main() -> ExitCode {
    // `wild` expands globs on Windows, whose shells do not.
    ExitCode::from(run_words(wild::args_os().collect()))
}

/// The same for the Python package, once in a process. It gives the exit status.
pub fn run_words(words: Vec<OsString>) -> u8 {
    keep_freed_memory();
    invocation::record(words);
    let arguments = parse();
    start_threads(arguments.jobs);
    signals::clean_up_on_signal();
    let outcome = match run(arguments.command) {
        Ok(outcome) => outcome,
        Err(error) => {
            console::error(&error);
            Outcome::Trouble
        }
    };
    outcome as u8
}

/// glibc gives freed memory back to the system, and the next figure then faults it in again. Once it
/// has freed a large block, it keeps up to twice as much, as mallopt(3) says.
fn keep_freed_memory() {
    const BLOCK_BYTES: usize = 4 << 20;
    drop(std::hint::black_box(Vec::<u8>::with_capacity(BLOCK_BYTES)));
}

fn command() -> clap::Command {
    help::fitted(CommandLine::command())
}

fn parse() -> CommandLine {
    let words = invocation::words();
    let matches = command().try_get_matches_from(words);
    let error = match matches.and_then(|matches| CommandLine::from_arg_matches(&matches)) {
        Ok(arguments) => return arguments,
        Err(error) => error,
    };
    let has_controls = words.iter().any(|word| word.to_string_lossy().contains(char::is_control));
    if !error.use_stderr() || !has_controls {
        error.exit();
    }
    // clap quotes a faulty argument as it is, control characters and all.
    for line in error.render().to_string().lines() {
        console::remark(printable(line));
    }
    std::process::exit(error.exit_code())
}

fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::Draw(arguments) => render::draw(arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Build(arguments) => build::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Diff(arguments) => diff::run(&arguments),
        Command::Visualize(arguments) => visualize::run(arguments),
        Command::Theme { name } => print_theme(&name),
        Command::Completions { shell } => print_completions(shell),
        Command::Sketch => print(help::SKETCH_PAGE.as_bytes()),
    }
}

fn print_theme(name: &str) -> Result<Outcome> {
    let theme = Theme::built_in(name).unwrap_or_default();
    let file = theme.to_file(&puzzle::vocabulary());
    print(file.as_bytes())
}

fn print_completions(shell: clap_complete::Shell) -> Result<Outcome> {
    // clap_complete panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "gridfig", &mut script);
    print(&script)
}

fn print(bytes: &[u8]) -> Result<Outcome> {
    console::output(|out| out.write_all(bytes))?;
    Ok(Outcome::Success)
}

fn start_threads(jobs: Option<u16>) {
    let count = match jobs {
        Some(jobs) => usize::from(jobs),
        None => thread::available_parallelism().map_or(1, NonZero::get),
    };
    let spawn = |worker: rayon::ThreadBuilder| {
        thread::Builder::new().spawn(|| worker.run())?;
        Ok(())
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).use_current_thread();
    // A thread that the system refuses is done without: the others take its work.
    let _ = pool.spawn_handler(spawn).build_global();
}
