//! `gridfig build`

use crate::support::*;

fn problem_set() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.import("examples/problem-set", "set");
    sandbox
}

#[test]
fn only_figures_that_drifted_are_rewritten() {
    let sandbox = problem_set();
    // An optimiser may have re-encoded a picture.
    sandbox.edit("set/gridfig.toml", "dpi = 200\n", "");
    sandbox.run(0, "build set");
    sandbox.image("set/figures/beam.png").save(sandbox.path("set/figures/beam.png")).unwrap();
    sandbox.edit("set/gears/sample.in", "I*I*.", "I*I**");
    sandbox.remove("set/figures/adjacency.pdf");
    let before = sandbox.state("set/figures");

    let run = sandbox.run(1, "build set/gridfig.toml --check --report report");
    run.prints("gears-2-puzzle.pdf").prints("3 changed, 1 missing, 14 up to date");
    assert!(sandbox.state("set/figures") == before);
    assert_eq!(sandbox.list("report").len(), 2);

    sandbox.run(0, "build set");
    let written = sandbox
        .state("set/figures")
        .into_iter()
        .filter(|(name, file)| before.get(name) != Some(file));
    let names = ["adjacency.pdf", "engines.png", "gears-2-explain.pdf", "gears-2-puzzle.pdf"];
    assert!(written.map(|file| file.0).eq(names));
    sandbox.run(0, "build set --check");
}

#[test]
fn a_figures_keys_are_the_flags_over_the_defaults() {
    let sandbox = Sandbox::new();
    let file = "version = 1\n[defaults]\ncell = 20\ntheme = 'dark'\nlegend = true\n\
        [[figure]]\ninput = 'rooms.in'\noutput = 'a.png'\ncase = 2\nwidth = 300\nlegend = false\n\
        zero-based = true\nmark = ['0,0:a', '1,1']\n";
    sandbox.write("gridfig.toml", file);
    sandbox.run(0, "build");
    let flags = "--case 2 --width 300 --theme dark --zero-based --mark 0,0:a --mark 1,1";
    assert!(
        sandbox.run(0, &format!("render rooms.in -o - {flags}")).bytes == sandbox.read("a.png")
    );
}

#[test]
fn a_faulty_file_is_an_error_with_a_position() {
    let figure = "[[figure]]\ninput = 'gears.in'\noutput = 'out'\n";
    for (rest, place, cause) in [
        (format!("{figure}veiw = 'puzzle'"), "5:1", "veiw"),
        ("[defaults]\ncolour = 1".to_owned(), "3:1", "colour"),
        (format!("{figure}view = 'proof'"), "5:8", "proof"),
        (format!("{figure}cell = 2"), "5:8", "from 4 to 512"),
        (format!("{figure}mark = '9,9'"), "5:8", "outside the grid"),
        (figure.replace("gears.in", "*.txt"), "3:9", "matches no file"),
        (figure.repeat(2), "7:10", "would both be"),
        ("[[figure]]\ninput = 'gears.in'".to_owned(), "2:1", "no `output`"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("gridfig.toml", format!("version = 1\n{rest}\n"));
        sandbox.run(2, "build").says(&format!("gridfig.toml:{place}")).says(cause);
        assert!(sandbox.list("out").is_empty());
    }
}

#[test]
fn a_figure_left_by_a_deleted_case_is_pointed_out() {
    let sandbox = problem_set();
    sandbox.write("set/gears/sample.in", "I*");
    sandbox
        .run(0, "build set")
        .says("gears-2-puzzle.pdf")
        .says("nothing makes this figure any more");
}
