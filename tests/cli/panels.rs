//! Figures of several panels, and the options that dress them.

use crate::support::*;

fn hash(sandbox: &Sandbox, arguments: &str) -> String {
    sandbox.run(0, &format!("{arguments} --json")).json()[0]["hash"].to_string()
}

#[test]
fn panels_of_a_build_file_equal_the_same_views_as_flags() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "gridfig.toml",
        "version = 1\n[[figure]]\noutput = 'built.png'\ncell = 20\n\
         [[figure.panel]]\ninput = 'rooms.in'\ncase = 1\nview = 'puzzle'\ncaption = 'Before'\n\
         [[figure.panel]]\ninput = 'rooms.in'\ncase = 1\ncaption = 'After'\n",
    );
    sandbox.run(0, "build");
    sandbox.run(0, "render rooms.in --case 1 --cell 20 --view puzzle,solved --caption Before --caption After -o flags.png");
    assert!(sandbox.image("built.png") == sandbox.image("flags.png"));
}

#[test]
fn a_sheet_follows_the_order_given_and_takes_several_files() {
    let sandbox = Sandbox::new();
    let sheet =
        |cases: &str| hash(&sandbox, &format!("render rooms.in --cell 8 --sheet --case {cases}"));
    assert_ne!(sheet("1,2"), sheet("2,1"));
    assert_eq!(
        sandbox.run(0, "render rooms.in engines.in --together --cell 8 --json").json().len(),
        1
    );
}

#[test]
fn a_sheet_grows_in_step_with_its_cases() {
    let sandbox = Sandbox::new();
    let area = |count: usize| {
        sandbox.write("many.in", "2 2\nI*\n..\n".repeat(count));
        let svg = sandbox.run(0, "render many.in --sheet --cell 8 -o many.svg --json").json();
        svg[0]["width"].as_f64().unwrap() * svg[0]["height"].as_f64().unwrap()
    };
    assert!(area(4000) < 12.0 * area(400));
}

#[test]
fn chosen_steps_are_those_of_the_whole_run_and_a_pdf_has_a_page_for_each() {
    let sandbox = Sandbox::new();
    let steps = |flag: &str| {
        sandbox.run(0, &format!("render rooms.in --case 1 --cell 8 --json {flag}")).json()
    };
    let (all, some) = (steps("--steps"), steps("--step 0,7-"));
    assert_eq!(some, [all[0].clone(), all[7].clone(), all[8].clone()]);
    let pdf = sandbox.run(0, "render rooms.in --case 1 --steps --format pdf -o -").bytes;
    assert!(String::from_utf8_lossy(&pdf).contains(&format!("/Count {}", all.len())));
}

#[test]
fn scale_multiplies_the_size_and_each_hidden_part_changes_the_picture() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render rooms.in --case 1 --legend --cell 16 -o one.png");
    sandbox.run(0, "render rooms.in --case 1 --legend --cell 16 --scale 2 -o two.png");
    let (width, height) = sandbox.image("one.png").dimensions();
    assert_eq!(sandbox.image("two.png").dimensions(), (2 * width, 2 * height));
    let mut seen = std::collections::HashSet::new();
    for part in ["-q", "--hide beam", "--hide exit", "--hide lit", "--hide lines"] {
        assert!(
            seen.insert(hash(&sandbox, &format!("render rooms.in --case 1 --cell 24 {part}"))),
            "{part}"
        );
    }
    for part in ["-q", "--hide plate", "--hide pegs", "--teeth"] {
        assert!(
            seen.insert(hash(&sandbox, &format!("render engines.in --case 1 --cell 24 {part}"))),
            "{part}"
        );
    }
}

#[test]
fn each_frame_of_a_transparent_gif_covers_only_what_its_step_covers() {
    let sandbox = Sandbox::new();
    let figure =
        "render engines.in --case 2 --view explain --transparent --cell 16 --mark 2,1:start";
    sandbox.run(0, &format!("{figure} -o a.gif"));
    sandbox.run(0, &format!("{figure} --steps -o s{{step}}.png"));
    for (step, frame) in frames(&sandbox.read("a.gif")).iter().enumerate() {
        let expected = sandbox.image(&format!("s{step}.png"));
        for (shown, expected) in frame.pixels().zip(expected.pixels()) {
            assert!(expected[3] > 0 || shown[3] == 0, "a ghost in step {step}");
            assert!(expected[3] < 255 || shown[3] == 255, "a hole in step {step}");
        }
    }
}

#[test]
fn spinning_moves_only_the_gears_that_turn() {
    let sandbox = Sandbox::new();
    sandbox.write("a.in", "I*..*\n");
    sandbox.run(0, "render a.in --teeth --spin --cell 32 -o a.gif");
    let frames = frames(&sandbox.read("a.gif"));
    let right = |frame: &image::RgbaImage| {
        image::imageops::crop_imm(frame, frame.width() * 2 / 3, 0, 999, 999).to_image()
    };
    for pair in frames.windows(2) {
        assert!(pair[0] != pair[1] && right(&pair[0]) == right(&pair[1]));
    }
    assert!(frames.len() > 2 && frames.first() != frames.last());
}

#[test]
fn a_combination_with_no_meaning_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("maze.in", "S.#\n..G\n");
    sandbox.run(2, "draw maze.in --view output").says("output");
    sandbox.run(2, "render rooms.in --teeth").says("--teeth");
    sandbox.run(2, "render rooms.in --hide pegs").says("pegs");
    sandbox.run(2, "render engines.in --spin -o a.png").says("--spin");
    sandbox.run(2, "render engines.in --spin --steps -o {case}-{step}.png").says("makes a GIF");
    sandbox.run(2, "render rooms.in --watch -o -").says("--watch");
}

#[cfg(unix)]
#[test]
fn watching_outlives_an_error_and_follows_a_file_saved_by_renaming() {
    let sandbox = Sandbox::new();
    sandbox.write("a.in", "I*\n");
    let mut command = std::process::Command::new(GRIDFIG);
    command.args(["render", "a.in", "--watch", "-o", "a.png"]).current_dir(sandbox.path(""));
    let mut child = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(child.stderr.take().unwrap()));
    let mut widths = Vec::new();
    for (awaited, next) in [("wrote", "I?\n"), ("error", "I***\n"), ("wrote", "I***\n")] {
        assert!(lines.any(|line| line.unwrap().contains(awaited)));
        widths.push(sandbox.image("a.png").width());
        sandbox.write("next", next);
        std::fs::rename(sandbox.path("next"), sandbox.path("a.in")).unwrap();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(widths[0] == widths[1] && widths[1] < widths[2]);
}

#[cfg(unix)]
#[test]
fn watching_sees_a_copy_that_keeps_the_size_and_the_time() {
    let sandbox = Sandbox::new();
    sandbox.write("a.in", "I*\n");
    sandbox.write("b.in", "II\n");
    let script = "touch -r a.in b.in
        gridfig render a.in --watch -o a.png 2> log &
        draws() { for _ in $(seq 2000); do [ $(grep -c watching log) -ge $1 ] && return; sleep 0.01; done; }
        draws 1; cp -p b.in a.in; draws 2; kill $!";
    sandbox.shell(0, script);
    assert!(sandbox.read("a.png") == sandbox.run(0, "render b.in -o -").bytes);
}
