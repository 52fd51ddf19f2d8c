//! What shells, file systems and contest systems expect of us.
#![cfg(unix)]

use crate::support::*;

const DRAW: &str = "gridfig render gears.in --case 1 --cell 8";

#[test]
fn an_image_goes_into_a_device_a_pipe_or_a_dangling_link() {
    let sandbox = Sandbox::new();
    let script = format!(
        "{DRAW} -o a.png; {DRAW} -o /dev/stdout > b.png; {DRAW} -o >(cat > c.png); wait $!; ln -s d.png link.png; {DRAW} -o link.png"
    );
    sandbox.shell(0, &script);
    for name in ["b.png", "c.png", "d.png"] {
        assert!(sandbox.read(name) == sandbox.read("a.png"), "{name}");
    }
    sandbox.shell(0, &format!("chmod a-w a.png; {DRAW} -o a.png")).says("read-only");
}

#[test]
fn no_control_character_reaches_the_terminal_unless_colour_is_forced() {
    let sandbox = Sandbox::new();
    sandbox.write("a\u{9b}.in", "I*\n");
    for command in ["solve", "render"] {
        let run = sandbox.run(0, &format!("{command} a\u{9b}.in --json"));
        assert!(!run.stdout.contains('\u{9b}') && run.json()[0]["input"] == "a\u{9b}.in");
    }
    assert!(!sandbox.run(2, "render --cell \u{9b}").stderr.contains('\u{9b}'));
    sandbox.shell(2, "NO_COLOR= CLICOLOR_FORCE=1 gridfig solve none.in").says("\x1b[");
}

#[test]
fn a_picture_agrees_with_the_default_validator() {
    let sandbox = Sandbox::new();
    let picture = |problem: &str, output: &str| {
        let ans = sandbox.path(format!("{problem}.ans"));
        sandbox.pipe(
            0,
            &format!("visualize elsewhere/{problem}.in {} fb --cell 8 --case 1", ans.display()),
            output,
        );
        assert_eq!(sandbox.list("fb"), ["judgeimage.png"]);
        sandbox.read("fb/judgeimage.png")
    };
    for problem in ["funhouse", "gears"] {
        let right = sandbox.text(&format!("{problem}.ans"));
        let expected = picture(problem, &right);
        assert!(picture(problem, &right.to_lowercase().replace('\n', " ")) == expected);
        assert!(picture(problem, &right.to_uppercase().replace(' ', "\n")) == expected);
        assert!(picture(problem, &right.replace("..", ". .")) != expected);
    }
}

#[test]
fn another_problems_grid_is_pointed_to_draw() {
    let sandbox = Sandbox::new();
    sandbox.write("a.in", "2 4\nBW..\n..I*\n");
    assert!(!sandbox.run(2, "render a.in").says("gridfig draw").stderr.contains("answer file"));
}

#[test]
fn files_keep_within_what_their_readers_take() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render gears.in --case 1 --format svg -o -").prints("<use xlink:href=");
    sandbox.write("wide.in", "I".repeat(200));
    sandbox.run(0, "render wide.in --cell 160 --format pdf -o -").prints("/UserUnit");
    sandbox.run(0, "render gears.in --case 1 --cell 8 --delay 10 -o a.gif").says("20 ms");
    sandbox.write(
        "gridfig.toml",
        "version = 1\n[[figure]]\ninput = 'gears.in'\noutput = \"figures\\new.png\"\n",
    );
    sandbox.run(2, "build").says("control character");
    sandbox
        .write("gridfig.toml", "version = 1\n[[figure]]\ninput = 'd/**/[^2].in'\noutput = 'out'\n");
    ["d/1.in", "d/2.in", "d/.hidden/3.in"].iter().for_each(|name| sandbox.write(name, "I\n"));
    sandbox.run(0, "build");
    assert_eq!(sandbox.list("out"), ["1-1.png"]);
}
