//! No command harms a file that it was not asked to write, or gives away what a figure hides.

use crate::support::*;

const CHECK: &str = "check funhouse.in --cell 8 --baseline base";

#[test]
fn junit_replaces_only_an_earlier_junit_file() {
    let sandbox = Sandbox::accepted(CHECK);
    sandbox.write("notes.xml", "<notes><testsuite/></notes>");
    sandbox.write("empty.ans", "");
    let before = sandbox.state("");
    for file in [
        "empty.ans",
        "funhouse.ans",
        "gears.in",
        "notes.xml",
        "base/funhouse-1.png",
        "base/baseline.toml",
        "out/index.html --report out",
        "new/funhouse-1.png",
    ] {
        sandbox.run(2, &format!("{CHECK} --theme dark --accept --junit {file}")).says("overwrite");
        assert!(sandbox.state("") == before, "{file}");
    }
    sandbox.run(2, "diff base base --junit gears.ans").says("not JUnit");
    for earlier in ["", "<?xml version='1.0'?>\n<!-- old -->\n<testsuite name='a'/>"] {
        sandbox.write("out.xml", earlier);
        sandbox.run(0, &format!("{CHECK} --junit out.xml"));
        sandbox.run(1, &format!("{CHECK} --junit out.xml --legend"));
        assert!(sandbox.text("out.xml").contains(r#"failures="5""#));
    }
}

#[test]
fn a_dash_sends_junit_alone_to_stdout() {
    let sandbox = Sandbox::accepted(CHECK);
    let before = sandbox.list("");
    for command in [CHECK, "diff base base"] {
        let xml = sandbox.run(0, &format!("{command} --junit -")).stdout;
        assert!(xml.starts_with("<?xml") && xml.ends_with("</testsuites>\n"), "{xml}");
    }
    assert_eq!(sandbox.list(""), before);
    sandbox.run(2, &format!("{CHECK} --junit - --json")).says("both go to stdout");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_the_shell_opened_is_added_to() {
    let sandbox = Sandbox::accepted(CHECK);
    let render = "gridfig render funhouse.in --case 1 -q -o";
    for (script, added) in [
        (format!("gridfig {CHECK} --junit /dev/stdout >> log"), "<?xml"),
        (format!("gridfig {CHECK} --junit /dev/stderr 2>> log"), "<?xml"),
        (format!("{{ echo kept; gridfig {CHECK} --junit /dev/stdout; }} > log"), "<?xml"),
        (format!("{render} /dev/fd/3 3>> log"), "\u{FFFD}PNG"),
        (format!("{render} /proc/self/fd/4 4>> log"), "\u{FFFD}PNG"),
        (format!("ln -s /dev/stdout link.svg; {render} link.svg >> log"), "<"),
    ] {
        sandbox.write("log", "kept\n");
        sandbox.shell(0, &script);
        let log = String::from_utf8_lossy(&sandbox.read("log")).into_owned();
        assert!(log.starts_with(&format!("kept\n{added}")), "{script}");
    }
    let answer = sandbox.read("gears.ans");
    sandbox.shell(2, &format!("{render} /dev/fd/3 3< gears.ans")).says("only for reading");
    assert!(sandbox.read("gears.ans") == answer);
}

#[test]
fn accept_replaces_an_unlisted_picture_only_if_it_has_the_same_pixels() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render funhouse.in --cell 9 --case 3 -o base");
    let before = sandbox.state("base");
    sandbox.run(1, CHECK).prints("cannot be accepted").prints("funhouse-3.png");
    sandbox.run(2, &format!("{CHECK} --accept")).says("does not list this file");
    assert!(sandbox.state("base") == before);
    sandbox.run(0, "render funhouse.in --cell 8 -o base");
    sandbox.run(0, &format!("{CHECK} --accept"));
    sandbox.run(0, CHECK);
}

#[test]
fn accept_replaces_the_pictures_that_a_killed_accept_left() {
    let sandbox = Sandbox::accepted(CHECK);
    // A kill just before the last move leaves the manifest among the staged files.
    sandbox.write("base/.gridfig-staging-a/.gridfig-a.tmp", sandbox.read("base/baseline.toml"));
    sandbox.remove("base/baseline.toml");
    sandbox.run(0, "check gears.in --baseline base --accept");
    sandbox.run(0, &format!("{CHECK} --theme dark --accept"));
    assert_eq!(sandbox.list("base").len(), 8);
}

#[cfg(unix)]
#[test]
fn accept_keeps_the_modes_of_the_files_that_it_replaces() {
    let sandbox = Sandbox::accepted(CHECK);
    sandbox.shell(0, "chmod 600 base/funhouse-1.png; chmod 660 base/baseline.toml");
    sandbox.run(0, &format!("{CHECK} --theme dark --accept"));
    let mode = |name: &str| {
        std::os::unix::fs::MetadataExt::mode(&sandbox.path(name).metadata().unwrap()) & 0o777
    };
    assert_eq!(["base/funhouse-1.png", "base/baseline.toml"].map(mode), [0o600, 0o660]);
}

#[test]
fn a_description_says_no_more_than_its_picture() {
    let sandbox = Sandbox::new();
    let exit = "exits at row 7, column 10";
    let describes = |flags: &str, words: &str| {
        let run = sandbox.run(0, &format!("render rooms.in --case 1 -o - {flags}"));
        run.stdout.contains(words)
    };
    for format in ["--format svg", "--format pdf"] {
        assert!(describes(format, exit));
        assert!(describes(&format!("{format} --steps --sheet"), exit));
        for flags in ["--hide beam,exit", "--hide exit", "--crop 1,1:3,3", "--step 0-1 --sheet"] {
            assert!(!describes(&format!("{format} {flags}"), "row 7, column 10"), "{flags}");
        }
    }
    assert!(!describes("--format pdf --step 0-1", exit) && describes("--format pdf --steps", exit));
    assert!(!describes("--format svg --hide beam", "bounce"));
    assert!(!describes("--format svg --hide entry", "enters"));
}
