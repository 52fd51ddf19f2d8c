//! Puts a figure's content into a scene, where its layout says.

use super::content::{Content, Panel};
use super::layout::Layout;
use crate::error::Warning;
use crate::geometry::Point;
use crate::grid::{Cell, VACANT};
use crate::phrase::quoted;
use crate::puzzle::{Number, Picture, Solution};
use crate::scene::{
    Badge, Canvas, Lattice, MIN_NUMBERED_CELL, Obstacles, Scene, highlight, neighbours,
};
use crate::theme::{Role, Word};

/// The scene, and what could not be drawn as asked. `frame` is the step of an animation.
pub(super) fn compose(
    content: &Content,
    layout: &Layout,
    frame: Option<usize>,
) -> (Scene, Vec<Warning>) {
    let style = &content.style;
    let (theme, middle) = (&style.theme, layout.width / 2.0);
    let mut canvas = Canvas::new(theme, &style.fonts);
    let mut widest_omitted = None;
    content.for_each_panel(|index, panel, solution| {
        let omitted = draw_panel(
            &mut canvas,
            content,
            layout,
            (index, panel),
            solution,
            frame.or(panel.step),
        );
        widest_omitted = widest_omitted.max(omitted);
    });
    canvas.paragraph(&layout.title.0, Point::new(middle, layout.title.1), theme[Role::Text]);
    canvas.paragraph(&layout.notes.0, Point::new(middle, layout.notes.1), theme[Role::Caption]);
    if let Some((legend, top)) = &layout.legend {
        let puzzle = content.puzzle();
        legend.draw(&mut canvas, Point::new(middle, *top), |word, size| match word {
            Word::Neighbour => neighbours::swatch(size, theme),
            Word::Wrong => highlight::claim('?', (size * 0.42).round() * 2.0, theme),
            _ => puzzle.swatch(word, size, layout.frames[0].lattice.cell, theme),
        });
    }

    let mut warnings = missing_glyphs(content, layout);
    warnings.extend(widest_omitted.map(|cell| {
        Warning::new(format!(
            "left out numbers that would be too small to read; --cell {cell} shows them all"
        ))
    }));
    let background = (!style.options.transparent).then(|| theme[Role::Paper]);
    (canvas.finish(layout.width as u32, layout.height as u32, background), warnings)
}

/// Returns the cell size that its numbers need, if some had to be left out.
fn draw_panel(
    canvas: &mut Canvas<'_>,
    content: &Content,
    layout: &Layout,
    (index, panel): (usize, &Panel),
    solution: &Solution,
    step: Option<usize>,
) -> Option<u32> {
    let (theme, options) = (canvas.theme, &content.style.options);
    let (slot, lattice) = (&layout.slots[index], layout.lattice(index));
    let frame = &layout.frames[slot.frame];
    let mut picture = Picture::new(solution, panel.window, content.stage(step));
    picture.draw(canvas, &lattice);
    frame.rulers.draw(canvas, slot.offset);

    let verdict = content.verdict(solution, step).unwrap_or_default();
    let mistakes =
        || verdict.mistakes().iter().filter(|mistake| panel.window.contains(mistake.cell()));
    if mistakes().next().is_some() {
        highlight::draw_wrong_frames(canvas, &lattice, mistakes().map(|mistake| mistake.cell()));
    }
    for &place in &options.neighbours {
        let grid = panel.case.grid();
        neighbours::draw(canvas, &lattice, options.cell_at(place), |cell| grid.at(cell) == VACANT);
    }
    for mark in &options.mark {
        let symbol = highlight::frame(lattice.tiling, lattice.cell, theme);
        canvas.stamp(symbol, lattice.centre(options.cell_at(mark.place)));
    }

    let mut obstacles = Obstacles::new(lattice.cell);
    let needed = draw_numbers(canvas, &picture, &lattice, &mut obstacles);
    let claims = mistakes().map(|mistake| (mistake.cell(), mistake.claimed()));
    highlight::draw_claims(canvas, &lattice, claims, &mut obstacles);
    let labelled = content.style.labels().into_iter().map(|(cell, _)| cell);
    let details = details_near(labelled, &picture, &lattice);
    frame.tags.draw(canvas, slot.offset, frame.bounds.moved(slot.offset), [&obstacles, &details]);
    let colour = theme[if panel.wrong { Role::Wrong } else { Role::Caption }];
    canvas.paragraph(&slot.caption.0, slot.caption.1, colour);
    needed
}

/// What the grid shows within a label's reach of some cells.
fn details_near(
    cells: impl Iterator<Item = Cell>,
    picture: &Picture<'_>,
    lattice: &Lattice,
) -> Obstacles {
    let mut details = Obstacles::new(lattice.cell);
    for Cell { row, column } in cells {
        for row in row.saturating_sub(1)..=row + 1 {
            let near = (column.saturating_sub(3)..=column + 3).map(|column| Cell::new(row, column));
            for cell in near.filter(|&cell| lattice.window.contains(cell)) {
                for detail in picture.details(cell) {
                    details.add(detail.scaled(lattice.cell).moved(lattice.centre(cell)));
                }
            }
        }
    }
    details
}

fn draw_numbers(
    canvas: &mut Canvas<'_>,
    picture: &Picture<'_>,
    lattice: &Lattice,
    obstacles: &mut Obstacles,
) -> Option<u32> {
    // The widest number left out of each sort: crossed once, and crossed twice.
    let mut omitted: [Option<Number>; 2] = [None, None];
    picture.numbers(lattice, |number| match badge(&number, lattice.cell) {
        Some(badge) => {
            let colours = number.roles.map(|role| canvas.theme[role]);
            obstacles.add(badge.draw(canvas, number.centre, colours));
        }
        None => {
            let widest = &mut omitted[usize::from(number.second.is_some())];
            let value = |number: &Number| number.second.unwrap_or(number.first);
            if widest.as_ref().is_none_or(|widest| value(widest) < value(&number)) {
                *widest = Some(number);
            }
        }
    });
    let needs = |number: &Number| {
        (lattice.cell as u32..).find(|&cell| badge(number, cell.into()).is_some())
    };
    omitted.iter().flatten().filter_map(needs).max()
}

fn badge(number: &Number, cell: f64) -> Option<Badge> {
    if cell < MIN_NUMBERED_CELL {
        return None;
    }
    let within =
        |lines: &[&str], width: f64| Badge::fitted(lines, number.diameter * cell, width * cell);
    let fitted = |lines: &[&str]| within(lines, number.max_width);
    let first = number.first.to_string();
    match number.second {
        None => fitted(&[&first]),
        Some(second) if second < 10 => {
            within(&[&format!("{first},{second}")], number.max_width * 1.25)
                .or_else(|| fitted(&[&first, &second.to_string()]))
        }
        Some(second) => fitted(&[&first, &second.to_string()]),
    }
}

fn missing_glyphs(content: &Content, layout: &Layout) -> Vec<Warning> {
    let style = &content.style;
    let title = content.title();
    let legend = layout
        .legend
        .iter()
        .flat_map(|(legend, _)| legend.keys())
        .map(|word| style.theme.word(word));
    let texts = (title.as_deref().into_iter())
        .chain(style.labels().into_iter().map(|(_, label)| label))
        .chain(content.panels.iter().filter_map(|panel| panel.caption.as_deref()))
        .chain(content.footnotes.iter().map(String::as_str))
        .chain(legend);
    let mut missing: Vec<char> = texts.flat_map(|text| style.fonts.missing(text)).collect();
    missing.sort_unstable();
    missing.dedup();
    let warn = |character| {
        Warning::new(format!("no font has {}; give one that does with --font", quoted(character)))
    };
    missing.into_iter().map(warn).collect()
}
