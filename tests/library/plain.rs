//! Plain grids, and what the library takes from memory.

use std::error::Error;

use gridfig::{Figure, GridReader, Input, Options, Position, Puzzle, Reader, Tiling};

use crate::support::*;

fn drawn(input: gridfig::Result<Input>, options: &Options) -> Figure {
    Figure::new(&input.unwrap().case(1).unwrap(), options).unwrap()
}

fn colour_at(figure: &Figure, row: usize, column: usize) -> [u8; 4] {
    let [x, y] = figure.centre(Position { row, column }).unwrap();
    figure.to_image()[(x as u32, y as u32)].0
}

#[test]
fn rows_in_memory_draw_like_their_file() {
    let hash = |input| drawn(input, &Options::new()).hash();
    let reader = GridReader::new();
    assert_eq!(hash(reader.rows(["S.#", "_ G"].map(str::chars))), hash(reader.parse("S.#\n..G")));
    assert_eq!(hash(reader.rows([[1, 20], [3, 4]])), hash(reader.parse("2 2\n1 20\n3 4")));
    assert_eq!(hash(reader.blank(2, 2)), hash(Reader::new().puzzle(Puzzle::Grid).parse("..\n..")));
    assert!(reader.rows([[0; 0]]).is_err());
    assert!(reader.blank(2, 2).unwrap().case(1).unwrap().try_solve().is_err());
}

#[test]
fn a_theme_a_font_and_an_answer_can_come_from_memory() {
    let (theme, font, answer) =
        ("examples/spanish.toml", "fonts/DejaVuSans-Bold.ttf", "examples/engines-wrong.ans");
    let read = |path| std::fs::read(path).unwrap();
    let named = Options::new().legend(true).theme(theme).font(font).answer(answer);
    let given = Options::new().legend(true).theme_text(read(theme)).font_bytes(read(font));
    let given = given.answer_text(read(answer));
    assert_eq!(figure(ENGINES, 1, &given).hash(), figure(ENGINES, 1, &named).hash());
    let _: gridfig::image::RgbaImage = figure(ENGINES, 1, &given).to_image();
}

#[test]
fn an_error_gives_its_parts() {
    let error = gridfig::parse("1 2\nI?\n").unwrap_err();
    assert_eq!(error.message(), "'?' is not part of an engine");
    assert!(error.help().unwrap().contains("'*' for a gear") && error.source().is_none());
    let absent = Reader::new().read("absent.in").unwrap_err();
    let cause = absent.source().unwrap().downcast_ref::<std::io::Error>().unwrap();
    assert_eq!(cause.kind(), std::io::ErrorKind::NotFound);
}

#[test]
fn each_tiling_puts_its_rows_where_it_says() {
    for (tiling, lengths, starts) in [
        (Tiling::Square, [3, 3, 3], [0.0, 0.0]),
        (Tiling::Points, [3, 3, 3], [0.0, 0.0]),
        (Tiling::Hex, [3, 3, 3], [10.0, 20.0]),
        (Tiling::HexLeft, [3, 3, 3], [-10.0, -20.0]),
        (Tiling::HexOdd, [2, 3, 2], [-10.0, 0.0]),
        (Tiling::HexEven, [3, 2, 3], [10.0, 0.0]),
        (Tiling::HexCentred, [1, 2, 3], [-10.0, -20.0]),
    ] {
        let text = lengths.map(|length| "# ".repeat(length)).join("\n");
        let figure = drawn(GridReader::new().tiling(tiling).parse(text), &Options::new().cell(20));
        let x = |row| figure.centre(Position { row, column: 1 }).unwrap()[0];
        assert_eq!([x(2) - x(1), x(3) - x(1)], starts, "{tiling:?}");
        assert_eq!(figure.centre(Position { row: 1, column: 3 }).is_some(), lengths[0] == 3);
    }
}

#[test]
fn cells_too_small_for_text_get_colours() {
    let figure = drawn(GridReader::new().parse("aA.#\n19a1"), &Options::new().cell(6));
    let [a, capital, floor, wall] = [1, 2, 3, 4].map(|column| colour_at(&figure, 1, column));
    let [one, nine, a_again, one_again] = [1, 2, 3, 4].map(|column| colour_at(&figure, 2, column));
    assert_eq!((a, one), (a_again, one_again));
    assert_eq!(std::collections::HashSet::from([a, capital, floor, wall, one, nine]).len(), 6);
}

#[test]
fn a_hundred_thousand_distinct_numbers_draw() {
    let rows = (0..250).map(|row| (0..400).map(move |column| row * 400 + column));
    let input = GridReader::new().rows(rows).unwrap();
    let small = drawn(Ok(input.clone()), &Options::new());
    assert_ne!(colour_at(&small, 1, 1), colour_at(&small, 250, 400));
    let part = drawn(Ok(input), &Options::new().crop((249, 399), (250, 400)));
    let alone = GridReader::new().rows([[99_598, 99_599], [99_998, 99_999]]);
    let difference = gridfig::compare(
        &part.to_image(),
        &drawn(alone, &Options::new()).to_image(),
        Default::default(),
    );
    assert_eq!(difference.regions().len(), 1, "only the frame differs");
}
