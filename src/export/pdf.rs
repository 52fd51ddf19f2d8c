//! PDF: one page the size of the figure, with symbols as form XObjects and no dates or ids.

use std::io::{self, Write};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::vector::{Element, for_each_element, rounded};
use super::{About, DEFAULT_DPI};
use crate::geometry::{Path, Point, Segment};
use crate::scene::{Scene, SymbolId};
use crate::theme::Colour;

const POINTS_PER_INCH: f32 = 72.0;

pub(crate) fn write(scene: &Scene, about: &About, out: &mut dyn Write) -> io::Result<()> {
    let [catalog, pages, page, contents, info] = [1, 2, 3, 4, 5].map(Ref::new);
    let symbol_ref = |id: SymbolId| Ref::new(6 + id as i32);
    let names: Vec<String> = (0..scene.symbols.len()).map(|id| format!("S{id}")).collect();
    let scale = POINTS_PER_INCH / about.dpi.unwrap_or(DEFAULT_DPI) as f32;
    let (width, height) = (scene.width as f32 * scale, scene.height as f32 * scale);

    let mut pdf = Pdf::new();
    // pdflatex warns when it includes a version newer than the one that it writes.
    pdf.set_version(1, 4);
    pdf.catalog(catalog).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    pdf.document_info(info)
        .title(TextStr(&about.title))
        .subject(TextStr(&about.description))
        .creator(TextStr("gridfig"));
    let mut sheet = pdf.page(page);
    sheet.parent(pages).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
    let uses = names.iter().enumerate().map(|(id, name)| (Name(name.as_bytes()), symbol_ref(id)));
    sheet.resources().x_objects().pairs(uses);
    sheet.finish();

    let mut content = Content::new();
    content
        .transform([scale, 0.0, 0.0, -scale, 0.0, height])
        .set_line_join(LineJoinStyle::RoundJoin);
    for_each_element(scene, |element| {
        match element {
            Element::Fill(path, colour) => fill(&mut content, path, colour),
            Element::Stroke(path, width, colour) => stroke(&mut content, path, width, colour),
            Element::RoundStroke(path, width, colour) => {
                content.save_state().set_line_cap(LineCapStyle::RoundCap);
                stroke(&mut content, path, width, colour);
                content.restore_state();
            }
            Element::Use(id, at) => {
                let [x, y] = numbers(at);
                content.save_state().transform([1.0, 0.0, 0.0, 1.0, x, y]);
                content.x_object(Name(names[id].as_bytes())).restore_state();
            }
        }
        Ok(())
    })?;
    pdf.stream(contents, &packed(content)).filter(Filter::FlateDecode);

    for (id, symbol) in scene.symbols.iter().enumerate() {
        let mut content = Content::new();
        symbol.shapes.iter().for_each(|shape| fill(&mut content, &shape.path, shape.colour));
        // Viewers clip to this box, and would cut into the antialiasing of a tight one.
        let frame = symbol.frame.grown(2.0);
        let ([left, top], [right, bottom]) = (numbers(frame.min), numbers(frame.max));
        let stream = packed(content);
        let mut form = pdf.form_xobject(symbol_ref(id), &stream);
        form.bbox(Rect::new(left, top, right, bottom)).filter(Filter::FlateDecode);
        form.resources();
    }
    out.write_all(&pdf.finish())
}

/// miniz_oxide gives the same bytes on every processor, which `build --check` relies on.
fn packed(content: Content) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 6)
}

fn numbers(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|value| rounded(value) as f32)
}

/// Rounded up in the fourth place, so that viewers that truncate still arrive at the same byte.
fn channels(colour: Colour) -> [f32; 3] {
    colour.0.map(|channel| ((f64::from(channel) / 255.0 * 1e4).ceil() / 1e4) as f32)
}

fn fill(content: &mut Content, path: &Path, colour: Colour) {
    if !path.0.is_empty() {
        let [red, green, blue] = channels(colour);
        trace(content.set_fill_rgb(red, green, blue), path).fill_nonzero();
    }
}

fn stroke(content: &mut Content, path: &Path, width: f64, colour: Colour) {
    let [red, green, blue] = channels(colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(rounded(width) as f32);
    trace(content, path).stroke();
}

fn trace<'a>(content: &'a mut Content, path: &Path) -> &'a mut Content {
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => content.move_to(numbers(to)[0], numbers(to)[1]),
            Segment::Line(to) => content.line_to(numbers(to)[0], numbers(to)[1]),
            Segment::Cubic(a, b, to) => {
                let [[x1, y1], [x2, y2], [x3, y3]] = [a, b, to].map(numbers);
                content.cubic_to(x1, y1, x2, y2, x3, y3)
            }
        };
    }
    content
}
