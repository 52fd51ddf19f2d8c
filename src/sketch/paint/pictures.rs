//! The icons and the lines that planes and graphs share.

use super::icons::MIN_ICON_CONTRAST;
use super::palette::is_faint;
use crate::diagram::{Picture, PinText, ShapeIcon, Stroke, Swatch};
use crate::model::Colour;
use crate::sketch::syntax::{IconPicture, IconStyle, Ink, LineStyle};
use crate::theme::{Theme, colour};

/// A line on a ramp has this many hundredths of the colour of text.
const RAMP_SHADE: u32 = 22;

/// An icon of some size in cells, on a ground.
pub(super) fn picture(style: &IconStyle, size: f64, ground: Colour, theme: &Theme) -> Picture {
    let usual = match style.picture {
        IconPicture::Shape(shape) if !theme.is_typeset() => shape.usual_role(),
        _ => colour::TEXT,
    };
    let fill = match style.ink {
        Some(ink) => ink.line(theme),
        None if usual == colour::TEXT => theme.ink_on(ground),
        None => theme[usual],
    };
    let edge = match style.ink {
        // All the tones of a ramp have an edge, or those that need one would pass for a kind apart.
        Some(ink @ Ink::Ramp(_)) => Some(ink.edge(theme)),
        _ => (fill.contrast(ground) < MIN_ICON_CONTRAST).then(|| theme.ink_on(ground)),
    };
    match &style.picture {
        IconPicture::Shape(shape) => {
            let is_rounded = !theme.is_typeset();
            Picture::Icon(ShapeIcon {
                shape: *shape,
                size,
                stroke: style.stroke,
                fill,
                edge,
                is_rounded,
            })
        }
        IconPicture::Character(text) => Picture::Text(PinText {
            text: text.clone(),
            size,
            colour: theme.legible(Some(fill), ground),
            is_backed: false,
        }),
    }
}

pub(super) fn picture_swatch(style: &IconStyle, theme: &Theme) -> Swatch {
    const SIZE: f64 = 0.7;
    const DOT_SIZE: f64 = 0.4;
    let size = if style.is_dot() { DOT_SIZE } else { SIZE };
    match picture(style, size, theme[colour::PAPER], theme) {
        Picture::Icon(icon) => Swatch::Icon(icon),
        Picture::Text(PinText { text, colour, .. }) => {
            Swatch::Letter { letter: text.chars().next().unwrap_or(' '), colour }
        }
    }
}

/// A line on bare paper. Where that is dark, `black` stands for the colour of text.
pub(super) fn stroke_on_paper(
    style: LineStyle,
    usual_ink: Ink,
    usual_width: f64,
    theme: &Theme,
) -> Stroke {
    let mut stroke = style.stroke(usual_ink, usual_width, theme);
    // The pale end of a ramp would be lost.
    if let Some(ink @ Ink::Ramp(_)) = style.ink {
        stroke.colour = ink.line(theme).mixed(theme[colour::TEXT], RAMP_SHADE);
    }
    if stroke.colour == theme[colour::BLACK] && is_faint(stroke.colour, theme) {
        stroke.colour = theme[colour::TEXT];
    }
    stroke
}
