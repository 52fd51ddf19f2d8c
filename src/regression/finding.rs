//! How one figure compares with its entry in a baseline, and why.

use std::fmt;
use std::sync::Arc;

use super::entry::{BaselineEntry, shared};
use super::reference::Reference;
use super::{frame_changes, input_changes, option_changes};
use crate::figure::{Drawing, Figure};
use crate::model::printable;

/// The note of a change that nothing else explains.
const NO_KNOWN_CAUSE: &str = "input, options and look revision are as recorded, so the hash was \
    edited or the revision not raised";

/// Lays a figure out again. A million of these fit in memory, where the figures would not.
pub(crate) type Redraw = Box<dyn Fn() -> Figure + Send + Sync>;

/// How a figure stands against a baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Its pixels differ from those recorded.
    Changed,
    /// The baseline does not have it.
    New,
    /// The baseline has it, but it is no longer drawn.
    Removed,
    /// Its pixels are those recorded.
    Unchanged,
}

impl Status {
    pub(crate) const ALL: [Self; 4] = [Self::Changed, Self::New, Self::Removed, Self::Unchanged];
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Changed => "changed",
            Self::New => "new",
            Self::Removed => "removed",
            Self::Unchanged => "unchanged",
        })
    }
}

/// What a [`Check`](crate::Check) found for one name.
pub struct Finding {
    pub(super) name: Arc<str>,
    pub(super) status: Status,
    pub(super) notes: Vec<String>,
    /// How many of the first notes are about the input.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(super) input_notes: u32,
    pub(super) reference: Reference,
    /// The frame to show, where the one that the baseline keeps is unchanged.
    pub(super) changed_frame: Option<usize>,
    /// What accepting records. `None` for a figure that was removed.
    pub(super) entry: Option<Arc<BaselineEntry>>,
    /// Kept if accepting has to write its picture.
    pub(super) redraw: Option<Redraw>,
}

impl Finding {
    pub(super) fn new(
        name: Arc<str>,
        drawing: &Drawing<'_>,
        new: BaselineEntry,
        old: Option<&Arc<BaselineEntry>>,
        reference: Reference,
    ) -> Self {
        let mut notes = Vec::new();
        let mut input_notes = 0;
        let mut changed_frame = None;
        let status = match old {
            None => Status::New,
            Some(old) if old.has_pixels_of(&new) => Status::Unchanged,
            Some(old) => {
                notes = input_changes::between(old, &new, drawing.figure);
                input_notes = notes.len() as u32;
                notes.extend(option_changes::between(old, &new));
                let frames = frame_changes::between(old, &new, drawing);
                notes.extend(frames.notes);
                changed_frame = frames.first;
                Status::Changed
            }
        };
        if status == Status::Changed && notes.is_empty() {
            notes.push(NO_KNOWN_CAUSE.to_owned());
        }
        if let Reference::Disagrees(note) = &reference {
            notes.push(note.to_string());
        }
        let entry = Some(shared(new, old));
        Self { name, status, notes, input_notes, reference, changed_frame, entry, redraw: None }
    }

    pub(super) fn removed(name: &str, reference: Reference) -> Self {
        Self {
            name: name.into(),
            status: Status::Removed,
            notes: Vec::new(),
            input_notes: 0,
            reference,
            changed_frame: None,
            entry: None,
            redraw: None,
        }
    }

    /// Replaces the notes about the input.
    #[cfg(feature = "cli")]
    pub(super) fn blame_numbering(&mut self, detail: String) {
        let note = format!("the cases were renumbered: {detail}");
        self.notes.splice(..self.input_notes as usize, [note]);
        self.input_notes = 0;
    }

    /// The figure's name in the baseline.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it changed.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Why it changed, in the puzzle's terms where the baseline allows, and any fault of its PNG.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<9} {}", self.status, printable(&self.name))?;
        for note in &self.notes {
            write!(f, "\n            {}", printable(note))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
