//! Lays text out, and turns glyphs into outlines.

mod shape;
mod wrap;

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontArc, GlyphId, OutlineCurve};

use crate::model::geometry::{Bounds, Path, Point, Segment};
use crate::model::{Error, Result};

static BUILT_IN: LazyLock<Typeface> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("../../fonts/DejaVuSans-Bold.ttf");
    let (outlines, tables) = FontArc::try_from_slice(bytes)
        .ok()
        .zip(harfrust::Font::new(bytes, 0))
        .expect("the embedded font is valid");
    Typeface { outlines, tables }
});

/// The height of the built-in font's digits and capitals, in ems.
const CAP_HEIGHT: f64 = 0.73;
const LINE_HEIGHT: f64 = 1.3;
/// A glyph that reaches further than this many ems comes from a damaged font.
const MAX_GLYPH_REACH: f32 = 4.0;

/// The user's font, if any, with the built-in one behind it.
#[derive(Clone, Default)]
pub(crate) struct Fonts {
    custom: Option<Arc<Typeface>>,
}

/// One font, as the outlines and the shaper each read it.
struct Typeface {
    outlines: FontArc,
    tables: harfrust::Font,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    custom: bool,
    id: GlyphId,
}

/// One line, laid out from x = 0.
#[derive(Clone)]
pub(crate) struct Text {
    pub(crate) glyphs: Vec<(Glyph, Point)>,
    /// The em, in pixels.
    pub size: f64,
    pub width: f64,
}

/// Lines, one under the other.
#[derive(Clone, Default)]
pub(crate) struct Paragraph {
    pub lines: Vec<Text>,
}

impl Text {
    /// In the built-in font, which numbers and marks always use.
    pub fn plain(text: &str, size: f64) -> Self {
        Fonts::default().line(text, size)
    }

    pub(crate) fn character_outline(character: char, size: f64) -> Path {
        let fonts = Fonts::default();
        let glyph = fonts.glyph(character).or_else(|| fonts.glyph(char::REPLACEMENT_CHARACTER));
        glyph.map(|glyph| fonts.outline(glyph, size)).unwrap_or_default()
    }

    pub fn cap_height(&self) -> f64 {
        self.size * CAP_HEIGHT
    }

    pub fn line_height(&self) -> f64 {
        (self.size * LINE_HEIGHT).round()
    }
}

impl Paragraph {
    pub fn width(&self) -> f64 {
        self.lines.iter().map(|line| line.width).fold(0.0, f64::max)
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(Text::line_height).sum()
    }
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

    fn face(&self, custom: bool) -> &Typeface {
        match &self.custom {
            Some(face) if custom => face,
            _ => &BUILT_IN,
        }
    }

    fn font(&self, glyph: Glyph) -> &FontArc {
        &self.face(glyph.custom).outlines
    }

    fn is_sound(&self, glyph: Glyph) -> bool {
        let font = self.font(glyph);
        let reach = MAX_GLYPH_REACH * font.units_per_em().unwrap_or(0.0);
        font.outline(glyph.id).is_none_or(|outline| {
            let (min, max) = (outline.bounds.min, outline.bounds.max);
            [min.x, min.y, max.x, max.y].iter().all(|edge| edge.abs() <= reach)
        })
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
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
            |character: &char| self.glyph(*character).is_none() && !shape::is_invisible(*character);
        shape::normalized(text).chars().filter(is_missing).collect()
    }

    pub fn line(&self, text: &str, size: f64) -> Text {
        self.shaped(&shape::normalized(text), size, None)
    }

    /// The box round a line's outlines, from the start of its baseline.
    pub fn ink(&self, line: &Text) -> Bounds {
        let boxes = line
            .glyphs
            .iter()
            .map(|&(glyph, at)| self.outline(glyph, line.size).bounds().moved(at));
        boxes.reduce(Bounds::union).unwrap_or_default()
    }

    fn scale(&self, glyph: Glyph, size: f64) -> f64 {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_are_kerned_the_right_way_round() {
        let width = |text| Text::plain(text, 100.0).width;
        assert!(width("To") < width("T") + width("o") - 5.0);
        assert!(width("oT") > width("To"));
    }

    fn glyphs(text: &str) -> Vec<u16> {
        Text::plain(text, 100.0).glyphs.iter().map(|(glyph, _)| glyph.id.0).collect()
    }

    #[test]
    fn text_is_composed_ordered_and_joined_as_its_readers_expect() {
        assert_eq!(glyphs("e\u{301}a\u{AD}b"), glyphs("éab"));
        assert_eq!(glyphs("\u{1112}\u{1161}\u{11AB}").len(), 1);
        assert_eq!(glyphs("aאב"), [glyphs("a"), glyphs("ב"), glyphs("א")].concat());
        assert_eq!(glyphs("بب"), [glyphs("\u{FE90}"), glyphs("\u{FE91}")].concat());
        assert_eq!(glyphs("fi").len(), 2);
    }

    #[test]
    fn wrapping_keeps_every_letter_within_the_width() {
        let paragraph = Fonts::default().wrap("one two Donaudampfschifffahrt\nend", 20.0, 100.0);
        assert!(paragraph.width() <= 100.0);
        assert_eq!(paragraph.lines[0].glyphs.len(), "one two".len());
        let letters: usize = paragraph.lines.iter().map(|line| line.glyphs.len()).sum();
        assert_eq!(letters, "one twoDonaudampfschifffahrtend".len());
    }
}
