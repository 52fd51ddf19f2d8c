//! `--show`, into a pipe, which gets half blocks. `bindings/tests` tries it in terminals.

use crate::support::*;

#[test]
fn a_figure_is_printed_and_no_file_is_written() {
    let sandbox = Sandbox::new();
    let before = sandbox.list("");
    // This is the theme's colour in the terminal's code for true colour.
    sandbox.write("mine.toml", "[colours]\npaper = '#abcdef'");
    let run = sandbox.run(0, "render rooms.in --case 1 --theme mine.toml --title A --show");
    run.prints("2;171;205;239m").prints("▀");
    sandbox.remove("mine.toml");
    assert_eq!(sandbox.list(""), before);
}

#[test]
fn an_output_is_written_too() {
    let sandbox = Sandbox::new();
    let shown = sandbox.run(0, "render rooms.in --case 1 --show").stdout;
    assert_eq!(sandbox.run(0, "render rooms.in --case 1 --show -o a.svg").stdout, shown);
    sandbox.run(0, "render rooms.in --case 1 -o b.svg");
    assert_eq!(sandbox.text("a.svg"), sandbox.text("b.svg"));
}

#[test]
fn several_figures_have_their_names() {
    let sandbox = Sandbox::new();
    sandbox
        .run(0, "render rooms.in --show")
        .prints("rooms.in, case 1\n")
        .prints("rooms.in, case 3\n");
    sandbox.run(0, "render rooms.in --case 2 --steps --show").prints("rooms.in, case 2, step 1\n");
}

#[test]
fn warnings_and_wrong_answers_are_told_as_for_files() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "draw --blank 1x1 --title 漢 --show").says("warning");
    sandbox.write("wrong.ans", sandbox.text("gears.ans").replacen('(', ")", 1));
    sandbox.run(1, "render gears.in --answer wrong.ans --show").prints("▀");
}

#[test]
fn what_cannot_be_shown_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run(2, "render rooms.in --show -o -").says("--show");
    sandbox.run(2, "render rooms.in --show --json").says("--json");
    sandbox
        .run(2, "draw --blank 200x200 --cell 64 --show")
        .says("67,108,864 pixels")
        .says("--width");
}
