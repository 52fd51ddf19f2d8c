//! Any sketch is refused with a place, or drawn. The first byte picks the grid and the options.
#![no_main]

use gridfig::{Axes, Figures, Format, GridReader, Options, Sketch, Tiling};

const GRID: &str = "3 4\nS./#\n.1-2\n\\|.G\nRRDDR\n1 1 2 3\n";
const ROOM: &str = "4 3\nxxxx\n*/\\x\nxxxx\n";
const MAX_DRAWN_PIXELS: u64 = 200_000;

/// Whether a sketch names a file, which the fuzzer has no business opening.
fn names_a_file(text: &str) -> bool {
    ["{input}", "{answer}", "{case}"]
        .iter()
        .fold(text.to_owned(), |rest, it| rest.replace(it, ""))
        .contains('{')
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let Ok(text) = str::from_utf8(text) else { return };
    let sketch = match Sketch::parse(text) {
        Ok(sketch) if !names_a_file(text) => sketch,
        Ok(_) => return,
        Err(error) => return assert!(error.line().is_some(), "{error}"),
    };
    let input = match choice % 8 {
        0 => gridfig::parse(ROOM),
        1 => GridReader::new().tiling(Tiling::HexCentred).blank(3, 3),
        2 => GridReader::new().tiling(Tiling::HexLeft).parse(GRID),
        3 => GridReader::new().tiling(Tiling::Points).parse(GRID),
        _ => GridReader::new().lines([2..=4]).parse(GRID),
    };
    let has = |bit: u8| choice & 1 << bit != 0;
    let mut options = Options::new().sketch(&sketch).answer_text("RDR\n2 2 3 3\n").legend(true);
    options = options.cell(if has(3) { 5 } else { 20 }).steps(has(4));
    if has(5) {
        options = options.theme("print").axes(Axes::Chess);
    }
    if has(6) {
        options = options.crop((1, 1), (2, 2));
    }
    let Ok(figures) = Figures::new(&input.unwrap(), &options) else { return };
    for figure in figures.iter().take(4) {
        if u64::from(figure.width()) * u64::from(figure.height()) <= MAX_DRAWN_PIXELS {
            figure.write(if has(7) { Format::Svg } else { Format::Png }, std::io::sink()).unwrap();
        }
    }
});
