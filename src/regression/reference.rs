//! The state of the reference PNG, which a baseline keeps beside each hash.

/// How the PNG beside a hash stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reference {
    Agrees,
    Missing,
    /// With a note of what is wrong.
    Disagrees(Box<str>),
}
