//! The colours and words that a theme sets for this puzzle.

pub(super) mod colour {
    crate::theme::roles! {
        PLATE "plate" [0xf0f3f8, 0x1c222c, 0xffffff, 0xffffff], "an engine's parallelogram";
        PLATE_EDGE "plate-edge" [0xc0c8d5, 0x465164, 0xa8a8a8, 0x000000], "its edge";
        PEG "peg" [0xc0c8d5, 0x465164, 0xb8b8b8, 0x808080], "an empty place";
        OUTLINE "outline" [0x1f2630, 0xdde3ec, 0x000000, 0x000000], "a gear's rim and a starter's ring";
        RING_GAP "ring-gap" [0xffffff, 0x12161d, 0xffffff, 0xffffff], "the gap inside a starter's ring";
        GEAR "gear" [0xffffff, 0x2c3543, 0xffffff, 0xffffff], "a gear whose state is not shown";
        AXLE "axle" [0x5f6b7e, 0xa3aebf, 0x4d4d4d, 0x000000], "the dot on such a gear";
        CLOCKWISE "clockwise" [0x7cc3ee, 0x5fb2e6, 0xe6e6e6, 0xffffff], "a gear that turns clockwise";
        COUNTER_CLOCKWISE "counter-clockwise" [0xf7c359, 0xedb344, 0xadadad, 0xbfbfbf], "a gear that turns counter-clockwise";
        ARROW "arrow" [0x1f2630, 0x12161d, 0x000000, 0x000000], "the arrows on both";
        FREE "free" [0xffffff, 0x2c3543, 0xffffff, 0xffffff], "a free gear";
        FREE_TEXT "free-text" [0x5f6b7e, 0xc3ccd9, 0x4d4d4d, 0x000000], "its F";
        BLOCKED "blocked" [0xc8372d, 0xc8372d, 0x383838, 0x595959], "a blocked gear";
        BLOCKED_TEXT "blocked-text" [0xffffff, 0xffffff, 0xffffff, 0xffffff], "its B";
        FADED "faded" [0xf5d3d0, 0x4a2629, 0xd2d2d2, 0xd2d2d2], "a blocked gear that is not on the walk";
        FADED_TEXT "faded-text" [0x8a2e28, 0xf0b4ae, 0x383838, 0x383838], "its B";
        MESH "mesh" [0xffffff, 0x12161d, 0xffffff, 0xffffff], "a numbered mesh's badge";
        MESH_TEXT "mesh-text" [0x1f2630, 0xe8ecf2, 0x000000, 0x000000], "its number and rim";
    }
}

/// A legend lists its entries in this order.
pub(super) mod word {
    crate::theme::words! {
        GEAR "gear" "gear", "legend of the puzzle view";
        CLOCKWISE "clockwise" "clockwise", "legend";
        COUNTER_CLOCKWISE "counter-clockwise" "counter-clockwise", "legend";
        FREE "free" "free", "legend";
        BLOCKED "blocked" "blocked", "legend";
        STARTER "starter" "starter", "legend";
        MESH "mesh" "odd walk", "legend of the explain view";
        FADED "faded" "off the walk", "legend of the explain view";
    }
}
