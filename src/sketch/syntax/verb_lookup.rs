//! Finds a line's verb among those of the sketch's surface, or says what to write instead.

use super::error::SyntaxError;
use super::grammar::SurfaceKind;
use super::gridless_verbs::{GRAPH_VERBS, PLANE_VERBS};
use super::verbs::{VERBS, Verb};
use super::words::LineWord;
use crate::model::suggestion;

const DECLARATIONS: [&str; 4] = ["read", "grid", "plane", "graph"];

fn verbs_of(surface: SurfaceKind) -> &'static [Verb] {
    match surface {
        SurfaceKind::Grid => VERBS,
        SurfaceKind::Plane => &PLANE_VERBS,
        SurfaceKind::Graph { .. } => &GRAPH_VERBS,
    }
}

fn names_on(surface: SurfaceKind) -> Vec<&'static str> {
    verbs_of(surface).iter().map(|verb| verb.grammar.name).chain(DECLARATIONS).collect()
}

/// Every word that a line can start with.
pub(crate) fn verb_names() -> Vec<&'static str> {
    [names_on(SurfaceKind::Grid), vec!["circle", "edge"]].concat()
}

pub(super) fn find_verb(
    word: &LineWord,
    surface: SurfaceKind,
) -> Result<&'static Verb, SyntaxError> {
    let keyword = word.keyword();
    if let Some(verb) = verbs_of(surface).iter().find(|verb| verb.grammar.name == keyword) {
        return Ok(verb);
    }
    if verb_names().contains(&keyword.as_str()) {
        let cause = format!("`{keyword}` has no meaning on a {}", surface.noun());
        return Err(word.error(cause, stand_in(&keyword, surface)));
    }
    let names = names_on(surface);
    let help = match keyword.as_str() {
        "for" | "if" => {
            format!("`{keyword}` comes after a verb, as in `fill k,k for k=1..9 if k!=5`")
        }
        "point" | "dot" if surface == SurfaceKind::Plane => "use `icon`".to_owned(),
        "segment" if surface == SurfaceKind::Plane => "use `line`".to_owned(),
        "polygon" | "rect" | "rectangle" if surface == SurfaceKind::Plane => {
            "use `area`".to_owned()
        }
        _ => suggestion(&word.text, &names)
            .unwrap_or_else(|| format!("the verbs are {}", names.join(", "))),
    };
    Err(word.error(format!("`{:.40}` is not a verb", word.text), help))
}

/// What serves on a surface for a verb that it lacks.
fn stand_in(verb: &str, surface: SurfaceKind) -> &'static str {
    match surface {
        SurfaceKind::Grid if verb == "edge" => {
            "write `graph` above the lines that draw, or use `line`"
        }
        SurfaceKind::Grid => "write `plane` above the lines that draw, or use `icon … ring`",
        SurfaceKind::Plane => match verb {
            "outline" => "use `area … opacity=0`",
            "edge" => "use `line`, as in `line x[u],y[u] x[v],y[v]`",
            "wall" => "use `line`",
            "route" | "beam" => "use `path` through the points of a way that you have",
            "values" | "cells" | "distances" => "use `text`, as in `text x,y \"{v}\"`",
            "heading" => "use `label`",
            _ => "use `area`, as in `area x1,y1:x2,y2`",
        },
        SurfaceKind::Graph { .. } => match verb {
            "circle" => "use `outline` for a node, or write `graph n circle` for the layout",
            "band" | "wall" | "beam" => "use `line`, or `edge`",
            "values" | "cells" | "distances" | "heading" => {
                "use `text` or `label`, as in `label i \"{d}\"`"
            }
            "block" | "open" => "use `fill`, and `route … avoid=U` to go round a node",
            _ => "use `fill`, as in `fill i by=c`",
        },
    }
}
