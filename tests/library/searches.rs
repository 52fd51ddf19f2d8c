//! The searches against naive models, which know only where the cells' centres are drawn.

use std::collections::BTreeMap;

use gridfig::{Figure, GridReader, Input, Options, Position, Sketch, Tiling};

use crate::dice::Dice;

pub const TILINGS: [Tiling; 7] = [
    Tiling::Square,
    Tiling::Points,
    Tiling::Hex,
    Tiling::HexLeft,
    Tiling::HexOdd,
    Tiling::HexEven,
    Tiling::HexCentred,
];
const CELL: u32 = 16;

struct World {
    input: Input,
    rows: Vec<Vec<char>>,
    centres: BTreeMap<Position, [f64; 2]>,
    /// `diagonal`, or nothing.
    word: &'static str,
    reach: f64,
}

fn place(cell: &Position) -> String {
    format!("{},{}", cell.row, cell.column)
}

impl World {
    fn new(tiling: Tiling, contents: &[char], dice: &mut Dice) -> Self {
        let (height, width) = (2 + dice.below(3), 3 + dice.below(2));
        let length =
            |row: usize| if tiling == Tiling::HexCentred { width - row % 2 } else { width };
        let rows: Vec<Vec<char>> = (0..height)
            .map(|row| (0..length(row)).map(|_| dice.pick(contents)).collect())
            .collect();
        let input = GridReader::new().tiling(tiling).rows(&rows).unwrap();
        let figure = Figure::new(&input.case(1).unwrap(), &Options::new().cell(CELL)).unwrap();
        let cells =
            (1..=height).flat_map(|row| (1..=width).map(move |column| Position { row, column }));
        let centres = cells.filter_map(|cell| Some((cell, figure.centre(cell)?))).collect();
        let word = dice.pick(&["", "diagonal"]);
        Self {
            input,
            rows,
            centres,
            word,
            reach: f64::from(CELL) * if word.is_empty() { 1.1 } else { 1.5 },
        }
    }

    fn at(&self, cell: Position) -> char {
        self.rows[cell.row - 1][cell.column - 1]
    }

    fn holding(&self, content: char) -> Vec<Position> {
        self.centres.keys().copied().filter(|&cell| self.at(cell) == content).collect()
    }

    fn step(&self, from: Position, to: Position) -> [f64; 2] {
        [0, 1].map(|axis| self.centres[&to][axis] - self.centres[&from][axis])
    }

    fn touch(&self, a: Position, b: Position) -> bool {
        let [x, y] = self.step(a, b);
        a != b && (x * x + y * y).sqrt() < self.reach
    }

    /// Relaxes every pair of cells until nothing changes.
    fn distances(
        &self,
        starts: &[Position],
        is_open: impl Fn(char) -> bool,
    ) -> BTreeMap<Position, usize> {
        let mut distances = BTreeMap::from_iter(starts.iter().map(|&start| (start, 0)));
        for _ in 0..self.centres.len() {
            for &to in self.centres.keys().filter(|&&cell| is_open(self.at(cell))) {
                let near = distances.iter().filter(|(from, _)| self.touch(**from, to));
                if let Some(least) = near.map(|(_, distance)| distance + 1).min() {
                    let known = distances.entry(to).or_insert(least);
                    *known = least.min(*known);
                }
            }
        }
        distances
    }

    fn hash(&self, sketch: &str) -> String {
        let options = Options::new().cell(CELL).sketch(&Sketch::parse(sketch).unwrap());
        Figure::new(&self.input.case(1).unwrap(), &options).unwrap().hash()
    }
}

fn for_worlds(contents: &[char], test: impl Fn(&World)) {
    let mut dice = Dice::new(2014);
    for tiling in TILINGS {
        for _ in 0..12 {
            test(&World::new(tiling, contents, &mut dice));
        }
    }
}

#[test]
fn distances_draw_the_table_of_a_naive_search() {
    for_worlds(&['.', '.', '.', '.', '.', '#', '#', 'S', 'o'], |world| {
        let distances = world.distances(&world.holding('S'), |content| !"#o".contains(content));
        let mut table = vec![String::new(); world.rows.len()];
        for cell in world.centres.keys() {
            table[cell.row - 1] +=
                &distances.get(cell).map_or(". ".to_owned(), |it| format!("{it} "));
        }
        let values = format!("values \"{}\" heat", table.join("\" \""));
        let searched = format!("distances @S avoid=@o heat {}", world.word);
        assert_eq!(world.hash(&searched), world.hash(&values), "{:?} {searched}", world.rows);
    });
}

#[test]
fn a_route_is_the_path_of_a_shortest_way_with_the_fewest_turns() {
    for_worlds(&['.', '.', '.', '.', '.', '.', '.', '#', '#'], |world| {
        let open = world.holding('.');
        let [start, .., goal] = open[..] else { return };
        let distances = world.distances(&[goal], |content| content != '#');
        let mut ways = Vec::from_iter(distances.contains_key(&start).then(|| vec![start]));
        for left in (0..distances.get(&start).copied().unwrap_or(0)).rev() {
            let mut longer = Vec::new();
            for way in &ways {
                let nearer = distances
                    .iter()
                    .filter(|(cell, it)| **it == left && world.touch(way[way.len() - 1], **cell));
                longer.extend(nearer.map(|(&cell, _)| [&way[..], &[cell]].concat()));
            }
            ways = longer;
        }
        let turns = |way: &Vec<Position>| {
            way.windows(3).filter(|it| world.step(it[0], it[1]) != world.step(it[1], it[2])).count()
        };
        let fewest = ways.iter().map(turns).min();
        let best = ways.iter().filter(|way| Some(turns(way)) == fewest);
        let mut paths = Vec::from_iter(
            best.map(|way| format!("path {}", Vec::from_iter(way.iter().map(place)).join(" "))),
        );
        paths.extend(ways.is_empty().then(String::new));
        let route = world.hash(&format!("route {} {} {}", place(&start), place(&goal), world.word));
        assert!(paths.iter().any(|path| world.hash(path) == route), "{:?} {paths:?}", world.rows);
    });
}

#[test]
fn regions_are_the_numbered_pieces_of_a_naive_flood() {
    for_worlds(&['.', '.', '.', '_', '_'], |world| {
        let (mut left, mut pieces) = (world.holding('_'), String::new());
        for number in 1.. {
            let Some(&first) = left.first() else { break };
            let group = world.distances(&[first], |content| content == '_');
            left.retain(|cell| !group.contains_key(cell));
            let places = Vec::from_iter(group.keys().map(place)).join(" ");
            pieces += &format!("piece {places} green\ntext {} \"{number}\"\n", place(&first));
        }
        let regions = format!("regions @_ numbered green {}", world.word);
        assert_eq!(world.hash(&regions), world.hash(&pieces), "{:?}", world.rows);
    });
}

#[test]
fn a_beam_lights_the_cells_that_a_naive_walk_does() {
    const LIT: [u8; 4] = [0xff, 0xf0, 0xdc, 255];
    let mut dice = Dice::new(7);
    for _ in 0..60 {
        let mut world =
            World::new(Tiling::Square, &['.', '.', '.', '/', '\\', '|', '-', '#'], &mut dice);
        world.rows[0][0] = '.';
        let mut rays = vec![(1usize, 1usize, 0isize, 1isize)];
        let mut done = 0;
        while let Some(&(row, column, down, right)) = rays.get(done) {
            done += 1;
            let ways = match world.at(Position { row, column }) {
                '/' => vec![(-right, -down)],
                '\\' => vec![(right, down)],
                '|' if down == 0 => vec![(1, 0), (-1, 0)],
                '-' if right == 0 => vec![(0, 1), (0, -1)],
                _ => vec![(down, right)],
            };
            for (down, right) in ways {
                let next = Position {
                    row: row.wrapping_add_signed(down),
                    column: column.wrapping_add_signed(right),
                };
                let ray = (next.row, next.column, down, right);
                if world.centres.contains_key(&next)
                    && world.at(next) != '#'
                    && !rays.contains(&ray)
                {
                    rays.push(ray);
                }
            }
        }
        let case = GridReader::new().rows(&world.rows).unwrap().case(1).unwrap();
        let figure =
            Figure::new(&case, &Options::new().cell(40).add_line("beam 1,1 right")).unwrap();
        let image = figure.to_image();
        for &cell in world.centres.keys() {
            let [x, y] = figure.centre(cell).unwrap();
            let is_lit = rays.iter().any(|ray| (ray.0, ray.1) == (cell.row, cell.column));
            assert_eq!(
                image[(x as u32 + 18, y as u32 + 9)].0 == LIT,
                is_lit,
                "{:?} {cell}",
                world.rows
            );
        }
    }
}
