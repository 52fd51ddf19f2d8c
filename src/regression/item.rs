//! One line of results, as a report, JSON and JUnit all take it.

use std::fmt;

use super::finding::Status;
use crate::model::grouped;

/// What became of an item. A report lists its items in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ItemStatus {
    /// It could not be read or drawn.
    Failed,
    Compared(Status),
    /// It is of a kind that cannot be compared.
    Skipped,
}

/// Gives the old and the new PNG, so that only a few are in memory at once.
pub(crate) type Pictures<'a> = Box<dyn Fn() -> [Option<Vec<u8>>; 2] + Send + Sync + 'a>;

/// One figure or pair of files, with what was found about it.
pub(crate) struct ReportItem<'a> {
    pub name: String,
    pub status: ItemStatus,
    pub notes: Vec<String>,
    pub pictures: Option<Pictures<'a>>,
}

impl ItemStatus {
    /// How many there are of each status, and of the rest if there are any.
    pub fn tally(all: impl Iterator<Item = Self> + Clone) -> String {
        let compared = Status::ALL.map(Self::Compared);
        let mut parts = Vec::new();
        for status in compared.into_iter().chain([Self::Skipped, Self::Failed]) {
            let count = all.clone().filter(|other| *other == status).count();
            if count > 0 || matches!(status, Self::Compared(_)) {
                parts.push(format!("{} {status}", grouped(count)));
            }
        }
        parts.join(", ")
    }
}

impl fmt::Display for ItemStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed => f.pad("failed"),
            Self::Compared(status) => status.fmt(f),
            Self::Skipped => f.pad("skipped"),
        }
    }
}
