//! The library names its own options, and never the command's flags.

use gridfig::{Figure, GridReader, Options};

use crate::support::*;

fn refusal(options: Options) -> String {
    Figure::new(&case(ROOMS, 1), &options).unwrap_err().to_string()
}

#[test]
fn errors_name_methods() {
    assert_eq!(refusal(Options::new().cell(2)), "`cell` must be from 4 to 512, not 2");
    let outside = refusal(Options::new().mark(0, 1));
    assert!(outside.starts_with("case 1: `mark` 0,1 lies outside the grid"), "{outside}");
    assert!(outside.ends_with("unless you add `zero_based`"), "{outside}");
    let added = refusal(Options::new().add_line("fil 1,1"));
    assert!(added.starts_with("add:1:1: `fil` is not a verb"), "{added}");
}

#[test]
fn warnings_name_methods() {
    let input = GridReader::new().parse("7 8 9 10\n").unwrap();
    assert!(input.warnings()[0].to_string().ends_with("`lines` 1-1"));
    let warnings = figure(ROOMS, 1, &Options::new().title("中")).warnings();
    assert!(warnings[0].to_string().ends_with("give one that does with `font`"));
}
