//! PDF: pages the size of the figure, with symbols as form XObjects and no dates or ids.

use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::io::{self, Write};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::{ExtGraphicsState, Resources};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};
use rustc_hash::FxHashMap;

use super::about::{About, DEFAULT_DPI, POINTS_PER_INCH};
use super::vector::{Element, for_each_element, rounded};
use crate::model::geometry::{Path, Point, Segment};
use crate::model::{Colour, Opacity};
use crate::scene::{Item, Scene, Symbol};

/// Readers allow a page this many units a side.
const MAX_PAGE_UNITS: f32 = 14_400.0;
/// Viewers clip a symbol to its box, and would cut into the antialiasing of a tight one.
const SYMBOL_MARGIN: f64 = 2.0;
/// This is zlib's usual balance of time and size.
const COMPRESSION_LEVEL: u8 = 6;

// The first page and its contents are objects 3 and 4. Further pages, then symbols, follow these.
const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const FIRST_PAGE: Ref = Ref::new(3);
const INFO: Ref = Ref::new(5);

/// Counts from 0. A page's contents are the object after it.
fn page_ref(page: usize) -> Ref {
    if page == 0 { FIRST_PAGE } else { Ref::new(INFO.get() + 2 * page as i32 - 1) }
}

/// The objects of a file, and the symbols that its pages share.
struct PdfWriter {
    pdf: Pdf,
    symbols: Vec<Symbol>,
    symbol_numbers: FxHashMap<Symbol, usize>,
    first_symbol: i32,
}

/// All scenes have one size.
pub(crate) fn write(
    scenes: impl ExactSizeIterator<Item = impl Borrow<Scene>>,
    about: &About,
    out: &mut dyn Write,
) -> io::Result<()> {
    let count = scenes.len();
    let mut pdf = Pdf::new();
    // pdflatex warns when it includes a version newer than the one that it writes.
    pdf.set_version(1, 4);
    pdf.catalog(CATALOG).pages(PAGE_TREE);
    pdf.pages(PAGE_TREE).kids((0..count).map(page_ref)).count(count as i32);
    pdf.document_info(INFO)
        .title(TextStr(&about.title))
        .subject(TextStr(&about.description))
        .creator(TextStr("gridfig"));

    let mut writer = PdfWriter {
        pdf,
        symbols: Vec::new(),
        symbol_numbers: FxHashMap::default(),
        first_symbol: page_ref(count).get(),
    };
    let scale = POINTS_PER_INCH as f32 / about.dpi.unwrap_or(DEFAULT_DPI) as f32;
    for (page, scene) in scenes.enumerate() {
        writer.add_page(scene.borrow(), page_ref(page), scale)?;
    }
    out.write_all(&writer.finish())
}

impl PdfWriter {
    fn symbol_ref(&self, number: usize) -> Ref {
        Ref::new(self.first_symbol + number as i32)
    }

    fn number_of(&mut self, symbol: &Symbol) -> usize {
        *self.symbol_numbers.entry(symbol.clone()).or_insert_with(|| {
            self.symbols.push(symbol.clone());
            self.symbols.len() - 1
        })
    }

    /// `scale` is the points in a pixel.
    fn add_page(&mut self, scene: &Scene, page: Ref, scale: f32) -> io::Result<()> {
        let numbers: Vec<usize> =
            scene.symbols.iter().map(|symbol| self.number_of(symbol)).collect();
        let names: Vec<String> = numbers.iter().map(|number| format!("S{number}")).collect();
        let refs: Vec<Ref> = numbers.iter().map(|&number| self.symbol_ref(number)).collect();
        let contents = Ref::new(page.get() + 1);
        // A page that is too large counts in units of several points, which came with PDF 1.6.
        let unit = (scene.width.max(scene.height) as f32 * scale / MAX_PAGE_UNITS).ceil();
        let scale = scale / unit;
        let width = scene.width as f32 * scale;
        let height = scene.height as f32 * scale;
        if unit > 1.0 {
            self.pdf.set_version(1, 6);
        }
        let mut sheet = self.pdf.page(page);
        sheet.parent(PAGE_TREE).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        if unit > 1.0 {
            sheet.user_unit(unit);
        }
        let mut resources = sheet.resources();
        resources.x_objects().pairs(names.iter().map(|name| Name(name.as_bytes())).zip(refs));
        declare_opacities(&mut resources, scene);
        resources.finish();
        sheet.finish();

        let mut content = Content::new();
        content
            .transform([scale, 0.0, 0.0, -scale, 0.0, height])
            .set_line_join(LineJoinStyle::RoundJoin);
        for_each_element(scene, |element| {
            draw(&mut content, element, &names);
            Ok(())
        })?;
        self.pdf.stream(contents, &packed(content)).filter(Filter::FlateDecode);
        Ok(())
    }

    fn finish(mut self) -> Vec<u8> {
        for (number, symbol) in self.symbols.iter().enumerate() {
            let mut content = Content::new();
            for shape in &symbol.shapes {
                fill(&mut content, &shape.path, shape.colour);
            }
            let frame = symbol.frame.grown(SYMBOL_MARGIN);
            let [left, top] = coordinates(frame.min);
            let [right, bottom] = coordinates(frame.max);
            let stream = packed(content);
            let id = self.symbol_ref(number);
            let mut form = self.pdf.form_xobject(id, &stream);
            form.bbox(Rect::new(left, top, right, bottom)).filter(Filter::FlateDecode);
            form.resources();
        }
        self.pdf.finish()
    }
}

fn state_name(opacity: Opacity) -> String {
    format!("O{}", opacity.0)
}

/// Gives a page a graphics state for each opacity that it uses.
fn declare_opacities(resources: &mut Resources<'_>, scene: &Scene) {
    let mut opacities = BTreeSet::new();
    for item in &scene.items {
        if let Item::Trace(trace) = item
            && trace.opacity != Opacity::FULL
        {
            opacities.insert(trace.opacity);
        }
    }
    if opacities.is_empty() {
        return;
    }
    let mut states = resources.ext_g_states();
    for opacity in opacities {
        let mut state: ExtGraphicsState<'_> =
            states.insert(Name(state_name(opacity).as_bytes())).start();
        state.non_stroking_alpha(opacity.share() as f32);
    }
}

fn draw(content: &mut Content, element: Element<'_>, symbol_names: &[String]) {
    match element {
        Element::Fill(path, colour) => fill(content, path, colour),
        Element::Tint(path, colour, opacity) => {
            content.save_state().set_parameters(Name(state_name(opacity).as_bytes()));
            fill(content, path, colour);
            content.restore_state();
        }
        Element::Stroke { path, width, colour } => stroke(content, path, width, colour),
        Element::RoundStroke { path, width, colour } => {
            content.save_state().set_line_cap(LineCapStyle::RoundCap);
            stroke(content, path, width, colour);
            content.restore_state();
        }
        Element::Use(id, at) => {
            let [x, y] = coordinates(at);
            content.save_state().transform([1.0, 0.0, 0.0, 1.0, x, y]);
            content.x_object(Name(symbol_names[id].as_bytes())).restore_state();
        }
    }
}

/// miniz_oxide gives the same bytes on every processor, which `build --check` relies on.
fn packed(content: Content) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), COMPRESSION_LEVEL)
}

fn coordinates(point: Point) -> [f32; 2] {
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
            Segment::Move(to) => {
                let [x, y] = coordinates(to);
                content.move_to(x, y)
            }
            Segment::Line(to) => {
                let [x, y] = coordinates(to);
                content.line_to(x, y)
            }
            Segment::Cubic(a, b, to) => {
                let [x1, y1] = coordinates(a);
                let [x2, y2] = coordinates(b);
                let [x3, y3] = coordinates(to);
                content.cubic_to(x1, y1, x2, y2, x3, y3)
            }
        };
    }
    content
}
