//! What the words of a sketch mean.

use gridfig::{
    Axes, ErrorKind, Figure, Figures, GridReader, Options, Position, Sketch, Tiling, View,
};

use crate::support::*;

const GRID: &str = "3 4\nS..#\n.ab.\n#.9G\nRRDDR\n2 2  2 3\n";

fn figures(sketch: &str, options: Options) -> gridfig::Result<Figures> {
    Figures::new(&GridReader::new().parse(GRID)?, &options.cell(24).sketch(&sketch.parse()?))
}

fn hashes(sketch: &str, options: Options) -> Vec<String> {
    figures(sketch, options).unwrap().iter().map(|figure| figure.hash()).collect()
}

fn hash(sketch: &str) -> String {
    hashes(sketch, Options::new()).remove(0)
}

#[test]
fn a_thing_means_the_same_however_it_is_written() {
    for same in [
        &[
            "fill 2,2 2,3",
            "FILL 2,3:2,2",
            "fill @ab",
            "fill @a..b",
            "fill places={input}:+2",
            "fill 2,* except=@.",
        ][..],
        &["fill all gray", "fill *,* color=grey", "fill 1,1:3,4 grey", "fill all except=@# grey"],
        &[
            "path 1,1 1,3 3,3 3,4",
            "path @S moves=RRDDR",
            "path 1,1 moves=>>vV>",
            "path @S moves={input}:5",
        ],
        &[
            "text 1,2 \"a b\"",
            "text 1,2 “a b”",
            "text 1,2 „a b“",
            "text 1,2 „a b”",
            "text 1,2 «a b»",
            "text 1,2 «\u{A0}a b\u{A0}» label=«c d»",
        ],
        &["icon 1,2 \"«\"", "icon 1,2 «", "icon 1,2 « label=\"«back»\"", "icon 1,2 « label=»"],
        &["line 1,1 1,3", "path 1,1:1,3 line"],
        &[
            "",
            "text all \"\"\ntext all",
            "# fill all\n",
            "block 1,2\nopen 1,2",
            "case 2\nfill all",
            "fill 1,1 once\nstep",
        ],
        &["fill 1,1 red", "fill 1,1 blue\nfill @S red", "fill @S red\nfill @# red\nblock @#"],
        &["text 1,2 \"7\"", "values .7.. .... ....", "cells 1,2 \"7\""],
        &["icon @S disc\nstep\ncells \".S\"", "cells 1,1 \".S\"\nicon 1,2 disc"],
        &["wall 1,2 right\nwall 2,2 right\nwall 3,2 right", "wall *,2 right\nroute @S @G"],
    ] {
        let expected = hash(same[0]);
        assert!(same.iter().all(|sketch| hash(sketch) == expected), "{same:?}");
        assert_eq!(expected == hash(""), same[0].is_empty());
    }
    let under = |axes, sketch| hashes(sketch, Options::new().axes(axes)).remove(0);
    assert_eq!(
        [
            under(Axes::Xy, "fill 2,3 1,*"),
            under(Axes::A1, "fill b1 a*"),
            under(Axes::Chess, "fill 2,3 a1:a3")
        ],
        [(); 3].map(|()| hash("fill 1,2 *,1"))
    );
    assert_eq!(hashes("fill all", Options::new().view(View::Puzzle)), [hash("")]);
}

#[test]
fn steps_keep_what_came_before_and_grow_adds_one_for_each_move() {
    let steps = |sketch| hashes(sketch, Options::new().steps(true));
    assert_eq!(
        steps("fill 1,1\nstep\nfill 1,2 once\nstep\nfill 1,3"),
        ["fill 1,1", "fill 1,1:1,2", "fill 1,1 1,3"].map(hash)
    );
    assert_eq!(
        steps("path 2,1 moves=UR grow"),
        ["path 2,1", "path 2,1 1,1", "path 2,1 1,1 1,2"].map(hash)
    );
    let waves = steps("distances @S grow");
    assert_eq!((waves.len(), &waves[5]), (6, &hash("distances @S")));
    assert_eq!(waves[1], hash("values 01.. 1... ...."));

    let room = gridfig::parse(ROOMS).unwrap();
    let count =
        |options: Options| Figures::new(&room, &options.cases([1]).steps(true)).unwrap().len();
    assert_eq!(count(Options::new().add_line("step\nfill 2,2")), count(Options::new()) + 1);
    let captioned =
        figures("caption \"a caption that takes several lines\"\nstep", Options::new().steps(true));
    let sizes = Vec::from_iter(captioned.unwrap().iter().map(|it| (it.width(), it.height())));
    assert_eq!(sizes[0], sizes[1]);
}

#[test]
fn a_bad_line_gets_its_place_and_a_mend() {
    for (sketch, line, column, says) in [
        ("fill 1,1\noutlin 1,1", 2, 1, "did you mean \"outline\"?"),
        ("fill 1,1 bleu", 1, 10, "did you mean \"blue\"?"),
        ("fill 1,1 \"blue\"", 1, 10, "plain text"),
        ("text 1,1 \"a", 1, 10, "never closed"),
        ("piece 1,1 4,1", 1, 11, "rows 1 to 3, columns 1 to 4"),
        ("path 1,1 moves=UU", 1, 17, "move 2 leads more than one cell outside"),
        ("path @. moves=R", 1, 6, "where one is needed"),
        ("fill b2", 1, 6, "`axes` a1"),
        ("step x", 1, 6, "help: write, say, `step`"),
        ("fill 1,1 grow", 1, 10, "no meaning"),
        ("wall 1,1 top-left", 1, 10, "only a hexagon"),
        ("values \"1 2 3 4\"", 1, 1, "has 1 row"),
        ("path 1,1 moves={answer}", 1, 10, "`answer`"),
        ("path 1,1 moves={input}:9", 1, 10, "no line 9"),
        ("path 1,1 moves={input}:3", 3, 1, "the sketch:1 reads this line"),
        ("values {absent.txt}", 1, 8, "cannot read absent.txt"),
    ] {
        let error = figures(sketch, Options::new()).unwrap_err();
        assert_eq!((error.line(), error.column()), (Some(line), Some(column)), "{error}");
        assert!(error.to_string().contains(says), "{error}");
    }
}

#[test]
fn what_finds_nothing_is_a_warning() {
    let warnings = |sketch| {
        let figure = figures(sketch, Options::new()).unwrap().iter().next().unwrap();
        Vec::from_iter(figure.warnings().iter().map(ToString::to_string))
    };
    assert_eq!(warnings("fill @Z"), ["the sketch:1: `@Z` matches no cell"]);
    assert_eq!(warnings("route @S @G avoid=*,2"), ["the sketch:1: case 1 has no such route"]);
    assert!(warnings("fill @Z\nstep\ncells Z").is_empty());
}

#[test]
fn limits_are_refused() {
    let large = GridReader::new().blank(1000, 1000).unwrap();
    for sketch in [
        "fill all\n".repeat(269),
        format!("fill all\n{}", "step\n".repeat(269)),
        format!("path 1,1 moves={}", "RL".repeat(500_001)),
    ] {
        let error = Figures::new(&large, &Options::new().add_line(sketch)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
    assert_eq!(Sketch::parse(" ".repeat((16 << 20) + 1)).unwrap_err().kind(), ErrorKind::Limit);
}

fn pixels_in(figure: &Figure, row: usize, column: usize, reach: u32) -> Vec<[u8; 4]> {
    let (image, [x, y]) = (figure.to_image(), figure.centre(Position { row, column }).unwrap());
    let part =
        image::imageops::crop_imm(&image, x as u32 - reach, y as u32 - reach, 2 * reach, 2 * reach);
    part.to_image().pixels().map(|pixel| pixel.0).collect()
}

#[test]
fn paths_keep_clear_of_text_and_walls_and_text_turns_light() {
    let draw = |sketch| sketched(MAZE, Tiling::Square, sketch, Options::new().cell(40));
    let (bare, busy) = (draw(""), draw("path @S moves=DDDUUUDDDUUU\nroute @S @G blue"));
    assert!(pixels_in(&bare, 2, 2, 5) == pixels_in(&busy, 2, 2, 5));
    assert!(pixels_in(&bare, 4, 3, 20) == pixels_in(&busy, 4, 3, 20));
    assert!(pixels_in(&draw("fill @S black"), 2, 2, 8).contains(&[255; 4]));
}

#[test]
fn a_cropped_sketch_stays_inside_its_figure_on_every_tiling() {
    for tiling in [Tiling::Square, Tiling::Points, Tiling::Hex, Tiling::HexLeft, Tiling::HexEven] {
        let image =
            sketched(MAZE, tiling, EVERY_VERB, Options::new().crop((3, 3), (5, 7))).to_image();
        let (right, bottom) = (image.width() - 1, image.height() - 1);
        let mut edge =
            image.enumerate_pixels().filter(|&(x, y, _)| x % right == 0 || y % bottom == 0);
        assert!(edge.all(|(.., pixel)| pixel.0 == [255; 4]), "{tiling:?}");
    }
}

#[test]
fn numbers_may_start_with_a_point_and_whole_ones_are_exact() {
    let hash = |row: &str, sketch: &str| {
        let case = GridReader::new().rows([row.split(' ')]).unwrap().case(1).unwrap();
        let options = Options::new().cell(24).add_line(sketch).add_line("text all \"\"");
        Figure::new(&case, &options).unwrap().hash()
    };
    assert_eq!(hash(".5 -.5 2", "fill all heat"), hash("0.5 -0.5 2", "fill all heat"));
    assert_eq!(hash(".5 -.5 2", "fill @0...5"), hash(".5 -.5 2", "fill 1,1"));
    for middle in [9_007_199_254_740_993, i128::from(u64::MAX) - 1, i128::from(i64::MIN) + 1] {
        let row = format!("{} {middle} {}", middle - 1, middle + 1);
        assert_eq!(hash(&row, &format!("fill @{middle}..{middle}")), hash(&row, "fill 1,2"));
        assert_eq!(hash(&row, "fill all heat"), hash("1 2 3", "fill all heat"));
    }
}
