//! Grids, sketches and options that nobody thought of putting together are drawn or refused.

use gridfig::{Axes, Figures, Format, GridReader, Input, Options, Tiling, View};

use crate::dice::Dice;
use crate::searches::TILINGS;

const CELLS: [&str; 12] =
    [".", ".", ".", "#", "S", "1", "7", "/", "-", "word", "111111111111", ".5"];
/// `P` stands for any places, `C` for a single cell and `T` for a table as large as the grid.
const LINES: [&str; 44] = [
    "fill P",
    "fill P auto",
    "fill P heat",
    "fill P checker label=dark",
    "block P",
    "open P",
    "text P \"long words\"",
    "text P \"12345\" size=2",
    "icon P star label=\"a label of some length\"",
    "icon P ♞ size=4",
    "outline P P dashed",
    "piece P width=2",
    "band P P closed",
    "area P P P",
    "wall P top left",
    "path P P",
    "path C C C curved",
    "path C moves=RDLU grow",
    "line P P closed dashed",
    "values T",
    "values T heat",
    "cells C \"x\"",
    "caption \"a caption\"",
    "distances P heat grow",
    "distances P diagonal",
    "route P P avoid=P",
    "regions P equal numbered",
    "beam C right grow",
    "label P \"a\"",
    "label P P \"a longer label\" bottom arrow red",
    "label P \"sum\" left brace size=3",
    "label P \"b\" top-right",
    "heading top \"a\"",
    "heading left \"\" size=2",
    "heading right \"1 22 words\" \"x\"",
    "path C C C curved \"jump\"",
    "line P P sharp \"7\"",
    "text P \"corner\" top-left",
    "fill P heat range=0..5 opacity=0.5",
    "icon P",
    "step",
    "step",
    "step\nvalues T once\nstep",
    "step\ncells C \"a-long-word\" once\nstep",
];

/// The length of each row.
fn lengths(dice: &mut Dice, tiling: Tiling) -> Vec<usize> {
    let is_ragged = matches!(tiling, Tiling::HexOdd | Tiling::HexEven | Tiling::HexCentred);
    let mut lengths = vec![1 + dice.below(4)];
    for _ in 0..dice.below(4) {
        let last = lengths[lengths.len() - 1];
        let is_shorter = last > 1 && dice.below(2) == 0;
        let next = if is_shorter { last - 1 } else { last + 1 };
        lengths.push(if is_ragged { next } else { last });
    }
    lengths
}

fn table(dice: &mut Dice, lengths: &[usize]) -> Vec<Vec<&'static str>> {
    lengths.iter().map(|&length| (0..length).map(|_| dice.pick(&CELLS)).collect()).collect()
}

/// Mostly a cell of the grid, and otherwise one beside it.
fn cell(dice: &mut Dice, lengths: &[usize]) -> String {
    let row = dice.below(lengths.len());
    if dice.below(8) == 0 {
        return format!("{},{}", dice.below(lengths.len() + 2), dice.below(lengths[row] + 2));
    }
    format!("{},{}", row + 1, 1 + dice.below(lengths[row]))
}

fn line(dice: &mut Dice, lengths: &[usize]) -> String {
    let mut line = String::new();
    for character in dice.pick(&LINES).chars() {
        match character {
            'P' if dice.below(3) == 0 => line += dice.pick(&["all", "@.", "@0..9", "1,*", "*,1"]),
            'P' if dice.below(3) == 0 => line += &[(); 2].map(|()| cell(dice, lengths)).join(":"),
            'P' | 'C' => line += &cell(dice, lengths),
            'T' => {
                for row in table(dice, lengths) {
                    line += &format!(" \"{}\"", row.join(" "));
                }
            }
            other => line.push(other),
        }
    }
    if !line.ends_with("step") && !line.starts_with("caption") && dice.below(3) == 0 {
        line += " once";
    }
    line
}

fn options(dice: &mut Dice, lengths: &[usize]) -> Options {
    let columns = *lengths.iter().max().unwrap();
    let place = |dice: &mut Dice| (1 + dice.below(lengths.len()), 1 + dice.below(columns));
    let mut options = Options::new().legend(dice.below(2) == 0).rulers(dice.below(3) == 0);
    options = match dice.below(2) {
        0 => options.width(dice.pick(&[30, 60, 100, 140, 200])),
        _ => options.cell(dice.pick(&[4, 5, 9, 13, 24])),
    };
    for _ in 0..dice.below(6) {
        options = options.add_line(line(dice, lengths));
    }
    if dice.below(2) == 0 {
        options = options.crop(place(dice), place(dice));
    }
    let (row, column) = place(dice);
    options = match dice.below(12) {
        0 => options.labelled_mark(row, column, "here"),
        1 => options.neighbours(row, column),
        2 => options.theme("print"),
        3 => options.axes(Axes::Chess),
        4 => options.views([View::Input, View::Solved]),
        5 => options.hide(["lines", "text"]),
        6 => options.scale(2),
        7 => options.theme("ink"),
        _ => options,
    };
    match dice.below(6) {
        0 | 1 => options.steps(true),
        2 => options.steps(true).sheet(true),
        3 => options.format(Format::Gif),
        _ => options,
    }
}

/// Whether the figures were drawn.
fn draw(input: &Input, options: &Options, format: Format) -> bool {
    let Ok(figures) = Figures::new(input, options) else { return false };
    for figure in figures.iter() {
        assert_eq!(figure.to_image().dimensions(), (figure.width(), figure.height()));
        // Only as a GIF can a figure be refused that was planned for another format.
        assert!(figure.write(format, std::io::sink()).is_ok() || format == Format::Gif);
    }
    true
}

#[test]
fn ragged_rows_tilings_crops_widths_steps_and_sketches_never_panic() {
    let count: u64 = std::env::var("GRIDFIG_COMBINATIONS").map_or(500, |n| n.parse().unwrap());
    let mut drawn = 0;
    let mut panicked = Vec::new();
    for seed in 0..count {
        let mut dice = Dice::new(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let tiling = dice.pick(&TILINGS);
        let lengths = lengths(&mut dice, tiling);
        let input = GridReader::new().tiling(tiling).rows(table(&mut dice, &lengths)).unwrap();
        let options = options(&mut dice, &lengths);
        let format = dice.pick(&[Format::Png, Format::Svg, Format::Pdf, Format::Gif]);
        match std::panic::catch_unwind(|| draw(&input, &options, format)) {
            Ok(is_drawn) => drawn += u64::from(is_drawn),
            Err(_) => panicked.push(format!("{tiling} {lengths:?} {format:?} {options:?}")),
        }
    }
    assert!(panicked.is_empty(), "{}", panicked.join("\n"));
    assert!(2 * drawn > count, "only {drawn} were drawn");
}

#[test]
fn a_path_is_cut_to_a_crop_of_ragged_rows() {
    let input = GridReader::new().tiling(Tiling::HexCentred).parse("abc\nde\n").unwrap();
    let hash = |sketch: &str| {
        let options = Options::new().crop((1, 1), (1, 2)).add_line(sketch);
        Figures::new(&input, &options).unwrap().iter().next().unwrap().hash()
    };
    assert_ne!(hash("path 1,1 1,2"), hash(""));
}

#[test]
fn a_step_whose_legend_alone_is_too_wide_is_refused() {
    let sketch = "step\nvalues \"111111111111 2\" \"3 999999999999\" once\nstep";
    let options = Options::new().width(100).legend(true).steps(true).add_line(sketch);
    let error = Figures::new(&GridReader::new().blank(2, 2).unwrap(), &options).unwrap_err();
    assert!(error.message().contains("does not fit `width` 100"), "{error}");
}
