//! What `heading` makes of its words, and where they stand.

use gridfig::Options;

use crate::drawn::*;
use crate::written_out::{hashes, same};

#[test]
fn headings_mean_the_same_however_they_are_given() {
    let written = "grid 1,4\nheading top \"\" \"1\" \"2\" \"3\"";
    for line in ["heading top 123", "heading top \"1 2 3\"", "heading 1 2 3 top"] {
        same(&format!("grid 1,4\n{line}"), "", written);
    }
    for line in [
        "{k} for k=1..3",
        "\"{k+1}\" for k=0..2",
        "\"1\" {k} \"3\" for k=2..2",
        "{k} for k=0..3 if k>0",
    ] {
        same(&format!("grid 1,4\nheading top {line}"), "", written);
    }
    for (format, input) in [("a[]", "1 2 3"), ("a:chars", "123"), ("a", "123")] {
        for text in ["{a}", "\"{a}\""] {
            same(&format!("read {format}\ngrid 1,4\nheading top {text}"), input, written);
        }
    }
    for text in ["{a}", "\"{a}\""] {
        let sketch = format!("read a[]\ngrid 1,4\nheading top {text} if a<9");
        same(&sketch, "1 9 3 9", "grid 1,4\nheading top \"1\" \"\" \"3\" \"\"");
    }
    same("read a:chars\ngrid 1,2\nheading top {a}", ".*", "grid 1,2\nheading top \".\" \"*\"");
}

#[test]
fn lists_and_lines_of_several_words_stack() {
    let written = "grid 3,1\nheading left \"1 12\" \"\" \"3\"";
    same("read (n a[n])[3]\ngrid 3,1\nheading left {a}", "2 1 12 0 1 3", written);
    let from_file = Options::new().file("clues", "1  12\r\n\r\n3\r\n\r\n");
    let expected = hashes(written, "", Options::new());
    assert_eq!(hashes("grid 3,1\nheading left {clues}", "", from_file), expected);

    let one = draw("grid 1,2\nheading top \"1\" \"2\" red").patch(RED);
    let two = draw("grid 1,2\nheading top \"1 3\" \"2\" red").patch(RED);
    assert!(two.height() > 2.0 * one.height());
}

#[test]
fn a_last_blank_line_is_an_empty_clue_and_otherwise_in_doubt() {
    let sketch = "grid 3,1\nheading left {clues}";
    let expected = hashes("grid 3,1\nheading left \"1 1\" \"3\" \"\"", "", Options::new());
    for clues in ["1 1\n3\n\n", "1 1\r\n3\r\n \r\n\r\n"] {
        assert_eq!(hashes(sketch, "", Options::new().file("clues", clues)), expected);
    }
    let named = format!("{sketch}:1-3");
    assert_eq!(hashes(&named, "", Options::new().file("clues", "1 1\n3\n\n")), expected);
    let error = figures(sketch, "", Options::new().file("clues", "a\nb\n\n")).unwrap_err();
    assert!(error.message().contains("ends with a blank line"), "{error}");
}

#[test]
fn fewer_headings_end_at_the_last_cell_and_more_lines_go_outwards() {
    for (side, axis, outward) in
        [("top", 1, -1.0), ("bottom", 1, 1.0), ("left", 0, -1.0), ("right", 0, 1.0)]
    {
        let drawn = draw(&format!("grid 3,3\nheading {side} H red\nheading {side} H blue"));
        let inner = drawn.patch(RED).middle();
        assert_near(inner[1 - axis], drawn.centre(3, 3)[1 - axis], 1.5);
        assert!((inner[axis] - drawn.centre(2, 2)[axis]) * outward > 1.5 * CELL);
        assert!((drawn.patch(BLUE).middle()[axis] - inner[axis]) * outward > CELL / 3.0);
        assert!(drawn.has_clear_edge());
    }
}

#[test]
fn a_crop_keeps_the_headings_of_its_cells() {
    let cropped = draw_with("grid 1,4\nheading top abcd red", Options::new().crop((1, 2), (1, 3)));
    assert_eq!(cropped.places_of(RED), draw("grid 1,2\nheading top bc red").places_of(RED));
}

#[test]
fn long_headings_widen_the_default_cell_and_are_never_lost_in_silence() {
    let sketch = "grid 1,2\nheading top \"temperature\" \"b\"";
    let roomy = draw_all(sketch, "", Options::new()).remove(0);
    assert!(roomy.centre(1, 2)[0] - roomy.centre(1, 1)[0] > 100.0);
    assert_eq!(roomy.warnings(), "");
    assert!(draw_all(sketch, "", Options::new().cell(16))[0].warnings().contains("temperature"));
    assert!(draw(&format!("{sketch} size=0.4")).warnings().contains("wider than their columns"));
}

#[test]
fn headings_that_make_no_sense_are_refused() {
    for (line, cause) in [
        ("heading \"ab\"", "`heading` needs a side"),
        ("heading top", "`heading` needs"),
        ("heading top left \"ab\"", "two sides"),
        ("heading top abcd", "4 headings, but the grid has 3 columns"),
        ("heading left a b c", "3 headings, but the grid has 2 rows"),
        ("heading top \"ab\" bleu", "did you mean \"blue\""),
        ("heading top {k} for k=1..2 grow", "grow has no meaning"),
        ("heading top {k} by=k for k=1..2", "by= has no meaning"),
    ] {
        assert_refused(&format!("grid 2,3\n{line}"), cause);
    }
}
