//! Series of grids, mazes of thin walls, counted moves, weighted searches and picked steps.

use gridfig::{Figures, GridReader, Options, Split};

use crate::dice::Dice;

fn drawn(reader: GridReader, text: &str, options: Options) -> gridfig::Result<Vec<String>> {
    let options = options.cell(24);
    let figures = Figures::new(&reader.parse_for(text, &options)?, &options)?;
    Ok(figures.iter().map(|figure| figure.hash()).collect())
}

fn sketched(sketch: &str) -> Vec<String> {
    drawn(GridReader::new(), "", Options::new().add_line(sketch).steps(true)).unwrap()
}

#[test]
fn a_files_grids_are_the_steps_of_one_case() {
    let frames = || GridReader::new().frames(true);
    let text = "1 2\n3 4\n\n5 6\n7 9\n";
    let steps = Options::new().steps(true).add_line("fill all heat\nstep\ncaption later");
    let written = "grid \"1 2\" \"3 4\"\nfill all heat\nstep\ncells \"5 6\" \"7 9\"\ncaption later";
    assert_eq!(drawn(frames().lines([1..=2, 4..=5]), text, steps).unwrap(), sketched(written));

    let growing = "#..\n...\n\n#...\n.#..\n..#.\n";
    let written = "grid 3,4\nblock 1,1\nstep\nblock 2,2 3,3";
    assert_eq!(drawn(frames(), growing, Options::new().steps(true)).unwrap(), sketched(written));
    let warnings = frames().parse(growing).unwrap().warnings().to_vec();
    assert!(warnings.iter().any(|warning| warning.to_string().contains("end in empty cells")));
}

#[test]
fn a_drawn_maze_is_cells_and_thin_walls() {
    let walls = || GridReader::new().split(Split::Walls);
    let written = sketched(
        "grid \"S.\" \".G\"\nwall 1,* top\nwall 1,1 2,* bottom\nwall 1,1 left\nwall *,2 right\nroute @S @G",
    );
    for text in [
        "+--+--+\n|S    |\n+--+  +\n    G |\n+--+--+\n",
        "2 2\r\n  +-+-+\r\n  |S  |  \r\n  +-+ +\r\n     G|\r\n  +-+-+",
    ] {
        assert_eq!(drawn(walls(), text, Options::new().add_line("route @S @G")).unwrap(), written);
    }
    let two = walls().parse("+-+-+\n| | |\n+-+-+\n\n+-+-+\n|   |\n+ +-+\n\n+ + +\n").unwrap();
    assert_eq!(
        two.cases().map(|case| (case.rows(), case.line())).collect::<Vec<_>>(),
        [(1, Some(1)), (2, Some(5))]
    );
    for (text, told) in [
        ("S.#\n..G", "no maze"),
        ("+--+\n| |\n+--+", "not in line"),
        ("+--+\n|  G\n+--+", "in no cell"),
        ("+--+\n|  |\n+--+\n|  |", "no wall line under"),
        ("+S-+\n|  |\n+--+\n|  |\n+--+", "no wall line over"),
    ] {
        assert!(walls().parse(text).unwrap_err().message().contains(told), "{text}");
    }
}

#[test]
fn moves_take_counts_and_other_keys() {
    let walk = |moves: &str| sketched(&format!("grid 4,12\npath 3,1 {moves}"));
    let plain = walk("moves=RRRRRRRRRRUUL");
    for moves in [
        "moves=R10U2D0L",
        "moves=\"r 10, u 2, l\"",
        "moves=H10uuV keys=UNVH",
        "keys=8246 moves=6666666666884",
    ] {
        assert_eq!(walk(moves), plain, "{moves}");
    }
    for (words, told) in [
        ("moves=R99999999999999999999999", "move 3 leads"),
        ("moves=4R", "no move"),
        ("moves=R keys=UNVH", "no move"),
        ("moves=R keys=UUDD", "four different"),
        ("keys=UNVH", "without moves="),
    ] {
        let options = Options::new().add_line(format!("grid 2,2\npath 1,1 {words}"));
        assert!(
            drawn(GridReader::new(), "", options).unwrap_err().message().contains(told),
            "{words}"
        );
    }
}

/// Relaxes every move until nothing changes.
fn cheapest(weights: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut costs = vec![vec![usize::MAX; weights[0].len()]; weights.len()];
    costs[0][0] = 0;
    for _ in 0..weights.len() * weights[0].len() {
        for (row, column) in (0..weights.len())
            .flat_map(|row| (0..weights[0].len()).map(move |column| (row, column)))
        {
            let around = [
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ];
            let nearest =
                around.iter().filter_map(|&(row, column)| costs.get(row)?.get(column)).min();
            costs[row][column] =
                costs[row][column].min(nearest.unwrap().saturating_add(weights[row][column]));
        }
    }
    costs
}

#[test]
fn a_weighted_search_pays_for_each_cell_that_it_enters() {
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        let weights: Vec<Vec<usize>> =
            (0..4).map(|_| (0..5).map(|_| dice.below(5)).collect()).collect();
        let given = Options::new().table("t", &weights).table("cheapest", cheapest(&weights));
        let with = |line: &str| {
            drawn(GridReader::new(), "", given.clone().add_line(format!("grid {{t}}\n{line}")))
                .unwrap()
        };
        assert_eq!(with("distances 1,1 weighted heat"), with("values {cheapest} heat"));
    }
    let grid = "grid \"S 9 G\" \"0.1 0.2 0\"\n";
    assert_eq!(
        sketched(&format!("{grid}route @S @G weighted")),
        sketched(&format!("{grid}path 1,1 moves=DRRU"))
    );
    let table = "values \"0 9 1.3\" \"0.1 0.3 0.3\"";
    assert_eq!(
        sketched(&format!("{grid}distances @S weighted")),
        sketched(&format!("{grid}{table}"))
    );
    assert_eq!(sketched(&format!("{grid}distances @S weighted grow")).len(), 5);
    let negative = Options::new().add_line("grid \"1 -2\"\nroute 1,1 1,2 weighted");
    assert!(drawn(GridReader::new(), "", negative).unwrap_err().message().contains("1,2 holds -2"));
}

#[test]
fn the_limit_on_steps_counts_those_that_are_drawn() {
    let steps = |options: Options| -> gridfig::Result<Vec<usize>> {
        let options = options.add_line("grid 1,1\ntext 1,1 {k} for k=0..2500 grow once");
        let figures = Figures::new(&GridReader::new().parse_for("", &options)?, &options)?;
        Ok(figures.iter().filter_map(|figure| figure.step()).collect())
    };
    assert_eq!(steps(Options::new().every(1000)).unwrap(), [0, 1000, 2000, 2500]);
    assert_eq!(steps(Options::new().only_steps(10..=15).every(4)).unwrap(), [10, 14, 15]);
    assert_eq!(steps(Options::new().last_step()).unwrap(), [2500]);
    assert!(steps(Options::new().every(2)).unwrap_err().help().unwrap().contains("`every`"));
    assert!(steps(Options::new().every(0)).is_err());
}
