//! Lays text out, and turns glyphs into outlines.

mod characters;
mod fonts;
mod line;
mod shape;
mod wrap;

pub(crate) use fonts::{Fonts, Glyph};
pub(crate) use line::{Paragraph, Text};
