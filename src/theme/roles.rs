//! Every colour and every word that a theme sets, with the built-in values.

/// The built-in themes, in the order of the colour columns below.
pub(super) const BUILT_IN: [&str; 3] = ["light", "dark", "print"];

/// One line of a theme file.
pub(super) struct Setting<Value> {
    pub key: &'static str,
    pub value: Value,
    pub meaning: &'static str,
}

macro_rules! settings {
    ($(#[$doc:meta])* $name:ident: $value:ty { $($variant:ident $key:literal $default:expr, $meaning:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum $name { $($variant),* }

        impl $name {
            /// Indexed by variant.
            pub(super) const SETTINGS: &[Setting<$value>] =
                &[$(Setting { key: $key, value: $default, meaning: $meaning }),*];
            #[allow(dead_code, reason = "only words are ever listed")]
            const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

settings! {
    /// What a colour is for.
    Role: [u32; 3] {
        Paper "paper" [0xffffff, 0x12161d, 0xffffff], "the background";
        Text "text" [0x1f2630, 0xe8ecf2, 0x000000], "titles and the legend";
        Caption "caption" [0x5f6b7e, 0xa3aebf, 0x4d4d4d], "rulers, captions and notes";
        Halo "halo" [0xffffff, 0x12161d, 0xffffff], "the thin edge that sets marks and badges off";
        Mark "mark" [0x6d28d9, 0xc4a7ff, 0x000000], "--mark and --neighbours";
        MarkText "mark-text" [0xffffff, 0x12161d, 0xffffff], "a mark's label";
        Wrong "wrong" [0xc2107c, 0xff7ac8, 0x000000], "a cell that --answer gets wrong";
        WrongText "wrong-text" [0xffffff, 0x12161d, 0xffffff], "what the answer claims there";
        Wall "wall" [0x3a4350, 0x4a5567, 0x858585], "a room's walls";
        WallLine "wall-line" [0x505b6b, 0x5f6c81, 0xa3a3a3], "grid lines on walls";
        Floor "floor" [0xfcfdfe, 0x1c222c, 0xffffff], "a room's floor";
        FloorLine "floor-line" [0xdde2e9, 0x2f3846, 0xd6d6d6], "grid lines on the floor";
        Lit "lit" [0xfff0dc, 0x3a2d22, 0xededed], "floor that the beam crosses";
        LitLine "lit-line" [0xeddcc6, 0x4f3f31, 0xd0d0d0], "grid lines on that floor";
        Beam "beam" [0xe6570a, 0xff9147, 0x000000], "the beam and its arrowheads";
        Mirror "mirror" [0x1b3d66, 0xc3dcff, 0x3d3d3d], "a struck mirror, and all in the puzzle view";
        MissedMirror "missed-mirror" [0x9aa8ba, 0x66748a, 0xa8a8a8], "a mirror that the beam misses";
        Entry "entry" [0x0072b2, 0x56b4e9, 0x000000], "the entry's cell";
        EntryMark "entry-mark" [0xffffff, 0x12161d, 0xffffff], "the lamp on the entry";
        Exit "exit" [0x009668, 0x35d0a0, 0x000000], "the exit's cell";
        ExitMark "exit-mark" [0xffffff, 0x12161d, 0xffffff], "the arrow on the exit";
        Bounce "bounce" [0x1f2630, 0xe8ecf2, 0x000000], "a bounce's badge";
        BounceText "bounce-text" [0xffffff, 0x12161d, 0xffffff], "a bounce's number";
        Plate "plate" [0xf0f3f8, 0x1c222c, 0xffffff], "an engine's parallelogram";
        PlateEdge "plate-edge" [0xc0c8d5, 0x465164, 0xa8a8a8], "its edge";
        Peg "peg" [0xc0c8d5, 0x465164, 0xb8b8b8], "an empty place";
        Outline "outline" [0x1f2630, 0xdde3ec, 0x000000], "a gear's rim and a starter's ring";
        RingGap "ring-gap" [0xffffff, 0x12161d, 0xffffff], "the gap inside a starter's ring";
        Gear "gear" [0xffffff, 0x2c3543, 0xffffff], "a gear whose state is not shown";
        Axle "axle" [0x5f6b7e, 0xa3aebf, 0x4d4d4d], "the dot on such a gear";
        Clockwise "clockwise" [0x7cc3ee, 0x5fb2e6, 0xe6e6e6], "a gear that turns clockwise";
        CounterClockwise "counter-clockwise" [0xf7c359, 0xedb344, 0xadadad], "a gear that turns counter-clockwise";
        Arrow "arrow" [0x1f2630, 0x12161d, 0x000000], "the arrows on both";
        Free "free" [0xffffff, 0x2c3543, 0xffffff], "a free gear";
        FreeText "free-text" [0x5f6b7e, 0xc3ccd9, 0x4d4d4d], "its F";
        Blocked "blocked" [0xc8372d, 0xc8372d, 0x383838], "a blocked gear";
        BlockedText "blocked-text" [0xffffff, 0xffffff, 0xffffff], "its B";
        Faded "faded" [0xf5d3d0, 0x4a2629, 0xd2d2d2], "a blocked gear that is not on the walk";
        FadedText "faded-text" [0x8a2e28, 0xf0b4ae, 0x383838], "its B";
        Mesh "mesh" [0xffffff, 0x12161d, 0xffffff], "a numbered mesh's badge";
        MeshText "mesh-text" [0x1f2630, 0xe8ecf2, 0x000000], "its number and rim";
    }
}

settings! {
    /// A text that gridfig writes into figures. Legends list their entries in this order.
    Word: &'static str {
        Wall "wall" "wall", "legend";
        Entry "entry" "entry", "legend";
        Exit "exit" "exit", "legend";
        Beam "beam" "beam", "legend";
        Mirror "mirror" "mirror", "legend of the puzzle view";
        StruckMirror "struck-mirror" "struck mirror", "legend";
        MissedMirror "missed-mirror" "missed mirror", "legend";
        Bounce "bounce" "bounce", "legend of the explain view";
        Gear "gear" "gear", "legend of the puzzle view";
        Clockwise "clockwise" "clockwise", "legend";
        CounterClockwise "counter-clockwise" "counter-clockwise", "legend";
        Free "free" "free", "legend";
        Blocked "blocked" "blocked", "legend";
        Starter "starter" "starter", "legend";
        Mesh "mesh" "odd walk", "legend of the explain view";
        Faded "faded" "off the walk", "legend of the explain view";
        Neighbour "neighbour" "neighbour", "legend, with --neighbours";
        Wrong "wrong" "wrong claim", "legend, with --answer";
        Case "case" "Case {case}", "caption on a sheet";
        WrongCase "wrong-case" "Case {case}: wrong", "caption on a sheet, with --answer";
        Step "step" "Step {step}", "caption on a filmstrip";
        Shown "shown" "{shown} of {total}", "note when `visualize` leaves cases out";
        Part "part" "rows {rows}, columns {columns}", "note when `visualize` shows part of a grid";
    }
}

impl Word {
    /// All that a legend of any puzzle can hold.
    pub fn legend_entries() -> Vec<Self> {
        Self::ALL.iter().copied().filter(|&word| word < Self::Case).collect()
    }
}
