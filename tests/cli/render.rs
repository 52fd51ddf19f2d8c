//! `gridfig render`, `theme` and `completions`.

use serde_json::json;

use crate::support::*;

#[test]
fn each_case_gets_a_file_and_a_json_line() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(0, "render funhouse.in gears.in -o a/b --json").says("wrote 7 images");
    let records = run.json();
    assert_eq!(records.len(), sandbox.list("a/b").len());
    for record in &records {
        let image = sandbox.image(record["file"].as_str().unwrap());
        assert_eq!([&record["width"], &record["height"]], [image.width(), image.height()]);
        assert_eq!(record["hash"], gridfig::pixel_hash(&image));
    }
    let fields = |index: usize| {
        json!(
            ["input", "case", "step", "puzzle", "column_step", "row_step"]
                .map(|key| &records[index][key])
        )
    };
    assert_eq!(fields(0), json!(["funhouse.in", 1, null, "funhouse", [64, 0], [0, 64]]));
    assert_eq!(fields(6), json!(["gears.in", 2, null, "gears", [64, 0], [32, 55]]));
    // The first room's exit is in row 6, column 7.
    let [x, y] = [0, 1].map(|axis| records[0]["origin"][axis].as_u64().unwrap() as u32);
    assert_eq!(
        sandbox.image("a/b/funhouse-1.png")[(x + 6 * 64 - 30, y + 5 * 64 - 30)].0,
        [0, 0x96, 0x68, 255]
    );

    let sheet = &sandbox.run(0, "render gears.in --sheet --format svg --json").json()[0];
    assert!(["case", "hash", "origin", "row_step"].iter().all(|key| sheet[key].is_null()));
}

#[test]
fn names_follow_the_options_and_the_template() {
    for (arguments, names) in [
        (
            "funhouse.in --case 1,3-4 -o out",
            &["funhouse-1.png", "funhouse-3.png", "funhouse-4.png"][..],
        ),
        ("gears.in --case 2 -o out/one.PDF", &["one.PDF"]),
        ("gears.in --case 2- -o out/{{{stem}}}{case:03}.svg", &["{gears}002.svg"]),
        ("a/1.in b/1.in -o out/{dir}/{stem}.png", &["a/1.png", "b/1.png"]),
        ("-o out", &["stdin-1.png"]),
        ("gears.in --sheet -o out", &["gears.png"]),
        ("a/1.in --steps -o out", &["1-1-0.png", "1-1-1.png"]),
        ("a/1.in --steps -o out/{step:02}.png", &["00.png", "01.png"]),
        ("gears.in --steps --sheet -o out", &["gears-1.png", "gears-2.png"]),
        ("gears.in --format gif -o out", &["gears-1.gif", "gears-2.gif"]),
    ] {
        let sandbox = Sandbox::new();
        ["a/1.in", "b/1.in"].iter().for_each(|name| sandbox.write(name, "I"));
        assert_eq!(sandbox.pipe(0, &format!("render --quiet {arguments}"), "I").stderr, "");
        assert_eq!(sandbox.list("out"), names);
    }
}

#[test]
fn stdout_takes_one_image() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render gears.in");
    assert!(sandbox.run(0, "render gears.in --case 2 -o -").bytes == sandbox.read("gears-2.png"));
    sandbox.run(0, "render gears.in --sheet --format svg -o -").prints("<svg");
}

#[test]
fn a_refused_command_writes_nothing() {
    let sandbox = Sandbox::new();
    ["a/1.in", "b/1.in", "grid.png"].iter().for_each(|name| sandbox.write(name, "I"));
    sandbox.write("long.in", format!("I{}", "*".repeat(1500)));
    sandbox.write("large.in", format!("{}\n", "*".repeat(1500)).repeat(1500));
    let before = sandbox.state("");
    for (arguments, cause) in [
        ("a/1.in b/1.in", "put {dir} in the name"),
        ("gears.in -o one.png", "put {case} in the name"),
        ("grid.png -o ./a/../grid.png", "would overwrite an input"),
        ("gears.in -o {kase}.png", "unknown field"),
        ("gears.in -o a.jpg", "cannot write .jpg"),
        ("gears.in -o {case}.png --format svg", "--format svg cannot go with"),
        ("gears.in -o -", "stdout takes one image"),
        ("gears.in --case 1 -o - --json", "cannot both go to stdout"),
        ("gears.in --case 3", "the file has 2 cases"),
        ("gears.in --case 0", "count from 1"),
        ("gears.in --cell 3", "from 4 to 512"),
        ("gears.in --cell 32 --width 400", "--width cannot go with --cell"),
        ("gears.in --view puzzle --steps", "cannot go with --steps"),
        ("gears.in --view puzzle --answer gears.ans", "cannot go with --answer"),
        ("gears.in rooms.in --answer gears.ans", "takes one input"),
        ("gears.in --mark 1,4", "outside the grid"),
        ("gears.in --mark 0,0", "--zero-based"),
        ("gears.in --font gears.in", "font"),
        ("long.in --steps", "limit of 1,000"),
        ("large.in --cell 64", "use --cell 18 or less"),
        ("large.in --cell 64 --legend", "use --cell 16 or less"),
        ("large.in --format pdf", "use --format png"),
    ] {
        sandbox.run(2, &format!("render {arguments}")).says(cause);
    }
    sandbox
        .pipe(2, "render --sheet", "1 1\nI\n".repeat(100_001))
        .says("100,000 cases on one sheet");
    sandbox.pipe(0, "render", "0 0\n").says("holds no case");
    assert!(sandbox.state("") == before);
}

#[test]
fn any_number_of_threads_writes_the_same_bytes() {
    let sandbox = Sandbox::new();
    let draw = |jobs: u32| {
        let run = sandbox
            .run(0, &format!("render rooms.in engines.in --cell 150 --json -o out --jobs {jobs}"));
        (run.stdout, Vec::from_iter(sandbox.state("out").into_values().map(|file| file.0)))
    };
    assert!(draw(1) == draw(5));
}

#[test]
fn zero_based_shifts_the_flags() {
    let sandbox = Sandbox::new();
    let draw =
        |flags: &str| sandbox.run(0, &format!("render rooms.in --case 1 -o - {flags}")).bytes;
    assert!(
        draw("--mark 2,3:a --crop 1,2:4,5") == draw("--zero-based --mark 1,2:a --crop 0,1:3,4")
    );
    assert!(draw("--rulers") != draw("--rulers --zero-based"));
}

#[test]
fn a_wrong_answer_is_drawn_listed_and_exits_1() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render gears.in --answer gears.ans -o right");
    sandbox.edit("gears.ans", "F", "B");
    sandbox
        .run(1, "render gears.in --answer gears.ans -o wrong")
        .says("case 2: row 4, column 3: the answer has 'B', the solution 'F'");
    sandbox.run(1, "diff right wrong").prints("1 changed, 0 new, 0 removed, 1 unchanged");
    sandbox.pipe(1, "render gears.in --answer - -o short", "...\n").says("ends before this case");
    assert_eq!(sandbox.list("short").len(), 2);
    sandbox.run(0, "check gears.in --answer gears.ans --baseline base --accept");
}

#[test]
fn a_printed_theme_draws_like_the_built_in_until_it_is_edited() {
    let sandbox = Sandbox::new();
    let draw = |status: i32, theme: &str| {
        sandbox.run(status, &format!("render gears.in --sheet --legend -o - --theme {theme}"))
    };
    let (printed, dark) = (sandbox.run(0, "theme dark").stdout, draw(0, "dark").bytes);
    sandbox.write("mine.toml", &printed);
    assert!(draw(0, "mine.toml").bytes == dark);
    for (old, new) in
        [("#c8372d", "#123"), ("\"blocked\"", "\"bloqué\""), ("Case {case}", "Cas {case}")]
    {
        sandbox.write("mine.toml", printed.replace(old, new));
        assert!(draw(0, "mine.toml").bytes != dark, "{new}");
    }
    for (theme, cause) in [
        ("[colours]\nbeem = \"#fff\"", "mine.toml:2:1: unknown key `beem`"),
        ("[colours]\nbeam = \"red\"", "mine.toml:2:8: `red` is not a colour"),
        ("base = \"sepia\"", "mine.toml:1:8"),
        ("version = 2", "newer"),
    ] {
        sandbox.write("mine.toml", theme);
        draw(2, "mine.toml").says(cause);
    }
}

#[test]
fn help_and_completions_know_the_flags() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render --help").prints("Annotations:").prints("Examples:");
    for shell in ["bash", "zsh", "fish"] {
        sandbox.run(0, &format!("completions {shell}")).prints("zero-based");
    }
}
