//! The panels that show a case, and the texts round them.

use super::subjects::Subjects;
use crate::diagram::{Fault, Reveal};
use crate::figure::{Content, Panel, Style, steps};
use crate::model::{Error, Result, Setting, counted};
use crate::spec::View;
use crate::theme::{Word, word};

const MAX_REMARKS: usize = 3;

fn case_caption(case: usize, word: Word, style: &Style) -> String {
    style.look.theme.word(word).replace("{case}", &case.to_string())
}

/// A panel for each view of a case, with no caption. `figure` is the style of the whole figure.
pub(super) fn of_views(subjects: &Subjects, case: usize, figure: &Style) -> Result<Vec<Panel>> {
    let (options, mut panels) = (subjects.setup.options(), Vec::new());
    for &view in options.shown_views() {
        let subject = subjects.get(case, view)?;
        let window = options.window(subject.grid()).map_err(|error| error.in_case(case))?;
        figure.options.check_marks(subject.grid(), window).map_err(|error| error.in_case(case))?;
        let reveal = match view {
            View::Solved => Reveal::Solved,
            View::Explain => Reveal::Explained,
            _ => Reveal::Puzzle,
        };
        panels.push(Panel::new(subject, window, reveal, figure));
    }
    Ok(panels)
}

/// Writes the case's number over each of its panels, after the name of its file, if that is given.
pub(super) fn number_case(panels: &mut [Panel], file: Option<&str>, style: &Style) {
    let is_wrong = panels.iter().any(|it| it.subject.fault().is_some_and(|fault| fault.is_wrong));
    let caption = case_caption(
        panels[0].subject.number(),
        if is_wrong { word::WRONG_CASE } else { word::CASE },
        style,
    );
    let caption = file.map_or_else(|| caption.clone(), |file| format!("{file} · {caption}"));
    for panel in panels {
        (panel.caption, panel.is_wrong) = (Some(caption.clone()), is_wrong);
    }
}

/// The panels of one case at each step that its options pick.
pub(super) fn at_steps(
    views: &[Panel],
    subjects: &Subjects,
    is_numbered: bool,
) -> Result<Vec<Panel>> {
    let (style, mut panels) = (&subjects.setup.style, Vec::new());
    // Steps that have captions of their own need no numbers.
    let is_numbered = is_numbered && views.iter().all(|view| view.subject.captions().is_empty());
    for step in steps(views, &style.options)? {
        for view in views {
            let mut captions = Vec::from_iter(view.caption.clone());
            if is_numbered {
                captions
                    .push(style.look.theme.word(word::STEP).replace("{step}", &step.to_string()));
            }
            let caption = (!captions.is_empty()).then(|| captions.join(" · "));
            panels.push(Panel { step: Some(step), caption, ..view.clone() });
        }
    }
    Ok(panels)
}

/// Sets captions under the panels in order. Panels past the last keep their own, under them too.
pub(super) fn caption(panels: &mut [Panel], captions: &[String]) -> Result<()> {
    if captions.len() > panels.len() {
        let (captions, panels) =
            (counted(captions.len(), "caption"), counted(panels.len(), "panel"));
        return Err(Error::option(Setting::Caption, format!("there are {captions} for {panels}"))
            .with_help(
                "a figure has several panels with --sheet, --together or --view puzzle,solved",
            ));
    }
    if captions.is_empty() {
        return Ok(());
    }
    for (index, panel) in panels.iter_mut().enumerate() {
        let given = captions
            .get(index)
            .map(|text| text.replace("{case}", &panel.subject.number().to_string()));
        let own = panel.caption.take();
        panel.subcaption = given.or(panel.subcaption.take()).or(own);
    }
    Ok(())
}

/// A line for each of the first few cases whose fault is worth one.
pub(super) fn remarks(content: &Content, is_wanted: impl Fn(&Fault) -> bool) -> Vec<String> {
    let mut remarks = Vec::new();
    for subject in content.subjects() {
        let Some(fault) = subject.fault().filter(&is_wanted) else { continue };
        let remark = format!(
            "{}: {}",
            case_caption(subject.number(), word::CASE, &content.style),
            fault.text
        );
        if !remarks.contains(&remark) {
            remarks.push(remark);
        }
        if remarks.len() == MAX_REMARKS {
            break;
        }
    }
    remarks
}
