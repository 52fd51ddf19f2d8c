//! The keywords for icons, sides and directions.

use crate::diagram::IconShape;
use crate::model::{Heading, SideName};

pub(super) const ICONS: [(&str, IconShape); 18] = [
    ("dot", IconShape::Dot),
    ("disc", IconShape::Disc),
    ("ring", IconShape::Ring),
    ("square", IconShape::Square),
    ("diamond", IconShape::Diamond),
    ("triangle", IconShape::Triangle),
    ("star", IconShape::Star),
    ("cross", IconShape::Cross),
    ("tick", IconShape::Tick),
    ("flag", IconShape::Flag),
    ("right", IconShape::Arrow(0.0)),
    ("down-right", IconShape::Arrow(45.0)),
    ("down", IconShape::Arrow(90.0)),
    ("down-left", IconShape::Arrow(135.0)),
    ("left", IconShape::Arrow(180.0)),
    ("up-left", IconShape::Arrow(225.0)),
    ("up", IconShape::Arrow(270.0)),
    ("up-right", IconShape::Arrow(315.0)),
];

pub(super) const SIDES: [(&str, SideName); 8] = [
    ("right", SideName::Right),
    ("bottom", SideName::Bottom),
    ("left", SideName::Left),
    ("top", SideName::Top),
    ("bottom-right", SideName::BottomRight),
    ("bottom-left", SideName::BottomLeft),
    ("top-left", SideName::TopLeft),
    ("top-right", SideName::TopRight),
];

pub(super) const DIRECTIONS: [(&str, Heading); 8] = [
    ("right", Heading::East),
    ("down", Heading::South),
    ("left", Heading::West),
    ("up", Heading::North),
    ("east", Heading::East),
    ("south", Heading::South),
    ("west", Heading::West),
    ("north", Heading::North),
];

pub(super) fn look_up<T: Copy>(table: &[(&str, T)], keyword: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == keyword).map(|&(_, value)| value)
}

pub(super) fn icon_named(keyword: &str) -> Option<IconShape> {
    look_up(&ICONS, if keyword == "disk" { "disc" } else { keyword })
}

pub(crate) fn side_keyword(side: SideName) -> &'static str {
    SIDES.iter().find(|(_, named)| *named == side).map_or("", |(keyword, _)| keyword)
}
