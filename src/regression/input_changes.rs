//! What changed in a figure's grids since its entry was recorded.

use super::entry::BaselineEntry;
use crate::diagram::Facts;
use crate::figure::Figure;
use crate::model::counted;

/// What changed in the grids, in their puzzle's terms.
pub(super) fn between(old: &BaselineEntry, new: &BaselineEntry, figure: &Figure) -> Vec<String> {
    let (mut causes, old_facts, new_facts) = (Vec::new(), old.parsed_facts(), new.parsed_facts());
    if old.grids != new.grids {
        let [before, after] =
            [&old_facts, &new_facts].map(|all| all.iter().map(|it| it.get("case")));
        let cause = if before.eq(after) { "the input changed" } else { "it shows other cases" };
        causes.push(cause.to_owned());
    }
    for (place, (subject, after)) in figure.subjects().zip(&new_facts).enumerate() {
        // Several files may each bring a case of this number, so the one in this place comes first.
        let mut candidates = old_facts.get(place).into_iter().chain(&old_facts);
        let Some(before) = candidates.find(|it| it.get("case") == after.get("case")) else {
            continue;
        };
        if before == after {
            continue;
        }
        let mut changes = subject.changes(before, after);
        if size(before) != size(after) {
            changes.insert(0, format!("the grid went from {} to {}", size(before), size(after)));
        }
        let case =
            if new.case.is_none() { format!("case {}: ", subject.number()) } else { String::new() };
        causes.extend(changes.into_iter().map(|change| format!("{case}{change}")));
    }
    causes
}

fn size(facts: &Facts) -> String {
    let count = |key: &str| facts.get(key).and_then(toml::Value::as_integer).unwrap_or(0) as usize;
    format!("{} by {}", counted(count("rows"), "row"), counted(count("columns"), "column"))
}
