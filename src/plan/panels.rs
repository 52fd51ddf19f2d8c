//! The panels that show a case, and the texts round them.

use super::subjects::Subjects;
use crate::diagram::Fault;
use crate::figure::{Content, Panel, step_numbers};
use crate::model::Window;
use crate::model::{Error, Result, Setting, counted, message};
use crate::spec::{Spec, Steps};
use crate::theme::{Theme, Word, word};

const MAX_REMARKS: usize = 3;

fn case_caption(word: Word, case: usize, theme: &Theme) -> String {
    theme.word(word).replace("{case}", &case.to_string())
}

/// A panel for each view of a case, with no caption. `figure` is the spec of the whole figure.
pub(super) fn of_views(subjects: &Subjects, case: usize, figure: &Spec) -> Result<Vec<Panel>> {
    let of_case = subjects.of_case(case)?;
    let mut panels = Vec::new();
    for &view in &subjects.spec.views {
        let subject = subjects.in_view(&of_case, view)?;
        let Some(grid) = subject.surface().grid() else {
            if let Some(sketch) = subjects.spec.parsed_sketch() {
                figure.refuse_marks(sketch)?;
            }
            panels.push(Panel::new(subject, Window::NONE, view.reveal(), &figure.fonts));
            continue;
        };
        let window = subjects.spec.window(grid).map_err(|error| error.in_case(case))?;
        figure.check_marks(grid, window).map_err(|error| error.in_case(case))?;
        // A panel's own sketch may ask for rulers, and say how they count.
        let own = &subjects.spec;
        let rulers = own.has_rulers.then(|| own.coordinates(grid));
        panels.push(Panel { rulers, ..Panel::new(subject, window, view.reveal(), &figure.fonts) });
    }
    Ok(panels)
}

/// Writes the case's number over each of its panels, after the name of its file, if that is given.
pub(super) fn number_case(panels: &mut [Panel], file: Option<&str>, theme: &Theme) {
    let mut faults = panels.iter().filter_map(|panel| panel.subject.fault());
    let is_wrong = faults.any(|fault| fault.is_wrong);
    let word = if is_wrong { word::WRONG_CASE } else { word::CASE };
    let mut caption = case_caption(word, panels[0].subject.number(), theme);
    if let Some(file) = file {
        caption = format!("{file} · {caption}");
    }
    for panel in panels {
        panel.caption = Some(caption.clone());
        panel.is_wrong = is_wrong;
    }
}

/// The views of one case at each step that is asked for.
pub(super) fn at_steps(views: &[Panel], steps: &Steps) -> Result<Vec<Panel>> {
    let mut panels = Vec::new();
    for step in step_numbers(views, steps)? {
        panels.extend(views.iter().map(|view| Panel { step: Some(step), ..view.clone() }));
    }
    Ok(panels)
}

/// Writes each panel's step over it, unless the steps have captions of their own.
pub(super) fn number_steps(panels: &mut [Panel], theme: &Theme) {
    if panels.iter().any(|panel| !panel.subject.extent().captions.is_empty()) {
        return;
    }
    for panel in panels {
        let Some(step) = panel.step else { continue };
        let number = theme.word(word::STEP).replace("{step}", &step.to_string());
        panel.caption = Some(match &panel.caption {
            Some(caption) => format!("{caption} · {number}"),
            None => number,
        });
    }
}

/// Sets captions under the panels in order. Panels past the last keep their own, under them too.
pub(super) fn caption(panels: &mut [Panel], captions: &[String]) -> Result<()> {
    if captions.is_empty() {
        return Ok(());
    }
    if captions.len() > panels.len() {
        let given = counted(captions.len(), "caption");
        let cause = format!("there are {given} for {}", counted(panels.len(), "panel"));
        let views = Setting::View.set_to("puzzle,solved");
        let ways = message!(Setting::Sheet, ", ", Setting::Together, " or ", views);
        let help = message!("a figure has several panels with ", ways);
        return Err(Error::option(Setting::Caption, cause).with_help(help));
    }
    for (index, panel) in panels.iter_mut().enumerate() {
        let own = panel.caption.take();
        if let Some(given) = captions.get(index) {
            panel.subcaption = Some(given.replace("{case}", &panel.subject.number().to_string()));
        } else if panel.subcaption.is_none() {
            panel.subcaption = own;
        }
    }
    Ok(())
}

/// A line for each of the first few cases whose fault is worth one.
pub(super) fn remarks(content: &Content, is_wanted: impl Fn(&Fault) -> bool) -> Vec<String> {
    let mut remarks = Vec::new();
    for subject in content.subjects() {
        let Some(fault) = subject.fault().filter(&is_wanted) else { continue };
        let case = case_caption(word::CASE, subject.number(), content.spec.theme());
        let remark = format!("{case}: {}", fault.text);
        if !remarks.contains(&remark) {
            remarks.push(remark);
        }
        if remarks.len() == MAX_REMARKS {
            break;
        }
    }
    remarks
}
