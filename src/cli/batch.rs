//! Works through many figures on every core, reporting in order and showing progress.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

use super::console::Verbosity;
use crate::model::Result;

/// Results wait in memory until their round ends.
const TASKS_PER_ROUND: usize = 256;
/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Runs `work` on all threads and hands each result to `report`, in the order of the tasks.
pub(super) fn run<Task: Copy + Sync, Done: Send>(
    mut tasks: impl Iterator<Item = Task> + Clone,
    verbosity: Verbosity,
    work: impl Fn(Task) -> Done + Sync,
    mut report: impl FnMut(Task, Done) -> Result<()>,
) -> Result<()> {
    with_bar(tasks.clone().count(), verbosity, |bar| {
        let work_and_count = |&task: &Task| {
            let done = work(task);
            bar.inc(1);
            done
        };
        loop {
            let round: Vec<Task> = tasks.by_ref().take(TASKS_PER_ROUND).collect();
            if round.is_empty() {
                return Ok(());
            }
            let results: Vec<Done> = round.par_iter().with_max_len(1).map(work_and_count).collect();
            bar.suspend(|| {
                round.into_iter().zip(results).try_for_each(|(task, done)| report(task, done))
            })?;
        }
    })
}

/// Does some work of `count` parts, with a bar that shows if it takes long.
pub(super) fn with_bar<T>(
    count: usize,
    verbosity: Verbosity,
    work: impl FnOnce(&ProgressBar) -> T,
) -> T {
    let bar = &ProgressBar::with_draw_target(Some(count as u64), ProgressDrawTarget::hidden());
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        if verbosity == Verbosity::Normal && io::stderr().is_terminal() {
            // If no thread can be had, the work goes on without a bar.
            let _ = thread::Builder::new().spawn_scoped(scope, move || show_until(bar, &finished));
        }
        // Dropping the sender ends the bar's thread, even if the work panics.
        let _sender = sender;
        work(bar)
    })
}

fn show_until(bar: &ProgressBar, finished: &Receiver<()>) {
    let outlasts = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !outlasts(PATIENCE) {
        return;
    }
    let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} {elapsed}");
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.set_draw_target(ProgressDrawTarget::stderr());
    bar.tick();
    while outlasts(TICK) {
        bar.tick();
    }
    bar.finish_and_clear();
}
