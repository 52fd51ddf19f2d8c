//! What `check`, `diff` and `build --check` found, as a list, JSON, JUnit or a report.

mod junit;
pub(super) mod publisher;
