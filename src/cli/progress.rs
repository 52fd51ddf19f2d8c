//! Shows on a terminal how long work is getting on.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::console::{self, Verbosity};
use crate::model::Meter;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
/// A task moves the bar in this many parts.
const PARTS_PER_TASK: u64 = 1000;

/// It is `None` where it would not be seen.
pub(super) struct Bar(Option<ProgressBar>);

impl Bar {
    /// Does one task, and moves on as that reports.
    pub fn follow<T>(&self, task: impl FnOnce(Meter<'_>) -> T) -> T {
        let Some(bar) = &self.0 else { return task(Meter::IDLE) };
        let counted = AtomicU64::new(0);
        let move_to = |share: f64| {
            let parts = (share * PARTS_PER_TASK as f64) as u64;
            let before = counted.fetch_max(parts, Ordering::Relaxed);
            if parts > before {
                bar.inc(parts - before);
            }
        };
        let done = task(Meter::new(&move_to));
        move_to(1.0);
        done
    }
}

/// Does some work of `count` tasks, with a bar that shows if it takes long.
pub(super) fn with_bar<T>(count: usize, verbosity: Verbosity, work: impl FnOnce(&Bar) -> T) -> T {
    let style = || {
        let template =
            if count == 1 { "{bar:40} {percent}% {elapsed}" } else { "{bar:40} {tasks} {elapsed}" };
        let write_tasks = move |state: &ProgressState, out: &mut dyn Write| {
            let _ = write!(
                out,
                "{}/{}",
                HumanCount(state.pos() / PARTS_PER_TASK),
                HumanCount(count as u64)
            );
        };
        style_of(template).with_key("tasks", write_tasks)
    };
    showing(count as u64 * PARTS_PER_TASK, style, verbosity, work)
}

/// Reads inputs and lays their figures out, of which nothing tells how much is left.
pub(super) fn preparing<T>(verbosity: Verbosity, work: impl FnOnce() -> T) -> T {
    showing(0, || style_of("{spinner} preparing {elapsed}"), verbosity, |_| work())
}

fn style_of(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}

fn showing<T>(
    length: u64,
    style: impl FnOnce() -> ProgressStyle,
    verbosity: Verbosity,
    work: impl FnOnce(&Bar) -> T,
) -> T {
    if verbosity == Verbosity::Quiet || !io::stderr().is_terminal() {
        return work(&Bar(None));
    }
    let bar = &ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden())
        .with_style(style());
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        // If no thread can be had, the work goes on without a bar.
        let _ = thread::Builder::new().spawn_scoped(scope, move || show_until(bar, &finished));
        // Dropping the sender ends the bar's thread, even if the work panics.
        let _sender = sender;
        work(&Bar(Some(bar.clone())))
    })
}

fn show_until(bar: &ProgressBar, finished: &Receiver<()>) {
    let outlasts = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !outlasts(PATIENCE) {
        return;
    }
    console::print_above(Some(bar.clone()));
    bar.set_draw_target(ProgressDrawTarget::stderr());
    bar.tick();
    while outlasts(TICK) {
        bar.tick();
    }
    bar.finish_and_clear();
    console::print_above(None);
}
