//! `gridfig solve`, with every kind of untidy and refused input.

use std::path::Path;

use serde_json::json;

use crate::support::*;

#[test]
fn files_and_stdin_give_the_judges_output() {
    let sandbox = Sandbox::new();
    let both = sandbox.text("funhouse.ans") + &sandbox.text("gears.ans");
    assert_eq!(sandbox.run(0, "solve --strict funhouse.in gears.in").stdout, both);
    assert_eq!(sandbox.pipe(0, "solve funhouse.in -", sandbox.read("gears.in")).stdout, both);
    assert_eq!(sandbox.pipe(0, "solve", "1 2\nII\n0 0\n").stdout, "\nBB\n");
    assert_eq!(sandbox.pipe(0, "solve", "0 0\n").stdout, "");
}

#[test]
fn json_has_each_cases_facts() {
    let facts = Sandbox::new().run(0, "solve --json funhouse.in gears.in").json();
    let room = json!({
        "input": "funhouse.in", "case": 1, "line": 2, "puzzle": "funhouse", "rows": 6, "columns": 11,
        "entry": [4, 1], "exit": [6, 7], "bounces": [[4, 4], [2, 4], [2, 7]],
    });
    assert_eq!((facts.len(), &facts[0]), (7, &room));
    let turning = json!([{
        "state": "turning", "gears": [[2, 2], [3, 2]], "starters": [[3, 2]],
        "clockwise": [[3, 2]], "counter_clockwise": [[2, 2]], "walk": null,
    }]);
    assert_eq!(facts[5]["groups"], turning);
    assert_eq!(facts[6]["groups"][0]["walk"], json!([[3, 2], [2, 2], [2, 3], [3, 2]]));
    assert_eq!(facts[6]["groups"][1]["state"], "free");
}

#[test]
fn untidy_files_read_like_their_samples() {
    let sandbox = Sandbox::new();
    sandbox.import("tests/inputs/same", "same");
    for name in sandbox.list("same") {
        let (sample, kind) = name.split_once('-').unwrap();
        let run = sandbox.run(0, &format!("solve same/{name}"));
        assert_eq!(run.stdout, sandbox.text(&format!("{sample}.ans")), "{name}");
        let warns = ["titles.in", "ellipses.in", "doubled-backslashes.in"].contains(&kind);
        assert_eq!(run.stderr.contains(": line "), warns, "{name}");
        assert_eq!(run.stderr.is_empty(), !warns, "{name}");
        sandbox.run(if kind == "crlf.in" { 0 } else { 2 }, &format!("solve --strict same/{name}"));
    }
}

#[test]
fn wrong_files_are_refused_with_place_cause_and_mend() {
    let expected = [
        ("ambiguous-bare-grids", "4:1: case 1", "could part two grids"),
        ("answer-file", "1:1: case 1", "this looks like an answer file"),
        ("bare-grid-with-gaps", "1:2: case 1", "could be an empty cell"),
        ("corner-entry", "2:1: case 1", "in a corner"),
        ("cut-short", "11:6: case 2", "the file ends after 3"),
        ("eaten-backslash", "16:5: case 3", "a backslash may have been lost"),
        ("empty", "", "the file is empty"),
        ("extra-row", "5:1: case 1", "the header says 3 rows"),
        ("hole-in-wall", "3:5: case 1", "has a hole"),
        ("honeycomb", "4:1: case 1", "like a honeycomb"),
        ("huge-size", "1:1: case 1", "limit of 4,096 a side"),
        ("inner-entry", "3:2: case 1", "inside the room"),
        ("mistyped-header", "1:1: case 1", "not a header"),
        ("mixed-puzzles", "38:1: case 6", "one file holds one puzzle"),
        ("negative-size", "1:1: case 1", "cannot be negative"),
        ("no-entry", "2:1: case 1", "no entry"),
        ("stray-character", "9:3: case 2", "'#' is not part of an engine"),
        ("swapped-size", "1:1: case 1", "rooms give the width first"),
        ("two-entries", "5:5: case 1", "a second entry"),
        ("two-files-joined", "12:1: case 3", "two files were joined"),
    ];
    assert_eq!(files_in(Path::new("tests/inputs/refused")).len(), expected.len());
    let sandbox = Sandbox::new();
    sandbox.import("tests/inputs/refused", "");
    for (name, place, cause) in expected {
        let run = sandbox.run(2, &format!("solve {name}.in gears.in"));
        let run = run.says(&format!("{name}.in:{place}")).says(cause).says("help: ");
        assert_eq!(run.stderr.contains("^\n"), name != "empty");
        assert_eq!(run.stdout, sandbox.text("gears.ans"), "only the good file has output");
        sandbox.run(2, &format!("render {name}.in -o out"));
    }
    assert!(sandbox.list("out").is_empty());
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("huge.in")).unwrap().set_len((256 << 20) + 1).unwrap();
    sandbox.run(2, "solve huge.in").says("256 MiB");
    sandbox.run(2, "solve absent.in").says("absent.in");
}
