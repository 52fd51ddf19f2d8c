//! Every verb of a grid: the words that it takes, and the action that it makes of them.

use super::action::{Action, Edit, Joining};
use super::arguments::{Arguments, Unfit};
use crate::diagram::Course;

use super::grammar::Param::{
    Arrow, Auto, Avoid, Brace, Checker, Closed, Colour, Curved, Dashed, Diagonal, Equal, Except,
    Grow, Heat, Label, Line, Numbered, Once, Opacity, Sharp, Size, Weighted, Width,
};
use super::grammar::{BareWords, Grammar, ManyPlaces, PlaceCount};
use super::styles::{PathStyle, RegionsStyle};

use crate::model::SideName;

#[derive(Clone, Copy)]
pub(super) struct Verb {
    pub grammar: Grammar,
    /// The line has as many places as the grammar asks for.
    pub action: fn(&mut Arguments) -> Result<Action, Unfit>,
}

/// What a verb's grammar has unless it says otherwise.
pub(super) const USUAL: Grammar = Grammar {
    name: "",
    example: "",
    params: &[],
    places: PlaceCount::OneOrMore,
    bare_words: BareWords::Nothing,
    has_released_text: false,
    sides: &[],
    is_on_cells: true,
    may_leave_grid: false,
    spares_solids: false,
    covers_grid: false,
    many_places: ManyPlaces::Other,
};

/// An error lists the verbs in this order.
pub(super) static VERBS: &[Verb] = &[
    Verb {
        grammar: Grammar {
            name: "fill",
            example: "fill 1,1:2,3 blue",
            params: &[Colour, Auto, Heat, Checker, Opacity, Label, Except, Once],
            may_leave_grid: true,
            spares_solids: true,
            many_places: ManyPlaces::EachAlone,
            ..USUAL
        },
        action: |line| {
            Ok(Action::Fill {
                cells: line.take_places(),
                filling: line.filling()?,
                opacity: line.opacity.unwrap_or_default(),
            })
        },
    },
    Verb {
        grammar: Grammar {
            name: "block",
            example: "block 2,3",
            params: &[Label, Except, Once],
            many_places: ManyPlaces::EachAlone,
            ..USUAL
        },
        action: |line| Ok(Action::Edit(Edit::Block { cells: line.take_places() })),
    },
    Verb {
        grammar: Grammar {
            name: "open",
            example: "open 2,3",
            params: &[Except, Once],
            many_places: ManyPlaces::EachAlone,
            ..USUAL
        },
        action: |line| Ok(Action::Edit(Edit::Open { cells: line.take_places() })),
    },
    Verb {
        grammar: Grammar {
            name: "text",
            example: "text 2,3 \"T\"",
            params: &[Colour, Size, Label, Except, Once],
            bare_words: BareWords::Text,
            has_released_text: true,
            sides: &SideName::CORNERS,
            may_leave_grid: true,
            spares_solids: true,
            many_places: ManyPlaces::EachAlone,
            ..USUAL
        },
        action: |line| {
            let text = line.take_text();
            let cells = line.take_places();
            let style = line.text_style();
            Ok(match (text, line.one_side()?) {
                (Some(text), Some(corner)) => Action::CornerText { cells, text, corner, style },
                (text, _) => Action::Text { cells, text, style },
            })
        },
    },
    Verb {
        grammar: Grammar {
            name: "label",
            example: "label 2,3 \"T\" top",
            params: &[Colour, Arrow, Brace, Size, Label, Except, Once],
            bare_words: BareWords::Text,
            sides: &SideName::ALL,
            may_leave_grid: true,
            ..USUAL
        },
        action: |line| {
            let text = line.take_text().ok_or(Unfit::Lacks("a text"))?;
            Ok(Action::Label { places: line.take_places(), text, style: line.label_style()? })
        },
    },
    Verb {
        grammar: Grammar {
            name: "heading",
            example: "heading top \"A\" \"B\" \"C\"",
            params: &[Colour, Size, Label, Once],
            places: PlaceCount::None,
            bare_words: BareWords::Headings,
            sides: &SideName::STRAIGHT,
            ..USUAL
        },
        action: |line| {
            let side = line.one_side()?.ok_or(Unfit::Lacks("a side"))?;
            Ok(Action::Headings { side, rows: line.take_rows()?, style: line.text_style() })
        },
    },
    Verb {
        grammar: Grammar {
            name: "icon",
            example: "icon @S disc blue",
            params: &[Colour, Size, Label, Except, Once],
            bare_words: BareWords::Icon,
            may_leave_grid: true,
            spares_solids: true,
            many_places: ManyPlaces::EachAlone,
            ..USUAL
        },
        action: |line| {
            Ok(Action::Icon { cells: line.take_places(), style: line.take_icon_style() })
        },
    },
    Verb {
        grammar: Grammar {
            name: "outline",
            example: "outline 1,1:2,3 red",
            params: &[Colour, Dashed, Width, Label, Except, Once],
            many_places: ManyPlaces::OneShape,
            ..USUAL
        },
        action: |line| Ok(Action::Outline { cells: line.take_places(), style: line.line_style() }),
    },
    Verb {
        grammar: Grammar {
            name: "piece",
            example: "piece 1,1:1,2 blue",
            params: &[Colour, Dashed, Width, Opacity, Label, Except, Once],
            spares_solids: true,
            many_places: ManyPlaces::OneShape,
            ..USUAL
        },
        action: |line| Ok(Action::Piece { cells: line.take_places(), style: line.line_style() }),
    },
    Verb {
        grammar: Grammar {
            name: "band",
            example: "band 1,1 4,4 orange",
            params: &[Colour, Closed, Width, Label, Except, Once],
            many_places: ManyPlaces::OneShape,
            ..USUAL
        },
        action: |line| {
            let is_curved = line.path_style()?.course == Course::Curved;
            Ok(Action::Band { stops: line.take_stops(), is_curved, style: line.line_style() })
        },
    },
    Verb {
        grammar: Grammar {
            name: "area",
            example: "area 1,1 1,4 3,2 blue",
            params: &[Colour, Dashed, Width, Opacity, Label, Except, Once],
            many_places: ManyPlaces::OneShape,
            ..USUAL
        },
        action: |line| Ok(Action::Area { corners: line.take_stops(), style: line.line_style() }),
    },
    Verb {
        grammar: Grammar {
            name: "wall",
            example: "wall 2,3 top left",
            params: &[Colour, Width, Label, Except, Once],
            sides: &SideName::ALL,
            ..USUAL
        },
        action: |line| {
            if line.sides.is_empty() {
                return Err(Unfit::Lacks("a side"));
            }
            let cells = line.take_places();
            let sides = std::mem::take(&mut line.sides);
            Ok(Action::Edit(Edit::Wall { cells, sides, style: line.line_style() }))
        },
    },
    Verb {
        grammar: Grammar {
            name: "path",
            example: "path 1,1 1,4 3,4",
            params: &[
                Colour, Line, Closed, Dashed, Curved, Sharp, Grow, Width, Label, Except, Once,
            ],
            bare_words: BareWords::MarkedText,
            may_leave_grid: true,
            many_places: ManyPlaces::OneShape,
            ..USUAL
        },
        action: |line| {
            let style = line.path_style()?;
            Ok(Action::Path { stops: line.take_stops(), text: line.take_text(), style })
        },
    },
    Verb {
        grammar: Grammar {
            name: "line",
            example: "line 1,1 1,4 3,4",
            params: &[Colour, Closed, Dashed, Curved, Sharp, Grow, Width, Label, Except, Once],
            bare_words: BareWords::MarkedText,
            may_leave_grid: true,
            many_places: ManyPlaces::OneShape,
            ..USUAL
        },
        action: |line| {
            let style = PathStyle { has_head: false, ..line.path_style()? };
            Ok(Action::Path { stops: line.take_stops(), text: line.take_text(), style })
        },
    },
    Verb {
        grammar: Grammar {
            name: "values",
            example: "values \"0 1 2\" \"1 . 3\"",
            params: &[Colour, Heat, Size, Label, Once],
            places: PlaceCount::None,
            bare_words: BareWords::Rows,
            has_released_text: true,
            covers_grid: true,
            ..USUAL
        },
        action: |line| Ok(Action::Values { rows: line.take_rows()?, style: line.values_style() }),
    },
    Verb {
        grammar: Grammar {
            name: "cells",
            example: "cells 2,3 \".wB\"",
            params: &[Once],
            places: PlaceCount::AtMostOne,
            bare_words: BareWords::Rows,
            has_released_text: true,
            ..USUAL
        },
        action: |line| {
            let corner = line.places.pop().map(Box::new);
            Ok(Action::Edit(Edit::Cells { corner, rows: line.take_rows()? }))
        },
    },
    Verb {
        grammar: Grammar {
            name: "caption",
            example: "caption \"before\"",
            params: &[Once],
            places: PlaceCount::None,
            bare_words: BareWords::Text,
            has_released_text: true,
            ..USUAL
        },
        action: |line| Ok(Action::Caption(line.take_text().ok_or(Unfit::Lacks("a text"))?)),
    },
    Verb {
        grammar: Grammar {
            name: "step",
            example: "step",
            params: &[],
            places: PlaceCount::None,
            ..USUAL
        },
        action: |_| Ok(Action::Step),
    },
    Verb {
        grammar: Grammar {
            name: "case",
            example: "case 1,3-",
            params: &[],
            places: PlaceCount::None,
            bare_words: BareWords::Cases,
            ..USUAL
        },
        action: |line| Ok(Action::Case(line.cases.take())),
    },
    Verb {
        grammar: Grammar {
            name: "distances",
            example: "distances @S heat",
            params: &[Colour, Heat, Diagonal, Weighted, Grow, Size, Label, Except, Avoid, Once],
            places: PlaceCount::One,
            spares_solids: true,
            covers_grid: true,
            many_places: ManyPlaces::OneShape,
            ..USUAL
        },
        action: |line| {
            let from = line.take_places();
            Ok(Action::Distances { from, search: line.take_search(), style: line.values_style() })
        },
    },
    Verb {
        grammar: Grammar {
            name: "route",
            example: "route @S @G",
            params: &[
                Colour, Line, Dashed, Curved, Sharp, Diagonal, Weighted, Grow, Width, Label,
                Except, Avoid, Once,
            ],
            places: PlaceCount::Two,
            bare_words: BareWords::MarkedText,
            spares_solids: true,
            covers_grid: true,
            ..USUAL
        },
        action: |line| {
            let ends = Box::new([line.take_place(), line.take_place()]);
            let style = line.path_style()?;
            Ok(Action::Route { ends, search: line.take_search(), text: line.take_text(), style })
        },
    },
    Verb {
        grammar: Grammar {
            name: "regions",
            example: "regions @L numbered",
            params: &[
                Colour, Equal, Numbered, Diagonal, Width, Opacity, Label, Except, Avoid, Once,
            ],
            spares_solids: true,
            covers_grid: true,
            many_places: ManyPlaces::OneShape,
            ..USUAL
        },
        action: |line| {
            Ok(Action::Regions {
                cells: line.take_places(),
                search: line.take_search(),
                joining: if line.has(Equal) { Joining::Equal } else { Joining::Any },
                style: RegionsStyle { line: line.line_style(), is_numbered: line.has(Numbered) },
            })
        },
    },
    Verb {
        grammar: Grammar {
            name: "beam",
            example: "beam 1,1 right",
            params: &[Colour, Grow, Width, Label, Except, Avoid, Once],
            places: PlaceCount::One,
            bare_words: BareWords::Direction,
            covers_grid: true,
            ..USUAL
        },
        action: |line| {
            Ok(Action::Beam {
                from: Box::new(line.take_place()),
                heading: line.direction.ok_or(Unfit::Lacks("a direction"))?,
                search: line.take_search(),
                style: line.line_style(),
            })
        },
    },
];
