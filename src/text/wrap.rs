//! Breaks text into lines.

use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use super::characters::{is_simple, normalized};
use super::fonts::Fonts;
use super::line::Paragraph;

/// The parts of a word that a line may end between. Scripts that have spaces break only at those.
fn parts(word: &str) -> Vec<&str> {
    if word.chars().all(is_simple) {
        return vec![word];
    }
    let mut parts = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(word) {
        parts.push(&word[start..end]);
        start = end;
    }
    parts
}

impl Fonts {
    /// Breaks at newlines and where the script allows, and inside a word only when it alone is too
    /// wide.
    pub fn wrap(&self, text: &str, size: f64, width: f64) -> Paragraph {
        let mut lines = Vec::new();
        for given in normalized(text).trim().lines() {
            let level = Some(ParagraphBidiInfo::new(given, None).paragraph_level);
            let shaped = |text: &str| self.shaped(text, size, level);
            let broken = break_lines(given, width, |text| shaped(text).width);
            lines.extend(broken.iter().map(|line| shaped(line)));
        }
        Paragraph { lines }
    }
}

fn break_lines(text: &str, width: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split([' ', '\t']).filter(|word| !word.is_empty()) {
        for (place, part) in parts(word).into_iter().enumerate() {
            let space = if place == 0 && !line.is_empty() { " " } else { "" };
            let longer = format!("{line}{space}{part}");
            if measure(&longer) <= width {
                line = longer;
                continue;
            }
            if !line.is_empty() {
                lines.push(std::mem::take(&mut line));
            }
            for grapheme in part.graphemes(true) {
                let after = measure(&format!("{line}{grapheme}"));
                if !line.is_empty() && after > width && after > measure(&line) {
                    lines.push(std::mem::take(&mut line));
                }
                line += grapheme;
            }
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_japanese_line_never_starts_with_a_full_stop() {
        let lines =
            super::break_lines("あいう。えお", 3.0, |text| text.chars().count() as f64);
        assert_eq!(lines, ["あい", "う。え", "お"]);
    }
}
