//! The words that any figure may use.

super::words! {
    NEIGHBOUR "neighbour" "neighbour", "legend, with --neighbours";
    WRONG "wrong" "wrong claim", "legend, with --answer";
    CASE "case" "Case {case}", "caption on a sheet";
    WRONG_CASE "wrong-case" "Case {case}: wrong", "caption on a sheet, with --answer";
    STEP "step" "Step {step}", "caption on a filmstrip";
    SHOWN "shown" "{shown} of {total}", "note when `visualize` leaves cases out";
    PART "part" "rows {rows}, columns {columns}", "note when `visualize` shows part of a grid";
}
