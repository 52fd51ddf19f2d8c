//! Both solvers against the judges and against naive models.

use gridfig::{GroupState, Position};

use crate::grids::*;
use crate::support::*;

#[test]
fn the_samples_give_the_judges_output() {
    assert_eq!(answer(FUNHOUSE), include_str!("../../examples/funhouse.ans"));
    assert_eq!(answer(GEARS), include_str!("../../examples/gears.ans"));
}

#[test]
fn rows_of_gears_follow_the_rules() {
    for (row, states) in [("I", "("), ("II", "BB"), ("I*I", "()("), ("I**I**", "BBBBBB")] {
        assert_eq!(answer(row), format!("\n{states}\n"));
    }
    assert_eq!(answer("**\n*.\n"), "\nFF\nF.\n", "an odd cycle without a starter is free");
}

#[test]
fn the_beam_agrees_with_a_naive_model() {
    for_all(400, rooms(), |mut room| {
        let (path, solution) = (naive_beam(&room), case(&text(&room), 1).solve());
        let (beam, exit) = (solution.beam().unwrap(), path[path.len() - 1]);
        assert_eq!((beam.entry(), beam.exit()), (path[0], exit));
        let mirrors = path.iter().copied().filter(|&cell| br"/\".contains(&at(&room, cell)));
        assert!(beam.bounces().eq(mirrors));
        room[exit.row - 1][exit.column - 1] = b'&';
        assert_eq!(solution.to_string(), format!("HOUSE 1\n{}", lines(&room)));
    });
}

#[test]
fn a_reversed_beam_returns_to_the_entry() {
    for_all(400, rooms(), |mut room| {
        let (rows, columns) = (room.len(), room[0].len());
        for cell in room[1..rows - 1].iter_mut().flat_map(|row| &mut row[1..columns - 1]) {
            // An inner wall cannot become an entry.
            *cell = if *cell == b'x' { b'.' } else { *cell };
        }
        let there = case(&text(&room), 1).solve().beam().unwrap().clone();
        for (Position { row, column }, cell) in [(there.entry(), b'x'), (there.exit(), b'*')] {
            room[row - 1][column - 1] = cell;
        }
        let back = case(&text(&room), 1).solve().beam().unwrap().clone();
        assert_eq!(back.exit(), there.entry());
        assert!(back.bounces().eq(Vec::from_iter(there.bounces()).into_iter().rev()));
    });
}

#[test]
fn gear_states_agree_with_a_naive_model() {
    for_all(400, engines(), |engine| {
        assert_eq!(answer(text(&engine)), format!("\n{}", lines(&naive_states(&engine))));
    });
}

#[test]
fn every_proof_is_a_shortest_odd_walk_between_starters() {
    for_all(400, engines(), |engine| {
        let (shortest, solution) = (naive_walks(&engine), case(&text(&engine), 1).solve());
        let mut seen = 0;
        for group in solution.drive().unwrap().groups() {
            seen += group.gears().count();
            let least = group.starters().filter_map(|starter| shortest[&starter][1]).min();
            assert_eq!(group.state() == GroupState::Blocked, least.is_some());
            assert_eq!(group.walk().map(|walk| walk.len() - 1), least);
            let Some(walk) = group.walk() else { continue };
            assert!(walk.windows(2).all(|pair| mesh(pair[0], pair[1])));
            assert!(walk.iter().all(|&step| group.gears().any(|gear| gear == step)));
            assert_eq!([walk[0], walk[walk.len() - 1]].map(|end| at(&engine, end)), [b'I'; 2]);
        }
        assert_eq!(seen, shortest.len(), "each gear is in one group");
    });
}

#[test]
fn a_long_snake_needs_no_deep_stack() {
    let mut snake = vec![vec![b'*'; 600]; 599];
    for (index, row) in snake.iter_mut().enumerate().skip(1).step_by(2) {
        row.fill(b'.');
        row[if index % 4 == 1 { 599 } else { 0 }] = b'*';
    }
    snake[598][0] = b'I';
    let solution = case(&text(&snake), 1).solve();
    let groups: Vec<_> = solution.drive().unwrap().groups().collect();
    assert_eq!((groups.len(), groups[0].gears().count()), (1, 300 * 600 + 299));
}
