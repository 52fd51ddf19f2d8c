//! What changed in a figure's frames or pages since its entry was recorded.

use super::entry::BaselineEntry;
use crate::figure::Drawing;

const EARLIER: &str = "its last frame is the same, and an earlier one is not";

/// How the frames or pages differ, where the picture that stands for them does not show it.
#[derive(Default)]
pub(super) struct FrameChange {
    pub notes: Vec<String>,
    /// The first frame that differs, if the stored picture is unchanged.
    pub first: Option<usize>,
}

pub(super) fn between(
    old: &BaselineEntry,
    new: &BaselineEntry,
    drawing: &Drawing<'_>,
) -> FrameChange {
    let mut change = FrameChange::default();
    let has_same_picture = old.hash == new.hash;
    let after = new.frame_hashes().unwrap_or_default();
    let Some(before) = old.frame_hashes() else {
        if after.len() == 1 {
            change.notes.push("it had several frames or pages, and now has one".to_owned());
        } else if has_same_picture {
            change.notes.push(EARLIER.to_owned());
        }
        return change;
    };
    if before.len() != after.len() && old.knows_frames() {
        change.notes.push(format!(
            "the number of its frames or pages went from {} to {}",
            before.len(),
            after.len()
        ));
    }
    if has_same_picture && after.len() > 1 {
        change.first = (0..after.len()).find(|&index| before.get(index) != after.get(index));
        change.notes.push(match change.first {
            Some(index) => {
                format!("{EARLIER}: the first to differ is {}", drawing.frame_name(index))
            }
            None => EARLIER.to_owned(),
        });
    }
    change
}
