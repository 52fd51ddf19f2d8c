//! What `check`, `diff` and `build --check` found, as a list, JSON, JUnit or a report.

pub(super) mod items;
mod junit;
pub(super) mod publisher;
