//! Lays text out, and turns glyphs into outlines.

use std::sync::LazyLock;

use ab_glyph::{Font, FontArc, GlyphId, OutlineCurve};

use crate::error::{Error, Result};
use crate::geometry::{Bounds, Path, Point, Segment};

static BUILT_IN: LazyLock<FontArc> = LazyLock::new(|| {
    FontArc::try_from_slice(include_bytes!("../../fonts/DejaVuSans-Bold.ttf"))
        .expect("the embedded font is valid")
});

/// The height of the built-in font's digits and capitals, in ems.
const CAP_HEIGHT: f64 = 0.73;
const LINE_HEIGHT: f64 = 1.3;
/// A glyph that reaches further than this many ems comes from a damaged font.
const MAX_GLYPH_REACH: f32 = 4.0;

/// The user's font, if any, with the built-in one behind it.
#[derive(Clone, Default)]
pub(crate) struct Fonts {
    custom: Option<FontArc>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    custom: bool,
    id: GlyphId,
}

/// One line, laid out from x = 0.
#[derive(Clone)]
pub(crate) struct Text {
    pub(crate) glyphs: Vec<(Glyph, f64)>,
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
        match FontArc::try_from_vec(bytes) {
            Ok(font) if font.units_per_em().is_some() => Ok(Self { custom: Some(font) }),
            _ => Err(Error::input("this is not a font that gridfig can read")
                .with_help("give a TrueType or OpenType file: .ttf, .otf or .ttc")),
        }
    }

    fn font(&self, glyph: Glyph) -> &FontArc {
        self.custom.as_ref().filter(|_| glyph.custom).unwrap_or(&BUILT_IN)
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        let character =
            if character.is_whitespace() && character.is_control() { ' ' } else { character };
        let custom = self.custom.as_ref().and_then(|font| {
            let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
            let reach = MAX_GLYPH_REACH * font.units_per_em()?;
            // A bitmap font, such as most emoji fonts, has the character but no outline for it.
            let usable = font.outline(id).map_or(character.is_whitespace(), |outline| {
                let (min, max) = (outline.bounds.min, outline.bounds.max);
                [min.x, min.y, max.x, max.y].iter().all(|edge| edge.abs() <= reach)
            });
            usable.then_some(Glyph { custom: true, id })
        });
        let built_in = || Some(BUILT_IN.glyph_id(character)).filter(|id| id.0 != 0);
        custom.or_else(|| built_in().map(|id| Glyph { custom: false, id }))
    }

    /// The characters that would be drawn as an empty box.
    pub fn missing<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + 'a {
        text.chars().filter(|&character| self.glyph(character).is_none())
    }

    pub fn line(&self, text: &str, size: f64) -> Text {
        let mut line = Text { glyphs: Vec::new(), size, width: 0.0 };
        text.chars().for_each(|character| self.append(&mut line, character));
        line
    }

    fn append(&self, line: &mut Text, character: char) {
        let glyph = self.glyph(character).unwrap_or(Glyph { custom: false, id: GlyphId(0) });
        let (font, scale) = (self.font(glyph), self.scale(glyph, line.size));
        if let Some(&(previous, _)) =
            line.glyphs.last().filter(|last| last.0.custom == glyph.custom)
        {
            line.width += f64::from(font.kern_unscaled(previous.id, glyph.id)) * scale;
        }
        line.glyphs.push((glyph, line.width));
        line.width += f64::from(font.h_advance_unscaled(glyph.id)) * scale;
    }

    /// Breaks at newlines and spaces, and inside a word only when the word alone is too wide.
    pub fn wrap(&self, text: &str, size: f64, width: f64) -> Paragraph {
        let mut lines = Vec::new();
        for given in text.trim().lines() {
            let mut line = self.line("", size);
            for word in given.split([' ', '\t']).filter(|word| !word.is_empty()) {
                let mut longer = line.clone();
                let space = (!line.glyphs.is_empty()).then_some(' ');
                space.into_iter().chain(word.chars()).for_each(|c| self.append(&mut longer, c));
                if longer.width <= width {
                    line = longer;
                    continue;
                }
                if space.is_some() {
                    lines.push(std::mem::replace(&mut line, self.line("", size)));
                }
                for character in word.chars() {
                    let before = line.width;
                    self.append(&mut line, character);
                    if line.width > width && line.width > before && line.glyphs.len() > 1 {
                        line.glyphs.pop();
                        line.width = before;
                        let next = self.line(character.encode_utf8(&mut [0; 4]), size);
                        lines.push(std::mem::replace(&mut line, next));
                    }
                }
            }
            lines.push(line);
        }
        Paragraph { lines }
    }

    /// The box round a line's outlines, from the start of its baseline.
    pub fn ink(&self, line: &Text) -> Bounds {
        let boxes = line
            .glyphs
            .iter()
            .map(|&(glyph, x)| self.outline(glyph, line.size).bounds().moved(Point::new(x, 0.0)));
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

    #[test]
    fn wrapping_keeps_every_letter_within_the_width() {
        let paragraph = Fonts::default().wrap("one two Donaudampfschifffahrt\nend", 20.0, 100.0);
        assert!(paragraph.width() <= 100.0);
        assert_eq!(paragraph.lines[0].glyphs.len(), "one two".len());
        let letters: usize = paragraph.lines.iter().map(|line| line.glyphs.len()).sum();
        assert_eq!(letters, "one twoDonaudampfschifffahrtend".len());
    }
}
