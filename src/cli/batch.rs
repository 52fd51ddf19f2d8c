//! Works through many figures on every core, reporting in order and showing progress.

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

use super::console;
use super::outcome::Outcome;
use crate::model::{Error, Result, Warning, counted};

/// Results wait in memory until their round ends.
const ROUND: usize = 256;
/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// A full disk fails every file in the same way.
const MAX_ERRORS_SHOWN: usize = 3;

/// Runs `work` on all threads and hands each result to `report`, in the order of the tasks.
pub(super) fn run<Task: Copy + Sync, Done: Send>(
    mut tasks: impl Iterator<Item = Task> + Clone,
    quiet: bool,
    work: impl Fn(Task) -> Done + Sync,
    mut report: impl FnMut(Task, Done) -> Result<()>,
) -> Result<()> {
    with_bar(tasks.clone().count(), quiet, |bar| {
        loop {
            let round: Vec<Task> = tasks.by_ref().take(ROUND).collect();
            if round.is_empty() {
                return Ok(());
            }
            let counted_work = |&task: &Task| (work(task), bar.inc(1)).0;
            let results: Vec<Done> = round.par_iter().with_max_len(1).map(counted_work).collect();
            bar.suspend(|| {
                round.into_iter().zip(results).try_for_each(|(task, done)| report(task, done))
            })?;
        }
    })
}

/// Does some work of `count` parts, with a bar that shows if it takes long.
pub(super) fn with_bar<T>(count: usize, quiet: bool, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = &ProgressBar::with_draw_target(Some(count as u64), ProgressDrawTarget::hidden());
    let (finished, waiting) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        if !quiet && io::stderr().is_terminal() {
            // If no thread can be had, the work goes on without a bar.
            let _ =
                std::thread::Builder::new().spawn_scoped(scope, move || show_until(bar, &waiting));
        }
        let _finished = finished;
        work(bar)
    })
}

fn show_until(bar: &ProgressBar, finished: &mpsc::Receiver<()>) {
    let mut wait = PATIENCE;
    let shown = OnceLock::new();
    while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        shown.get_or_init(|| {
            let setup = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} {elapsed}");
            bar.set_style(setup.unwrap_or_else(|_| ProgressStyle::default_bar()));
            bar.set_draw_target(ProgressDrawTarget::stderr());
        });
        bar.tick();
        wait = Duration::from_millis(100);
    }
    bar.finish_and_clear();
}

/// What went wrong in a batch, each thing said once.
#[derive(Default)]
pub(super) struct Diagnostics {
    warned: HashSet<Warning>,
    errors: usize,
}

impl Diagnostics {
    pub fn warn(&mut self, about: &Path, warnings: Vec<Warning>) {
        for warning in warnings {
            if self.warned.insert(warning.clone()) {
                console::pass_on(about, &warning);
            }
        }
    }

    pub fn fail(&mut self, error: &Error) {
        self.errors += 1;
        if self.errors <= MAX_ERRORS_SHOWN {
            console::error(error);
        }
    }

    pub fn outcome(&self) -> Outcome {
        if self.errors > MAX_ERRORS_SHOWN {
            console::remark(format_args!("{} failed in all", counted(self.errors, "figure")));
        }
        if self.errors > 0 { Outcome::Trouble } else { Outcome::Success }
    }
}
