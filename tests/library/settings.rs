//! Options by name, as the front ends give them.

use gridfig::{Data, ErrorKind, Figure, GridReader, Options, Settings};

use crate::support::*;

fn lines(rows: &[&str]) -> Data {
    Data::Lines(rows.iter().map(ToString::to_string).collect())
}

fn of_file(text: &str, pairs: &[(&str, &str)]) -> (Settings, Data) {
    let mut settings = Settings::new(pairs.iter().copied()).unwrap();
    settings.options = settings.options.file("given.in", text);
    (settings, Data::File("given.in".into()))
}

#[test]
fn names_set_what_the_methods_do() {
    let pairs = [
        ("puzzle", "grid"),
        ("cell", "24"),
        ("zero_based", "true"),
        ("legend", "false"),
        ("title", "--rulers"),
        ("add", "fill 0,0 red"),
        ("add", "route @S @G"),
    ];
    let (settings, data) = of_file(MAZE, &pairs);
    let options = Options::new()
        .cell(24)
        .zero_based(true)
        .title("--rulers")
        .add_line("fill 0,0 red")
        .add_line("route @S @G");
    let maze = GridReader::new().parse(MAZE).unwrap().case(1).unwrap();
    assert_eq!(
        settings.figure(&data).unwrap().hash(),
        Figure::new(&maze, &options).unwrap().hash()
    );
}

#[test]
fn a_bad_option_is_refused_in_words_that_name_no_flag() {
    for (pairs, words) in [
        (&[("ruler", "true")][..], "did you mean \"rulers\""),
        (&[("zzzzzz", "1")], "there is no option `zzzzzz`"),
        (&[("rulers", "yes")], "`rulers` is true or false, not `yes`"),
        (&[("text-size", "big")], "`text_size` cannot be `big`"),
        (&[("tiling", "round")], "hex-centred"),
        (&[("cell", "8"), ("cell", "9")], "`cell` takes one value"),
    ] {
        let error = Settings::new(pairs.iter().copied()).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::Options);
        assert!(error.to_string().contains(words), "{error}");
        assert!(!error.to_string().contains("--"), "{error}");
    }
}

#[test]
fn each_declared_switch_and_choice_is_known_by_its_name() {
    let declarations = Settings::declarations();
    assert!(declarations.len() > 30);
    for declared in declarations {
        assert!(!declared.help.is_empty() && !declared.group.is_empty(), "{}", declared.name);
        let values = if declared.value.is_none() { vec!["false".into()] } else { declared.choices };
        for value in values {
            let mut pairs = vec![(declared.name.as_str(), value.as_str())];
            if declared.name != "puzzle" {
                pairs.push(("puzzle", "grid"));
            }
            assert!(Settings::new(pairs).is_ok(), "{} = {value}", declared.name);
        }
    }
}

#[test]
fn rows_are_taken_as_they_are() {
    let settings = Settings::new([("puzzle", "grid")]).unwrap();
    // In a file, the first row would be a header.
    let rows = [["2", "2"], ["5", "6"], ["7", "8"]];
    let data = Data::Rows(rows.iter().map(|row| row.map(String::from).to_vec()).collect());
    let whole = GridReader::new().rows(rows).unwrap().case(1).unwrap();
    let expected = Figure::new(&whole, &Options::new()).unwrap().hash();
    assert_eq!(settings.figure(&data).unwrap().hash(), expected);
    assert_eq!(settings.figure(&lines(&["22\n", "56\r\n", "78"])).unwrap().hash(), expected);
}

#[test]
fn several_cases_are_one_sheet_or_a_figure_each() {
    let (settings, data) = of_file(ROOMS, &[]);
    let input = gridfig::parse(ROOMS).unwrap();
    assert_eq!(settings.figure(&data).unwrap().case(), None);

    let figures = settings.figures(&data).unwrap();
    assert_eq!(figures.case_count(), input.cases().count());
    assert_eq!(figures.get(1).unwrap().hash(), figure(ROOMS, 2, &Options::new()).hash());
    assert!(figures.get(figures.len()).is_none());
}

#[test]
fn the_steps_of_one_case_are_a_filmstrip() {
    let (settings, data) = of_file(ROOMS, &[("steps", "true")]);
    assert_eq!(settings.figure(&data).err().unwrap().setting(), Some("case"));

    let (settings, data) = of_file(ROOMS, &[("steps", "true"), ("case", "1")]);
    let filmstrip = figure(ROOMS, 1, &Options::new().steps(true).sheet(true));
    assert_eq!(settings.figure(&data).unwrap().hash(), filmstrip.hash());

    let steps = settings.figures(&data).unwrap();
    assert_eq!(steps.get(0).unwrap().last_step() + 1, steps.len());
}

#[test]
fn an_error_names_its_file_and_a_figure_has_its_inputs_warnings() {
    let (settings, data) = of_file("1 3\nI?*\n0 0\n", &[("puzzle", "gears")]);
    let error = settings.figure(&data).err().unwrap();
    assert_eq!((error.file(), error.line()), (Some("given.in"), Some(2)));

    let (settings, data) = of_file("1 3\nI**\n0 0\nthe end\n", &[]);
    assert_eq!(settings.figure(&data).unwrap().warnings().len(), 1);

    let error = settings.figure(&Data::Nothing).err().unwrap();
    assert_eq!(error.message(), "there is no input to draw");
}
