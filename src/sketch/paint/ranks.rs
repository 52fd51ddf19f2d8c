//! Where a sketch's entries come in the legend.

use super::cells::MAX_NAMED_CONTENTS;
use crate::sketch::syntax::MAX_LABELS;

/// A sketch's entries follow a puzzle's, and each line may have this many.
const FIRST_RANK: usize = 1024;
const RANKS_PER_LINE: usize = MAX_LABELS + MAX_NAMED_CONTENTS;
/// The ramps whose ends are stated have one rank, so that equal ones are listed once.
pub(super) const STATED_RAMP_RANK: usize = FIRST_RANK - 1;

/// The rank of a statement's first entry.
pub(super) fn first_rank(statement: usize) -> usize {
    FIRST_RANK + statement * RANKS_PER_LINE
}
