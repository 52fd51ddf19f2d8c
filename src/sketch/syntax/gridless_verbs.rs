//! The verbs of planes and of graphs. Most are a grid's verb that takes other words.

use std::sync::LazyLock;

use super::action::Action;
use super::arguments::Unfit;
use super::grammar::Param::{
    Arrow, Avoid, Brace, Closed, Colour, Curved, Dashed, Directed, Endless, Except, Grow, Label,
    Once, Opacity, Radius, Sharp, Size, Weight, Width,
};
use super::grammar::{BareWords, Grammar, ManyPlaces, Param, PlaceCount};
use super::verbs::{USUAL, VERBS, Verb};

/// A grid's verb with other words. Having no cells, it has no corners to write in.
fn adapted(name: &str, example: &'static str, params: &'static [Param]) -> Verb {
    let verb = same(name);
    let sides = if name == "text" { &[] } else { verb.grammar.sides };
    Verb { grammar: Grammar { example, params, sides, is_on_cells: false, ..verb.grammar }, ..verb }
}

fn same(name: &str) -> Verb {
    *VERBS.iter().find(|verb| verb.grammar.name == name).expect("the tables name a grid's verbs")
}

pub(super) static PLANE_VERBS: LazyLock<Vec<Verb>> = LazyLock::new(|| {
    vec![
        adapted("icon", "icon x,y disc blue", &[Colour, Size, Label, Once]),
        Verb {
            action: |line| {
                let text = Some(line.take_text().ok_or(Unfit::Lacks("a text"))?);
                Ok(Action::Text { cells: line.take_places(), text, style: line.text_style() })
            },
            ..adapted("text", "text x,y \"T\"", &[Colour, Size, Label, Once])
        },
        adapted("label", "label x,y \"T\" top", &[Colour, Arrow, Brace, Size, Label, Once]),
        adapted(
            "line",
            "line 0,0 4,2.5",
            &[Colour, Closed, Dashed, Curved, Sharp, Endless, Grow, Width, Label, Once],
        ),
        adapted(
            "path",
            "path 0,0 4,0 4,3",
            &[Colour, Param::Line, Closed, Dashed, Curved, Sharp, Grow, Width, Label, Once],
        ),
        adapted("band", "band l,i r,i green", &[Colour, Closed, Curved, Sharp, Width, Label, Once]),
        adapted("area", "area 0,0 4,0 2,3 blue", &[Colour, Dashed, Width, Opacity, Label, Once]),
        CIRCLE,
        same("caption"),
        same("step"),
        same("case"),
    ]
});

pub(super) static GRAPH_VERBS: LazyLock<Vec<Verb>> = LazyLock::new(|| {
    vec![
        EDGE,
        adapted("fill", "fill 1 blue", &[Colour, Opacity, Label, Except, Once]),
        adapted("outline", "outline 1 red", &[Colour, Dashed, Width, Label, Except, Once]),
        adapted("text", "text 1 \"T\"", &[Colour, Size, Label, Except, Once]),
        adapted("icon", "icon 1 star", &[Colour, Size, Label, Except, Once]),
        adapted("label", "label 1 \"T\" top", &[Colour, Arrow, Size, Label, Except, Once]),
        adapted(
            "path",
            "path 1 2 3",
            &[Colour, Param::Line, Closed, Dashed, Grow, Width, Label, Once],
        ),
        adapted("line", "line 1 2 3", &[Colour, Closed, Dashed, Grow, Width, Label, Once]),
        adapted("route", "route 1 n", &[Colour, Dashed, Grow, Width, Label, Avoid, Once]),
        same("caption"),
        same("step"),
        same("case"),
    ]
});

const CIRCLE: Verb = Verb {
    grammar: Grammar {
        name: "circle",
        example: "circle x,y r=5 blue",
        params: &[Colour, Radius, Dashed, Width, Opacity, Label, Once],
        is_on_cells: false,
        many_places: ManyPlaces::EachAlone,
        ..USUAL
    },
    action: |line| {
        let radius = line.radius.ok_or(Unfit::Lacks("a radius"))?;
        Ok(Action::Circle { centres: line.take_places(), radius, style: line.line_style() })
    },
};

const EDGE: Verb = Verb {
    grammar: Grammar {
        name: "edge",
        example: "edge u v weight=w",
        params: &[Colour, Weight, Directed, Dashed, Width, Label, Once],
        places: PlaceCount::Two,
        bare_words: BareWords::MarkedText,
        is_on_cells: false,
        ..USUAL
    },
    action: |line| {
        let weight = line.weight.take();
        Ok(Action::Edge {
            ends: Box::new([line.take_place(), line.take_place()]),
            text: line.take_text().or(weight.as_ref().map(|weight| weight.text.clone())),
            weight: weight.map(|weight| weight.number),
            is_directed: line.has(Directed),
            style: line.line_style(),
        })
    },
};
