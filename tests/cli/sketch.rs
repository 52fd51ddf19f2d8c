//! Sketches in the commands.

use crate::support::*;

fn with_sketches() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.import("examples/sketches", "");
    sandbox
}

#[cfg(unix)]
#[test]
fn each_example_runs_as_its_first_line_says_with_any_number_of_threads() {
    let sandbox = with_sketches();
    for name in sandbox.list("").into_iter().filter(|name| name.ends_with(".sketch")) {
        let text = sandbox.text(&name);
        let command = text.lines().next().unwrap().trim_start_matches("# ");
        let [one, four] =
            [1, 4].map(|jobs| sandbox.shell(0, &format!("{command} -o - --jobs {jobs}")));
        assert!(
            one.bytes == four.bytes && !one.stderr.contains("warning"),
            "{name}: {}",
            one.stderr
        );
    }
}

#[test]
fn a_sketch_comes_from_a_file_stdin_flags_or_the_build_file() {
    let sandbox = with_sketches();
    let drawn = sandbox.run(0, "draw corridors.in --sketch corridors.sketch -o -").bytes;
    let sketch = sandbox.text("corridors.sketch");
    assert!(
        sandbox.pipe(0, "draw corridors.in --sketch - -o -", sketch.replace('\n', "\r\n")).bytes
            == drawn
    );
    sandbox.write("set/moves.txt", sandbox.read("corridors.ans"));
    let lines = sketch.replace("{answer}", "{moves.txt}");
    let file = format!(
        "version = 1\n[[figure]]\ninput = '../corridors.in'\npuzzle = 'grid'\noutput = 'a.png'\nadd = '''\n{lines}'''\n"
    );
    sandbox.write("set/gridfig.toml", file);
    sandbox.run(0, "build set");
    assert!(sandbox.read("set/a.png") == drawn);
    sandbox.write("set/moves.txt", "DD");
    sandbox.run(1, "build set --check");
    sandbox.edit("set/gridfig.toml", "CDEF right", "CDEF rihgt");
    sandbox.run(2, "build set").says("gridfig.toml:11:16").says("did you mean \"right\"?");

    sandbox.run(2, "draw --sketch -").says("cannot both be stdin");
    sandbox.run(2, "draw maze.in -a step -a fil -o out").says("--add:2:1");
    assert!(sandbox.list("out").is_empty());
}

#[test]
fn check_names_a_changed_sketch_or_source() {
    let sandbox = with_sketches();
    sandbox.write("extra.txt", "1 1");
    sandbox
        .write("corridors.sketch", sandbox.text("corridors.sketch") + "fill places={extra.txt}\n");
    let check =
        "check --puzzle grid corridors.in --sketch corridors.sketch --baseline base --accept";
    sandbox.run(0, check);
    for (file, old, new, cause) in [
        (
            "corridors.sketch",
            "0,1 moves",
            "0,1 blue moves",
            "--sketch changed\n            line 8 of",
        ),
        ("corridors.ans", "RDRD", "RD", "the sketch's source {answer} changed"),
        ("extra.txt", "1 1", "2 2", "the sketch's source {extra.txt} changed"),
    ] {
        sandbox.edit(file, old, new);
        let run = sandbox.run(0, check).prints(cause);
        assert_eq!(
            run.stdout.lines().filter(|line| line.starts_with(' ')).count(),
            cause.lines().count(),
            "{}",
            run.stdout
        );
    }
}

#[test]
fn one_line_is_an_output_visualizer_whatever_the_team_prints() {
    let sandbox = with_sketches();
    sandbox.write("team.sketch", "path @S moves={answer}:1");
    let visualize = "visualize --puzzle grid --sketch team.sketch maze.in absent.ans feedback";
    let draw = |output: &[u8]| {
        sandbox.pipe(0, visualize, output);
        sandbox.image("feedback/judgeimage.png")
    };
    let right = draw(b"RRDD\n");
    for output in [&b""[..], b"RRDD?R", b"UUUUUU", b"\xFF\xFE\0", b"step\nfill {/etc/passwd}"] {
        assert!(draw(output).height() > right.height(), "a note stands under the grid");
    }
    assert!(draw(&b"RL".repeat(600_000)).height() > right.height());
    sandbox.run(0, "visualize --puzzle grid --sketch team.sketch maze.in absent.ans");
}
