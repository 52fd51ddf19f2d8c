//! Results go to stdout and remarks to stderr. Neither panics when its reader has gone.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;

use super::flags::as_flag;
use crate::model::{Error, Result, Warning, printable};

const OUTPUT_BUFFER_BYTES: usize = 64 << 10;
const ANSI_RED: u8 = 31;
const ANSI_YELLOW: u8 = 33;

/// The progress bar that the terminal shows now.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Whether a command says what it is doing. Warnings and errors are always printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verbosity {
    Normal,
    Quiet,
}

impl Verbosity {
    pub fn quiet_if(is_quiet: bool) -> Self {
        if is_quiet { Self::Quiet } else { Self::Normal }
    }
}

/// From now on, lines make this bar give way, so that they do not run into it.
pub(super) fn print_above(bar: Option<ProgressBar>) {
    *BAR.lock().unwrap_or_else(PoisonError::into_inner) = bar;
}

fn above_bar<T>(print: impl FnOnce() -> T) -> T {
    let bar = BAR.lock().unwrap_or_else(PoisonError::into_inner).clone();
    match bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Writes to stdout. A closed pipe means that the reader has seen enough, which is no error.
pub(super) fn output(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout().lock());
    let write = || fill(&mut out).and_then(|()| out.flush());
    // An image moves the bar while it is written, and never goes to a terminal.
    let written = if io::stdout().is_terminal() { above_bar(write) } else { write() };
    match written {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::io("write to", Path::new("stdout"), cause))
        }
        _ => Ok(()),
    }
}

pub(super) fn print(line: impl Display) -> Result<()> {
    output(|out| writeln!(out, "{line}"))
}

pub(super) fn remark(line: impl Display) {
    // One write, so that lines from two runs do not mix.
    let _ = above_bar(|| io::stderr().write_all(format!("{line}\n").as_bytes()));
}

pub(super) fn warning(about: &Path, warning: impl Display) {
    remark(format_args!("{} {}: {warning}", label("warning:", ANSI_YELLOW), shown(about)));
}

/// Prints a warning that the library gave.
pub(super) fn pass_on(about: &Path, given: &Warning) {
    warning(about, given.spelled(as_flag));
}

pub(super) fn error(error: &Error) {
    remark(format_args!("{} {}", label("error:", ANSI_RED), error.spelled(as_flag)));
}

/// A path that is safe to print.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn label(text: &str, ansi_colour: u8) -> String {
    if anstream::AutoStream::choice(&io::stderr()) == anstream::ColorChoice::Never {
        return text.to_owned();
    }
    format!("\x1b[1;{ansi_colour}m{text}\x1b[0m")
}

/// Says so if a file that is about to be replaced is read-only.
pub(super) fn warn_if_read_only(path: &Path) {
    if path.metadata().is_ok_and(|found| found.is_file() && found.permissions().readonly()) {
        warning(path, "this file is read-only, and is replaced all the same");
    }
}
