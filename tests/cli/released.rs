//! Files written for a released format. They are never edited, and every later release opens them.

use sha2::{Digest, Sha256};

use crate::support::*;

const CHECKS: [&str; 3] = [
    "check room.in engine.in --baseline baseline --cell 32",
    "check room.in engine.in --baseline baseline --width 400 --view explain --legend --rulers \
     --theme theme.toml --title Nº{case} --mark 2,2:a --name {stem}-{case}-dressed.png",
    "check engine.in --baseline baseline --cell 16 --sheet",
];

/// The options whose look was faulty in revision 1.
const MENDED: [&str; 5] =
    ["--sheet --cell 20", "--neighbours", "--mark 2,2:a", "--steps --legend", "engines-wrong.ans"];

fn version_1() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.import("tests/released/v1", "");
    sandbox
}

#[test]
fn a_version_1_baseline_passes_unless_the_look_revision_rose() {
    let sandbox = version_1();
    for check in CHECKS {
        let passes = sandbox.run(0, &format!("{check} --accept")).stdout;
        assert!(passes.contains("0 new, 0 removed") && !passes.contains("disagrees"), "{passes}");
        let mut causes = passes.lines().filter(|line| line.starts_with(' '));
        assert!(causes.all(|cause| cause.contains("gridfig's drawing changed")), "{passes}");
    }
}

#[test]
fn a_version_1_baseline_still_tells_what_changed() {
    let sandbox = version_1();
    sandbox.edit("room.in", r"x/.\x", "x/..x");
    sandbox.edit("engine.in", "I**", "II*");
    sandbox
        .run(1, CHECKS[0])
        .prints("exit moved from row 5, column 4 to row 2, column 5")
        .prints("3 gears went from turning to blocked");
}

#[test]
fn a_version_1_build_file_builds() {
    let sandbox = version_1();
    sandbox.run(0, "build");
    let names = ["engine-1.gif", "engine-2.gif", "engine.svg", "room-1.pdf", "strip.png"];
    assert_eq!(sandbox.list("figures"), names);
    assert_eq!(sandbox.image("figures/strip.png").width(), 600);
}

#[test]
fn released_options_keep_their_pixels() {
    let sandbox = Sandbox::new();
    sandbox.import("tests/released/24404cd", "");
    let mut changed = Vec::new();
    for line in sandbox.text("pixels.txt").lines().skip(1) {
        let (expected, arguments) = line.split_once(' ').unwrap();
        if MENDED.iter().any(|flags| arguments.contains(flags)) {
            continue;
        }
        let status = i32::from(arguments.contains("--answer"));
        let records = sandbox.run(status, &format!("render --json -o out {arguments}")).json();
        let hashes: String = records.iter().map(|image| image["hash"].as_str().unwrap()).collect();
        let found: String =
            Sha256::digest(hashes).iter().map(|byte| format!("{byte:02x}")).collect();
        if found != expected {
            changed.push(arguments.to_owned());
        }
    }
    assert_eq!(changed, [""; 0]);
}
