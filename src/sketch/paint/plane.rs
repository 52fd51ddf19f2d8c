//! Paints each evaluation on a plane, as marks.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::line::{LineToPaint, text_swatch};
use super::pictures::{picture, picture_swatch, stroke_on_paper};
use crate::diagram::{
    Course, Diagram, IconShape, Layer, LegendEntry, Mark, POINT_ICON_SIZE, POINT_TEXT_SIZE, Patch,
    PatchForm, Picture, Pin, PinText, Shading, Stroke, Swatch, Trail, Wording,
};
use crate::model::geometry::Point;
use crate::model::{Anchor, Colour, Opacity};
use crate::sketch::eval::{Evaluation, OnPlane};
use crate::sketch::syntax::{IconPicture, IconStyle, Ink, LineStyle, PathStyle, TextStyle};
use crate::surface::plane::Census;
use crate::theme::{Theme, colour};

/// The sizes and widths that things have if none is given, in cells.
const DOT_SIZE: f64 = 0.19;
const ICON_SIZE: f64 = 0.3;
const CHARACTER_SIZE: f64 = 0.42;
const LINE_WIDTH: f64 = 0.047;
const BORDER_WIDTH: f64 = 0.039;
const BAND_EDGE_WIDTH: f64 = 0.03;
const BAND_WIDTH: f64 = 0.375;
/// The rows of all bands together are at most this many cells wide.
const ALL_BANDS_WIDTH: f64 = 6.0;
/// With more things than this, their pens get finer, down to this share.
const CROWD: f64 = 40.0;
const FINEST: f64 = 0.16;
const FINEST_HOLDER: f64 = 0.7;
/// A smaller icon has no rim to set it off.
const MIN_RIMMED_SIZE: f64 = 0.11;
/// The opacity of an area's inside if none is given. A ramp has to show its tones.
const INSIDE: Opacity = Opacity(22);
const PRINTED_INSIDE: Opacity = Opacity(10);
const RAMP_INSIDE: Opacity = Opacity(85);
const DASHED_BORDER: &[f64] = &[3.0, 3.0];
/// A text on an icon takes this share of its size, at this many ems for each character.
const TEXT_SHARE: f64 = 0.8;
const CHARACTER_EMS: f64 = 0.7;

/// What has been painted so far, by kind. Within a kind, a later line lies on top.
pub(crate) struct PlanePainting<'a> {
    theme: &'a Theme,
    census: Census,
    patches: Vec<Mark>,
    trails: Vec<Mark>,
    icons: Vec<(Vec<Point>, IconStyle)>,
    /// A later text at a point takes the place of the earlier.
    texts: Vec<PointText>,
    text_at: FxHashMap<Point, usize>,
    wording: Wording,
    legend: Vec<LegendEntry>,
}

struct PointText {
    at: Point,
    text: Arc<str>,
    style: TextStyle,
    icon: Option<IconAtText>,
}

/// The topmost icon at a text's point.
struct IconAtText {
    picture: Picture,
    holds_text: bool,
}

/// The share of their usual size that some things have.
fn fineness(count: usize) -> f64 {
    (CROWD / count.max(1) as f64).sqrt().sqrt().clamp(FINEST, 1.0)
}

/// Whether a text at its point goes on it, and not under it.
fn holds_text(style: &IconStyle) -> bool {
    let is_roomy = matches!(
        style.picture,
        IconPicture::Shape(IconShape::Disc | IconShape::Ring | IconShape::Square)
    );
    is_roomy && style.size.is_none_or(|size| size >= ICON_SIZE)
}

impl<'a> PlanePainting<'a> {
    pub fn new(census: Census, theme: &'a Theme) -> Self {
        Self {
            theme,
            census,
            patches: Vec::new(),
            trails: Vec::new(),
            icons: Vec::new(),
            texts: Vec::new(),
            text_at: FxHashMap::default(),
            wording: Wording::default(),
            legend: Vec::new(),
        }
    }

    pub fn paint(&mut self, line: LineToPaint<'_>, evaluation: &Evaluation) {
        let theme = self.theme;
        let swatch = match evaluation {
            Evaluation::Labels { style, .. } => {
                evaluation.add_wording(&mut self.wording, line.word_colour(style.text.ink, theme));
                line.label_swatch(*style, theme)
            }
            Evaluation::OnPlane(shape) => {
                // The text of a line comes once that is whole.
                if let OnPlane::Path { style, .. } = **shape
                    && line.progress >= evaluation.move_count()
                {
                    evaluation
                        .add_wording(&mut self.wording, line.word_colour(style.line.ink, theme));
                }
                self.add_shape(line, shape)
            }
            _ => return,
        };
        self.legend.extend(line.entry(swatch, theme));
    }

    /// Returns its swatch.
    fn add_shape(&mut self, line: LineToPaint<'_>, shape: &OnPlane) -> Swatch {
        match shape {
            OnPlane::Icons { at, style } => {
                let style = IconStyle { ink: line.ink.or(style.ink), ..style.clone() };
                let swatch = picture_swatch(&style, self.theme);
                self.icons.push((at.clone(), style));
                swatch
            }
            OnPlane::Texts { at, text, style } => {
                let style = TextStyle { ink: line.ink.or(style.ink), ..*style };
                at.iter().for_each(|&point| self.add_text(point, text, style));
                text_swatch(text, style.ink, self.theme)
            }
            OnPlane::Path { stops, is_closed, style, .. } => {
                let shown = &stops[..=line.progress.min(stops.len() - 1)];
                self.add_path(shown, *is_closed, PathStyle { line: line.pen(style.line), ..*style })
            }
            OnPlane::Band { stops, is_curved, style } => {
                self.add_band(stops, *is_curved, line.pen(*style))
            }
            OnPlane::Areas { polygons, style } => {
                let forms =
                    polygons.iter().map(|corners| PatchForm::Polygon(Anchor::of_points(corners)));
                self.add_areas(forms, line.pen(*style))
            }
            OnPlane::Circles { centres, radius, style } => {
                let circle = |&centre: &Point| PatchForm::Circle {
                    centre: Anchor::Point(centre),
                    radius: *radius,
                };
                self.add_areas(centres.iter().map(circle), line.pen(*style))
            }
        }
    }

    fn add_text(&mut self, at: Point, text: &Arc<str>, style: TextStyle) {
        let new = PointText { at, text: Arc::clone(text), style, icon: None };
        let index = *self.text_at.entry(at).or_insert(self.texts.len());
        match self.texts.get_mut(index) {
            Some(old) => *old = new,
            None => self.texts.push(new),
        }
    }

    fn usual_width(&self, width: f64) -> f64 {
        width * self.theme.line_share() * fineness(self.census.shapes)
    }

    fn add_path(&mut self, stops: &[Point], is_closed: bool, style: PathStyle) -> Swatch {
        let stroke =
            stroke_on_paper(style.line, Ink::ORANGE, self.usual_width(LINE_WIDTH), self.theme);
        self.trails.push(Mark::Trail(Trail {
            stops: Anchor::of_points(stops),
            stroke,
            has_head: style.has_head,
            course: if style.course == Course::Curved { Course::Curved } else { Course::Sharp },
            is_closed,
            is_endless: style.is_endless,
            casing: None,
        }));
        Swatch::Line { stroke, has_head: style.has_head }
    }

    /// The ink of a band or an area.
    fn ink_or(&self, style: LineStyle, usual: Ink) -> Ink {
        style.ink.unwrap_or(if self.theme.is_typeset() { Ink::Grey } else { usual })
    }

    fn border(&self, style: LineStyle, ink: Ink, width: f64) -> Stroke {
        let is_plain = self.theme.is_typeset() && style.ink.is_none();
        let colour = if is_plain { self.theme[colour::BLACK] } else { ink.edge(self.theme) };
        Stroke { colour, width, dashes: if style.is_dashed { DASHED_BORDER } else { &[] } }
    }

    fn add_band(&mut self, stops: &[Point], is_curved: bool, style: LineStyle) -> Swatch {
        let ink = self.ink_or(style, Ink::ORANGE);
        let inside = ink.tint(self.theme);
        let edge = Some(self.border(style, ink, BAND_EDGE_WIDTH));
        let usual_width = BAND_WIDTH.min(ALL_BANDS_WIDTH / self.census.band_rows.max(1) as f64);
        let form = PatchForm::Band {
            stops: Anchor::of_points(stops),
            width: style.width.unwrap_or(usual_width),
            is_curved,
        };
        self.patches.push(Mark::Patch(Patch {
            fill: Some(inside.colour),
            hatch: inside.hatch,
            edge,
            ..Patch::unseen(form)
        }));
        Swatch::Patch { fill: Some(inside), edge }
    }

    fn add_areas(&mut self, forms: impl Iterator<Item = PatchForm>, style: LineStyle) -> Swatch {
        let theme = self.theme;
        let ink = self.ink_or(style, Ink::BLUE);
        let hatch = ink.fill(theme).hatch;
        let usual_opacity = match ink {
            Ink::Ramp(_) => RAMP_INSIDE,
            _ if hatch.is_some() => PRINTED_INSIDE,
            _ => INSIDE,
        };
        let opacity = style.opacity.unwrap_or(usual_opacity);
        let hatch = hatch.filter(|_| opacity != Opacity(0));
        let colour = ink.line(theme);
        let edge =
            Some(self.border(style, ink, style.width.unwrap_or(self.usual_width(BORDER_WIDTH))));
        self.patches.extend(
            forms.map(|form| Mark::Patch(Patch { form, fill: Some(colour), opacity, hatch, edge })),
        );
        let seen = Shading { colour: opacity.blend(colour, theme[colour::PAPER]), hatch };
        Swatch::Patch { fill: Some(seen), edge }
    }

    /// Icons come over lines, and texts over icons.
    pub fn finish(mut self, diagram: &mut Diagram) {
        let mut pins = Vec::new();
        for (points, style) in std::mem::take(&mut self.icons) {
            self.add_icon_pins(points, &style, &mut pins);
        }
        for text in &self.texts {
            // Where numbered discs overlap, the upper one hides the other's text too.
            if let Some(IconAtText { picture, holds_text: true }) = &text.icon {
                pins.push(Mark::Pin(Pin {
                    at: Anchor::of_points(&[text.at]),
                    offset: Point::ORIGIN,
                    picture: picture.clone(),
                }));
            }
            pins.push(Mark::Pin(self.text_pin(text)));
        }
        diagram.ground.push(Layer::Marks(self.patches));
        diagram.objects.push(Layer::Marks(self.trails));
        diagram.objects.push(Layer::Marks(pins));
        diagram.wording = self.wording;
        diagram.legend = self.legend;
    }

    /// An icon is larger where it holds a text.
    fn add_icon_pins(&mut self, points: Vec<Point>, style: &IconStyle, pins: &mut Vec<Mark>) {
        let usual = match style.picture {
            IconPicture::Shape(IconShape::Dot) => DOT_SIZE,
            IconPicture::Shape(_) => ICON_SIZE,
            IconPicture::Character(_) => CHARACTER_SIZE,
        };
        let bare = self.rimmed(style, usual * fineness(self.census.icons));
        let is_holder = holds_text(style);
        let holder_size = POINT_ICON_SIZE * fineness(self.census.icons).max(FINEST_HOLDER);
        let with_text = if is_holder { self.rimmed(style, holder_size) } else { bare.clone() };
        for run in
            points.chunk_by(|a, b| self.text_at.contains_key(a) == self.text_at.contains_key(b))
        {
            let picture = if self.text_at.contains_key(&run[0]) { &with_text } else { &bare };
            pins.push(Mark::Pin(Pin {
                at: Anchor::of_points(run),
                offset: Point::ORIGIN,
                picture: picture.clone(),
            }));
            for &index in run.iter().filter_map(|point| self.text_at.get(point)) {
                self.texts[index].icon =
                    Some(IconAtText { picture: picture.clone(), holds_text: is_holder });
            }
        }
    }

    /// A rim of paper sets an icon off from the lines that meet at it, and from others that it lies on.
    fn rimmed(&self, style: &IconStyle, usual_size: f64) -> Picture {
        let paper = self.theme[colour::PAPER];
        let size = style.size.unwrap_or(usual_size);
        let picture = picture(style, size, paper, self.theme);
        if size >= MIN_RIMMED_SIZE && !self.theme.is_typeset() {
            picture.rimmed(paper)
        } else {
            picture
        }
    }

    fn text_pin(&self, PointText { at, text, style, icon }: &PointText) -> Pin {
        let paper = self.theme[colour::PAPER];
        let mut size = POINT_TEXT_SIZE;
        let mut offset = Point::ORIGIN;
        let mut ground: Option<Colour> = None;
        match icon {
            Some(IconAtText { picture: Picture::Icon(icon), holds_text: true }) => {
                size = size.min(
                    TEXT_SHARE * icon.size / (CHARACTER_EMS * text.chars().count().max(2) as f64),
                );
                ground = icon.shape.is_filled().then_some(icon.fill);
            }
            Some(IconAtText { picture, .. }) => {
                offset.y = picture.size() / 2.0 + 0.65 * style.size.unwrap_or(size)
            }
            None => {}
        }
        let colour =
            self.theme.legible(style.ink.map(|ink| ink.line(self.theme)), ground.unwrap_or(paper));
        let is_backed = !icon.as_ref().is_some_and(|icon| icon.holds_text);
        let picture = Picture::Text(PinText {
            text: Arc::clone(text),
            size: style.size.unwrap_or(size),
            colour,
            is_backed,
        });
        Pin { at: vec![Anchor::Point(*at)], offset, picture }
    }
}
