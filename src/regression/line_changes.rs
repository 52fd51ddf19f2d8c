//! Which lines of a sketch differ from those recorded.

use similar::{Algorithm, capture_diff_slices};

use crate::model::counted;

/// Further changes are only counted.
const MAX_NAMED: usize = 5;
/// A quoted line is cut off after this many characters.
const MAX_QUOTED: usize = 80;

/// `place` names a line by its number.
pub(super) fn between(old: &[&str], new: &[&str], place: impl Fn(usize) -> String) -> Vec<String> {
    let mut changes = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, old, new) {
        let mut removed = operation.old_range().filter(|&index| !old[index].is_empty());
        let mut added = operation.new_range().filter(|&index| !new[index].is_empty());
        loop {
            let change = match (removed.next(), added.next()) {
                (None, None) => break,
                (Some(was), Some(is)) if old[was] == new[is] => continue,
                (Some(was), Some(is)) => {
                    format!("{} went from {} to {}", place(is + 1), quote(old[was]), quote(new[is]))
                }
                (Some(was), None) => format!("{} is gone: {}", place(was + 1), quote(old[was])),
                (None, Some(is)) => format!("{} is new: {}", place(is + 1), quote(new[is])),
            };
            changes.push(change);
        }
    }
    if changes.len() > MAX_NAMED {
        let more = changes.split_off(MAX_NAMED).len();
        changes.push(format!("{} changed", counted(more, "more line")));
    }
    changes
}

fn quote(line: &str) -> String {
    format!("`{line:.MAX_QUOTED$}`")
}
