//! A figure's name in a baseline.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::Arc;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::model::natural_order;

/// Sorts as people count: 2 before 10.
#[derive(PartialEq, Eq)]
pub(crate) struct Natural(pub Arc<str>);

impl Ord for Natural {
    fn cmp(&self, other: &Self) -> Ordering {
        natural_order(&self.0, &other.0).then_with(|| self.0.cmp(&other.0))
    }
}

impl PartialOrd for Natural {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The one spelling of a name whose accents a file system may store either way.
pub(crate) fn composed(name: &str) -> Cow<'_, str> {
    if is_nfc(name) { Cow::Borrowed(name) } else { Cow::Owned(name.nfc().collect()) }
}

/// Why a name cannot be a figure's, if it cannot. Those that can stay inside the folder on any
/// system.
pub(super) fn name_fault(name: &str) -> Option<&'static str> {
    let has_drive = name.as_bytes().get(1) == Some(&b':');
    if name.split(['/', '\\']).any(|part| matches!(part, "" | "." | "..")) || has_drive {
        Some("is not a plain path inside the baseline's folder")
    } else if !name.to_ascii_lowercase().ends_with(".png") {
        Some("does not end in .png")
    } else {
        None
    }
}
