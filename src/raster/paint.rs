//! Paints a scene's tiles in whichever way suits it.

use std::cell::RefCell;

use super::atlas::Atlas;
use super::mosaic::Mosaic;
use super::{direct, sweep};
use crate::model::Meter;
use crate::scene::Scene;

thread_local! {
    /// Figures of one batch share most tiles. A tile depends only on its key, so keeping the atlas
    /// cannot change a pixel.
    static ATLAS: RefCell<Atlas> = RefCell::default();
}

pub(super) fn paint(scene: &Scene, meter: Meter<'_>) -> Mosaic {
    ATLAS.with_borrow_mut(|atlas| {
        let mosaic =
            direct::paint(scene, atlas, meter).unwrap_or_else(|| sweep::paint(scene, atlas, meter));
        atlas.trim();
        mosaic
    })
}
