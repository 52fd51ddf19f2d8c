//! Which lines of a sketch differ from those recorded.

use similar::{Algorithm, capture_diff_slices};

use crate::model::counted;

const MAX_NAMED: usize = 5;

/// `place` names a line by its number.
pub(super) fn between(old: &[&str], new: &[&str], place: impl Fn(usize) -> String) -> Vec<String> {
    let mut changes = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, old, new) {
        let mut gone = operation.old_range().filter(|&index| !old[index].is_empty());
        let mut come = operation.new_range().filter(|&index| !new[index].is_empty());
        loop {
            changes.push(match (gone.next(), come.next()) {
                (None, None) => break,
                (Some(was), Some(is)) if old[was] == new[is] => continue,
                (Some(was), Some(is)) => {
                    format!("{} went from `{:.80}` to `{:.80}`", place(is + 1), old[was], new[is])
                }
                (Some(was), None) => format!("{} is gone: `{:.80}`", place(was + 1), old[was]),
                (None, Some(is)) => format!("{} is new: `{:.80}`", place(is + 1), new[is]),
            });
        }
    }
    if changes.len() > MAX_NAMED {
        let more = changes.split_off(MAX_NAMED).len();
        changes.push(format!("{} changed", counted(more, "more line")));
    }
    changes
}
