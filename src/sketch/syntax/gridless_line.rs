//! The `plane` and the `graph` line, with which a sketch draws on a surface that has no cells.

use super::at::LineAddress;
use super::blanks::{Corners, PlaceWord, TextBlank};
use super::error::SyntaxError;
use super::expression::Expression;
use super::expression_reader::Names;
use super::grammar::SurfaceKind;
use super::loops::varies_of;
use super::names::look_up;
use super::words::LineWord;
use crate::model::suggestion;
use crate::surface::graph::LayoutKind;
use crate::surface::plane::Orientation;

const PLANE_USAGE: &str = "write `plane [X1,Y1:X2,Y2] [stretch] [down] [zero-based]`";
const PLANE_KEYWORDS: [&str; 3] = ["stretch", "down", "zero-based"];
const GRAPH_USAGE: &str =
    "write `graph [N] [directed] [zero-based] [tree|layers|circle|row] [root=U]`";
const GRAPH_KEYWORDS: [&str; 6] = ["directed", "zero-based", "tree", "layers", "circle", "row"];
const LAYOUTS: [(&str, LayoutKind); 4] = [
    ("tree", LayoutKind::Tree),
    ("layers", LayoutKind::Layers),
    ("circle", LayoutKind::Circle),
    ("row", LayoutKind::Row),
];

pub(crate) struct GridlessLine {
    pub address: LineAddress,
    /// Where the verb stands.
    pub offset: usize,
    pub is_zero_based: bool,
    pub kind: GridlessKind,
}

pub(crate) enum GridlessKind {
    Plane(PlaneLine),
    Graph(GraphLine),
}

#[derive(Default)]
pub(crate) struct PlaneLine {
    /// It has an opposite corner, and no `*`.
    pub corners: Option<Corners>,
    pub orientation: Orientation,
}

#[derive(Default)]
pub(crate) struct GraphLine {
    pub count: Option<Expression>,
    pub is_directed: bool,
    pub layout: Option<LayoutKind>,
    pub root: Option<PlaceWord>,
}

impl GridlessLine {
    /// `verb` is `plane` or `graph`.
    pub(super) fn parse(
        address: LineAddress,
        verb: &LineWord,
        words: &[LineWord],
        names: Names<'_>,
    ) -> Result<Self, SyntaxError> {
        let mut kind = if verb.keyword() == "plane" {
            GridlessKind::Plane(PlaneLine::default())
        } else {
            GridlessKind::Graph(GraphLine::default())
        };
        let mut is_zero_based = false;
        for word in words {
            match &mut kind {
                _ if word.keyword() == "zero-based" => is_zero_based = true,
                GridlessKind::Plane(plane) => plane.read(word, names)?,
                GridlessKind::Graph(graph) => graph.read(word, names)?,
            }
        }
        let line = Self { address, offset: verb.offset, is_zero_based, kind };
        if let Some(list) = line.expressions().into_iter().find(|&part| varies_of([part]).depth > 0)
        {
            let noun = line.surface().noun();
            let cause =
                format!("this has a value for each record of a list, but there is one {noun}");
            return Err(SyntaxError::new(list.offset, cause, "write, say, max(x) or x[1]"));
        }
        Ok(line)
    }

    pub fn surface(&self) -> SurfaceKind {
        match &self.kind {
            GridlessKind::Plane(_) => SurfaceKind::Plane,
            GridlessKind::Graph(graph) => SurfaceKind::Graph { has_count: graph.count.is_some() },
        }
    }

    pub fn expressions(&self) -> Vec<&Expression> {
        match &self.kind {
            GridlessKind::Plane(plane) => {
                plane.corners.iter().flat_map(Corners::expressions).collect()
            }
            GridlessKind::Graph(graph) => graph
                .count
                .iter()
                .chain(graph.root.iter().flat_map(PlaceWord::expressions))
                .collect(),
        }
    }
}

impl PlaneLine {
    fn read(&mut self, word: &LineWord, names: Names<'_>) -> Result<(), SyntaxError> {
        match word.keyword().as_str() {
            "stretch" => self.orientation.is_stretched = true,
            "down" => self.orientation.is_down = true,
            _ => return self.read_corners(word, names),
        }
        Ok(())
    }

    fn read_corners(&mut self, word: &LineWord, names: Names<'_>) -> Result<(), SyntaxError> {
        if word.key.is_some() || word.has_quotes || !word.text.contains(',') {
            return Err(unused(word, "plane", &PLANE_KEYWORDS, PLANE_USAGE));
        }
        let corners = Corners::parse(word, names)?;
        if corners.opposite.is_none() || corners.has_star() {
            let help = "write, say, `plane 0,0:w,h`, or `plane` alone to fit all that is drawn";
            return Err(word.error("a plane's window is two opposite corners", help));
        }
        match self.corners.replace(corners) {
            Some(_) => Err(word.error("this plane already has its corners", "keep one pair")),
            None => Ok(()),
        }
    }
}

impl GraphLine {
    fn read(&mut self, word: &LineWord, names: Names<'_>) -> Result<(), SyntaxError> {
        let keyword = word.keyword();
        if keyword == "directed" {
            self.is_directed = true;
        } else if let Some(layout) = look_up(&LAYOUTS, &keyword) {
            if self.layout.replace(layout).is_some() {
                return Err(word.error("this graph has two layouts", "keep one"));
            }
        } else if word.key.as_deref() == Some("root") {
            self.root = Some(if word.has_quotes {
                PlaceWord::NamedNode(TextBlank::parse(word, names)?)
            } else {
                PlaceWord::Node {
                    offset: word.offset,
                    name: names.expression(&word.text, word.text_offset)?,
                }
            });
        } else {
            self.read_count(word, names)?;
        }
        if self.root.is_some() && self.layout.is_some_and(|layout| layout != LayoutKind::Tree) {
            return Err(word.error("only the layout `tree` has a root", "leave one of them out"));
        }
        Ok(())
    }

    fn read_count(&mut self, word: &LineWord, names: Names<'_>) -> Result<(), SyntaxError> {
        let count = names.expression(&word.text, word.text_offset);
        let is_misspelt = count.is_err()
            && word.text.len() > 2
            && word.keyword().starts_with(char::is_alphabetic);
        if word.key.is_some() || word.has_quotes || self.count.is_some() || is_misspelt {
            return Err(unused(word, "graph", &GRAPH_KEYWORDS, GRAPH_USAGE));
        }
        self.count = Some(count?);
        Ok(())
    }
}

fn unused(word: &LineWord, verb: &str, keywords: &[&str], usage: &str) -> SyntaxError {
    let written = word.key.as_ref().map_or(word.text.clone(), |key| format!("{key}="));
    let help = match word.keyword().as_str() {
        "undirected" | "weighted" => "leave it out, as that needs no word".to_owned(),
        _ => suggestion(&written, keywords).unwrap_or_else(|| usage.to_owned()),
    };
    word.error(format!("`{verb}` has no use for `{written:.40}`"), help)
}
