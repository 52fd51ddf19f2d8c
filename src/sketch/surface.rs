//! What each cell of a window shows, and the layers that result.

use super::palette::{self, Spread};
use crate::diagram::{
    ByCell, Diagram, Field, Label, Layer, LegendEntry, Needs, Shot, Tiling, Tint,
};
use crate::input::Table;
use crate::input::plain::number;
use crate::theme::{Colour, Theme, colour};

/// A legend names this many contents.
const MAX_NAMED: usize = 24;

pub(super) fn is_empty(content: &str) -> bool {
    matches!(content, "." | "_" | " " | "")
}

pub(super) fn is_solid(content: &str) -> bool {
    content == "#"
}

fn tint(fill: Colour, field: &Field, theme: &Theme) -> Tint {
    let line = match field.tiling {
        Tiling::Square if fill == theme[colour::WALL] => theme[colour::WALL_LINE],
        Tiling::Square if fill == theme[colour::FLOOR] => theme[colour::FLOOR_LINE],
        Tiling::Square => fill.mixed(theme.ink_on(fill), 10),
        _ => theme[colour::RULE],
    };
    Tint { fill, line }
}

/// The colour that stands in for each content's text, and the legend that says which is which.
fn stand_ins(table: &Table, theme: &Theme, legend: &mut Vec<LegendEntry>) -> Vec<Option<Colour>> {
    let mut colours = vec![None; table.contents.len()];
    let (mut spread, mut names) = (Spread::EMPTY, Vec::new());
    for (index, content) in table.contents.iter().enumerate() {
        match number(content) {
            Some(number) => spread.add(number),
            None if is_empty(content) || is_solid(content) => {}
            None => names.push((content, index)),
        }
    }
    for (colour, content) in colours.iter_mut().zip(&table.contents) {
        *colour = number(content).map(|number| palette::ramp(spread.level(number), theme));
    }
    if !spread.is_empty() {
        legend.push(spread.legend_entry(0, ""));
    }
    names.sort_unstable();
    for (rank, &(name, index)) in names.iter().enumerate() {
        let colour = palette::distinct(rank, 85, theme);
        colours[index] = Some(colour);
        if rank < MAX_NAMED {
            legend.push(palette::cell_entry(1 + rank, name, colour));
        }
    }
    legend.iter_mut().for_each(|entry| entry.needs = Needs::Colours);
    colours
}

pub(super) fn diagram(table: &Table, field: &Field, shot: Shot, theme: &Theme) -> Diagram {
    let (mut diagram, window) = (Diagram::default(), shot.window);
    let mut colours = Vec::new();
    if !shot.legible.text {
        colours = stand_ins(table, theme, &mut diagram.legend);
    }
    let keys = window.map(|cell| match field.contains(cell) {
        true => 1 + table.cells[field.whole().index(cell)],
        false => 0,
    });
    let contents = ByCell::new(window, keys, |key| key as usize - 1);
    let floor = contents.map(|&index| {
        let own = if is_solid(&table.contents[index]) { colour::WALL } else { colour::FLOOR };
        Some(tint(colours.get(index).copied().flatten().unwrap_or(theme[own]), field, theme))
    });
    if field.tiling == Tiling::Square {
        let role = if window == field.whole() { colour::FRAME } else { colour::FLOOR_LINE };
        let inset = |cell: f64| -(cell / 36.0).round().max(1.0);
        diagram.ground.push(Layer::Plate { inset, colour: theme[role] });
    }
    diagram.ground.push(Layer::Floor(floor.clone()));
    if field.tiling == Tiling::Points {
        diagram.ground.push(Layer::Lines(floor));
    }
    let labels = contents.convert(|index| {
        let text = &table.contents[index];
        let backing = (field.tiling == Tiling::Points).then(|| theme[colour::FLOOR]);
        let is_shown = shot.legible.text && !is_empty(text) && !is_solid(text);
        is_shown.then(|| Label {
            text: text.clone(),
            colour: theme[colour::TEXT],
            size: None,
            backing,
        })
    });
    diagram.layers.push(Layer::Labels(labels));
    diagram
}
