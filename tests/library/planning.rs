//! A figure is the same whether it was kept from planning or made again.

use gridfig::{ErrorKind, Figure, Figures, Format, GridReader, Options, View};

use crate::support::*;

#[test]
fn a_figure_that_is_made_again_has_the_same_file() {
    let explained = Options::new().view(View::Explain).legend(true);
    let each_options = [
        // At this width the cell is odd, and hexagons round it up.
        explained.clone().width(333).rulers(true).labelled_mark(1, 1, "first"),
        explained.clone().steps(true).cases([1]),
        explained.sheet(true).add_line("outline 1,1 label=corner"),
        Options::new().views([View::Solved, View::Output]).answer_text("F\n"),
    ];
    for text in [ROOMS, ENGINES] {
        let input = gridfig::parse(text).unwrap();
        for options in &each_options {
            let figures = Figures::new(&input, options).unwrap();
            // The first pass takes the figures that were kept.
            let files =
                || figures.iter().map(|figure| bytes(&figure, Format::Svg)).collect::<Vec<_>>();
            assert!(files() == files(), "{options:?}");
        }
    }
}

#[test]
fn pages_that_are_written_as_a_gif_keep_to_its_limit() {
    let strip = GridReader::new().blank(1, 1100).unwrap().case(1).unwrap();
    let pages = Options::new().add_line("step").steps(true).format(Format::Pdf).cell(64);
    let error = Figure::new(&strip, &pages).unwrap().write(Format::Gif, Vec::new()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(error.message().contains("65,535 a side"), "{error}");
}
