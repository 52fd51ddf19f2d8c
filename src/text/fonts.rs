//! Finds the glyph for a character, and its outline.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontArc, GlyphId, OutlineCurve};

use super::characters::{is_control_space, is_invisible, normalized};
use crate::model::geometry::{Path, Point, Segment};
use crate::model::{Error, Result};

static BUILT_IN: LazyLock<Typeface> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("../../fonts/DejaVuSans-Bold.ttf");
    let outlines = FontArc::try_from_slice(bytes).expect("the embedded font is valid");
    let tables = harfrust::Font::new(bytes, 0).expect("the embedded font is valid");
    Typeface { outlines, tables }
});

/// A glyph that reaches further than this many ems comes from a damaged font.
const MAX_GLYPH_REACH: f32 = 4.0;
/// The usual size of the em, for a font that does not state its own.
const DEFAULT_UNITS_PER_EM: f32 = 1000.0;
/// Every font's first glyph is the box that stands for a missing character.
const MISSING_ID: GlyphId = GlyphId(0);

/// The user's font, if any, with the built-in one behind it.
#[derive(Clone, Default)]
pub(crate) struct Fonts {
    pub(super) custom: Option<Arc<Typeface>>,
}

/// One font, as the outlines and the shaper each read it.
pub(super) struct Typeface {
    pub(super) outlines: FontArc,
    pub(super) tables: harfrust::Font,
}

/// Which of the two fonts a glyph comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum FontChoice {
    BuiltIn,
    Custom,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    pub(super) font: FontChoice,
    pub(super) id: GlyphId,
}

impl Glyph {
    pub(super) const MISSING: Self = Self { font: FontChoice::BuiltIn, id: MISSING_ID };
}

impl Typeface {
    fn parse(bytes: Vec<u8>) -> Option<Self> {
        let outlines = FontArc::try_from_vec(bytes.clone()).ok()?;
        outlines.units_per_em()?;
        let tables = harfrust::Font::new(bytes, 0)?;
        Some(Self { outlines, tables })
    }

    fn has_outlines(&self) -> bool {
        let font = &self.outlines;
        (0..font.glyph_count()).any(|id| font.outline(GlyphId(id as u16)).is_some())
    }
}

impl Fonts {
    pub fn with_custom(bytes: Vec<u8>) -> Result<Self> {
        let Some(face) = Typeface::parse(bytes) else {
            return Err(Error::input("this is not a font that gridfig can read")
                .with_help("give a TrueType or OpenType file: .ttf, .otf or .ttc"));
        };
        if !face.has_outlines() {
            return Err(Error::input(
                "this font has only bitmaps, as colour emoji fonts do, and gridfig draws outlines",
            )
            .with_help(
                "give a font with outlines, such as Noto Emoji in place of Noto Color Emoji",
            ));
        }
        Ok(Self { custom: Some(Arc::new(face)) })
    }

    pub(super) fn face(&self, choice: FontChoice) -> &Typeface {
        match &self.custom {
            Some(face) if choice == FontChoice::Custom => face,
            _ => &BUILT_IN,
        }
    }

    pub(super) fn font(&self, glyph: Glyph) -> &FontArc {
        &self.face(glyph.font).outlines
    }

    /// Whether a glyph stays near its pen position, as it may not in a damaged font.
    pub(super) fn is_sound(&self, glyph: Glyph) -> bool {
        let font = self.font(glyph);
        let reach = MAX_GLYPH_REACH * font.units_per_em().unwrap_or(0.0);
        let Some(outline) = font.outline(glyph.id) else { return true };
        let ab_glyph::Rect { min, max } = outline.bounds;
        [min.x, min.y, max.x, max.y].iter().all(|edge| edge.abs() <= reach)
    }

    pub(super) fn glyph(&self, character: char) -> Option<Glyph> {
        let character = if is_control_space(character) { ' ' } else { character };
        if let Some(face) = &self.custom {
            let glyph = Glyph { font: FontChoice::Custom, id: face.outlines.glyph_id(character) };
            // A font may have only a bitmap for a character.
            let is_drawn = character.is_whitespace() || face.outlines.outline(glyph.id).is_some();
            if glyph.id != MISSING_ID && is_drawn && self.is_sound(glyph) {
                return Some(glyph);
            }
        }
        let id = BUILT_IN.outlines.glyph_id(character);
        if id == MISSING_ID { None } else { Some(Glyph { font: FontChoice::BuiltIn, id }) }
    }

    /// The characters that would be drawn as an empty box.
    pub fn missing(&self, text: &str) -> Vec<char> {
        let is_missing =
            |character: &char| self.glyph(*character).is_none() && !is_invisible(*character);
        normalized(text).chars().filter(is_missing).collect()
    }

    pub(super) fn scale(&self, glyph: Glyph, size: f64) -> f64 {
        size / f64::from(self.font(glyph).units_per_em().unwrap_or(DEFAULT_UNITS_PER_EM))
    }

    /// The glyph with its pen position at (0, 0).
    pub(crate) fn outline(&self, glyph: Glyph, size: f64) -> Path {
        let scale = self.scale(glyph, size);
        let at = |point: ab_glyph::Point| Point::new(point.x.into(), (-point.y).into()) * scale;
        let mut path = Path::default();
        let Some(outline) = self.font(glyph).outline(glyph.id) else { return path };
        let mut pen = None;
        for curve in outline.curves {
            let (from, segment, to) = match curve {
                OutlineCurve::Line(from, to) => (from, Segment::Line(at(to)), to),
                OutlineCurve::Quad(from, handle, to) => {
                    // A cubic with its handles two thirds of the way out is the same curve.
                    let raised = |end: Point| end + (at(handle) - end) * (2.0 / 3.0);
                    (from, Segment::Cubic(raised(at(from)), raised(at(to)), at(to)), to)
                }
                OutlineCurve::Cubic(from, a, b, to) => {
                    (from, Segment::Cubic(at(a), at(b), at(to)), to)
                }
            };
            if pen != Some(from) {
                path.0.push(Segment::Move(at(from)));
            }
            pen = Some(to);
            path.0.push(segment);
        }
        path
    }
}
