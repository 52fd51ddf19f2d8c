//! The pictures in the docs are what the tool draws today.

use crate::support::*;

#[test]
fn the_docs_and_the_example_set_are_up_to_date() {
    for folder in ["docs", "examples/problem-set"] {
        assert_cmd::Command::new(GRIDFIG).args(["build", "--check", folder]).assert().success();
    }
}

#[cfg(unix)]
#[test]
fn each_gallery_command_draws_the_picture_above_it() {
    let sandbox = Sandbox::new();
    sandbox.import("examples", "examples");
    let gallery = std::fs::read_to_string("docs/gallery.md").unwrap();
    let entries: Vec<&str> = gallery.split("](figures/").skip(1).collect();
    assert_eq!(entries.len(), files_in("docs/figures".as_ref()).len());
    for entry in entries {
        let (name, rest) = entry.split_once(')').unwrap();
        sandbox.shell(i32::from(name == "wrong.png"), rest.trim().lines().next().unwrap());
        let shown = std::path::absolute("docs/figures").unwrap().join(name);
        if name.ends_with(".png") {
            let difference = gridfig::compare_files(shown, sandbox.path(name), Default::default());
            assert!(difference.unwrap().is_same(), "{name}");
        } else {
            assert!(std::fs::read(shown).unwrap() == sandbox.read(name), "{name}");
        }
    }
}
