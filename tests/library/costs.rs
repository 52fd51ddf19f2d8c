//! The short cuts that keep a large sketch cheap change no pixel, and its limits are kept.

use gridfig::{
    ErrorKind, Figure, Figures, Format, GridReader, Options, Sketch, Tiling, pixel_hash,
};

use crate::dice::Dice;
use crate::drawn::figures;
use crate::support::{bytes, decoded, sketched};

const GRID: &str = "4 4\na..#\n.b..\n#..a\n..b.\n";

fn random_line(dice: &mut Dice) -> String {
    let place = format!("{},{}", 1 + dice.below(4), 1 + dice.below(4));
    let places = dice.pick(&[&place, &place, "@a", "@b", "2,*"]).to_owned();
    let line = match dice.below(9) {
        0..=2 => format!("cells {place} \"{}\"", dice.pick(&["a", "b", "#", "."])),
        3 => format!("block {places}"),
        4 => format!("open {places}"),
        5 => format!("wall {places} left"),
        6 => format!("fill {places} {}", dice.pick(&["red", "blue"])),
        7 => format!("icon {places} star"),
        _ => format!("regions {places}"),
    };
    if dice.below(4) == 0 { line + " once" } else { line }
}

#[test]
fn a_step_is_its_lines_in_one_whichever_steps_were_drawn_before() {
    let input = GridReader::new().parse(GRID).unwrap();
    let options = Options::new().cell(12);
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let mut sketch = String::new();
        let mut lasting = String::new();
        let mut expected = Vec::new();
        for _ in 0..6 {
            let own: Vec<String> =
                (0..dice.below(4)).map(|_| random_line(&mut dice) + "\n").collect();
            let alone = Sketch::parse(format!("{lasting}{}", own.concat())).unwrap();
            expected.push(
                Figure::new(&input.case(1).unwrap(), &options.clone().sketch(&alone))
                    .unwrap()
                    .hash(),
            );
            sketch += &format!("{}step\n", own.concat());
            lasting.extend(own.into_iter().filter(|line| !line.contains("once")));
        }
        let stepped = options.clone().sketch(&Sketch::parse(&sketch).unwrap()).steps(true);
        let figures: Vec<Figure> = Figures::new(&input, &stepped).unwrap().iter().collect();
        for step in [0, 1, 2, 3, 4, 5, 0, 3, 5, 1, 4, 2] {
            assert_eq!(figures[step].hash(), expected[step], "step {step} of\n{sketch}");
        }
    }
}

fn blank(side: usize) -> String {
    format!("{}\n", ".".repeat(side)).repeat(side)
}

#[test]
fn long_texts_on_a_large_grid_look_as_they_do_on_a_small_one() {
    let sketch = "text 9,9 \"Wavy, jq and ffi\" size=1.3 red\ntext 9,11 \"over it\" size=1.3";
    for (tiling, scale) in [(Tiling::Square, 1), (Tiling::HexOdd, 3)] {
        let [small, large] = [20, 60].map(|side| {
            let figure =
                sketched(&blank(side), tiling, sketch, Options::new().cell(11).scale(scale));
            image::imageops::crop_imm(&figure.to_image(), 0, 0, 200 * scale, 150 * scale).to_image()
        });
        assert!(small == large, "{tiling:?}");
    }
}

#[test]
fn borders_past_the_limit_are_refused_unless_a_crop_or_time_parts_them() {
    let checker = format!("{}\n{}\n", "a.".repeat(50), ".a".repeat(50)).repeat(50);
    let case = GridReader::new().parse(checker).unwrap().case(1).unwrap();
    let figure = |sketch: &str, options: Options| {
        Figure::new(&case, &options.sketch(&Sketch::parse(sketch).unwrap()))
    };
    // Each outline has 20,000 sides, and counts as 12 more.
    figure("outline @a for k=1..838", Options::new()).unwrap();
    let past = "outline @a for k=1..838\nregions @a";
    let error = figure(past, Options::new()).unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::Limit, Some(2)));
    assert!(error.to_string().contains("16,777,216"), "{error}");
    figure(past, Options::new().crop((1, 1), (9, 9))).unwrap();
    figure("outline @a for k=1..838 once\nstep\nregions @a", Options::new()).unwrap();
    figure("outline @a for k=1..838\nstep\nregions @a", Options::new()).unwrap_err();
}

#[test]
fn new_contents_count_once_however_many_steps_keep_them() {
    let sketch = "step\ncells 1,1 \"x\"\n".repeat(30_000) + "cells 1,2 \"y\"";
    let stepped = sketched(GRID, Tiling::Square, &sketch, Options::new());
    let at_once = sketched(GRID, Tiling::Square, "cells 1,1 \"xy\"", Options::new());
    assert_eq!(stepped.hash(), at_once.hash());
}

#[test]
fn an_image_with_too_many_tiles_to_hold_has_the_pixels_of_its_file() {
    // A line crosses every tile, and in true colour they come to more than 32 MiB.
    let sketch = "plane 0,0:100,100\nline 0,2*k 100,2*k by=k heat for k=0..50\n\
        line 2*k,0 2*k,100 by=k heat for k=0..50";
    let figure = figures(sketch, "", Options::new().unit(36.0)).unwrap().iter().next().unwrap();
    assert_eq!(pixel_hash(&decoded(&bytes(&figure, Format::Png))), figure.hash());
}

/// A square of numbers, no two of them equal.
fn numbers(side: usize) -> String {
    let mut text = String::new();
    for number in 0..side * side {
        text += &number.to_string();
        text.push(if (number + 1) % side == 0 { '\n' } else { ' ' });
    }
    text
}

#[test]
fn too_many_different_contents_are_refused() {
    let error = GridReader::new().parse(numbers(2897)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(error.to_string().contains("8,388,608 different contents"), "{error}");
}

#[test]
fn too_many_contents_with_a_colour_each_are_refused() {
    let case = GridReader::new().parse(numbers(1415)).unwrap().case(1).unwrap();
    let sketch = Sketch::parse("fill 1,1\nfill all auto").unwrap();
    let error = Figure::new(&case, &Options::new().sketch(&sketch)).unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::Limit, Some(2)));
    assert!(error.to_string().contains("2,000,000 contents"), "{error}");
}
