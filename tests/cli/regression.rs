//! What `check`, `diff` and `build --check` must never miss, mistake or harm.

use image::{Rgba, RgbaImage};

use crate::support::*;

const CHECK: &str = "check funhouse.in --cell 8 --baseline base";

/// Saves a grey picture of 20 by 10 pixels.
fn save(sandbox: &Sandbox, name: &str, grey: impl Fn(u32, u32) -> u8) {
    sandbox.write(name, "");
    let image = RgbaImage::from_fn(20, 10, |x, y| Rgba([grey(x, y), grey(x, y), grey(x, y), 255]));
    image.save(sandbox.path(name)).unwrap();
}

fn project(output: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/a.in", "I*\n");
    sandbox.write("data/b.in", "I**\n");
    sandbox.write(
        "gridfig.toml",
        format!("version = 1\n[[figure]]\ninput = 'data/*.in'\ncell = 8\noutput = '{output}'\n"),
    );
    sandbox
}

#[test]
fn a_report_touches_only_the_files_that_a_report_wrote() {
    let (sandbox, command) =
        (Sandbox::accepted(CHECK), format!("{CHECK} --theme dark --report out"));
    for name in ["out/index.html", "out/funhouse-2.diff.png"] {
        sandbox.write(name, "mine");
        let before = sandbox.state("out");
        sandbox.run(2, &command).says(name);
        assert!(sandbox.state("out") == before);
        sandbox.remove(name);
    }
    sandbox.run(1, &command);
    sandbox.run(1, &command);
    sandbox.write("out/kept.diff.png", sandbox.read("out/funhouse-1.diff.png"));
    sandbox
        .run(2, "diff out/kept.diff.png base/funhouse-1.png --junit out/kept.diff.png")
        .says("overwrite");
    sandbox.run(0, "diff out/funhouse-1.diff.png out/kept.diff.png --report out");
    assert_eq!(sandbox.list("out"), ["funhouse-1.diff.png", "index.html", "kept.diff.png"]);
}

#[test]
fn a_folder_in_the_way_stops_an_accept_before_it_writes() {
    let sandbox = Sandbox::accepted(CHECK);
    sandbox.remove("base/funhouse-5.png");
    sandbox.write("base/funhouse-5.png/notes.txt", "mine");
    let before = sandbox.state("base");
    sandbox.run(2, &format!("{CHECK} --theme dark --accept")).says("folder has the name");
    assert!(sandbox.state("base") == before);
}

#[test]
fn the_shortcut_passes_neither_an_edited_hash_nor_a_swapped_picture() {
    let sandbox = Sandbox::accepted(CHECK);
    sandbox.write("base/funhouse-1.png", sandbox.read("base/funhouse-2.png"));
    sandbox.run(0, CHECK).prints("it has other pixels");
    let manifest = sandbox.text("base/baseline.toml");
    let hash = &manifest[manifest.rfind("hash = \"").unwrap() + 8..][..64];
    sandbox.edit("base/baseline.toml", hash, &"0".repeat(64));
    sandbox.run(1, CHECK).prints("the hash was edited");
    sandbox.write("base/baseline.toml", manifest.replace("tiles = \"", "tiles = \"0"));
    sandbox.run(0, CHECK);
}

#[test]
fn a_manifest_that_is_read_in_parts_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("a.in", "1 1\nI\n".repeat(500));
    sandbox.run(0, "check a.in --cell 4 --baseline base --accept");
    assert!(sandbox.read("base/baseline.toml").len() > 128 << 10);
    sandbox.run(0, "check a.in --cell 4 --baseline base").prints("500 unchanged");
    sandbox.edit("base/baseline.toml", "a-99.png", "a-1.png");
    sandbox.run(2, "check a.in --cell 4 --baseline base").says("damaged");
}

#[test]
fn causes_name_what_really_changed() {
    let sandbox = Sandbox::new();
    let engines = |widths: &[usize]| {
        String::from_iter(widths.iter().map(|it| format!("1 {it}\n{}\n", "I".repeat(*it))))
    };
    let check = "check a.in --cell 8 --baseline base --theme t.toml --title {case}";
    sandbox.write("t.toml", "[colours]\npaper = '#ffffff'\n");
    sandbox.write("a.in", engines(&[2, 3, 4, 5, 6, 7, 8, 9, 10, 11]));
    sandbox.run(0, &format!("{check} --accept"));
    sandbox.write("a.in", engines(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]));
    let run = sandbox
        .run(0, &format!("{check} --accept"))
        .prints("renumbered: this was case 10")
        .prints("what was case 1 is now case 2");
    assert!(
        !run.stdout.contains("the grid went")
            && run.stdout.find("a-2.png") < run.stdout.find("a-10.png")
    );
    sandbox.edit("t.toml", "ffffff", "eeeeee");
    sandbox.run(1, check).prints("the theme's colour paper went from").prints("#eeeeee");
    sandbox.run(0, &format!("{CHECK} --title a--font=x --accept"));
    sandbox.run(1, &format!("{CHECK} --title a--font=y")).prints("the options changed");
}

#[test]
fn names_that_file_systems_confuse() {
    let sandbox = Sandbox::new();
    sandbox.write("caf\u{e9}.in", "I*\n");
    sandbox.run(0, "check caf\u{e9}.in --baseline base --accept");
    sandbox.remove("caf\u{e9}.in");
    sandbox.write("cafe\u{301}.in", "I*\n");
    sandbox.run(0, "check cafe\u{301}.in --baseline base --prune");
    sandbox.write("one/A.in", "I*\n");
    sandbox.write("two/a.in", "I*\n");
    sandbox.run(0, "render one/A.in two/a.in").says("on macOS and Windows");
}

#[test]
fn an_unreadable_input_is_in_the_report_the_json_and_the_junit() {
    let sandbox = Sandbox::accepted(CHECK);
    sandbox.write("a<b.in", "I?\n");
    let found =
        sandbox.run(2, &format!("{CHECK} a<b.in --report out --json --junit out.xml")).json();
    assert_eq!(
        (found.len(), &found[0]["status"], &found[5]["status"]),
        (6, &"unchanged".into(), &"failed".into())
    );
    assert!(sandbox.text("out/index.html").contains("failed</span> a&lt;b.in"));
    assert!(
        sandbox.text("out.xml").contains(r#"errors="1""#)
            && sandbox.text("out.xml").contains("a&lt;b.in")
    );
}

#[test]
fn a_project_is_checked_by_its_pixels_in_every_format() {
    let sandbox = project("out/{stem}.pdf");
    sandbox.run(0, "check --project --baseline base --accept");
    assert_eq!(sandbox.list("base"), ["baseline.toml", "out/a.pdf.png", "out/b.pdf.png"]);
    sandbox.write("data/a.in", "II\n");
    sandbox.remove("data/b.in");
    sandbox
        .run(1, "check --project --baseline base --report report")
        .prints("1 changed, 0 new, 1 removed");
    assert_eq!(sandbox.list("report"), ["index.html", "out-a.pdf.diff.png"]);
    sandbox.run(2, "check --project --baseline base --cell 9").says("--project");
    sandbox.run(2, "check --project --baseline base --tiling hex").says("--project");
}

#[test]
fn a_change_in_an_early_frame_is_seen() {
    let sandbox = project("{stem}.gif");
    let file = sandbox.text("gridfig.toml")
        + "add = ['step', 'fill 1,2 red once', 'step', 'fill 1,1 blue']\n";
    sandbox.write("gridfig.toml", file);
    sandbox.run(0, "check --project --baseline base --accept");
    sandbox.edit("gridfig.toml", "red", "green");
    sandbox.run(1, "check --project --baseline base").prints("an earlier one is not");
}

#[test]
fn a_build_check_sees_leftovers_line_ends_and_pointers() {
    let sandbox = project("out/{stem}-{case}.svg");
    sandbox.run(0, "build");
    sandbox.write("out/logo-2x.svg", "mine");
    sandbox.write("out/a-1.svg", sandbox.text("out/a-1.svg").replace('\n', "\r\n"));
    sandbox.run(0, "build --check --prune");
    sandbox.remove("data/b.in");
    sandbox.run(0, "build --check").says("b-1.svg");
    sandbox.run(1, "build --check --prune").prints("leftover  out/b-1.svg");
    sandbox.write("out/a-1.svg", "version https://git-lfs.github.com/spec/v1\n");
    sandbox.run(1, "build --check").prints("Git LFS pointer").prints("0 changed");
    sandbox.run(0, "render data/a.in --steps -o s{step}.png");
    sandbox.write("data/a.in", "I\n");
    sandbox.run(0, "render data/a.in --steps -o s{step}.png").says("left from an earlier run");
}

#[test]
fn diff_forgives_only_what_it_is_told_to() {
    let sandbox = Sandbox::new();
    let edge = |middle: u8| move |x: u32, _| [0, middle, 255][x.clamp(4, 6) as usize - 4];
    save(&sandbox, "a.png", edge(100));
    save(&sandbox, "b.png", edge(140));
    for (status, flags) in [
        (1, "--max-percent 4.9"),
        (0, "--max-percent 5"),
        (1, "--max-percent 5 --ignore 19,9,5x5"),
        (1, "--max-percent 9.9 --ignore 10,0,6x10 --ignore 14,0,99x99"),
        (0, "--max-percent 10 --ignore 10,0,6x10 --ignore 14,0,99x99"),
        (0, "--antialiasing"),
        (1, "--ignore 5,0,1x9"),
        (0, "--ignore 5,0,1x9 --ignore 0,9,99x1"),
    ] {
        sandbox.run(status, &format!("diff a.png b.png {flags}"));
    }
    save(&sandbox, "a.png", edge(0));
    save(&sandbox, "b.png", edge(255));
    sandbox.run(1, "diff a.png b.png --antialiasing --ignore 0,0,2x2 --report out");
    assert!(sandbox.text("out/index.html").contains("2×2 at x 0, y 0"));
    save(&sandbox, "a.png", |_, _| 0);
    save(&sandbox, "b.png", |x, y| u8::from(x % 2 + y % 2 == 0));
    assert_eq!(
        sandbox.run(1, "diff a.png b.png").prints("and 30 more regions").stdout.lines().count(),
        23
    );
}

#[test]
fn diff_compares_every_frame() {
    let sandbox = Sandbox::new();
    for (name, frames) in [("a.png", &[0, 1, 2][..]), ("b.png", &[0, 1, 9]), ("c.png", &[0, 1])] {
        let mut encoder =
            png::Encoder::new(std::fs::File::create(sandbox.path(name)).unwrap(), 1, 1);
        encoder.set_animated(frames.len() as u32, 0).unwrap();
        let mut writer = encoder.write_header().unwrap();
        frames.iter().for_each(|&grey| writer.write_image_data(&[grey]).unwrap());
    }
    sandbox.run(0, "diff a.png a.png");
    sandbox.run(1, "diff a.png b.png --report out").prints("in frame 3, 1 pixel changed");
    sandbox.run(1, "diff a.png c.png --report out").prints("has ended");
}

#[cfg(unix)]
#[test]
fn diff_follows_links_reads_pipes_and_names_what_it_skips() {
    let sandbox = Sandbox::new();
    save(&sandbox, "old/sub/a.png", |_, _| 0);
    save(&sandbox, "elsewhere/a.png", |_, _| 9);
    sandbox.write("new/b.svg", "");
    let run =
        sandbox.shell(1, "ln -s ../elsewhere new/sub; ln -s . new/loop; gridfig diff old new");
    run.prints("changed   sub/a.png").prints("skipped   b.svg").prints("2 skipped");
    sandbox.shell(1, "gridfig diff <(cat old/sub/a.png) elsewhere/a.png --report out");
    assert_eq!(sandbox.list("out").len(), 2);
}
