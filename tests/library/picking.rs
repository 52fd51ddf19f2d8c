//! The place under a pixel is one that a sketch can name.

use std::collections::BTreeSet;

use gridfig::{Axes, Figure, Options, Position, Tiling};

use crate::drawn::figures;
use crate::support::*;

fn drawn(input: &str, sketch: &str) -> Figure {
    figures(sketch, input, Options::new()).unwrap().get(0).unwrap()
}

fn all_places(figure: &Figure) -> BTreeSet<String> {
    let mut places = BTreeSet::new();
    for y in (0..figure.height()).step_by(8) {
        for x in (0..figure.width()).step_by(8) {
            places.extend(figure.place_at([x.into(), y.into()]));
        }
    }
    places
}

#[test]
fn a_cells_centre_gives_that_cell() {
    for tiling in [Tiling::Square, Tiling::Hex, Tiling::Points] {
        let options = Options::new().rulers(true).title("Maze").scale(2).cell(20);
        let figure = sketched(MAZE, tiling, "", options);
        for row in 1..=7 {
            for column in 1..=9 {
                let centre = figure.centre(Position { row, column }).unwrap();
                assert_eq!(figure.place_at(centre), Some(format!("{row},{column}")));
            }
        }
        assert_eq!(figure.place_at([0.0, 0.0]), None);
        assert_eq!(figure.place_at([f64::NAN, f64::INFINITY]), None);
    }
}

#[test]
fn a_cell_is_named_as_the_axes_say() {
    for (options, name) in [
        (Options::new().zero_based(true), "1,2"),
        (Options::new().axes(Axes::Chess), "c6"),
        (Options::new().axes(Axes::Xy), "3,6"),
    ] {
        let figure = sketched(MAZE, Tiling::Square, "", options);
        let centre = figure.centre(Position { row: 2, column: 3 }).unwrap();
        assert_eq!(figure.place_at(centre).unwrap(), name);
    }
}

#[test]
fn a_plane_gives_its_drawn_points_and_else_round_ones() {
    let figure = drawn("", "plane\npath 0,0 1.2345,2.5 4,3");
    let places = all_places(&figure);
    assert!(places.contains("1.2345,2.5") && places.contains("3.5,0.5"), "{places:?}");
    let long: Vec<&String> = places.iter().filter(|place| place.len() > 9).collect();
    assert_eq!(long, ["1.2345,2.5"]);
}

#[test]
fn a_node_is_written_so_that_a_line_finds_it() {
    let typed = "graph\nedge 7 \"New York\"\nedge \"01\" \"{\"\"a\"\"}\"\n";
    let read = "read u v\ngraph\nedge u v\nedge 7 \"New York\"\n";
    for sketch in [typed, read] {
        let places = all_places(&drawn("01 {a}", sketch));
        assert_eq!(places.len(), 4, "{places:?}");
        for place in &places {
            let filled = drawn("01 {a}", &format!("{sketch}fill {place} red"));
            assert_eq!(all_places(&filled), places);
        }
    }
}
