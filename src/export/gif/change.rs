//! Where one frame differs from the one before.

use super::reduction::CLEAR;
use crate::raster::{PixelRun, Rectangle, TileMap};

pub(super) struct Change {
    /// It is one pixel if none differs, as a frame cannot be empty.
    pub part: Rectangle,
    /// Whether a pixel turns transparent, which drawing over the last frame cannot do.
    pub clears: bool,
}

pub(super) fn change(old: &TileMap, new: &TileMap) -> Change {
    let mut found: Option<Rectangle> = None;
    let mut clears = false;
    let mut has_twin = old.twin_finder();
    let mut before = Vec::new();
    for tile in new.tiles_in(&new.whole()) {
        let area = &tile.area;
        let is_inside = found.as_ref().is_some_and(|found| found.contains(area));
        if has_twin(&tile) || (is_inside && !tile.colours().contains(&CLEAR)) {
            continue;
        }
        before.resize(area.pixel_count(), CLEAR);
        for earlier in old.tiles_in(area) {
            earlier.for_each_run(area, |run| {
                before[area.indices_of(run.row, &run.columns)].fill(earlier.colours()[run.colour]);
            });
        }
        tile.for_each_run(area, |PixelRun { row, columns, colour }| {
            let colour = tile.colours()[colour];
            let pixels = &before[area.indices_of(row, &columns)];
            let Some(first) = pixels.iter().position(|&pixel| pixel != colour) else { return };
            let last = pixels.iter().rposition(|&pixel| pixel != colour).unwrap_or(first);
            let differing = Rectangle {
                columns: columns.start + first..columns.start + last + 1,
                rows: row..row + 1,
            };
            clears |= colour == CLEAR;
            found = Some(match &found {
                Some(earlier) => earlier.union(&differing),
                None => differing,
            });
        });
    }
    Change { part: found.unwrap_or(Rectangle { columns: 0..1, rows: 0..1 }), clears }
}
