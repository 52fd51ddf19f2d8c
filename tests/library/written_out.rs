//! Draws a sketch over records, and compares it with its lines written out.

use gridfig::{Figures, GridReader, Options};

pub fn hashes(sketch: &str, input: &str, options: Options) -> Vec<String> {
    let options = options.add_line(sketch).cell(20).legend(true);
    let figures = GridReader::new()
        .parse_for(input, &options)
        .and_then(|input| Figures::new(&input, &options));
    let figures = figures.unwrap_or_else(|error| panic!("{error}\nin:\n{sketch}\non:\n{input}"));
    figures.iter().map(|figure| figure.hash()).collect()
}

/// Both have the same steps, with the same pixels.
#[track_caller]
pub fn same(sketch: &str, input: &str, written: &str) {
    let steps = || Options::new().steps(true);
    let expected = hashes(written, "", steps());
    assert_eq!(
        hashes(sketch, input, steps()),
        expected,
        "\n{sketch}\non:\n{input}\nis not:\n{written}"
    );
}
