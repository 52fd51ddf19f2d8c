//! From the inputs and options that a command names to its figures and their files.

pub(super) mod clashes;
pub(super) mod job;
pub(super) mod loading;
pub(super) mod naming;
pub(super) mod paths;
pub(super) mod request;
pub(super) mod source;
pub(super) mod template;
