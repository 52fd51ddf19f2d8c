//! Things that once looked wrong, read back from their pixels.

use gridfig::{Format, Options};

use crate::drawn::*;
use crate::support::bytes;
use crate::written_out::same;

const BLUE_FILL: u32 = 0xbfe0f7;
const FLOOR: u32 = 0xfcfdfe;
const WHITE: u32 = 0xffffff;

fn brightness(colour: u32) -> u32 {
    colour.to_be_bytes().into_iter().map(u32::from).sum()
}

#[test]
fn large_things_are_not_cut_off_and_push_the_rulers_out() {
    for line in [
        "text 1,1 \"long words\" size=0.8",
        "text 4,4 \"long words\" top-left size=0.8",
        "icon 0,2 star size=2",
        "icon 1,1 ♞ size=3",
        "path 1,1 1,4 width=0.8",
        "band 1,1 4,1 width=2",
        "outline 1,1 width=1",
    ] {
        assert!(draw(&format!("grid 4,4\n{line} red")).has_clear_edge(), "{line}");
        let in_ink = draw_with(&format!("grid 4,4\n{line}"), Options::new().theme("ink"));
        assert!(in_ink.has_clear_edge(), "{line}");
        let ruled = draw(&format!("grid 4,4 rulers\n{line} red"));
        let thing = ruled.patch(RED);
        let is_on_thing = |&[x, y]: &[f64; 2]| {
            thing.meets(Patch { left: x, top: y, right: x + 1.0, bottom: y + 1.0 })
        };
        assert!(!ruled.places_of(RULER).iter().any(is_on_thing), "{line}");
    }
}

#[test]
fn text_stands_under_an_icon_that_cannot_hold_it() {
    for icon in ["star", "flag", "♞", "up"] {
        for size in ["", "size=0.6"] {
            let drawn =
                draw(&format!("grid 1,1\nicon 1,1 {icon} red\ntext 1,1 \"12\" blue {size}"));
            assert!(drawn.patch(RED).bottom <= drawn.patch(BLUE).top + 1.0, "{icon} {size}");
        }
    }
}

#[test]
fn corner_text_leaves_the_main_text_alone() {
    let drawn = draw("grid \"8\"\ntext 1,1 \"1\" top-left red\ntext 1,1 \"2\" bottom-right blue");
    let main = drawn.patch(INK);
    assert_eq!(drawn.places_of(INK), draw("grid \"8\"").places_of(INK));
    assert!(drawn.patch(RED).right <= main.left && drawn.patch(RED).top < main.top);
    assert!(drawn.patch(BLUE).left >= main.right && drawn.patch(BLUE).bottom > main.bottom);
}

#[test]
fn an_icon_in_the_tone_of_its_ground_gets_an_edge() {
    for (colour, theme) in [("white", "light"), ("black", "dark")] {
        let drawn =
            draw_with(&format!("grid 3,3\nicon 2,2 ♚ {colour}"), Options::new().theme(theme));
        let ground = brightness(drawn.at(1, 1, [0.0, 0.0]));
        let across = (-15..15).map(|right| drawn.at(2, 2, [f64::from(right) / CELL, 0.1]));
        assert!(across.map(|pixel| brightness(pixel).abs_diff(ground)).max().unwrap() > 200);
    }
}

#[test]
fn a_legend_shows_a_line_in_the_papers_tone_as_grey() {
    for (colour, theme) in [("white", "light"), ("black", "dark")] {
        for verb in ["outline 2,2", "path 2,1 2,3"] {
            let legend = |colour: &str| {
                let sketch = format!("grid 3,3\n{verb} {colour} label=T");
                let drawn = draw_with(&sketch, Options::new().theme(theme).legend(true));
                let top = (drawn.centre(3, 1)[1] + CELL / 2.0) as usize + 4;
                drawn.image.as_raw()[top * 4 * drawn.image.width() as usize..].to_vec()
            };
            assert!(legend(colour) == legend("grey"), "{verb} {colour}");
        }
    }
}

#[test]
fn a_checker_has_its_light_squares_in_the_same_places_in_every_theme() {
    for theme in ["light", "dark", "print", "ink"] {
        let drawn = draw_with("grid 2,2\nfill all checker", Options::new().theme(theme));
        let tone = |row, column| brightness(drawn.at(row, column, [0.0, 0.0]));
        assert!(tone(1, 1) > tone(1, 2), "{theme}");
    }
}

#[test]
fn an_area_of_a_rectangle_is_one() {
    same("grid 4,4\narea 2,2:3,3", "", "grid 4,4\narea 2,2 2,3 3,3 3,2");
}

#[test]
fn a_closed_line_rounds_every_corner_and_a_sharp_one_none() {
    let corners = [(1, 1), (1, 3), (3, 3), (3, 1)];
    for (word, reaches_corner) in [("", false), ("sharp", true)] {
        let drawn = draw(&format!("grid 3,3\nline 1,1 1,3 3,3 3,1 closed red width=0.06 {word}"));
        for (row, column) in corners {
            assert_eq!(drawn.at(row, column, [0.0, 0.0]) == RED, reaches_corner);
        }
    }
    let over_text = draw("grid \".8.\"\nline 1,1 1,3 red sharp");
    assert_eq!(over_text.at(1, 2, [-0.19, 0.0]), RED);
}

#[test]
fn a_rings_width_is_its_stroke_and_an_icon_without_a_name_is_a_dot() {
    let thin = draw("grid 1,1\nicon 1,1 ring red width=0.04");
    let usual = draw("grid 1,1\nicon 1,1 ring red");
    assert_near(thin.patch(RED).height(), usual.patch(RED).height(), 2.0);
    assert!(thin.places_of(RED).len() * 2 < usual.places_of(RED).len());
    same("grid 1,1\nicon 1,1", "", "grid 1,1\nicon 1,1 dot");
}

#[test]
fn a_route_on_a_large_grid_shows_when_it_is_fitted_to_a_page() {
    let sketch = "grid 120,120\nroute 60,1 60,120 red";
    let drawn = draw_all(sketch, "", Options::new().width(600)).remove(0);
    let [x, y] = drawn.centre(60, 60);
    let is_reddish = |down: &i32| drawn.pixel([x, y + f64::from(*down)]) & 0xff < 0x90;
    assert!((-4..4).filter(is_reddish).count() >= 2);
    assert!(drawn.patch(RED).height() >= 5.0);
}

#[test]
fn one_long_number_leaves_the_other_cells_their_size() {
    let height = |grid: &str| draw(&format!("grid {grid}\ntext 1,1 red")).patch(RED).height();
    assert_eq!(height("\"1 2 3\" \"4 5 1000000000\""), height("\"1 2 3\" \"4 5 6\""));
}

#[test]
fn a_legend_writes_a_tiny_number_with_its_exponent() {
    let width = |least: &str| {
        let sketch = format!("grid \"{least} 1\"\ntext all \"\"\nfill all heat");
        draw_with(&sketch, Options::new().legend(true)).image.width()
    };
    assert!(width("1e-30") <= width("0.0001"));
}

#[test]
fn points_without_lines_leave_only_paper() {
    let drawn = draw_with("grid 3,3 points", Options::new().hide(["lines"]));
    assert!(drawn.image.pixels().all(|pixel| pixel.0 == [255; 4]));
}

#[test]
fn opacity_lets_what_is_under_it_show() {
    for verb in ["fill 2,2", "piece 2,2", "area 1,1:3,3"] {
        let seen = |opacity: &str| {
            draw(&format!("grid 3,3\nfill all #000000\n{verb} blue {opacity}")).at(2, 2, [0.1, 0.1])
        };
        assert_eq!(seen(""), BLUE_FILL);
        assert_eq!(seen("opacity=0"), 0);
        assert_near(
            brightness(seen("opacity=0.5")).into(),
            f64::from(brightness(BLUE_FILL)) / 2.0,
            6.0,
        );
    }
    assert_refused("grid 1,1\nfill 1,1 opacity=40", "from 0 to 1");
    let svg = bytes(&draw("grid 3,3\narea 1,1:3,3 opacity=0.4").figure, Format::Svg);
    assert!(String::from_utf8(svg).unwrap().contains("opacity=\"0.4\""));
}

#[test]
fn the_ink_theme_has_colour_only_where_a_sketch_names_it() {
    let sketch = "grid \"S.#\" \"1.G\"\nroute @S @G\npiece 2,1\nicon 1,2 star\nlabel @G \"goal\"";
    let is_grey = |[red, green, blue, _]: [u8; 4]| red == green && green == blue;
    let plain = draw_with(sketch, Options::new().theme("ink"));
    assert!(plain.image.pixels().all(|pixel| is_grey(pixel.0)));
    assert_eq!(plain.at(1, 1, [-0.4, -0.4]), WHITE);
    let filled = draw_with(&format!("{sketch}\nfill 1,1 blue"), Options::new().theme("ink"));
    assert!(!filled.image.pixels().all(|pixel| is_grey(pixel.0)));
}

#[test]
fn in_ink_the_lines_of_a_grid_cannot_pass_for_thin_walls() {
    let darkest = |lines: &str| {
        let drawn = draw_with(&format!("grid 2,2\n{lines}"), Options::new().theme("ink"));
        (20..28).map(|right| brightness(drawn.at(2, 1, [f64::from(right) / CELL, 0.0]))).min()
    };
    assert_eq!(darkest(""), Some(0));
    assert!(darkest("wall 1,1 right") > Some(500));
}

#[test]
fn brown_and_pink_are_colours_and_an_unknown_word_gets_the_verbs_own() {
    let drawn = draw("grid 1,3\nfill 1,1 brown\nfill 1,2 pink");
    let fills = [1, 2, 3].map(|column| drawn.at(1, column, [0.0, 0.0]));
    assert_eq!(fills, [0xe3c8a8, 0xfcd3ec, FLOOR]);
    assert_refused("grid 1,1\nfill 1,1 mauve", "brown, pink");
    assert_refused("grid 1,1\nlabel 1,1 \"T\" shade=2", "arrow, brace, size=");
}
