//! Paints a scene's tiles in whichever way suits it.

use std::cell::RefCell;

use super::atlas::Atlas;
use super::mosaic::Mosaic;
use super::{direct, sweep};
use crate::scene::Scene;

thread_local! {
    /// Figures of one batch share most tiles. A tile depends only on its key, so keeping the atlas
    /// cannot change a pixel.
    static ATLAS: RefCell<Atlas> = RefCell::default();
}

pub(super) fn paint(scene: &Scene) -> Mosaic {
    ATLAS.with_borrow_mut(|atlas| {
        let mosaic = direct::paint(scene, atlas).unwrap_or_else(|| sweep::paint(scene, atlas));
        atlas.trim();
        mosaic
    })
}
