//! Sketches over records in the commands.

use crate::support::*;

const ROCKS: &str =
    "read R C n (r c)[n]\nread {answer} k (a b)[k]\ngrid R,C\nblock r,c\npath a,b\n";

fn with_rocks() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("rocks.sketch", ROCKS);
    sandbox.write("rocks.in", "3 3 1\n2 2\n");
    sandbox.write("rocks.ans", "3\n1 1\n1 3\n3 3\n");
    sandbox
}

#[test]
fn every_command_draws_the_same_records() {
    let sandbox = with_rocks();
    let drawn = sandbox.run(0, "draw rocks.in --sketch rocks.sketch -o -").bytes;
    assert!(sandbox.run(0, "render rocks.in --sketch rocks.sketch -o -").bytes == drawn);
    let piped = sandbox.pipe(0, "draw --sketch rocks.sketch --answer rocks.ans -o -", "3 3 1 2 2");
    assert!(piped.bytes == drawn);
    let file =
        "version = 1\n[[figure]]\ninput = 'rocks.in'\nsketch = 'rocks.sketch'\noutput = 'a.png'";
    sandbox.write("gridfig.toml", file);
    sandbox.run(0, "build");
    assert!(sandbox.read("a.png") == drawn);
    sandbox.edit("gridfig.toml", "input = 'rocks.in'\n", "");
    sandbox.run(2, "build").says("this figure has no `input`");

    sandbox
        .run(2, "render rocks.in --sketch rocks.sketch --puzzle gears")
        .says("--puzzle gears cannot");
    sandbox.run(2, "draw rocks.in --sketch rocks.sketch --lines 2").says("--lines cannot");
    sandbox.run(2, "draw rocks.in --sketch rocks.sketch --blank 3x3").says("contradicts --blank");
    sandbox.run(2, "draw rocks.in --sketch rocks.sketch --case 2").says("the file has 1 case");
}

#[test]
fn a_sketch_with_its_own_grid_needs_no_input() {
    let sandbox = Sandbox::new();
    sandbox.write("board.sketch", "grid 3,3 chess rulers\nfill k,k for k=1..3\n");
    sandbox.pipe(0, "draw --sketch board.sketch --mark c3", "not read").says("wrote board-1.png");
    let piped = sandbox.pipe(0, "draw --sketch - --mark c3 -o -", sandbox.read("board.sketch"));
    assert!(piped.bytes == sandbox.read("board-1.png"));
    sandbox.run(0, "check --sketch board.sketch --baseline old --accept");
    sandbox.run(0, "check --sketch board.sketch --baseline old");

    // Each panel has the rulers of its own sketch.
    let file = "version = 1\n[[figure]]\noutput = 'a.svg'\n\
        [[figure.panel]]\nsketch = 'board.sketch'\n[[figure.panel]]\nadd = 'grid -2,-2:0,0 rulers'\n";
    sandbox.write("gridfig.toml", file);
    sandbox.run(0, "build");
    for (old, new) in [("-2,-2:0,0", "1,1:3,3"), (" rulers'", "'")] {
        sandbox.edit("gridfig.toml", old, new);
        sandbox.run(1, "build --check");
        sandbox.run(0, "build");
    }
}

#[test]
fn check_names_each_source_that_changed() {
    let sandbox = with_rocks();
    sandbox.write(
        "rocks.sketch",
        format!("{ROCKS}read {{a/p.txt}} x\nread {{b/p.txt}} y\nfill x,y\n"),
    );
    sandbox.write("a/p.txt", "1");
    sandbox.write("b/p.txt", "1");
    let check = "check rocks.in --sketch rocks.sketch --baseline old";
    for (file, old, new, name) in [
        ("rocks.in", "2 2", "2 1", "{input}"),
        ("rocks.ans", "1 3", "1 2", "{answer}"),
        ("a/p.txt", "1", "3", "p.txt}"),
        ("b/p.txt", "1", "2", "p.txt}"),
    ] {
        sandbox.run(0, &format!("{check} --accept"));
        sandbox.edit(file, old, new);
        let run = sandbox.run(1, check).prints(&format!("{name} changed"));
        assert_eq!(run.stdout.matches("the sketch's source").count(), 1, "{}", run.stdout);
    }
}

#[test]
fn a_teams_faults_are_notes_under_what_could_be_read() {
    let sandbox = with_rocks();
    let judged = |output: &str| {
        sandbox.pipe(0, "visualize rocks.in rocks.ans out --sketch rocks.sketch", output);
        sandbox.image("out/judgeimage.png")
    };
    let right = judged("2\n1 1\n1 3\n");
    // The note may widen the picture, so only the path's colour is counted.
    let path_pixels = |image: &image::RgbaImage| {
        image.pixels().filter(|pixel| pixel[0] > 200 && pixel[2] < 50).count()
    };
    assert!(path_pixels(&right) > 0);
    for output in
        ["3\n1 1\n1 3\n", "3\n1 1\n1 3\n9 9\n", "3\n1 1\n1 3\nx 1\n", "1000000000000 1 1 1 3"]
    {
        let noted = judged(output);
        assert!(noted.height() > right.height(), "{output}");
        assert_eq!(path_pixels(&noted), path_pixels(&right), "{output}");
    }
    for output in ["", "-1", "\u{0}\u{1}", "1.5"] {
        assert!(judged(output).height() > right.height(), "{output}");
    }
    let without_answer = sandbox.run(0, "visualize rocks.in none.ans --sketch rocks.sketch");
    without_answer.says("the answer is empty");
    assert_eq!(sandbox.image("testcase.png").height(), right.height());
    sandbox.edit("rocks.sketch", "grid R,C", "grid");
    judged("2\n1 1\n99999 1\n");
    sandbox.edit("rocks.sketch", "grid", "grid k,k");
    judged("-5");
}

#[test]
fn piped_frames_make_one_gif_and_a_maze_names_its_flag() {
    let sandbox = Sandbox::new();
    let life = ".#.\n.#.\n.#.\n\n...\n###\n...\n\n".repeat(4);
    assert_eq!(frames(&sandbox.pipe(0, "draw --frames --format gif -o -", &*life).bytes).len(), 8);
    let every = sandbox.pipe(0, "draw --frames --every 3 --format gif -o -", &*life);
    assert_eq!(frames(&every.bytes).len(), 4);
    sandbox.pipe(0, "draw --frames --step 0,last", &*life).says("stdin-1-0.png and stdin-1-7.png");

    sandbox.write("life.in", &life);
    let check = "check life.in --puzzle grid --frames --baseline old";
    sandbox.run(0, &format!("{check} --accept"));
    sandbox.write("life.in", life + "#..\n...\n...\n");
    sandbox.run(1, check).prints("the input changed");

    let maze = "+--+--+\n|     |\n+--+--+\n";
    sandbox.pipe(0, "draw", maze).says("add --split walls");
    sandbox.pipe(0, "draw --split walls", maze).says("1 row × 2 columns, walls, lines 1-3");
}

#[test]
fn flags_name_the_negative_places_of_a_sketchs_grid() {
    let sandbox = Sandbox::new();
    let negative = sandbox.quoted(0, "draw -a 'grid -2,-2:1,1' --crop=-2,-1:0,1 --mark=-1,0 -o -");
    let positive = sandbox.quoted(0, "draw -a 'grid 4,4' --crop 1,2:3,4 --mark 2,3 -o -");
    assert!(negative.bytes == positive.bytes);
}
