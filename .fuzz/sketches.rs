//! Any sketch is refused with a place, or drawn. The first three bytes pick the grid and the
//! options.
#![no_main]

use gridfig::{Axes, Figures, Format, GridReader, Input, Options, Sketch, Tiling};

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

/// Four rows, each a cell longer or shorter than the last as the bits of `shape` say.
fn ragged(tiling: Tiling, shape: u8) -> gridfig::Result<Input> {
    let mut lengths = vec![4];
    for row in 0..3 {
        lengths.push(if shape >> row & 1 == 0 { lengths[row] + 1 } else { lengths[row] - 1 });
    }
    let cells = ["S", ".", "111111111111", "#", "G", ".5", "/"];
    GridReader::new().tiling(tiling).rows(lengths.into_iter().map(|length| &cells[..length]))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[choice, shape, corners], text)) = bytes.split_first_chunk() else { return };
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
        4 => ragged(Tiling::HexCentred, shape),
        5 => ragged(Tiling::HexOdd, shape),
        _ => GridReader::new().lines([2..=4]).parse(GRID),
    };
    let has = |bit: u8| choice & 1 << bit != 0;
    let mut options = Options::new().sketch(&sketch).answer_text("RDR\n2 2 3 3\n").legend(true);
    options = match shape >> 6 {
        0 => options.width(u32::from(shape) * 4),
        _ => options.cell(if has(3) { 5 } else { 20 }),
    };
    options = options.steps(has(4));
    if has(5) {
        options = options.theme("print").axes(Axes::Chess);
    }
    if has(6) {
        let at = |shift: u8| usize::from(corners >> shift & 3) + 1;
        options = options.crop((at(0), at(2)), (at(4), at(6)));
    }
    let Ok(figures) = Figures::new(&input.unwrap(), &options) else { return };
    for figure in figures.iter().take(4) {
        if u64::from(figure.width()) * u64::from(figure.height()) <= MAX_DRAWN_PIXELS {
            figure.write(if has(7) { Format::Svg } else { Format::Png }, std::io::sink()).unwrap();
        }
    }
});
