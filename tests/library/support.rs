//! Samples, and short ways to draw them.

use gridfig::{Case, Figure, Format, GridReader, Options, Sketch, Tiling};
use image::RgbaImage;

pub const FUNHOUSE: &str = include_str!("../../examples/funhouse.in");
pub const GEARS: &str = include_str!("../../examples/gears.in");
pub const ROOMS: &str = include_str!("../../examples/rooms.in");
pub const ENGINES: &str = include_str!("../../examples/engines.in");

pub const MAZE: &str = include_str!("../../examples/sketches/maze.in");
/// It suits the maze on any tiling.
pub const EVERY_VERB: &str = "fill 2,2:2,4 green label=fill\ndistances @G avoid=4,5 heat\n\
    area 4,2 6,2 6,5 purple\npiece 2,6:2,7 blue\nband 4,4 4,6 yellow\nwall 3,2 left right\n\
    route @S @G label=route\npath 6,2 6,5 curved dashed\nicon @S star\ntext 0,1 A\noutline @G";

pub fn sketched(grid: &str, tiling: Tiling, sketch: &str, options: Options) -> Figure {
    let case = GridReader::new().tiling(tiling).parse(grid).unwrap().case(1).unwrap();
    Figure::new(&case, &options.sketch(&Sketch::parse(sketch).unwrap())).unwrap()
}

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
