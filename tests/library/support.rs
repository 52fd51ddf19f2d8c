//! Samples, and short ways to draw them.

use gridfig::{Case, Figure, Format, Options};
use image::RgbaImage;

pub const FUNHOUSE: &str = include_str!("../../examples/funhouse.in");
pub const GEARS: &str = include_str!("../../examples/gears.in");
pub const ROOMS: &str = include_str!("../../examples/rooms.in");
pub const ENGINES: &str = include_str!("../../examples/engines.in");

pub fn case(text: &str, number: usize) -> Case {
    gridfig::parse(text).unwrap().case(number).unwrap()
}

pub fn figure(text: &str, number: usize, options: &Options) -> Figure {
    Figure::new(&case(text, number), options).unwrap()
}

pub fn answer(text: impl AsRef<[u8]>) -> String {
    gridfig::parse(text).unwrap().cases().map(|case| case.solve().to_string()).collect()
}

pub fn bytes(figure: &Figure, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    figure.write(format, &mut bytes).unwrap();
    bytes
}

pub fn decoded(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).unwrap().into_rgba8()
}

/// Every annotation at once, for a grid of at least 3×4.
pub fn dressed() -> Options {
    Options::new()
        .view(gridfig::View::Explain)
        .rulers(true)
        .legend(true)
        .title("Case {case}: αβγ, Ёж & <ü>")
        .labelled_mark(1, 1, "first")
        .labelled_mark(3, 4, "a label that is far too long to stand on the grid")
        .neighbours(2, 3)
}
