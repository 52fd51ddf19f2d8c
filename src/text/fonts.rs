//! Finds the glyph for a character, and its outline.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontArc, GlyphId, OutlineCurve};

use super::characters::{is_invisible, normalized};
use crate::model::geometry::{Path, Point, Segment};
use crate::model::{Error, Result};

static BUILT_IN: LazyLock<Typeface> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("../../fonts/DejaVuSans-Bold.ttf");
    let (outlines, tables) = FontArc::try_from_slice(bytes)
        .ok()
        .zip(harfrust::Font::new(bytes, 0))
        .expect("the embedded font is valid");
    Typeface { outlines, tables }
});

/// A glyph that reaches further than this many ems comes from a damaged font.
const MAX_GLYPH_REACH: f32 = 4.0;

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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    pub(super) custom: bool,
    pub(super) id: GlyphId,
}

impl Fonts {
    pub fn with_custom(bytes: Vec<u8>) -> Result<Self> {
        let outlines =
            FontArc::try_from_vec(bytes.clone()).ok().filter(|font| font.units_per_em().is_some());
        let Some((outlines, tables)) = outlines.zip(harfrust::Font::new(bytes, 0)) else {
            return Err(Error::input("this is not a font that gridfig can read")
                .with_help("give a TrueType or OpenType file: .ttf, .otf or .ttc"));
        };
        if !(0..outlines.glyph_count()).any(|id| outlines.outline(GlyphId(id as u16)).is_some()) {
            return Err(Error::input(
                "this font has only bitmaps, as colour emoji fonts do, and gridfig draws outlines",
            )
            .with_help(
                "give a font with outlines, such as Noto Emoji in place of Noto Color Emoji",
            ));
        }
        Ok(Self { custom: Some(Arc::new(Typeface { outlines, tables })) })
    }

    pub(super) fn face(&self, custom: bool) -> &Typeface {
        match &self.custom {
            Some(face) if custom => face,
            _ => &BUILT_IN,
        }
    }

    pub(super) fn font(&self, glyph: Glyph) -> &FontArc {
        &self.face(glyph.custom).outlines
    }

    pub(super) fn is_sound(&self, glyph: Glyph) -> bool {
        let font = self.font(glyph);
        let reach = MAX_GLYPH_REACH * font.units_per_em().unwrap_or(0.0);
        font.outline(glyph.id).is_none_or(|outline| {
            let (min, max) = (outline.bounds.min, outline.bounds.max);
            [min.x, min.y, max.x, max.y].iter().all(|edge| edge.abs() <= reach)
        })
    }

    pub(super) fn glyph(&self, character: char) -> Option<Glyph> {
        let character =
            if character.is_whitespace() && character.is_control() { ' ' } else { character };
        if let Some(face) = &self.custom {
            let glyph = Glyph { custom: true, id: face.outlines.glyph_id(character) };
            // A font may have only a bitmap for a character.
            let is_drawn = character.is_whitespace() || face.outlines.outline(glyph.id).is_some();
            if glyph.id.0 != 0 && is_drawn && self.is_sound(glyph) {
                return Some(glyph);
            }
        }
        let id = BUILT_IN.outlines.glyph_id(character);
        (id.0 != 0).then_some(Glyph { custom: false, id })
    }

    /// The characters that would be drawn as an empty box.
    pub fn missing(&self, text: &str) -> Vec<char> {
        let is_missing =
            |character: &char| self.glyph(*character).is_none() && !is_invisible(*character);
        normalized(text).chars().filter(is_missing).collect()
    }

    pub(super) fn scale(&self, glyph: Glyph, size: f64) -> f64 {
        size / f64::from(self.font(glyph).units_per_em().unwrap_or(1000.0))
    }

    /// The glyph with its pen position at (0, 0).
    pub(crate) fn outline(&self, glyph: Glyph, size: f64) -> Path {
        let scale = self.scale(glyph, size);
        let at = |point: ab_glyph::Point| Point::new(point.x.into(), (-point.y).into()) * scale;
        let (mut path, mut pen) = (Path::default(), None);
        for curve in self.font(glyph).outline(glyph.id).into_iter().flat_map(|found| found.curves) {
            let (from, segment, to) = match curve {
                OutlineCurve::Line(from, to) => (from, Segment::Line(at(to)), to),
                OutlineCurve::Quad(from, handle, to) => {
                    let raised = |end: Point| end + (at(handle) - end) * (2.0 / 3.0);
                    (from, Segment::Cubic(raised(at(from)), raised(at(to)), at(to)), to)
                }
                OutlineCurve::Cubic(from, a, b, to) => {
                    (from, Segment::Cubic(at(a), at(b), at(to)), to)
                }
            };
            if pen.replace(to) != Some(from) {
                path.0.push(Segment::Move(at(from)));
            }
            path.0.push(segment);
        }
        path
    }
}
