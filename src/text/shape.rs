//! Turns one line of characters into placed glyphs, in the order that they are seen.

use ab_glyph::{Font, GlyphId};
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShaperFont};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::characters::{is_control_space, is_invisible, is_simple, normalized};
use super::fonts::{FontChoice, Fonts, Glyph};
use super::line::Text;
use crate::model::geometry::Point;

/// Characters that share a font, a script and a direction.
struct TextRun {
    text: String,
    font: FontChoice,
    script: Option<Script>,
}

impl TextRun {
    /// Digits and punctuation have no script, and so continue any run in their font.
    fn continues_with(&self, font: FontChoice, script: Option<Script>) -> bool {
        self.font == font && (self.script.is_none() || script.is_none() || self.script == script)
    }
}

fn script_of(grapheme: &str) -> Option<Script> {
    let mut buffer = Buffer::new();
    buffer.push_str(grapheme);
    buffer.guess_segment_properties();
    buffer.script()
}

impl Fonts {
    pub fn line(&self, text: &str, size: f64) -> Text {
        self.shaped(&normalized(text), size, None)
    }

    /// `level` is the direction of the paragraph, if the line is only a part of one.
    pub(super) fn shaped(&self, text: &str, size: f64, level: Option<Level>) -> Text {
        let mut line = Text { glyphs: Vec::new(), size, width: 0.0 };
        let is_forward = level.is_none_or(|level| level.is_ltr());
        if text.is_empty() || (self.custom.is_none() && is_forward && text.chars().all(is_simple)) {
            self.append_simple(&mut line, text);
            return line;
        }
        let (levels, ranges) = ParagraphBidiInfo::new(text, level).visual_runs(0..text.len());
        for range in ranges {
            let is_backward = levels[range.start].is_rtl();
            let mut runs = self.runs(&text[range]);
            if is_backward {
                runs.reverse();
            }
            for run in runs {
                if is_backward {
                    self.append_shaped(&mut line, &run, Direction::RightToLeft);
                } else if run.font == FontChoice::Custom || !run.text.chars().all(is_simple) {
                    self.append_shaped(&mut line, &run, Direction::LeftToRight);
                } else {
                    self.append_simple(&mut line, &run.text);
                }
            }
        }
        line
    }

    fn runs(&self, text: &str) -> Vec<TextRun> {
        let mut runs: Vec<TextRun> = Vec::new();
        for grapheme in text.graphemes(true) {
            let base = grapheme.chars().find(|&character| !is_invisible(character));
            let font = match (base, runs.last()) {
                (Some(base), _) => self.glyph(base).unwrap_or(Glyph::MISSING).font,
                // What is invisible stays with the text before it.
                (None, Some(run)) => run.font,
                (None, None) => FontChoice::BuiltIn,
            };
            let script = script_of(grapheme);
            let text = grapheme.replace(is_control_space, " ");
            match runs.last_mut() {
                Some(run) if run.continues_with(font, script) => {
                    run.text += &text;
                    run.script = run.script.or(script);
                }
                _ => runs.push(TextRun { text, font, script }),
            }
        }
        runs
    }

    /// Sets text in the built-in font by its pairs alone. A shaper would add ligatures, and so
    /// change released pixels.
    fn append_simple(&self, line: &mut Text, text: &str) {
        let mut previous = None;
        for character in text.chars() {
            let glyph = self.glyph(character).unwrap_or(Glyph::MISSING);
            let font = self.font(glyph);
            let scale = self.scale(glyph, line.size);
            if let Some(previous) = previous.replace(glyph.id) {
                line.width += f64::from(font.kern_unscaled(previous, glyph.id)) * scale;
            }
            line.glyphs.push((glyph, Point::new(line.width, 0.0)));
            line.width += f64::from(font.h_advance_unscaled(glyph.id)) * scale;
        }
    }

    fn append_shaped(&self, line: &mut Text, run: &TextRun, direction: Direction) {
        let mut buffer = Buffer::new();
        buffer.push_str(&run.text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let font = ShaperFont::new(&self.face(run.font).tables);
        if harfrust::shape(&font, &mut buffer, ShapeOptions::new()).is_err() {
            self.append_simple(line, &run.text);
            return;
        }
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let glyph = Glyph { font: run.font, id: GlyphId(info.glyph_id as u16) };
            let scale = self.scale(glyph, line.size);
            let offset =
                Point::new(position.x_offset.into(), -f64::from(position.y_offset)) * scale;
            if self.is_sound(glyph) {
                line.glyphs.push((glyph, Point::new(line.width, 0.0) + offset));
            }
            line.width += f64::from(position.x_advance) * scale;
        }
    }
}
