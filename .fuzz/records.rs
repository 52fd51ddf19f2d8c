//! Any format and any expressions, on any data, are refused with a place or drawn. The first byte
//! picks the options, and `===` parts the sketch from the input and the answer.
#![no_main]

use gridfig::{ErrorKind, Figures, Format, GridReader, Options, Sketch, View};

const MAX_DRAWN_PIXELS: u64 = 100_000;
/// A longer number could ask for millions of lines, which is allowed but slow.
const MAX_DIGITS: usize = 2;
/// From this length on, a number is past the limits, and refused at once.
const HUGE_DIGITS: usize = 10;

fn has_slow_number(text: &str) -> bool {
    let mut numbers = text.split(|next: char| !next.is_ascii_digit());
    numbers.any(|digits| (MAX_DIGITS + 1..HUGE_DIGITS).contains(&digits.len()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let Ok(text) = str::from_utf8(text) else { return };
    let mut parts = text.split("===");
    let sketch = match Sketch::parse(parts.next().unwrap_or("")) {
        Ok(sketch) => sketch,
        Err(error) => return assert!(error.line().is_some(), "{error}"),
    };
    // The fuzzer has no business opening files.
    if sketch.sources().any(|name| name != "input" && name != "answer") || has_slow_number(text) {
        return;
    }
    let has = |bit: u8| choice & 1 << bit != 0;
    let input = parts.next().unwrap_or("3 4 2\n1 2 a\n3 1 b\n");
    let mut options = Options::new().sketch(&sketch).cell(6).legend(has(0)).steps(has(1));
    if let Some(answer) = parts.next() {
        options = options.answer_text(answer);
    }
    if has(2) {
        options = options.views([View::Puzzle, View::Solved]);
    }
    let input = GridReader::new().frames(has(3)).parse_for(input, &options);
    let figures = match input.and_then(|input| Figures::new(&input, &options)) {
        Ok(figures) => figures,
        Err(error) => return assert!(error.kind() != ErrorKind::Io, "{error}"),
    };
    for figure in figures.iter().take(4) {
        if u64::from(figure.width()) * u64::from(figure.height()) <= MAX_DRAWN_PIXELS {
            figure.write(Format::Png, std::io::sink()).unwrap();
        }
    }
});
