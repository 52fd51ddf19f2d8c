//! Seeded random grids, and naive models of both puzzles that share nothing with the solvers.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use gridfig::Position;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub type Grid = Vec<Vec<u8>>;

pub fn for_all<T: Debug>(cases: u32, values: impl Strategy<Value = T>, test: impl Fn(T)) {
    let rng_seed = RngSeed::Fixed(2014);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

fn grids(sides: std::ops::Range<usize>, mixes: &[&'static str]) -> BoxedStrategy<Grid> {
    (sides.clone(), sides, select(mixes.to_vec()))
        .prop_flat_map(|(rows, columns, mix)| vec(vec(select(mix.as_bytes()), columns), rows))
        .boxed()
}

pub fn engines() -> BoxedStrategy<Grid> {
    grids(1..9, &[".*I", "........*******I", "..........***************I", "...**"])
}

pub fn rooms() -> impl Strategy<Value = Grid> {
    let filled = grids(3..11, &[r"..../\", r"/\", r"......//\\x"]);
    (filled, 0..4usize, 0..100usize).prop_map(|(mut grid, side, offset)| {
        let (bottom, right) = (grid.len() - 1, grid[0].len() - 1);
        for row in &mut grid {
            (row[0], row[right]) = (b'x', b'x');
        }
        grid[0].fill(b'x');
        grid[bottom].fill(b'x');
        let (row, column) = (1 + offset % (bottom - 1), 1 + offset % (right - 1));
        let (row, column) = [(0, column), (bottom, column), (row, 0), (row, right)][side];
        grid[row][column] = b'*';
        grid
    })
}

pub fn positions(grid: &Grid) -> impl Iterator<Item = Position> + '_ {
    (1..=grid.len()).flat_map(|row| (1..=grid[0].len()).map(move |column| Position { row, column }))
}

pub fn at(grid: &Grid, position: Position) -> u8 {
    grid[position.row - 1][position.column - 1]
}

pub fn lines(grid: &Grid) -> String {
    grid.iter().map(|row| format!("{}\n", String::from_utf8_lossy(row))).collect()
}

pub fn text(grid: &Grid) -> String {
    let (rows, columns) = (grid.len(), grid[0].len());
    let [first, second] = if grid[0][0] == b'x' { [columns, rows] } else { [rows, columns] };
    format!("{first} {second}\n{}0 0\n", lines(grid))
}

/// Every cell from the entry to the exit. Each cell joins its four sides in pairs, and the beam
/// is the chain of joins, so this model has no headings.
pub fn naive_beam(room: &Grid) -> Vec<Position> {
    const SIDES: &str = "NESW";
    let mut cell = positions(room).find(|&cell| at(room, cell) == b'*').unwrap();
    let inward = [cell.row == room.len(), cell.column == 1, cell.row == 1, true];
    let mut leaves_by = inward.iter().position(|&is_inward| is_inward).unwrap();
    let mut path = vec![cell];
    loop {
        cell.row = cell.row + usize::from(leaves_by == 2) - usize::from(leaves_by == 0);
        cell.column = cell.column + usize::from(leaves_by == 1) - usize::from(leaves_by == 3);
        path.push(cell);
        let joins = match at(room, cell) {
            b'.' => "NSEW",
            b'/' => "NWSE",
            b'\\' => "NESW",
            _ => return path,
        };
        let enters_by = SIDES.as_bytes()[(leaves_by + 2) % 4] as char;
        let other_end = joins.as_bytes()[joins.find(enters_by).unwrap() ^ 1] as char;
        leaves_by = SIDES.find(other_end).unwrap();
    }
}

/// By geometry: two centres are one diameter apart.
pub fn mesh(a: Position, b: Position) -> bool {
    let halves = (2 * a.column + a.row).abs_diff(2 * b.column + b.row);
    halves.pow(2) + 3 * a.row.abs_diff(b.row).pow(2) == 4
}

/// For each gear, the shortest even and the shortest odd walk from a starter, found by trying
/// every length in turn.
pub fn naive_walks(engine: &Grid) -> BTreeMap<Position, [Option<usize>; 2]> {
    let gears: Vec<Position> = positions(engine).filter(|&cell| at(engine, cell) != b'.').collect();
    let mut shortest: BTreeMap<_, _> = gears.iter().map(|&gear| (gear, [None; 2])).collect();
    let mut ends: BTreeSet<_> = gears.iter().copied().filter(|&g| at(engine, g) == b'I').collect();
    for length in 0..=2 * gears.len() {
        for end in &ends {
            shortest.get_mut(end).unwrap()[length % 2].get_or_insert(length);
        }
        ends = gears.iter().copied().filter(|&g| ends.iter().any(|&end| mesh(g, end))).collect();
    }
    shortest
}

pub fn naive_states(engine: &Grid) -> Grid {
    let mut states = engine.clone();
    for (gear, walks) in naive_walks(engine) {
        states[gear.row - 1][gear.column - 1] = match walks {
            [None, None] => b'F',
            [Some(_), None] => b'(',
            [None, Some(_)] => b')',
            _ => b'B',
        };
    }
    states
}
