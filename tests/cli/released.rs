//! Files written by a release. They are never edited, and every later release opens them.
//!
//! A pin is the hash that a release gave for a command, or for an entry of a baseline. Only the
//! file of a later look revision, `tests/released/look-N.toml`, can give it another.

use std::collections::BTreeMap;

use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::support::*;

/// Hashes by the command or the entry that they are for.
type Pins = BTreeMap<String, String>;

struct Release {
    folder: &'static str,
    look: u32,
}

const FIRST: Release = Release { folder: "24404cd", look: 1 };
const VERSION_1: Release = Release { folder: "v1", look: 1 };
const SECOND: Release = Release { folder: "ef9d6ea", look: 2 };

const VERSION_1_CHECKS: [&str; 3] = [
    "check room.in engine.in --baseline baseline --cell 32",
    "check room.in engine.in --baseline baseline --width 400 --view explain --legend --rulers \
     --theme theme.toml --title Nº{case} --mark 2,2:a --name {stem}-{case}-dressed.png",
    "check engine.in --baseline baseline --cell 16 --sheet",
];

const VERSION_2_CHECKS: [&str; 3] = [
    "check --project --baseline baseline",
    "check grids/count-first.in --puzzle grid --tiling hex -a 'fill 1,1 red' --cell 16 \
     --baseline baseline",
    "check rooms.in --case 2 --steps --cell 16 --theme spanish.toml --baseline baseline",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Revision {
    change: Vec<Change>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    reason: String,
    /// By the folder of their release.
    pins: BTreeMap<String, Pins>,
}

impl Release {
    fn sandbox(&self) -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.import(&format!("tests/released/{}", self.folder), "");
        sandbox.write("font.ttf", std::fs::read("fonts/DejaVuSans-Bold.ttf").unwrap());
        sandbox
    }

    /// The pins as the look revisions since this release have left them.
    fn revised(&self, mut pins: Pins) -> Pins {
        for look in self.look + 1..=gridfig::LOOK_REVISION {
            let path = format!("tests/released/look-{look}.toml");
            let text = std::fs::read_to_string(&path).expect(&path);
            for change in toml::from_str::<Revision>(&text).unwrap().change {
                assert!(!change.reason.trim().is_empty(), "{path} has a change with no reason");
                for (name, hash) in change.pins.get(self.folder).into_iter().flatten() {
                    let Some(pin) = pins.get_mut(name) else { continue };
                    assert_ne!(pin, hash, "{path} does not change {name}");
                    pin.clone_from(hash);
                }
            }
        }
        pins
    }

    /// Prints the pins that differ as a look revision's file would list them.
    fn assert_pins(&self, expected: &Pins, found: &Pins) {
        assert!(expected.keys().eq(found.keys()));
        let mut changed = String::new();
        for (name, hash) in found {
            if expected[name] != *hash {
                changed += &format!("{name:?} = {hash:?}\n");
            }
        }
        assert!(changed.is_empty(), "pixels changed:\n[change.pins.{}]\n{changed}", self.folder);
    }

    /// Runs every line of `pixels.txt`, each after `prefix`.
    fn assert_pixels(&self, prefix: &str) {
        let sandbox = self.sandbox();
        let mut released = Pins::new();
        let mut found = Pins::new();
        for line in sandbox.text("pixels.txt").lines().filter(|line| !line.starts_with('#')) {
            let (hash, arguments) = line.split_once(' ').unwrap();
            released.insert(arguments.to_owned(), hash.to_owned());
            found.insert(arguments.to_owned(), pixels(&sandbox, &format!("{prefix} {arguments}")));
        }
        self.assert_pins(&self.revised(released), &found);
    }

    /// Every entry passes unless a look revision names it, and then it has that revision's pixels.
    fn assert_baseline(&self, checks: &[&str]) {
        let sandbox = self.sandbox();
        let released = entries(&sandbox);
        let expected = self.revised(released.clone());
        let mut results = Vec::new();
        for check in checks {
            results.extend(sandbox.quoted(0, &format!("{check} --accept --json")).json());
            sandbox.quoted(0, check);
        }
        self.assert_pins(&expected, &entries(&sandbox));
        assert_eq!(results.len(), released.len());
        for result in results {
            let name = result["name"].as_str().unwrap();
            let notes = result["notes"].as_array().unwrap();
            if expected[name] == released[name] {
                assert!(result["status"] == "unchanged" && notes.is_empty(), "{result}");
                continue;
            }
            let blames_gridfig = notes.last().unwrap().to_string().contains("drawing changed");
            assert!(result["status"] == "changed" && blames_gridfig, "{result}");
            assert!(!result.to_string().contains("options changed"), "{result}");
        }
    }
}

/// One hash for all the images that a command draws.
fn pixels(sandbox: &Sandbox, command: &str) -> String {
    let status = i32::from(command.contains("--answer"));
    let mut hashes = String::new();
    for image in sandbox.quoted(status, &format!("{command} --json -o out")).json() {
        if let Some(hash) = image["hash"].as_str() {
            hashes += hash;
            continue;
        }
        for frame in frames(&sandbox.read(image["file"].as_str().unwrap())) {
            hashes += &gridfig::pixel_hash(&frame);
        }
    }
    Sha256::digest(hashes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each entry's hash, followed by the fingerprint of its frames if it has several.
fn entries(sandbox: &Sandbox) -> Pins {
    let manifest: toml::Table = sandbox.text("baseline/baseline.toml").parse().unwrap();
    let mut pins = Pins::new();
    for (name, entry) in manifest["figures"].as_table().unwrap() {
        let text = |key: &str| entry.get(key).and_then(toml::Value::as_str).unwrap_or_default();
        pins.insert(name.clone(), [text("hash"), text("frames")].concat());
    }
    pins
}

#[test]
fn the_first_releases_options_keep_their_pixels() {
    FIRST.assert_pixels("render");
}

#[test]
fn the_second_releases_options_and_sketches_keep_their_pixels() {
    SECOND.assert_pixels("");
}

#[test]
fn a_version_1_baseline_passes_but_for_the_entries_that_a_look_revision_names() {
    VERSION_1.assert_baseline(&VERSION_1_CHECKS);
}

#[test]
fn a_version_2_baseline_passes_but_for_the_entries_that_a_look_revision_names() {
    SECOND.assert_baseline(&VERSION_2_CHECKS);
}

#[test]
fn a_version_1_baseline_still_tells_what_changed() {
    let sandbox = VERSION_1.sandbox();
    sandbox.edit("room.in", r"x/.\x", "x/..x");
    sandbox.edit("engine.in", "I**", "II*");
    sandbox
        .run(1, VERSION_1_CHECKS[0])
        .prints("exit moved from row 5, column 4 to row 2, column 5")
        .prints("3 gears went from turning to blocked");
}

#[test]
fn a_version_2_baseline_still_tells_what_changed() {
    let sandbox = SECOND.sandbox();
    sandbox.edit("crates.sketch", "before", "first");
    sandbox.edit("places.txt", "1 2", "1 3");
    sandbox.edit("gridfig.toml", "fill 2,2 green", "fill 2,2 red");
    sandbox
        .run(1, VERSION_2_CHECKS[0])
        .prints("the file given to --sketch changed")
        .prints("its last frame is the same, and an earlier one is not")
        .prints("the sketch's source {places.txt} changed")
        .prints("fill 2,2 red");
}

#[test]
fn a_version_1_build_file_builds() {
    let sandbox = VERSION_1.sandbox();
    sandbox.run(0, "build");
    let names = ["engine-1.gif", "engine-2.gif", "engine.svg", "room-1.pdf", "strip.png"];
    assert_eq!(sandbox.list("figures"), names);
    assert_eq!(sandbox.image("figures/strip.png").width(), 600);
}

#[test]
fn a_build_file_with_panels_builds_the_pixels_of_its_baseline() {
    let sandbox = SECOND.sandbox();
    sandbox.run(0, "build");
    let pins = SECOND.revised(entries(&sandbox));
    let built = sandbox.list("figures");
    assert_eq!(built.len(), 7);
    for name in built {
        let path = format!("figures/{name}");
        if name.ends_with(".png") {
            assert_eq!(gridfig::pixel_hash(&sandbox.image(&path)), pins[&path], "{name}");
        } else {
            assert!(pins.contains_key(&format!("{path}.png")), "{name}");
        }
    }
}
