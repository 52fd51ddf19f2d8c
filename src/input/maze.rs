//! Finds the mazes that a text draws with `+--+` and `|`, as cells and thin walls.

use std::ops::RangeInclusive;

use super::binary::refuse_binary;
use super::line::{Line, Lines};
use super::plain::{for_each_character, is_one_character};
use super::table::{EMPTY, Split, Table, check_size};
use crate::model::{Error, Heading, Result, Setting, message};

pub(crate) struct Maze {
    pub table: Table,
    /// They count from 1.
    pub lines: RangeInclusive<usize>,
}

/// Whether a line looks like the top or the bottom of a row of a maze.
pub(crate) fn is_wall_line(line: Line<'_>) -> bool {
    let text = line.trimmed();
    let is_wall_part = |next: char| next == '+' || next == '-' || next.is_whitespace();
    text.len() > 2 && text.starts_with('+') && text.ends_with('+') && text.chars().all(is_wall_part)
}

/// Every maze of a text, or of some of its lines. There is at least one.
pub(crate) fn find(text: &str, within: Option<&[RangeInclusive<usize>]>) -> Result<Vec<Maze>> {
    refuse_binary(text)?;
    let mut mazes = Vec::new();
    for numbers in within.unwrap_or(&[1..=usize::MAX]) {
        let lines: Vec<Line<'_>> =
            Lines::new(text).filter(|line| numbers.contains(&line.number)).collect();
        let mut rest = &lines[..];
        while let Some(top) = rest.iter().position(|&line| is_wall_line(line)) {
            let (drawing, after) = rest[top..].split_at(drawing_length(&rest[top..]));
            refuse_stray_row(rest[..top].last(), "over")?;
            refuse_stray_row(after.first(), "under")?;
            if drawing.len() > 1 {
                mazes.push(read_maze(drawing)?);
            }
            rest = after;
        }
    }
    if mazes.is_empty() {
        let help = message!("for a grid of characters, leave ", Setting::Split, " out");
        return Err(Error::input("the file has no maze drawn with +--+ and |").with_help(help));
    }
    Ok(mazes)
}

/// How many lines belong to the maze whose top is the first of them.
fn drawing_length(lines: &[Line<'_>]) -> usize {
    let mut length = 1;
    while let [above, row, below, ..] = lines[length - 1..]
        && is_wall_line(below)
        && !is_wall_line(row)
    {
        // A row that is open at both ends may have no `|`. Nor has the line between two mazes.
        let is_between_mazes = !row.text.contains('|')
            && (above.trimmed().len() != below.trimmed().len()
                || (is_border(above) && is_border(below)));
        if is_between_mazes {
            break;
        }
        length += 2;
    }
    length
}

/// Whether a wall line has at most one opening, and more wall than that.
fn is_border(line: Line<'_>) -> bool {
    let stretches = || line.trimmed().trim_matches('+').split('+');
    let openings = stretches().filter(|stretch| !stretch.contains('-')).count();
    openings <= 1 && openings < stretches().count()
}

/// Refuses a line beside a maze that looks like one more of its rows. `side` is what it lacks.
fn refuse_stray_row(line: Option<&Line<'_>>, side: &str) -> Result<()> {
    let Some(row) = line.filter(|line| line.text.contains('|')) else { return Ok(()) };
    let error = row.error(format!("this row of the maze has no wall line {side} it"));
    Err(error.with_help("each row takes one line, between two that have only +, - and spaces"))
}

fn characters(line: Line<'_>) -> Vec<&str> {
    let mut characters = Vec::new();
    for_each_character(line.text, |character| characters.push(character));
    characters
}

/// The characters strictly between two posts, without the spaces round them.
fn between(line: &[&str], posts: &[usize]) -> String {
    let inside = line.iter().take(posts[1]).skip(posts[0] + 1);
    inside.copied().collect::<String>().trim().to_owned()
}

/// The columns of the text in which any wall line has a `+`.
fn posts(drawing: &[Line<'_>]) -> Vec<usize> {
    let mut is_post = Vec::new();
    for &line in drawing.iter().step_by(2) {
        let characters = characters(line);
        is_post.resize(is_post.len().max(characters.len()), false);
        for (is_post, character) in is_post.iter_mut().zip(characters) {
            *is_post |= character == "+";
        }
    }
    (0..is_post.len()).filter(|&column| is_post[column]).collect()
}

/// Refuses a row that is out of line with the posts, as its cells would be guesses.
fn check_row(line: Line<'_>, row: &[&str], posts: &[usize]) -> Result<()> {
    for (column, &character) in row.iter().enumerate() {
        let is_at_post = posts.binary_search(&column).is_ok();
        let is_in_cell = !is_at_post && (posts[0]..posts[posts.len() - 1]).contains(&column);
        let cause = match character {
            "|" if !is_at_post => "this wall is not in line with a + of the maze",
            "|" | " " => continue,
            _ if !is_in_cell => "this stands in no cell of the maze",
            _ => continue,
        };
        let offset = character.as_ptr().addr() - line.text.as_ptr().addr();
        let help = "walls stand under a +, and what a cell holds between two";
        return Err(line.error_at(offset, cause).with_help(help));
    }
    Ok(())
}

/// `drawing` has wall lines and rows in turn, with a wall line at each end.
fn read_maze(drawing: &[Line<'_>]) -> Result<Maze> {
    let posts = posts(drawing);
    let rows = drawing.len() / 2;
    let columns = posts.len() - 1;
    let top = drawing[0];
    check_size(rows, columns).map_err(|error| error.at(top.number, top.text, top.start()))?;
    let mut builder = Table::builder(rows, columns);
    let mut walls = Vec::new();
    for lines in drawing.windows(3).step_by(2) {
        let [above, row, below] = [lines[0], lines[1], lines[2]].map(characters);
        check_row(lines[1], &row, &posts)?;
        for pair in posts.windows(2) {
            let sides = [
                (Heading::North, between(&above, pair).contains('-')),
                (Heading::South, between(&below, pair).contains('-')),
                (Heading::West, row.get(pair[0]) == Some(&"|")),
                (Heading::East, row.get(pair[1]) == Some(&"|")),
            ];
            walls.push(sides.iter().map(|&(side, is_wall)| u8::from(is_wall) << side as u8).sum());
            let content = between(&row, pair);
            builder.push(if content.is_empty() { EMPTY.to_owned() } else { content });
        }
        builder.end_row();
    }
    let table = builder.finish(Split::Chars);
    let has_words = table.contents.iter().any(|content| !is_one_character(content));
    let table =
        Table { split: if has_words { Split::Words } else { Split::Chars }, walls, ..table };
    Ok(Maze { table, lines: top.number..=drawing[drawing.len() - 1].number })
}
