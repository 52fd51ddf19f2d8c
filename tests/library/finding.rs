//! Finding the grids in inputs of every usual form: right, or it says so.

use gridfig::{GridReader, Input};

use crate::dice::Dice;

/// A grid's first line, rows and columns.
type Found = (usize, usize, usize);

fn found(input: &Input) -> Vec<Found> {
    input.cases().map(|case| (case.line().unwrap(), case.rows(), case.columns())).collect()
}

const CELLS: [&[&str]; 9] = [
    &[".", ".", ".", "#"],
    &[".", ".", "#", "#", "S", "*", "o"],
    &["A", "B", "C", "D", "E", "L", "R", "S", "T", "U", "W"],
    &["L", "W", "W"],
    &["0", "1"],
    &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"],
    &["0 ", "1 ", "2 ", "3 ", "4 ", "5 "],
    &["-7 ", "0 ", "3 ", "12 ", "48 ", "100 ", "9 ", "65 "],
    &[". ", "# ", "o ", "X "],
];

/// How a problem's input is laid out. Each letter of `header` is a number, and `/` ends a line.
#[derive(Debug)]
struct Problem {
    cells: &'static [&'static str],
    header: &'static str,
    cases: &'static str,
    before: &'static str,
    after: &'static str,
    has_blank_lines: bool,
}

impl Problem {
    fn new(dice: &mut Dice) -> Self {
        let header = dice.pick(&[
            "RC", "RC", "RC", "RC", "CR", "RCK", "RCK", "RCKK", "KRC", "R/C", "N", "N", "NK", "R",
            "",
        ]);
        let extras = ["", "", "", "", "", "moves", "pair", "counted", "own count"];
        let extra = |dice: &mut Dice| match dice.pick(&extras) {
            "counted" if !header.contains('K') => "",
            extra => extra,
        };
        Self {
            cells: dice.pick(&CELLS),
            header,
            cases: dice.pick(&["one", "one", "one", "id", "count", "count", "zeros", "end"]),
            before: if dice.below(3) == 0 { extra(dice) } else { "" },
            after: extra(dice),
            has_blank_lines: header.is_empty() || dice.below(5) == 0,
        }
    }

    fn input(&self, dice: &mut Dice) -> (String, Vec<Found>) {
        let (mut lines, mut grids) = (Vec::new(), Vec::new());
        let count = if matches!(self.cases, "one" | "id") { 1 } else { 1 + dice.below(4) };
        match self.cases {
            "id" => lines.push(dice.below(20).to_string()),
            "count" => lines.push(count.to_string()),
            _ => {}
        }
        for _ in 0..count {
            self.add_case(dice, &mut lines, &mut grids);
        }
        if self.cases == "zeros" {
            let first_line = self.header.split('/').next().unwrap();
            lines.push(vec!["0"; first_line.len().max(1)].join(" "));
        }
        (lines.join("\n") + "\n", grids)
    }

    fn add_case(&self, dice: &mut Dice, lines: &mut Vec<String>, grids: &mut Vec<Found>) {
        let least = if self.header.contains('C') && dice.below(6) == 0 { 1 } else { 2 };
        let rows = least + dice.below(7);
        let columns = if self.header.contains('N') { rows } else { least + dice.below(8) };
        let others = 1 + dice.below(5);
        for line in self.header.split('/').filter(|line| !line.is_empty()) {
            let number = |letter| match letter {
                'R' | 'N' => rows.to_string(),
                'C' => columns.to_string(),
                _ => others.to_string(),
            };
            lines.push(Vec::from_iter(line.chars().map(number)).join(" "));
        }
        let add_extra = |extra: &str, dice: &mut Dice, lines: &mut Vec<String>| {
            let pairs = match extra {
                "pair" => 1,
                "counted" | "own count" => others,
                _ => 0,
            };
            if extra == "own count" {
                lines.push(others.to_string());
            }
            if extra == "moves" {
                let length = if dice.below(3) == 0 { columns.max(3) } else { 3 + dice.below(12) };
                lines.push((0..length).map(|_| dice.pick(&["U", "D", "L", "R"])).collect());
            }
            for _ in 0..pairs {
                lines.push(format!("{} {}", 1 + dice.below(rows), 1 + dice.below(columns)));
            }
        };
        add_extra(self.before, dice, lines);
        grids.push((lines.len() + 1, rows, columns));
        for _ in 0..rows {
            let row: String = (0..columns).map(|_| dice.pick(self.cells)).collect();
            lines.push(row.trim_end().to_owned());
        }
        add_extra(self.after, dice, lines);
        if self.has_blank_lines {
            lines.push(String::new());
        }
    }
}

#[test]
fn generated_inputs_are_read_right_or_with_a_warning() {
    const INPUTS: usize = 3000;
    let (mut dice, mut right, mut quiet, mut silent) = (Dice::new(2014), 0, 0, Vec::new());
    for _ in 0..INPUTS {
        let problem = Problem::new(&mut dice);
        let (text, expected) = problem.input(&mut dice);
        let Ok(input) = GridReader::new().parse(&text) else { continue };
        let is_quiet = input.warnings().is_empty();
        if found(&input) == expected {
            right += 1;
            quiet += usize::from(is_quiet);
        } else if is_quiet {
            let text = text.replace('\n', "|");
            silent.push(format!("{text}  gave {:?}, not {expected:?}", found(&input)));
        }
    }
    println!("{right} of {INPUTS} right, {quiet} of them without a warning");
    silent.sort_by_key(String::len);
    assert!(silent.is_empty(), "{} silently wrong:\n{}", silent.len(), silent.join("\n"));
    assert!(right * 10 >= INPUTS * 9 && quiet * 10 >= INPUTS * 8, "{right}, {quiet}");
}

#[test]
fn a_grid_with_a_row_missing_spare_or_short_is_never_read_in_silence() {
    let mut dice = Dice::new(2007);
    for _ in 0..1000 {
        let (rows, columns) = (4 + dice.below(6), 4 + dice.below(6));
        let cells = dice.pick(&CELLS);
        let mut grid: Vec<Vec<&str>> =
            (0..rows).map(|_| (0..columns).map(|_| dice.pick(cells)).collect()).collect();
        match dice.below(3) {
            0 => drop(grid.pop()),
            1 => grid.push(grid[0].clone()),
            _ => drop(grid[dice.below(rows)].pop()),
        }
        let lines = grid.iter().map(|row| row.concat().trim_end().to_owned() + "\n");
        let text = format!("{rows} {columns}\n{}", String::from_iter(lines));
        if let Ok(input) = GridReader::new().parse(&text) {
            assert!(!input.warnings().is_empty(), "{text} gave {:?}", found(&input));
        }
    }
}

#[test]
fn less_usual_inputs_are_read_without_a_warning() {
    for (text, expected) in [
        ("~~~L\n~~LL\n~~~~\n", &[(1, 3, 4)][..]),
        ("~~~\n2 2\n.#\n#.\n~~~\n", &[(3, 2, 2)]),
        ("Sample input 1\n```\n2x3\n.#.\n#..\n```\n", &[(4, 2, 3)]),
        ("2 2 3\nS..\n.#.\n\n##.\n..E\n\n0 0 0\n", &[(2, 2, 3), (5, 2, 3)]),
        ("2\nXO.\n.X.\nO.X\nX..\n.O.\n..X\n", &[(2, 3, 3), (5, 3, 3)]),
        ("1 2\n+-+-+\n|   |\n+-+-+\n", &[(2, 3, 5)]),
        ("2 3\n # \n#  \n", &[(2, 2, 3)]),
        ("3 4\nCATS\nODOG\nWXYZ\n2\nCAT\nCOW\n", &[(2, 3, 4)]),
        ("#####\n#.@.#\n#####\n\n<^^>v\n>>v<<\n", &[(1, 3, 5)]),
        ("Grid 01\n003\n900\n001\nGrid 02\n200\n060\n040\n", &[(2, 3, 3), (6, 3, 3)]),
        ("2 3\n\n.#.\n\n#..\n", &[(3, 2, 3)]),
        ("2 2\ne\u{301}a\n👍🏽b\n", &[(2, 2, 2)]),
        ("1;2;3\n4;5;6\n", &[(1, 2, 3)]),
        ("1,,3\n4,5,6\n", &[(1, 2, 3)]),
        ("5\n3 1 4 1 5\n", &[(2, 1, 5)]),
        ("2 3\n1 2 9\n3 4 9\n\n5 6 9\n7 8 9\n", &[(2, 2, 3), (5, 2, 3)]),
    ] {
        let input = GridReader::new().parse(text).unwrap();
        assert_eq!((&found(&input)[..], input.warnings()), (expected, &[][..]), "{text}");
    }
}

#[test]
fn any_text_is_read_or_refused_under_any_settings() {
    use gridfig::{Figures, Options, Split, Tiling};
    let pieces = [
        "\n", "\n", "\n", " ", ",", "1", "2", "3", "0", "#", ".", "é", "\u{200B}", "R", "\t", ";",
        "\"", "[", "]",
    ];
    let tilings = [Tiling::Square, Tiling::Points, Tiling::HexOdd, Tiling::HexCentred];
    let mut dice = Dice::new(1);
    for _ in 0..3000 {
        let text: String = (0..dice.below(40)).map(|_| dice.pick(&pieces)).collect();
        let reader = GridReader::new().tiling(dice.pick(&tilings));
        let reader = match dice.below(6) {
            0 => reader.lines([1 + dice.below(3)..=usize::MAX]),
            1 => reader.header(dice.pick(&["R C", "N", "_", "_ R", "C"])),
            2 => reader.split(dice.pick(&[Split::Chars, Split::Words])),
            _ => reader,
        };
        let Ok(input) = reader.parse(&text) else { continue };
        for figure in Figures::new(&input, &Options::new().cell(8).rulers(true)).unwrap().iter() {
            assert_eq!(figure.hash().len(), 64);
        }
    }
}
