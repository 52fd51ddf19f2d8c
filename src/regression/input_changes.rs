//! What changed in a figure's grids since its entry was recorded.

use super::entry::BaselineEntry;
use crate::diagram::Facts;
use crate::figure::Figure;
use crate::model::counted;

/// What changed in the grids, in their puzzle's terms.
pub(super) fn between(old: &BaselineEntry, new: &BaselineEntry, figure: &Figure) -> Vec<String> {
    let old_facts = old.parsed_facts();
    let new_facts = new.parsed_facts();
    let mut causes = Vec::new();
    if old.grids != new.grids {
        let has_same_cases =
            old_facts.iter().map(case_number).eq(new_facts.iter().map(case_number));
        let cause = if has_same_cases { "the input changed" } else { "it shows other cases" };
        causes.push(cause.to_owned());
    }
    for (place, (subject, after)) in figure.subjects().zip(&new_facts).enumerate() {
        let Some(before) = same_case(&old_facts, place, after) else {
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

/// Several files may each bring a case of one number, so the one in the same place comes first.
fn same_case<'a>(old_facts: &'a [Facts], place: usize, new: &Facts) -> Option<&'a Facts> {
    let has_same_number = |old: &Facts| case_number(old) == case_number(new);
    match old_facts.get(place) {
        Some(old) if has_same_number(old) => Some(old),
        _ => old_facts.iter().find(|old| has_same_number(old)),
    }
}

fn case_number(facts: &Facts) -> Option<&toml::Value> {
    facts.get("case")
}

fn size(facts: &Facts) -> String {
    let count = |key: &str| facts.get(key).and_then(toml::Value::as_integer).unwrap_or(0) as usize;
    format!("{} by {}", counted(count("rows"), "row"), counted(count("columns"), "column"))
}
