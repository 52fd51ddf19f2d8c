//! SVG, PDF and GIF, drawn by renderers that share no code with gridfig and compared with the PNG.

use gridfig::{Figure, Figures, Format, Options, Tiling, View};
use image::RgbaImage;
use resvg::{tiny_skia, usvg};

use crate::support::*;

const WORDS: &str = "heading top abc blue\nlabel 4,4 \"<here>\"\nlabel 7,2:7,5 \"row\" bottom brace\n\
    label 2,9 \"edge\" right arrow red\narea 2,2 2,8 6,5 opacity=0.4\nline 6,2 6,8 \"7\" sharp";

fn figures() -> Vec<Figure> {
    let filmstrip = Options::new().steps(true).sheet(true).cell(25).theme("dark");
    let options = [Options::new(), dressed(), dressed().theme("print").cell(33), filmstrip];
    let cropped = Options::new().crop((2, 2), (4, 6)).transparent(true).rulers(true);
    let pairs =
        options.iter().chain([&cropped]).flat_map(|options| [(ROOMS, options), (ENGINES, options)]);
    let mut figures = Vec::from_iter(pairs.map(|(text, options)| figure(text, 1, options)));
    for tiling in [Tiling::Square, Tiling::Points, Tiling::HexOdd] {
        for theme in ["light", "print"] {
            figures.push(sketched(
                MAZE,
                tiling,
                EVERY_VERB,
                Options::new().cell(40).theme(theme).legend(true),
            ));
        }
    }
    for theme in ["light", "ink"] {
        figures.push(sketched(MAZE, Tiling::Square, WORDS, Options::new().cell(40).theme(theme)));
    }
    let plane = "plane 0,0:6,4\narea 1,1 7,2 3,3\ncircle 2,2 r=1.5 red dashed\nband 1,3.5 4,3.5\npath 1,1 5,1 5,3 closed\nicon 5,1 disc\nlabel 5,3 \"P\"";
    let graph = "graph directed\nedge k k%3+1 weight=k for k=1..3\nedge 1 1\nedge 2 \"four\"\nfill 2 blue\nroute 1 3";
    for (sketch, theme) in [(plane, "light"), (plane, "print"), (graph, "dark"), (graph, "print")] {
        figures
            .extend(crate::drawn::figures(sketch, "", Options::new().theme(theme)).unwrap().iter());
    }
    figures
}

fn draw_svg(svg: &[u8]) -> RgbaImage {
    let tree = usvg::Tree::from_data(svg, &Default::default(), &Default::default()).unwrap();
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    RgbaImage::from_raw(size.width(), size.height(), pixmap.take()).unwrap()
}

/// At 96 pixels to the inch.
fn draw_pdf(pdf: Vec<u8>) -> RgbaImage {
    let pdf = hayro::hayro_syntax::Pdf::new(pdf).unwrap();
    let pages =
        hayro::render_pdf(&pdf, 96.001 / 72.0, Default::default(), &Default::default(), None);
    let [page] = &pages.unwrap()[..] else { panic!("a figure is one page") };
    RgbaImage::from_raw(page.width().into(), page.height().into(), page.data_as_u8_slice().to_vec())
        .unwrap()
}

/// Renderers shade edges differently, but no small block may differ much, as it would for a
/// missing or misplaced mark. `drawn` is premultiplied.
fn assert_alike(figure: &Figure, drawn: &RgbaImage) {
    let ours = figure.to_image();
    assert_eq!(drawn.dimensions(), ours.dimensions(), "{figure:?}");
    let difference = |x, y, channel: usize| {
        let (a, b) =
            (ours.get_pixel(x, y).0.map(i32::from), drawn.get_pixel(x, y).0.map(i32::from));
        (a[channel] * a[3] / 255 - a[3]) - (b[channel] - b[3])
    };
    for (left, top) in
        (0..ours.width() / 4).flat_map(|x| (0..ours.height() / 4).map(move |y| (4 * x, 4 * y)))
    {
        for channel in 0..3 {
            let total: i32 = (0..16).map(|i| difference(left + i % 4, top + i / 4, channel)).sum();
            assert!(
                total.abs() / 16 <= 28,
                "{figure:?} differs by {} at {left}, {top}",
                total / 16
            );
        }
    }
}

#[test]
fn svg_looks_like_the_png() {
    figures()
        .iter()
        .for_each(|figure| assert_alike(figure, &draw_svg(&bytes(figure, Format::Svg))));
}

#[test]
fn a_heat_map_without_lines_has_no_seams_at_any_zoom() {
    let grid = "9 9 9 9\n9 9 9 9\n9 9 9 9\n9 9 9 0\n";
    let options = Options::new().cell(20).hide(["lines", "text"]);
    let figure = sketched(grid, Tiling::Square, "fill all heat", options);
    let zoom = 1.37;
    let pdf = hayro::hayro_syntax::Pdf::new(bytes(&figure, Format::Pdf)).unwrap();
    let pages =
        hayro::render_pdf(&pdf, zoom * 96.0 / 72.0, Default::default(), &Default::default(), None);
    let page = &pages.unwrap()[0];
    let pixels = page.data_as_u8_slice().as_chunks::<4>().0;
    let [left, top] = figure.centre(gridfig::Position { row: 1, column: 1 }).unwrap();
    let row = &pixels[(top as f32 * zoom) as usize * usize::from(page.width())..];
    let across = &row[(left as f32 * zoom) as usize..][..80];
    assert!(across.iter().all(|pixel| *pixel == across[0]), "{across:?}");
}

#[test]
fn pdf_looks_like_the_png() {
    figures().iter().for_each(|figure| assert_alike(figure, &draw_pdf(bytes(figure, Format::Pdf))));
}

#[test]
fn vector_files_are_the_same_each_time_and_hold_only_vectors() {
    for (format, reuse, unwanted) in [
        (Format::Svg, "<use ", ["<image", "<text", "<script", "url("]),
        (Format::Pdf, "/Form", ["/Image", "/Font", "/JavaScript", "Date"]),
    ] {
        let [first, second] = [(); 2].map(|()| bytes(&figure(ENGINES, 1, &dressed()), format));
        let text = String::from_utf8_lossy(&first);
        assert!(first == second && text.contains(reuse));
        assert!(!unwanted.iter().any(|part| text.contains(part)));
    }
}

#[test]
fn users_text_stays_text_in_svg() {
    let hostile = "</title><script>alert(\"&\")</script>]]>";
    let options =
        Options::new().title(format!("{hostile}\u{1}\u{FFFF}")).labelled_mark(1, 1, hostile);
    let svg = String::from_utf8(bytes(&figure(GEARS, 1, &options), Format::Svg)).unwrap();
    let document = usvg::roxmltree::Document::parse(&svg).unwrap();
    let element = |name: &str| document.descendants().find(|node| node.has_tag_name(name));
    assert!(element("script").is_none() && document.root_element().has_attribute("viewBox"));
    assert!(
        ["title", "desc"].iter().all(|name| element(name)
            .unwrap()
            .text()
            .unwrap()
            .contains(hostile))
    );
}

#[test]
fn the_puzzle_views_description_gives_nothing_away() {
    let svg = |view| {
        String::from_utf8(bytes(&figure(ROOMS, 1, &Options::new().view(view)), Format::Svg))
            .unwrap()
    };
    assert!(svg(View::Solved).contains("exits at row 7, column 10"));
    assert!(!svg(View::Puzzle).contains("exit"));
}

#[test]
fn dpi_sets_a_pdfs_size_and_is_stored_in_a_png() {
    let figure = figure(ROOMS, 1, &Options::new().dpi(192));
    assert_eq!(draw_pdf(bytes(&figure, Format::Pdf)).width(), figure.width() / 2);
    let png = std::io::Cursor::new(bytes(&figure, Format::Png));
    assert_eq!(png::Decoder::new(png).read_info().unwrap().info().pixel_dims.unwrap().xppu, 7559);
}

#[test]
fn a_gif_loops_through_the_steps_and_rests_on_the_last() {
    for text in [ROOMS, ENGINES] {
        let options = Options::new().cases([1]).cell(32).view(View::Explain);
        let animation = figure(text, 1, &options.clone().format(Format::Gif).delay(120));
        let mut reading = gif::DecodeOptions::new();
        reading.set_color_output(gif::ColorOutput::RGBA);
        let mut gif =
            reading.read_info(std::io::Cursor::new(bytes(&animation, Format::Gif))).unwrap();
        let steps = Figures::new(&gridfig::parse(text).unwrap(), &options.steps(true)).unwrap();
        let mut screen = RgbaImage::new(animation.width(), animation.height());
        for (index, step) in steps.iter().enumerate() {
            let frame = gif.read_next_frame().unwrap().unwrap();
            let patch =
                RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.to_vec());
            image::imageops::overlay(
                &mut screen,
                &patch.unwrap(),
                frame.left.into(),
                frame.top.into(),
            );
            assert!(screen == step.to_image(), "step {index}");
            assert_eq!(frame.delay, if index + 1 == steps.len() { 200 } else { 12 });
        }
        assert!(gif.read_next_frame().unwrap().is_none());
        assert_eq!(gif.repeat(), gif::Repeat::Infinite);
    }
}
