//! The colours that any figure may use.

super::roles! {
    PAPER "paper" [0xffffff, 0x12161d, 0xffffff, 0xffffff], "the background";
    TEXT "text" [0x1f2630, 0xe8ecf2, 0x000000, 0x000000], "titles and the legend";
    CAPTION "caption" [0x5f6b7e, 0xa3aebf, 0x4d4d4d, 0x000000], "rulers, captions and notes";
    HALO "halo" [0xffffff, 0x12161d, 0xffffff, 0xffffff], "the thin edge that sets marks and badges off";
    MARK "mark" [0x6d28d9, 0xc4a7ff, 0x000000, 0x6d28d9], "--mark and --neighbours";
    MARK_TEXT "mark-text" [0xffffff, 0x12161d, 0xffffff, 0xffffff], "a mark's label";
    WRONG "wrong" [0xc2107c, 0xff7ac8, 0x000000, 0xc2107c], "a cell that --answer gets wrong";
    WRONG_TEXT "wrong-text" [0xffffff, 0x12161d, 0xffffff, 0xffffff], "what the answer claims there";
    WALL "wall" [0x3a4350, 0x4a5567, 0x858585, 0x595959], "walls and solid cells";
    WALL_LINE "wall-line" [0x505b6b, 0x5f6c81, 0xa3a3a3, 0x000000], "grid lines on walls";
    FLOOR "floor" [0xfcfdfe, 0x1c222c, 0xffffff, 0xffffff], "empty cells";
    FLOOR_LINE "floor-line" [0xdde2e9, 0x2f3846, 0xd6d6d6, 0x000000], "grid lines on the floor";
    FRAME "frame" [0x3a4350, 0x66748a, 0x000000, 0x000000], "the line round a plain grid";
    RULE "rule" [0xa9b3c2, 0x566275, 0x8f8f8f, 0x000000], "the lines of hexagons and of points";
    HATCH "hatch" [0x9aa5b5, 0x66748a, 0x9e9e9e, 0x9e9e9e], "the patterns on fills in print";
    LIT "lit" [0xfff0dc, 0x3a2d22, 0xededed, 0xffffff], "floor that a beam crosses";
    LIT_LINE "lit-line" [0xeddcc6, 0x4f3f31, 0xd0d0d0, 0x000000], "grid lines on that floor";
    BEAM "beam" [0xe6570a, 0xff9147, 0x000000, 0x000000], "a beam and its arrowheads";
    MIRROR "mirror" [0x1b3d66, 0xc3dcff, 0x3d3d3d, 0x000000], "a struck mirror, and all in the puzzle view";
    BLUE "blue" [0x0072b2, 0x56b4e9, 0x000000, 0x0b57c2], "blue lines and icons on any grid";
    BLUE_FILL "blue-fill" [0xbfe0f7, 0x2878cc, 0xf0f0f0, 0xb3d4ff], "blue cells and pieces";
    ORANGE "orange" [0xe6570a, 0xff9147, 0x1f1f1f, 0xe05a00], "orange lines and icons on any grid";
    ORANGE_FILL "orange-fill" [0xffd9b8, 0xb0520c, 0xe6e6e6, 0xffcc99], "orange cells and pieces";
    GREEN "green" [0x009e73, 0x35d0a0, 0x858585, 0x008a3e], "green lines and icons on any grid";
    GREEN_FILL "green-fill" [0xbfe8d8, 0x0f7a55, 0xf7f7f7, 0xb3e6b3], "green cells and pieces";
    RED "red" [0xc8372d, 0xff6b6b, 0x4a4a4a, 0xd01010], "red lines and icons on any grid";
    RED_FILL "red-fill" [0xf6c3c4, 0xab2c3b, 0xdcdcdc, 0xffb3b3], "red cells and pieces";
    PURPLE "purple" [0x7a4db8, 0xc4a7ff, 0x666666, 0x7030b0], "purple lines and icons on any grid";
    PURPLE_FILL "purple-fill" [0xded0f2, 0x6646b4, 0xebebeb, 0xd9bff2], "purple cells and pieces";
    YELLOW "yellow" [0xb88a00, 0xf0d248, 0xa3a3a3, 0xb88a00], "yellow lines and icons on any grid";
    YELLOW_FILL "yellow-fill" [0xfbeca4, 0xd9b836, 0xfafafa, 0xffe066], "yellow cells and pieces";
    BROWN "brown" [0x8a5427, 0xd2a679, 0x333333, 0x804a1c], "brown lines and icons on any grid";
    BROWN_FILL "brown-fill" [0xe3c8a8, 0x7d5230, 0xe0e0e0, 0xdfbf9f], "brown cells and pieces";
    PINK "pink" [0xd6489b, 0xff9bd2, 0x757575, 0xd63c96], "pink lines and icons on any grid";
    PINK_FILL "pink-fill" [0xfcd3ec, 0xb23a82, 0xf4f4f4, 0xffccec], "pink cells and pieces";
    GREY "grey" [0x7d8899, 0x929db0, 0x949494, 0x808080], "grey lines and icons on any grid";
    GREY_FILL "grey-fill" [0xe2e6ec, 0x303947, 0xd9d9d9, 0xd9d9d9], "grey cells and pieces";
    BLACK "black" [0x1f2630, 0x05070a, 0x000000, 0x000000], "black lines and icons on any grid";
    WHITE "white" [0xffffff, 0xf4f6f9, 0xffffff, 0xffffff], "white lines and icons on any grid";
}
