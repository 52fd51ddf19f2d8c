//! Notices grids that have only moved to another case number.

use std::collections::{BTreeMap, HashMap};

use super::entry::BaselineEntry;
use super::finding::{Finding, Status};
use super::manifest::Manifest;
use super::name::Natural;

type Findings = BTreeMap<Natural, Box<Finding>>;

/// What a grid is known by within its series, whatever its number.
#[derive(PartialEq, Eq, Hash)]
struct GridKey {
    series: String,
    fingerprint: Box<str>,
}

#[derive(PartialEq, Eq, Hash)]
struct CaseKey {
    series: String,
    case: usize,
}

/// Says where each such grid went, instead of what differs at each number.
pub(super) fn explain(manifest: &Manifest, findings: &mut Findings) {
    let old_numbers = vacated_numbers(manifest, findings);
    if old_numbers.is_empty() {
        return;
    }
    let new_numbers = explain_arrivals(&old_numbers, findings);
    explain_departures(&new_numbers, manifest, findings);
}

/// Version 1 has no fingerprint of the cells, but mostly a grid keeps its pixels.
fn grid_keys(entry: &BaselineEntry) -> [GridKey; 2] {
    [&entry.cells, &entry.hash].map(|fingerprint| GridKey {
        series: entry.origin.series.clone(),
        fingerprint: fingerprint.clone(),
    })
}

/// The recorded number of each grid whose figure is no longer as recorded.
fn vacated_numbers(manifest: &Manifest, findings: &Findings) -> HashMap<GridKey, usize> {
    let mut numbers = HashMap::new();
    for finding in findings.values() {
        if finding.status != Status::Unchanged
            && let Some(old) = manifest.entries.get(&finding.name)
            && let Some(case) = old.case
        {
            for key in grid_keys(old) {
                numbers.insert(key, case);
            }
        }
    }
    numbers
}

/// Notes where each figure's grid came from, and returns the new number of each case that moved.
fn explain_arrivals(
    old_numbers: &HashMap<GridKey, usize>,
    findings: &mut Findings,
) -> HashMap<CaseKey, usize> {
    let mut new_numbers = HashMap::new();
    for finding in findings.values_mut() {
        let is_same_grid = finding.status == Status::Changed && finding.input_notes == 0;
        if finding.status == Status::Unchanged || is_same_grid {
            continue;
        }
        let Some(new) = &finding.entry else { continue };
        let Some(case) = new.case else { continue };
        if let Some(&was) = grid_keys(new).iter().find_map(|key| old_numbers.get(key))
            && was != case
        {
            new_numbers.insert(CaseKey { series: new.origin.series.clone(), case: was }, case);
            finding.blame_numbering(format!("this was case {was}"));
        }
    }
    new_numbers
}

/// Notes where the recorded grid went, for each figure that is not yet explained.
fn explain_departures(
    new_numbers: &HashMap<CaseKey, usize>,
    manifest: &Manifest,
    findings: &mut Findings,
) {
    for finding in findings.values_mut() {
        if finding.input_notes == 0 && finding.status != Status::Removed {
            continue;
        }
        let Some(old) = manifest.entries.get(&finding.name) else { continue };
        let Some(was) = old.case else { continue };
        let key = CaseKey { series: old.origin.series.clone(), case: was };
        if let Some(now) = new_numbers.get(&key) {
            finding.blame_numbering(format!("what was case {was} is now case {now}"));
        }
    }
}
