//! Where labels stand, and the room that they get.

use gridfig::Options;

use crate::dice::Dice;
use crate::drawn::*;
use crate::written_out::same;

const TABLE: &str = "grid \"1 2 3 4 5\" \"6 7 8 9 1\" \"2 3 4 5 6\" \"7 8 9 1 2\" \"3 4 5 6 7\"\n";

#[test]
fn a_label_stands_on_the_side_that_it_is_given() {
    let sides = [
        ("top", [0.0, -1.0]),
        ("right", [1.0, 0.0]),
        ("bottom", [0.0, 1.0]),
        ("left", [-1.0, 0.0]),
        ("top-left", [-1.0, -1.0]),
        ("bottom-right", [1.0, 1.0]),
    ];
    for (grid, row) in [("1,1", 1), ("5,5", 3), ("5,5 points", 3), ("5,5 hex", 3)] {
        for (side, way) in sides {
            for tie in ["", "arrow"] {
                let drawn = draw(&format!("grid {grid}\nlabel {row},{row} \"H\" {side} {tie} red"));
                let label = drawn.patch(RED).middle();
                for (axis, centre) in drawn.centre(row, row).into_iter().enumerate() {
                    let offset = label[axis] - centre;
                    let found = if offset.abs() < 2.0 { 0.0 } else { offset.signum() };
                    assert_eq!(found, way[axis], "{grid} {side} {tie}");
                }
            }
        }
    }
}

#[test]
fn without_a_side_a_label_keeps_off_text_and_lines() {
    let plain = draw(TABLE);
    let labelled = draw(&format!("{TABLE}label 3,3 \"pivot\" red\nlabel 1,2 \"edge\" blue"));
    assert_eq!(labelled.places_of(INK).len(), plain.places_of(INK).len());
    assert!(labelled.patch(BLUE).bottom < labelled.centre(1, 2)[1] - CELL / 2.0);

    let corner = draw("grid 5,5 points\narea 2,3 4,5 4,2\nline 2,3 1,5 green\nlabel 2,3 \"A\" red");
    assert!(corner.patch(RED).right < corner.centre(2, 3)[0]);
}

#[test]
fn labels_of_one_place_and_side_stand_as_one() {
    let pointers = "grid 1,4\nlabel 1,2 \"l\" bottom arrow\nlabel 1,2 r bottom\nlabel 1,2 l bottom";
    let both = draw(pointers);
    let written = draw("grid 1,4\nlabel 1,2 \"l, r\" bottom arrow");
    assert_eq!(both.image.dimensions(), written.image.dimensions());
    assert_near(both.patch(INK).left, written.patch(INK).left, 1.0);
    assert_near(both.patch(INK).right, written.patch(INK).right, 1.0);

    let many = |count: usize| draw(&format!("grid 1,1\nlabel 1,1 \"{{k}}\" top for k=1..{count}"));
    assert_ne!(many(20).image, many(21).image);
    assert_eq!(many(21).image, many(5000).image);
}

#[test]
fn a_pointer_needs_no_text() {
    let drawn = draw("grid 1,3\nlabel 1,2 \"\" top arrow red");
    assert_near(drawn.patch(RED).middle()[0], drawn.centre(1, 2)[0], 1.0);
    assert!(draw("grid 1,3\nlabel 1,2 \"\" top red").places_of(RED).is_empty());
}

#[test]
fn text_on_a_line_keeps_off_the_lines_that_cross_it() {
    let crossing = "grid 3,7\nline 1,4 3,4 blue sharp";
    let drawn = draw(&format!("{crossing}\nline 2,1 2,7 \"H\" red sharp"));
    assert!(drawn.places_of(BLUE).len() * 10 > draw(crossing).places_of(BLUE).len() * 9);
}

#[test]
fn a_rectangle_has_one_label_in_its_middle_or_under_a_brace() {
    let middle = draw("grid 4,6\nlabel 2,2:3,5 \"H\" red");
    let [left, top] = middle.centre(2, 2);
    let [x, y] = middle.patch(RED).middle();
    assert_near(x, left + 1.5 * CELL, 1.5);
    assert_near(y, top + 0.5 * CELL, 1.5);
    let one_cell = draw("grid 3,3\nlabel 2,2:2,2 \"H\" red");
    assert_near(one_cell.patch(RED).middle()[1], one_cell.centre(2, 2)[1], 1.5);

    let braces =
        "grid 1,8\nlabel 1,1:1,7 \"all\" top brace blue\nlabel 1,2:1,5 \"sum\" top brace red";
    let braced = draw(braces);
    let inner = braced.patch(RED);
    assert_near(inner.left, braced.centre(1, 2)[0] - CELL / 2.0, 4.0);
    assert_near(inner.right, braced.centre(1, 5)[0] + CELL / 2.0, 4.0);
    assert!(braced.patch(BLUE).bottom < inner.top);
}

#[test]
fn text_stands_at_the_middle_of_a_line_once_that_is_whole() {
    let drawn = draw("grid 3,7\npath 2,1 2,7 \"H\"");
    let [x, y] = drawn.patch(INK).middle();
    assert_near(x, drawn.centre(2, 4)[0], 1.5);
    assert_near(y, drawn.centre(2, 4)[1], 1.5);
    same("grid 1,4\nroute 1,1 1,4 \"3\"", "", "grid 1,4\npath 1,1 1,4 \"3\"");

    let steps = draw_all("grid 3,3\npath 2,1:2,3 \"H\" grow", "", Options::new().steps(true));
    let has_text: Vec<bool> = steps.iter().map(|step| !step.places_of(INK).is_empty()).collect();
    assert_eq!(has_text, [false, false, true]);
}

#[test]
fn labels_keep_off_rulers_headings_and_each_other() {
    let sketch = "grid 1,6 rulers\nheading top \"abcdef\"\nlabel 1,2 \"the first\" top red\n\
                  label 1,3 \"the second\" top blue";
    let drawn = draw(sketch);
    assert!(drawn.patch(RULER).top < drawn.patch(INK).top);
    for colour in [RED, BLUE] {
        assert!(drawn.patch(colour).bottom < drawn.patch(RULER).top);
    }
    let alone = draw(sketch.rsplit_once('\n').unwrap().0);
    assert_eq!(drawn.places_of(RED).len(), alone.places_of(RED).len());
    assert_eq!(drawn.warnings(), "");
}

#[test]
fn every_step_has_the_room_that_any_needs() {
    let sketch = "grid 1,3\nlabel 1,k \"a wide pointer\" bottom arrow grow once for k=1..3\n\
                  step\nheading left \"row\" once\nstep";
    let steps = draw_all(sketch, "", Options::new().steps(true));
    assert_eq!(steps.len(), 5);
    for step in &steps {
        assert_eq!(step.image.dimensions(), steps[0].image.dimensions());
        assert_eq!(step.centre(1, 1), steps[0].centre(1, 1));
        assert!(step.has_clear_edge());
    }
    for (column, step) in (1..).zip(&steps[..3]) {
        assert_near(step.patch(INK).middle()[0], step.centre(1, column)[0], 2.0);
    }
}

#[test]
fn no_label_is_ever_cut_off() {
    let mut dice = Dice::new(19);
    for _ in 0..120 {
        let tiling = dice.pick(&["square", "points", "hex", "hex-odd"]);
        let mut sketch = format!("grid 3,4 {tiling} {}", dice.pick(&["", "rulers"]));
        for _ in 0..=dice.below(6) {
            let mut cell = || format!("{},{}", 1 + dice.below(3), 1 + dice.below(4));
            let [from, to] = [cell(), cell()];
            let text = dice.pick(&["j", "Ångström", "a label that is long enough to break in two"]);
            let side = dice.pick(&["", "top", "right", "bottom", "left"]);
            let tie = dice.pick(&["", "arrow", "brace", "size=1"]);
            sketch += &match dice.below(4) {
                0 => format!("\nlabel {from}:{to} \"{text}\" {side} {tie}"),
                1 => format!("\npath {from} {to} \"{text}\""),
                2 => format!("\nicon {from} disc\nlabel {to} \"{text}\" {side} {tie} once\nstep"),
                _ => format!("\nlabel {from} \"{text}\" {side} {tie}"),
            };
        }
        for step in draw_all(&sketch, "", Options::new().cell(24).steps(true)) {
            assert!(step.has_clear_edge(), "{sketch}");
        }
    }
}

#[test]
fn a_crop_has_only_the_labels_of_what_it_shows() {
    let cropped = |lines: &str| {
        draw_with(&format!("grid 4,4\n{lines}"), Options::new().crop((2, 2), (3, 3))).image
    };
    let shown = "label 3,2:3,3 \"row\" bottom";
    assert!(cropped("label 1,1 \"gone\"\nlabel 3,* \"row\" bottom") == cropped(shown));
    assert!(cropped("label 3,* \"row\" bottom brace") != cropped(&format!("{shown} brace")));
}

#[test]
fn records_make_the_labels_of_their_lines_written_out() {
    let sketch =
        "read (r c v)[]\ngrid 2,3\nlabel r,c \"{v}\" top\nline 1,1 r,c:r,c \"{v*2}\" if i=1";
    let written = "grid 2,3\nlabel 2,3 \"7\" top\nlabel 1,2 \"4\" top\nline 1,1 2,3 \"14\"";
    same(sketch, "2 3 7 1 2 4", written);
}

#[test]
fn crowded_labels_and_missing_characters_get_a_warning() {
    let crowd = "grid 30,30\nlabel r,c \"label\" for r=1..30 for c=1..30";
    let drawn = draw_all(crowd, "", Options::new().cell(4)).remove(0);
    assert!(drawn.warnings().contains("lie on other text"));
    assert!(draw("grid 1,1\nlabel 1,1 \"漢\"").warnings().contains("no font has"));
    assert!(draw("grid 1,1\nlabel 1,1 a\nlabel 1,1 漢").warnings().contains("no font has"));
    assert!(draw("grid 1,1\nheading top \"漢\"").warnings().contains("no font has"));
}

#[test]
fn a_label_that_makes_no_sense_is_refused() {
    for (line, cause) in [
        ("label 1,1 top", "`label` needs a text"),
        ("label \"T\"", "`label` needs a place"),
        ("label 1,1 \"T\" top left", "two sides"),
        ("label 1,1 \"T\" arrow brace", "an arrow and a brace"),
        ("label 1,* \"T\" top-left brace", "a brace and a corner"),
        ("label 1,1 below \"T\"", "the sides are top"),
        ("path 1,1 1,2 5", "put text in quotes"),
        ("label 9,9 \"T\"", "outside the grid"),
        ("path 1,1 1,2 T", "has no use for `T`"),
        ("fill 1,1 arrow", "arrow has no meaning"),
    ] {
        assert_refused(&format!("grid 2,2\n{line}"), cause);
    }
    assert_refused("grid 600,600\nlabel @. \"T\"", "limit of 250,000");
    assert_refused(&format!("grid 99,99\nlabel @. \"{}\"", "x".repeat(999)), "limit of 250,000");
}

#[test]
fn new_keywords_stay_text_where_a_release_took_them_as_that() {
    for word in ["arrow", "brace", "sharp", "pink", "top-left"] {
        same(&format!("grid 1,1\ntext 1,1 {word}"), "", &format!("grid 1,1\ntext 1,1 \"{word}\""));
    }
    same("grid 1,1\ntext 1,1 7 top-left pink", "", "grid 1,1\ntext 1,1 \"7\" top-left pink");
}
