//! Lines and paragraphs that have been laid out, and their sizes.

use super::fonts::{Fonts, Glyph};
use crate::model::geometry::{Bounds, Path, Point};

/// The height of the built-in font's digits and capitals, in ems.
const CAP_HEIGHT: f64 = 0.73;
/// The distance from one baseline to the next, in ems.
const LINE_HEIGHT: f64 = 1.3;

/// One line, laid out from x = 0.
#[derive(Clone)]
pub(crate) struct Text {
    /// Each glyph with its pen position.
    pub glyphs: Vec<(Glyph, Point)>,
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

    pub fn character_outline(character: char, size: f64) -> Path {
        let fonts = Fonts::default();
        let glyph = fonts.glyph(character).or_else(|| fonts.glyph(char::REPLACEMENT_CHARACTER));
        match glyph {
            Some(glyph) => fonts.outline(glyph, size),
            None => Path::default(),
        }
    }

    pub fn cap_height(&self) -> f64 {
        Self::cap_height_at(self.size)
    }

    pub fn cap_height_at(size: f64) -> f64 {
        size * CAP_HEIGHT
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
    /// The box round a line's outlines, from the start of its baseline.
    pub fn ink(&self, line: &Text) -> Bounds {
        let boxes = line
            .glyphs
            .iter()
            .map(|&(glyph, at)| self.outline(glyph, line.size).bounds().moved(at));
        boxes.reduce(Bounds::union).unwrap_or_default()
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
