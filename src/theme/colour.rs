//! The colours that any figure may use.

super::roles! {
    PAPER "paper" [0xffffff, 0x12161d, 0xffffff], "the background";
    TEXT "text" [0x1f2630, 0xe8ecf2, 0x000000], "titles and the legend";
    CAPTION "caption" [0x5f6b7e, 0xa3aebf, 0x4d4d4d], "rulers, captions and notes";
    HALO "halo" [0xffffff, 0x12161d, 0xffffff], "the thin edge that sets marks and badges off";
    MARK "mark" [0x6d28d9, 0xc4a7ff, 0x000000], "--mark and --neighbours";
    MARK_TEXT "mark-text" [0xffffff, 0x12161d, 0xffffff], "a mark's label";
    WRONG "wrong" [0xc2107c, 0xff7ac8, 0x000000], "a cell that --answer gets wrong";
    WRONG_TEXT "wrong-text" [0xffffff, 0x12161d, 0xffffff], "what the answer claims there";
    WALL "wall" [0x3a4350, 0x4a5567, 0x858585], "walls and solid cells";
    WALL_LINE "wall-line" [0x505b6b, 0x5f6c81, 0xa3a3a3], "grid lines on walls";
    FLOOR "floor" [0xfcfdfe, 0x1c222c, 0xffffff], "empty cells";
    FLOOR_LINE "floor-line" [0xdde2e9, 0x2f3846, 0xd6d6d6], "grid lines on the floor";
    LIT "lit" [0xfff0dc, 0x3a2d22, 0xededed], "floor that a beam crosses";
    LIT_LINE "lit-line" [0xeddcc6, 0x4f3f31, 0xd0d0d0], "grid lines on that floor";
    BEAM "beam" [0xe6570a, 0xff9147, 0x000000], "a beam and its arrowheads";
    MIRROR "mirror" [0x1b3d66, 0xc3dcff, 0x3d3d3d], "a struck mirror, and all in the puzzle view";
}
