//! The look itself: pixel hashes in tests/snapshots, kept by the same `Check` that users get.

use std::path::Path;

use gridfig::{Check, Figures, Options, Status, View};

use crate::support::*;

const ACCEPT: &str = "GRIDFIG_ACCEPT=1 cargo test --test library snapshots";

fn subjects() -> Vec<(&'static str, String, Options)> {
    let plain = Options::new;
    let first = || plain().cases([1]);
    let (wall, upper, lower) = ("x".repeat(62), r"/\".repeat(30), r"\/".repeat(30));
    let hall = format!("x*{wall}\nx.{upper}.x\nx{lower}..x\nxx{wall}\n");
    let long_title = "A title that is much longer than the tiny engine under it is wide";
    let mut subjects = vec![
        ("funhouse", FUNHOUSE.into(), plain()),
        ("gears", GEARS.into(), plain()),
        ("sheet", FUNHOUSE.into(), plain().sheet(true).cell(20)),
        ("filmstrip", "I**I".into(), plain().steps(true).sheet(true).columns(3).cell(32)),
        ("long-title", "I".into(), plain().title(long_title)),
        ("one-row", "I*.*".repeat(25), plain().rulers(true)),
        ("one-column", "I\n*\n.\n*\n".repeat(25), plain().rulers(true).zero_based(true).cell(8)),
        ("three-digits", hall, plain().view(View::Explain).crop((1, 48), (4, 56)).rulers(true)),
        ("wrong", ENGINES.into(), first().answer("examples/engines-wrong.ans").legend(true)),
    ];
    for (names, text) in [
        (["room-puzzle", "room-light", "room-dark", "room-print", "room-200", "room-8"], ROOMS),
        (
            [
                "engine-puzzle",
                "engine-light",
                "engine-dark",
                "engine-print",
                "engine-200",
                "engine-8",
            ],
            ENGINES,
        ),
    ] {
        let dressed = || dressed().cases([1]).cell(48);
        let options = [
            first().view(View::Puzzle).cell(32).transparent(true),
            dressed(),
            dressed().theme("dark"),
            dressed().theme("print"),
            first().width(200),
            first().cell(8),
        ];
        subjects.extend(
            names.into_iter().zip(options).map(|(name, options)| (name, text.into(), options)),
        );
    }
    subjects
}

#[test]
fn figures_match_their_snapshots() {
    let mut check = Check::new("tests/snapshots").unwrap();
    let report = Path::new(env!("CARGO_TARGET_TMPDIR")).join("snapshots");
    let _ = std::fs::remove_dir_all(&report);
    for (name, text, options) in subjects() {
        for figure in Figures::new(&gridfig::parse(text).unwrap(), &options).unwrap().iter() {
            let case = figure.case().map(|case| format!("-{case}")).unwrap_or_default();
            let name = format!("{name}{case}.png");
            if check.add(&name, &figure).unwrap().status() != Status::Unchanged {
                figure.save(report.join(name)).unwrap();
            }
        }
    }
    check.prune().unwrap();
    if std::env::var_os("GRIDFIG_ACCEPT").is_some() {
        check.accept().unwrap();
    } else if !check.passed() || check.findings().any(|finding| !finding.notes().is_empty()) {
        check.write_report(&report).unwrap();
        panic!("{check}\nlook at the pictures in {}\nto accept, run:\n{ACCEPT}", report.display());
    }
}
