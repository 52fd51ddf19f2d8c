//! `gridfig draw`, and plain grids in the other commands.

use serde_json::json;

use crate::support::*;

fn with_grids() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.import("tests/grids", "");
    sandbox
}

#[cfg(unix)]
#[test]
fn each_form_of_input_gives_its_grids() {
    let sandbox = with_grids();
    for line in sandbox.text("expected.tsv").lines().skip(1) {
        let [file, flags, expected] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let status = if expected == "refused" { 2 } else { 0 };
        let run = sandbox.shell(status, &format!("gridfig draw {file} {flags} --json --cell 8"));
        let grids = run
            .json()
            .into_iter()
            .map(|it| format!("{}:{}x{}", it["line"], it["rows"], it["columns"]));
        let grids = Vec::from_iter(grids).join(" ");
        match expected {
            "refused" => drop(run.says("no grid").says("--lines")),
            "warned" => drop(run.says("warning").says("line ").says("--lines")),
            _ => assert_eq!(
                (&*grids, run.stderr.contains("warning")),
                (expected, false),
                "{file}: {}",
                run.stderr
            ),
        }
    }
}

#[test]
fn each_doubtful_input_is_read_right_or_gets_a_warning() {
    let sandbox = with_grids();
    for line in sandbox.text("doubtful/expected.tsv").lines().skip(1) {
        let [file, expected, rows] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let run = sandbox.run(0, &format!("draw doubtful/{file} --json"));
        if expected == "warned" {
            run.says("warning").says("line ").says("--lines");
            continue;
        }
        let [image] = &run.json()[..] else { panic!("{}", run.stderr) };
        assert_eq!(format!("{}:{}x{}", image["line"], image["rows"], image["columns"]), expected);
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
        if !rows.is_empty() {
            let plain = sandbox.pipe(0, "draw --lines 1- --json", rows.replace('/', "\n")).json();
            assert_eq!(image["hash"], plain[0]["hash"], "{file}");
        }
    }
}

#[test]
fn it_says_what_it_read_and_draws_as_render_does() {
    let sandbox = with_grids();
    let run = sandbox.run(0, "draw rows-columns.in -o -");
    assert_eq!(
        run.stderr,
        "rows-columns.in: 1 grid of 3 rows × 5 columns, characters, lines 2-4\n"
    );
    for same in ["render --puzzle grid rows-columns.in", "draw moves-before.in", "draw no-size.in"]
    {
        assert!(sandbox.run(0, &format!("{same} -o -")).bytes == run.bytes, "{same}");
    }
    let untidy = format!("\u{FEFF}Sample\n```\n{}```\n", sandbox.text("rows-columns.in"));
    let utf16 = untidy
        .replace('\n', " \r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<u8>>();
    assert!(sandbox.pipe(0, "draw -o -", utf16).bytes == run.bytes);
}

#[test]
fn json_gives_each_tilings_steps() {
    let sandbox = with_grids();
    for (tiling, step) in [
        ("square", json!([0, 64])),
        ("points", json!([0, 64])),
        ("hex", json!([32, 55])),
        ("hex-left", json!([-32, 55])),
        ("hex-odd", json!(null)),
        ("hex-even", json!(null)),
        ("hex-centred", json!(null)),
    ] {
        let record =
            &sandbox.run(0, &format!("draw --blank 5x5 --tiling {tiling} --json")).json()[0];
        assert_eq!((&record["row_step"], &record["file"]), (&step, &json!("blank-1.png")));
        assert_eq!((&record["puzzle"], &record["line"]), (&json!("grid"), &json!(null)));
    }
    let room = &sandbox.run(0, "render funhouse.in --case 2 --json").json()[0];
    assert_eq!(json!([room["rows"], room["columns"], room["line"]]), json!([5, 5, 9]));
}

#[test]
fn axes_name_the_same_cells_in_every_puzzle() {
    let sandbox = with_grids();
    for command in ["draw rows-columns.in --crop", "render engines.in --case 3 --crop"] {
        let draw = |flags: &str| sandbox.run(0, &format!("{command} {flags} -o -")).bytes;
        let usual = draw("1,2:3,4 --mark 1,3 --neighbours 2,2");
        for flags in [
            "2,3:4,1 --mark 3,3 --neighbours 2,2 --axes xy",
            "1,2:3,0 --mark 2,2 --neighbours 1,1 --axes xy --zero-based",
            "b1:d3 --mark C1 --neighbours 2,2 --axes a1",
            "b3:d1 --mark c3 --neighbours b2 --axes chess",
        ] {
            assert!(draw(flags) == usual, "{flags}");
        }
    }
}

#[test]
fn flags_without_a_meaning_are_refused() {
    let sandbox = with_grids();
    for (arguments, cause) in [
        ("solve --puzzle grid square.in", "cannot be solved"),
        ("render square.in", "header"),
        ("render gears.in --tiling hex", "only for a plain grid"),
        ("draw square.in --strict", "--strict cannot go"),
        ("draw square.in --lines 2-9", "there is no line 9"),
        ("draw square.in --lines 2-3 --header N", "cannot go with --lines"),
        ("draw square.in --header Q", "not R, C, N or _"),
        ("draw rows-columns.in --header C,R", "no grid has the size"),
        ("draw square.in --mark b2", "--axes a1"),
        ("draw square.in --mark d1 --axes chess", "columns a to c, rows 1 to 3"),
        ("draw square.in --tiling hex-centred --lines 2-4", "hex-odd"),
        ("draw --blank 5000x2", "limit of 4,096"),
        ("draw --blank 0x2", "such as 5x8"),
    ] {
        sandbox.run(2, arguments).says(cause);
    }
}

#[test]
fn check_build_and_visualize_take_plain_grids() {
    let sandbox = with_grids();
    let check = "check --puzzle grid until-zeros.in --baseline base";
    sandbox.run(0, &format!("{check} --accept"));
    sandbox.edit("until-zeros.in", "S..#.", "S...#");
    sandbox.run(1, check).prints("row 1 went from `S..#.` to `S...#`").prints("2 unchanged");
    sandbox.run(1, &format!("{check} --tiling hex")).prints("the tiling went from square to hex");

    let file = "version = 1\n[defaults]\ntiling = 'hex'\n\
        [[figure]]\ninput = 'gears.in'\noutput = 'out'\n\
        [[figure]]\ninput = 'ragged.in'\npuzzle = 'grid'\nlines = '2-5'\noutput = 'out/a.svg'\n\
        [[figure]]\nblank = '2x3'\noutput = 'out'\nformat = 'pdf'\n";
    sandbox.write("gridfig.toml", file);
    sandbox.run(0, "build");
    assert_eq!(sandbox.list("out"), ["a.svg", "blank-1.pdf", "gears-1.png", "gears-2.png"]);

    sandbox.run(0, "visualize --puzzle grid until-zeros.in gears.ans");
    assert!(
        sandbox.read("testcase.png") == sandbox.run(0, "draw until-zeros.in --sheet -o -").bytes
    );
}
