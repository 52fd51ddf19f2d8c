//! Lines that grow together take turns, so that a later record lies over an earlier one of any.

use super::evaluation::Evaluation;
use super::lines::StepLine;
use super::parts::{Part, uncovered};
use super::terrain::Terrain;
use crate::sketch::syntax::{Action, Edit, ParsedSketch};

/// Things of one family cover each other in the order of their lines.
#[derive(Clone, Copy)]
enum Family {
    Contents,
    Solids,
    Walls,
    Fills,
    Texts,
    Labels,
    Icons,
    Outlines,
    Pieces,
    Trails,
    Beams,
    Captions,
}

fn family_of(action: &Action) -> Family {
    match action {
        Action::Edit(Edit::Cells { .. }) => Family::Contents,
        Action::Edit(Edit::Block { .. } | Edit::Open { .. }) => Family::Solids,
        Action::Edit(Edit::Wall { .. }) => Family::Walls,
        Action::Fill { .. } => Family::Fills,
        Action::Text { .. }
        | Action::CornerText { .. }
        | Action::Values { .. }
        | Action::Distances { .. } => Family::Texts,
        Action::Label { .. } => Family::Labels,
        Action::Icon { .. } => Family::Icons,
        Action::Outline { .. } => Family::Outlines,
        Action::Piece { .. }
        | Action::Band { .. }
        | Action::Area { .. }
        | Action::Circle { .. }
        | Action::Regions { .. } => Family::Pieces,
        Action::Path { .. } | Action::Route { .. } | Action::Edge { .. } => Family::Trails,
        Action::Beam { .. } => Family::Beams,
        Action::Headings { .. } | Action::Caption(_) | Action::Case(_) | Action::Step => {
            Family::Captions
        }
    }
}

/// Moves each line that grows by records up to the last of its family, if that grows with it.
pub(super) fn group_growing_lines(lines: &mut [StepLine], sketch: &ParsedSketch) {
    for step in lines.chunk_by_mut(|a, b| a.step == b.step) {
        let mut open_groups = [None; Family::Captions as usize + 1];
        for line in step {
            let open =
                &mut open_groups[family_of(&sketch.statements[line.statement].action) as usize];
            match line.growing(sketch) {
                Some(_) => line.group = *open.get_or_insert(line.statement),
                None => *open = None,
            }
        }
    }
    lines.sort_by_key(|line| line.group);
}

/// The parts of some lines that show, in the order of their moments, each with its line's index.
pub(crate) fn in_turn(lines: Vec<&[Part]>) -> impl Iterator<Item = (usize, &Part)> {
    let mut lines: Vec<_> = lines.into_iter().map(|parts| uncovered(parts).peekable()).collect();
    std::iter::from_fn(move || {
        let firsts =
            lines.iter_mut().enumerate().filter_map(|(index, parts)| Some((index, *parts.peek()?)));
        let (index, part) = firsts.min_by_key(|(_, part)| &part.moment)?;
        lines[index].next();
        Some((index, part))
    })
}

/// Makes the edits of some growing lines once more, in turn.
pub(super) fn edit_in_turn(lines: Vec<&[Part]>, terrain: &mut Terrain) {
    for (_, part) in in_turn(lines) {
        if let Evaluation::Block { cells } = &part.evaluation {
            terrain.set_solid(cells);
        } else if let Evaluation::Open { cells } = &part.evaluation {
            terrain.set_open(cells);
        } else if let Evaluation::Written { contents } = &part.evaluation {
            contents.iter().for_each(|&(cell, content)| terrain.set_content(cell, content));
        }
    }
}
