//! The colours and words that a theme sets for this puzzle.

pub(super) mod colour {
    pub(crate) use crate::theme::colour::*;

    crate::theme::roles! {
        MISSED_MIRROR "missed-mirror" [0x9aa8ba, 0x66748a, 0xa8a8a8, 0x8c8c8c], "a mirror that the beam misses";
        ENTRY "entry" [0x0072b2, 0x56b4e9, 0x000000, 0x000000], "the entry's cell";
        ENTRY_MARK "entry-mark" [0xffffff, 0x12161d, 0xffffff, 0xffffff], "the lamp on the entry";
        EXIT "exit" [0x009668, 0x35d0a0, 0x000000, 0x000000], "the exit's cell";
        EXIT_MARK "exit-mark" [0xffffff, 0x12161d, 0xffffff, 0xffffff], "the arrow on the exit";
        BOUNCE "bounce" [0x1f2630, 0xe8ecf2, 0x000000, 0x000000], "a bounce's badge";
        BOUNCE_TEXT "bounce-text" [0xffffff, 0x12161d, 0xffffff, 0xffffff], "a bounce's number";
    }
}

/// A legend lists its entries in this order.
pub(super) mod word {
    crate::theme::words! {
        WALL "wall" "wall", "legend";
        ENTRY "entry" "entry", "legend";
        EXIT "exit" "exit", "legend";
        BEAM "beam" "beam", "legend";
        MIRROR "mirror" "mirror", "legend of the puzzle view";
        STRUCK_MIRROR "struck-mirror" "struck mirror", "legend";
        MISSED_MIRROR "missed-mirror" "missed mirror", "legend";
        UNREACHED_MIRROR "unreached-mirror" "not reached", "legend of steps, for a mirror";
        BOUNCE "bounce" "bounce", "legend of the explain view";
    }
}
