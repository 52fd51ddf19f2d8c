//! `check --project` and `build` pass nothing in silence, and say what helps.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::*;

const CHECK: &str = "check --project --baseline base";
const STEPS: &str = "# Three steps\nfill 1,1 blue\nstep\nfill 1,2 red once\nstep\n";

/// An accepted project with an animation, a still of two cases, and panels.
fn accepted() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.sketch", STEPS);
    sandbox.write("p.sketch", "fill 1,1\n");
    sandbox.write(
        "gridfig.toml",
        "version = 1\n[defaults]\ncell = 8\n\
         [[figure]]\nblank = '2x2'\nsketch = 'a.sketch'\noutput = 'out/a.gif'\n\
         [[figure]]\ninput = 'gears.in'\noutput = 'out/{stem}-{case}.pdf'\nadd = ['fill 1,1', 'fill 1,2']\n\
         [[figure]]\noutput = 'out/panels.png'\n\
         [[figure.panel]]\nblank = '1x2'\ncaption = 'Left'\n\
         [[figure.panel]]\nblank = '2x1'\nsketch = 'p.sketch'\n",
    );
    sandbox.run(0, &format!("{CHECK} --accept"));
    sandbox
}

fn notes(sandbox: &Sandbox) -> Vec<String> {
    let results = sandbox.run(1, &format!("{CHECK} --json")).json();
    let changed = results.iter().find(|result| result["status"] == "changed").unwrap();
    serde_json::from_value(changed["notes"].clone()).unwrap()
}

#[test]
fn an_animation_and_its_last_frame_differ_and_so_do_a_page_and_several() {
    for (still, moving) in [
        ("output = 'a.gif'\nstep = '2'", "output = 'a.gif'"),
        ("output = 'a.pdf'", "output = 'a.pdf'\nsteps = true"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a.sketch", STEPS);
        let set = |keys: &str| {
            let figure = "version = 1\n[[figure]]\nblank = '2x2'\nsketch = 'a.sketch'";
            sandbox.write("gridfig.toml", format!("{figure}\n{keys}\n"));
        };
        set(still);
        sandbox.run(0, &format!("{CHECK} --accept"));
        for (keys, counts) in [(moving, "from 1 to 3"), (still, "from 3 to 1")] {
            set(keys);
            sandbox.run(1, &format!("{CHECK} --report report")).prints(counts);
            sandbox.run(0, &format!("{CHECK} --accept"));
            sandbox.run(0, CHECK);
        }
    }
}

#[test]
fn a_middle_frame_that_changed_is_named_and_shown_as_it_is_now() {
    let sandbox = accepted();
    sandbox.edit("a.sketch", "red", "green");
    sandbox.run(1, &format!("{CHECK} --report report")).prints("frame 2 of 3 (step 1)");
    let page = sandbox.text("report/index.html");
    let [_, picture] = Vec::from_iter(page.split("src=\"data:image/png;base64,"))[..] else {
        panic!("the page has not just one picture")
    };
    let png = BASE64_STANDARD.decode(picture.split('"').next().unwrap()).unwrap();
    sandbox.run(0, "build");
    assert!(
        image::load_from_memory(&png).unwrap().into_rgba8()
            == frames(&sandbox.read("out/a.gif"))[1]
    );
}

#[test]
fn the_lines_that_changed_are_named() {
    let sandbox = accepted();
    sandbox.write("a.sketch", format!("# New\n\n{}fill 2,2\n", STEPS.replace("1,1 blue", "2,1")));
    assert_eq!(
        notes(&sandbox),
        [
            "the file given to --sketch changed",
            "line 4 of the sketch went from `fill 1,1 blue` to `fill 2,1`",
            "line 8 of the sketch is new: `fill 2,2`"
        ]
    );
    sandbox.write("a.sketch", STEPS);
    sandbox.edit("gridfig.toml", "'fill 1,1', ", "");
    assert_eq!(notes(&sandbox), ["added line 1 is gone: `fill 1,1`"]);
    sandbox.run(0, &format!("{CHECK} --accept"));
    sandbox.edit("p.sketch", "1,1", "2,1");
    sandbox.edit("gridfig.toml", "Left", "First");
    assert_eq!(
        notes(&sandbox),
        [
            "panel 1: the options changed from `--caption 'Left'` to `--caption 'First'`",
            "panel 2: the file given to --sketch changed",
            "panel 2: line 1 of the sketch went from `fill 1,1` to `fill 2,1`"
        ]
    );
}

#[test]
fn a_fault_in_one_figures_files_fails_that_figure_alone() {
    for (file, old, new, cause, failed) in [
        ("a.sketch", "fill 1,1", "fil 1,1", "not a verb", "out/a.gif"),
        ("gridfig.toml", "a.sketch", "b.sketch", "cannot read", "out/a.gif"),
        ("gridfig.toml", "blank = '2x2'", "input = 'absent.in'", "matches no file", "out/a.gif"),
    ] {
        let sandbox = accepted();
        sandbox.edit(file, old, new);
        sandbox.edit("p.sketch", "1,1", "2,1");
        let run = sandbox.run(2, &format!("{CHECK} --junit out.xml")).says(cause);
        run.prints("failed    out/a.gif")
            .prints("1 changed, 0 new, 0 removed, 2 unchanged, 1 failed");
        let xml = sandbox.text("out.xml");
        assert!(
            xml.contains(r#"tests="4" failures="1" errors="1""#) && xml.contains(failed),
            "{xml}"
        );
        sandbox.run(2, "build").says("3 written, 0 up to date, 1 failed");
        sandbox.run(0, &format!("{CHECK} --only gears-*"));
        sandbox.run(2, &format!("{CHECK} --only a.gif")).says(cause);
    }
}

#[test]
fn a_fault_in_a_panel_is_listed_under_its_figure() {
    let sandbox = accepted();
    sandbox.edit("p.sketch", "fill", "fil");
    sandbox.run(2, CHECK).prints("failed    out/panels.png").says("p.sketch:1:1");
    sandbox.run(2, &format!("{CHECK} --only panels.png")).says("p.sketch:1:1");
}

#[test]
fn a_run_that_stops_leaves_no_junit_file_that_passes() {
    let sandbox = accepted();
    for command in [CHECK, "build --check"] {
        sandbox.write("out.xml", "<testsuites/>");
        sandbox.write("gridfig.toml", "version = 1\nfigur = 1");
        sandbox.run(2, &format!("{command} --junit out.xml"));
        assert!(sandbox.text("out.xml").contains("unknown key `figur`"));
    }
}

#[test]
fn junit_has_only_the_attributes_that_jenkins_allows() {
    let xml = accepted().run(0, &format!("{CHECK} --junit -")).stdout;
    let attributes = |tag: &str| -> Vec<String> {
        let line = xml.lines().find(|line| line.trim_start().starts_with(tag)).unwrap();
        let parts = line.split('"').step_by(2).filter_map(|part| part.strip_suffix('='));
        parts.map(|part| part.rsplit(' ').next().unwrap().to_owned()).collect()
    };
    assert_eq!(attributes("<testsuites "), ["name", "tests", "failures", "errors", "time"]);
    assert_eq!(
        attributes("<testsuite "),
        ["name", "tests", "failures", "errors", "time", "skipped"]
    );
    assert_eq!(attributes("<testcase "), ["name", "classname", "time"]);
}

#[test]
fn only_some_figures_can_be_checked_accepted_and_built() {
    let sandbox = accepted();
    sandbox.edit("gridfig.toml", "cell = 8", "cell = 10");
    sandbox
        .run(1, &format!("{CHECK} --only out/gears-2.pdf"))
        .prints("1 changed, 0 new, 0 removed, 0 un");
    sandbox.run(0, &format!("{CHECK} --only gears-2.pdf.png --only *.gif --prune --accept"));
    sandbox.run(1, CHECK).prints("2 changed, 0 new, 0 removed, 2 unchanged");
    sandbox.run(1, &format!("{CHECK} --only *.png")).prints("1 changed, 0 new, 0 removed, 0 un");
    sandbox.run(1, "build --check --only *.pdf").prints("2 missing").prints("'--only=*.pdf'");
    sandbox.run(0, "build --only ./out/*-[^2].pdf");
    assert_eq!(sandbox.list("out"), ["gears-1.pdf"]);
    for command in [CHECK, "build"] {
        sandbox
            .run(2, &format!("{command} --only *.gif --only gear.pdf"))
            .says("gear.pdf matches no");
    }
    sandbox.run(2, "check gears.in --baseline base --only *").says("--only");

    sandbox.edit("gridfig.toml", "input = 'gears.in'", "input = 'gears.in'\ncase = 1");
    sandbox.run(0, &format!("{CHECK} --only a.gif"));
    sandbox.run(1, &format!("{CHECK} --only gears-2.pdf")).prints("1 removed");
}

#[cfg(target_os = "linux")]
#[test]
fn the_ci_recipe_keeps_groups_of_one_name_apart() {
    let sandbox = Sandbox::new();
    for name in ["sample/1", "secret/a/easy/1", "secret/b/easy/1"] {
        sandbox.write(format!("data/{name}.in"), "I*\n");
    }
    let docs = std::fs::read_to_string("docs/regression.md").unwrap();
    let recipe = docs.split("- run: |\n").nth(1).unwrap().split("\n  shell:").next().unwrap();
    sandbox.shell(0, &format!("{recipe} --accept"));
    assert!(sandbox.list("snapshots").contains(&"data/secret/b/easy/1-1.png".to_owned()));
    sandbox.shell(0, recipe).prints("3 unchanged");
    sandbox.remove("data/secret/a/easy/1.in");
    sandbox.shell(1, recipe).prints("removed   data/secret/a/easy/1-1.png");
}
