//! The cases that a figure takes from one input, under one spec.

use std::collections::HashSet;
use std::sync::Arc;

use super::panels;
use super::subjects::Subjects;
use crate::figure::{FigureKind, Panel};
use crate::model::{Error, Result};
use crate::puzzle::{Case, Input};
use crate::spec::Spec;

pub(super) const MAX_FIGURES: usize = 1_000_000;
/// A series is named by at most this many parts of its file's path.
const MAX_NAME_PARTS: usize = 3;

pub(crate) struct Series {
    pub(super) subjects: Subjects,
    /// The numbers of the cases selected. One more than the limit stands for all beyond it.
    pub(super) cases: Vec<u32>,
    /// What tells the input from the others on a sheet.
    name: Option<String>,
}

impl Series {
    /// Refuses a selected case that the input does not have.
    pub fn new(input: &Input, spec: &Arc<Spec>) -> Result<Self> {
        let series = Self::of_those_present(input, spec)?;
        series.subjects.check_selection().map_err(|error| series.name_in(error))?;
        Ok(series)
    }

    /// Passes over selected cases that the input does not have.
    pub fn of_those_present(input: &Input, spec: &Arc<Spec>) -> Result<Self> {
        let subjects = Subjects::new(input, spec, None, &|case| spec.selects(case));
        let subjects = subjects.map_err(|error| error.in_file_if_any(input.path()))?;
        let cases =
            subjects.selected_cases().take(MAX_FIGURES + 1).map(|case| case as u32).collect();
        Ok(Self { subjects, cases, name: None })
    }

    pub(super) fn of_case(case: &Case, spec: &Arc<Spec>) -> Result<Self> {
        let input = case.input();
        let subjects = Subjects::new(input, spec, None, &|number| number == case.number());
        let subjects = subjects.map_err(|error| error.in_file_if_any(input.path()))?;
        Ok(Self { subjects, cases: vec![case.number() as u32], name: None })
    }

    /// If the input has no case to draw, what the sketch says of that.
    #[cfg(feature = "cli")]
    pub fn warnings_if_empty(&self) -> Option<Vec<crate::model::Warning>> {
        (self.cases.is_empty() && self.subjects.input.cases().len() == 0)
            .then(|| self.subjects.warnings())
    }

    /// Names its file in an error, if it has one.
    pub(super) fn name_in(&self, error: Error) -> Error {
        error.in_file_if_any(self.subjects.input.path())
    }

    /// Its panels on a sheet of some kind. `figure` is the spec of the whole sheet.
    pub(super) fn sheet_panels(&self, figure: &Spec, kind: FigureKind) -> Result<Vec<Panel>> {
        // A case that was given as a panel of its own needs no number.
        let is_numbered = kind != FigureKind::Composed || self.cases.len() > 1;
        let mut sheet = Vec::new();
        for &case in &self.cases {
            let mut views = panels::of_views(&self.subjects, case as usize, figure)?;
            if is_numbered {
                panels::number_case(&mut views, self.name.as_deref(), figure.theme());
            }
            if let Some(name) = &self.name
                && self.subjects.input.case_count() == 1
            {
                for view in views.iter_mut().filter(|view| !view.is_wrong) {
                    view.caption = Some(name.clone());
                }
            }
            sheet.extend(self.at_picked_steps(views)?);
        }
        if kind == FigureKind::Composed {
            panels::caption(&mut sheet, &self.subjects.spec.captions)?;
        }
        Ok(sheet)
    }

    fn at_picked_steps(&self, views: Vec<Panel>) -> Result<Vec<Panel>> {
        let spec = &self.subjects.spec;
        let Some(picked) = spec.steps.picked() else { return Ok(views) };
        let mut stepped = panels::at_steps(&views, &spec.steps)?;
        if !picked.list.is_one_step() {
            panels::number_steps(&mut stepped, spec.theme());
        }
        Ok(stepped)
    }

    /// The last few parts of its file's path, without the extension.
    fn path_ending(&self, part_count: usize) -> Option<String> {
        let path = self.subjects.input.path()?.with_extension("");
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        Some(parts[parts.len().saturating_sub(part_count)..].join("/"))
    }
}

/// Names each series by its file's stem, or by more of the path where two stems are the same.
pub(super) fn name_by_files(all: &mut [Series]) {
    if all.len() < 2 {
        return;
    }
    for part_count in 1..=MAX_NAME_PARTS {
        for series in all.iter_mut() {
            series.name = series.path_ending(part_count);
        }
        let distinct: HashSet<_> = all.iter().map(|series| &series.name).collect();
        if distinct.len() == all.len() {
            return;
        }
    }
}
