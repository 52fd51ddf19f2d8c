//! Answers, right and broken, against the solution.

use gridfig::{Figures, Options, Position, Verdict};
use proptest::collection::vec;
use proptest::sample::select;

use crate::grids::for_all;
use crate::support::*;

fn judged(text: &str, claimed: impl AsRef<[u8]>) -> (Figures, Vec<Verdict>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, claimed).unwrap();
    let options = Options::new().answer(file.path()).cell(16);
    let figures = Figures::new(&gridfig::parse(text).unwrap(), &options).unwrap();
    let verdicts = figures.verdicts().collect();
    (figures, verdicts)
}

fn rights(text: &str, claimed: &str) -> Vec<bool> {
    judged(text, claimed).1.iter().map(Verdict::is_right).collect()
}

#[test]
fn a_right_answer_changes_no_pixel_however_it_is_spaced() {
    for text in [FUNHOUSE, GEARS] {
        let right = answer(text);
        for claimed in [&right, &right.replace('\n', " \r\n"), &right.replace("\n\n", "\n")] {
            let (figures, verdicts) = judged(text, claimed);
            assert!(verdicts.iter().all(Verdict::is_right));
            let plain = figure(text, 1, &Options::new().cell(16));
            assert_eq!(figures.iter().next().unwrap().hash(), plain.hash());
        }
    }
}

#[test]
fn only_the_wrong_cell_is_listed_and_marked() {
    let (figures, verdicts) = judged("I*I.*", "\n()B.F\n");
    let [mistake] = verdicts[0].mistakes() else { panic!("{verdicts:?}") };
    let wrong = Position { row: 1, column: 3 };
    assert_eq!(
        (mistake.position(), mistake.claimed(), mistake.expected()),
        (wrong, Some('B'), '(')
    );

    let (marked, plain) =
        (figures.iter().next().unwrap(), figure("I*I.*", 1, &Options::new().cell(16)));
    let difference = gridfig::compare(&plain.to_image(), &marked.to_image(), Default::default());
    let [region] = difference.regions() else { panic!("{difference}") };
    let middle = f64::from(region.x) + f64::from(region.width) / 2.0;
    assert!((middle - marked.centre(wrong).unwrap()[0]).abs() < 2.0 && region.width < 24);
}

#[test]
fn one_misshapen_case_does_not_spoil_the_others() {
    let right = answer(FUNHOUSE);
    assert_eq!(
        rights(FUNHOUSE, &right.replacen("*...&\n", "", 1)),
        [true, false, true, true, true]
    );
    assert_eq!(
        rights(FUNHOUSE, &right.replace("HOUSE 3", "HOUSE 4")),
        [true, true, false, true, true]
    );
    assert_eq!(rights(FUNHOUSE, &format!("{right}done\n")), [true, true, true, true, false]);
    assert_eq!(rights(GEARS, &answer(GEARS).replacen("...\n", "", 1)), [false, true]);
    assert_eq!(rights(GEARS, ""), [false, false]);
}

#[test]
fn a_stray_line_is_one_fault_and_marks_no_cell() {
    for text in [FUNHOUSE, GEARS] {
        let right = answer(text);
        for (at, _) in right.match_indices('\n').chain([(0, "")]) {
            let (_, verdicts) =
                judged(text, format!("{}\ndebug 3\n{}", &right[..at], &right[at..]));
            assert!(verdicts.iter().all(|verdict| verdict.mistakes().is_empty()), "at {at}");
            let problems: Vec<&String> = verdicts.iter().flat_map(Verdict::problems).collect();
            assert_eq!(problems, ["the answer has a stray line, “debug 3”"]);
        }
    }
}

#[test]
fn a_fault_that_marks_no_cell_still_shows_in_the_picture() {
    let (figures, verdicts) = judged("I*I", "()(FF");
    assert!(verdicts[0].mistakes().is_empty());
    assert!(
        figures.iter().next().unwrap().height()
            > figure("I*I", 1, &Options::new().cell(16)).height()
    );
}

#[test]
fn any_bytes_get_a_picture_and_a_verdict() {
    let pieces =
        vec(select(&["\n", "\r", "HOUSE 1", "x", "B", " ", "\0", "歯", "\u{FEFF}", "```"]), 0..40);
    for_all(100, (select(&[FUNHOUSE, GEARS]), pieces), |(text, pieces)| {
        let (figures, verdicts) = judged(text, pieces.concat());
        assert!(verdicts.iter().all(|verdict| !verdict.is_right()));
        assert_ne!(
            figures.iter().next().unwrap().hash(),
            figure(text, 1, &Options::new().cell(16)).hash()
        );
    });
}
