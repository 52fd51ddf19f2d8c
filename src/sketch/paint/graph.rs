//! Paints each evaluation on a graph, as marks.

use std::sync::Arc;

use super::line::{LineToPaint, text_swatch};
use super::palette::visible;
use super::pictures::{picture, picture_swatch, stroke_on_paper};
use crate::diagram::{
    Diagram, Edge, Label, Layer, LegendEntry, Mark, Node, NodeText, Pin, Shading, Stroke, Swatch,
    Target, Wording,
};
use crate::model::geometry::Point;
use crate::model::{Anchor, Colour, Opacity};
use crate::sketch::eval::{Evaluation, Network, NodeNames, OnGraph};
use crate::sketch::syntax::{IconStyle, Ink, LineStyle, PathStyle, TextStyle};
use crate::theme::{Theme, colour};

/// The sizes and widths that things have if none is given, in cells.
const PLAIN_WIDTH: f64 = 0.039;
const COLOURED_WIDTH: f64 = 0.055;
const WALK_WIDTH: f64 = 0.086;
const WALKED_RIM_WIDTH: f64 = 0.062;
const OUTLINE_WIDTH: f64 = 0.078;
const ICON_SIZE: f64 = 0.44;
const DOT_SIZE: f64 = 0.25;
/// A route under another is this many times as wide, so that it shows at the sides.
const COVERED_WIDTHS: f64 = 2.1;
/// A node has too little room for a hatch alone to show, so its fill is this many hundredths darker.
const PRINTED_SHADE: u32 = 12;
/// On a node with a text, an icon is smaller and stands on the rim.
const BADGE_SHARE: f64 = 0.72;
const BADGE_OFFSET: Point = Point::new(-0.28, -0.28);

pub(crate) struct GraphPainting<'a> {
    theme: &'a Theme,
    network: &'a Network,
    nodes: Vec<NodeLook>,
    edges: Vec<EdgeLook>,
    wording: Wording,
    legend: Vec<LegendEntry>,
}

#[derive(Clone, Default)]
struct NodeLook {
    /// Whether a line has named it.
    is_named: bool,
    inside: Option<Shading>,
    /// The colour of the last walk through it.
    walked: Option<Colour>,
    /// These are boxed, as few of a large tree's nodes have them.
    outline: Option<Box<Stroke>>,
    text: Option<Box<OwnText>>,
    icon: Option<Box<IconStyle>>,
}

#[derive(Clone, Default)]
struct OwnText {
    /// `None` is the node's name.
    text: Option<Arc<str>>,
    style: TextStyle,
}

#[derive(Clone, Default)]
struct EdgeLook {
    /// What its `edge` line and the last walk along it each make of it.
    drawn: Option<EdgePen>,
    walked: Option<EdgePen>,
    /// A route that a later one has covered.
    covered: Option<Box<Stroke>>,
    label: Option<Box<Label>>,
}

#[derive(Clone, Copy)]
struct EdgePen {
    stroke: Stroke,
    head: Option<usize>,
    role: PenRole,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PenRole {
    Plain,
    Route,
    /// The newest move of a walk that is still growing, which has a head even on an undirected edge.
    Front,
}

impl<'a> GraphPainting<'a> {
    pub fn new(network: &'a Network, theme: &'a Theme) -> Self {
        Self {
            theme,
            network,
            nodes: vec![NodeLook::default(); network.graph.names.len()],
            edges: vec![EdgeLook::default(); network.graph.edges.len()],
            wording: Wording::default(),
            legend: Vec::new(),
        }
    }

    pub fn paint(&mut self, line: LineToPaint<'_>, evaluation: &Evaluation) {
        let theme = self.theme;
        let swatch = match evaluation {
            Evaluation::Labels { targets, style, .. } => {
                for target in targets {
                    let Target::Place(place) = target else { continue };
                    self.nodes[place.node()].is_named = true;
                }
                evaluation.add_wording(&mut self.wording, line.word_colour(style.text.ink, theme));
                line.label_swatch(*style, theme)
            }
            Evaluation::OnGraph(shape) => self.add_shape(line, shape),
            _ => return,
        };
        self.legend.extend(line.entry(swatch, theme));
    }

    fn change(&mut self, nodes: &[usize], mut change: impl FnMut(&mut NodeLook)) {
        for &node in nodes {
            self.nodes[node].is_named = true;
            change(&mut self.nodes[node]);
        }
    }

    /// Returns its swatch.
    fn add_shape(&mut self, line: LineToPaint<'_>, shape: &OnGraph) -> Swatch {
        let theme = self.theme;
        match shape {
            OnGraph::Edge { edge, head, style, .. } => {
                let stroke = self.edge_stroke(line.pen(*style));
                let colour = line.word_colour(style.ink, theme).or(Some(theme[colour::CAPTION]));
                self.edges[*edge].drawn =
                    Some(EdgePen { stroke, head: *head, role: PenRole::Plain });
                self.edges[*edge].label =
                    shape.label().map(|label| Box::new(Label { colour, ..label }));
                self.change(&self.network.graph.edges[*edge].pair(), |_| {});
                Swatch::Line { stroke, has_head: head.is_some() }
            }
            OnGraph::Fill { nodes, ink, opacity } => self.fill(nodes, line.ink.or(*ink), *opacity),
            OnGraph::Outline { nodes, style } => {
                let usual_ink = if theme.is_print() { Ink::Black } else { Ink::RED };
                let stroke = stroke_on_paper(line.pen(*style), usual_ink, OUTLINE_WIDTH, theme);
                self.change(nodes, |node| node.outline = Some(Box::new(stroke)));
                Swatch::Patch { fill: None, edge: Some(stroke) }
            }
            OnGraph::Text { nodes, text, style } => {
                let style = TextStyle { ink: line.ink.or(style.ink), ..*style };
                self.change(nodes, |node| {
                    node.text = Some(Box::new(OwnText { text: text.clone(), style }))
                });
                let first_name = nodes.first().map_or("", |&node| &self.network.graph.names[node]);
                text_swatch(text.as_deref().unwrap_or(first_name), style.ink, theme)
            }
            OnGraph::Icon { nodes, style } => {
                let style = IconStyle { ink: line.ink.or(style.ink), ..style.clone() };
                self.change(nodes, |node| node.icon = Some(Box::new(style.clone())));
                picture_swatch(&style, theme)
            }
            OnGraph::Walk { nodes, edges, style, .. } => {
                // Its text comes once it is whole.
                if line.progress >= edges.len() {
                    let usual = self.walk_stroke(style.line).colour;
                    let colour = line.word_colour(style.line.ink, theme).or(Some(usual));
                    self.wording
                        .labels
                        .extend(shape.label().map(|label| Label { colour, ..label }));
                }
                self.add_walk(line, nodes, edges, *style)
            }
        }
    }

    fn plain_stroke(&self) -> Stroke {
        // On dark paper, a frame's colour is too dim for so fine a line.
        let role = if self.theme.is_dark() { colour::CAPTION } else { colour::FRAME };
        Stroke::solid(self.theme[role], PLAIN_WIDTH * self.theme.line_share())
    }

    fn edge_stroke(&self, style: LineStyle) -> Stroke {
        let plain = self.plain_stroke();
        let width = if style.ink.is_some() {
            COLOURED_WIDTH * self.theme.line_share()
        } else {
            plain.width
        };
        let stroke = stroke_on_paper(style, Ink::Exact(plain.colour), width, self.theme);
        Stroke { colour: visible(stroke.colour, self.theme), ..stroke }
    }

    fn walk_stroke(&self, style: LineStyle) -> Stroke {
        let stroke = stroke_on_paper(style, Ink::ORANGE, WALK_WIDTH, self.theme);
        Stroke { colour: visible(stroke.colour, self.theme), ..stroke }
    }

    fn fill(&mut self, nodes: &[usize], ink: Option<Ink>, opacity: Opacity) -> Swatch {
        let usual = if self.theme.is_typeset() { Ink::Grey } else { Ink::YELLOW };
        let mut shading = ink.unwrap_or(usual).fill(self.theme);
        if shading.hatch.is_some() {
            shading.colour = shading.colour.mixed(self.theme[colour::TEXT], PRINTED_SHADE);
        }
        let floor = Shading::from(self.theme[colour::FLOOR]);
        let over = |under: Shading| match opacity {
            Opacity(0) => under,
            _ => Shading { colour: opacity.blend(shading.colour, under.colour), ..shading },
        };
        self.change(nodes, |node| node.inside = Some(over(node.inside.unwrap_or(floor))));
        Swatch::Patch { fill: Some(over(floor)), edge: None }
    }

    fn add_walk(
        &mut self,
        line: LineToPaint<'_>,
        nodes: &[usize],
        edges: &[usize],
        style: PathStyle,
    ) -> Swatch {
        let stroke = self.walk_stroke(line.pen(style.line));
        let moves = line.progress.min(edges.len());
        self.change(&nodes[..=moves], |node| node.walked = Some(stroke.colour));
        let role = if line.statement.action.is_search() { PenRole::Route } else { PenRole::Plain };
        for (&edge, &to) in edges[..moves].iter().zip(&nodes[1..]) {
            let look = &mut self.edges[edge];
            let earlier =
                look.walked.replace(EdgePen { stroke, head: style.has_head.then_some(to), role });
            let earlier = earlier.filter(|earlier| {
                role == PenRole::Route && earlier.role == role && earlier.stroke != stroke
            });
            look.covered = earlier.map(|earlier| Box::new(earlier.stroke));
        }
        if (1..edges.len()).contains(&moves)
            && let Some(front) = &mut self.edges[edges[moves - 1]].walked
        {
            front.role = PenRole::Front;
        }
        let is_directed = |&edge: &usize| self.network.graph.edges[edge].is_directed;
        Swatch::Line { stroke, has_head: edges.iter().any(is_directed) }
    }

    /// Edges that are walked lie over the others, and nodes over all edges.
    pub fn finish(mut self, diagram: &mut Diagram) {
        let mut plain_edges = Vec::new();
        let mut walked_edges = Vec::new();
        let mut labels = Vec::new();
        for (edge, EdgeLook { drawn, walked, covered, label }) in
            std::mem::take(&mut self.edges).into_iter().enumerate()
        {
            let Some(EdgePen { stroke, head, role }) = walked.or(drawn) else { continue };
            // A walk only colours an edge that is there.
            let own_head = head.filter(|_| drawn.is_none() || role == PenRole::Front);
            let head = drawn.and_then(|drawn| drawn.head).or(own_head);
            if let Some(covered) = covered {
                let stroke = Stroke { width: stroke.width * COVERED_WIDTHS, ..*covered };
                plain_edges.push(Mark::Edge(Edge { edge, stroke, head: None }));
            }
            let marks = if walked.is_some() { &mut walked_edges } else { &mut plain_edges };
            marks.push(Mark::Edge(Edge { edge, stroke, head }));
            if let Some(label) = label {
                labels.push(Label {
                    colour: walked.map(|_| stroke.colour).or(label.colour),
                    ..*label
                });
            }
        }

        let shows_all = matches!(self.network.names, NodeNames::Counted { .. });
        let mut nodes = Vec::new();
        let mut icons = Vec::new();
        for (index, look) in
            self.nodes.iter().enumerate().filter(|(_, look)| shows_all || look.is_named)
        {
            let node = self.node(index, look);
            icons.extend(look.icon.as_ref().map(|icon| Mark::Pin(self.icon(icon, &node))));
            nodes.push(Mark::Node(node));
        }
        diagram.ground.extend([plain_edges, walked_edges].map(Layer::Marks));
        diagram.objects.extend([nodes, icons].map(Layer::Marks));
        labels.append(&mut self.wording.labels);
        diagram.wording.labels = labels;
        diagram.legend = self.legend;
    }

    /// An icon takes the place of a node's name, as it does that of a cell's own text.
    fn node(&self, node: usize, look: &NodeLook) -> Node {
        let theme = self.theme;
        let inside = look.inside.unwrap_or(theme[colour::FLOOR].into());
        let walked = look.walked.map(|colour| Stroke::solid(colour, WALKED_RIM_WIDTH));
        let rim = look.outline.as_deref().copied().or(walked).unwrap_or(self.plain_stroke());
        let OwnText { text, style } = look.text.as_deref().cloned().unwrap_or_default();
        let colour = theme.legible(style.ink.map(|ink| ink.line(theme)), inside.colour);
        let has_text = look.text.is_some() || look.icon.is_none();
        Node {
            node,
            inside,
            rim,
            text: has_text.then_some(NodeText { text, size: style.size, colour }),
        }
    }

    fn icon(&self, style: &IconStyle, node: &Node) -> Pin {
        let usual = if style.is_dot() { DOT_SIZE } else { ICON_SIZE };
        let at = vec![Anchor::Node(node.node)];
        if node.text.is_none() {
            let picture =
                picture(style, style.size.unwrap_or(usual), node.inside.colour, self.theme);
            return Pin { at, offset: Point::ORIGIN, picture };
        }
        let paper = self.theme[colour::PAPER];
        let picture = picture(style, style.size.unwrap_or(usual * BADGE_SHARE), paper, self.theme);
        Pin { at, offset: BADGE_OFFSET, picture: picture.rimmed(paper) }
    }
}
