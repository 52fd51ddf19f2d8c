//! Works through many figures on every core, reporting in order and showing progress.

use rayon::prelude::*;

use super::console::Verbosity;
use super::progress::with_bar;
use crate::model::{Meter, Result};

/// Results wait in memory until their round ends.
const TASKS_PER_ROUND: usize = 256;

/// Runs `work` on all threads and hands each result to `report`, in the order of the tasks.
pub(super) fn run<Task: Copy + Sync, Done: Send>(
    mut tasks: impl Iterator<Item = Task> + Clone,
    verbosity: Verbosity,
    work: impl Fn(Task, Meter<'_>) -> Done + Sync,
    mut report: impl FnMut(Task, Done) -> Result<()>,
) -> Result<()> {
    with_bar(tasks.clone().count(), verbosity, |bar| {
        let work_on = |&task: &Task| bar.follow(|meter| work(task, meter));
        loop {
            let round: Vec<Task> = tasks.by_ref().take(TASKS_PER_ROUND).collect();
            if round.is_empty() {
                return Ok(());
            }
            let results: Vec<Done> = round.par_iter().with_max_len(1).map(work_on).collect();
            for (task, done) in round.into_iter().zip(results) {
                report(task, done)?;
            }
        }
    })
}
