//! Fun House: a beam in a room of 45° mirrors.

mod draw;
mod rules;
mod solve;
mod symbols;

pub(super) use draw::Picture;
pub(super) use rules::SYNTAX;
pub use solve::Beam;
pub(super) use symbols::swatch;
