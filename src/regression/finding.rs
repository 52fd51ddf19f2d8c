//! How one figure compares with its entry in a baseline, and why.

use std::fmt;

use super::manifest::Entry;
use super::store::Reference;
use crate::diagram::Facts;
use crate::figure::Figure;
use crate::phrase::{counted, printable};

/// How a figure stands against a baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Its pixels differ from those recorded.
    Changed,
    /// The baseline does not have it.
    New,
    /// The baseline has it, but it is no longer drawn.
    Removed,
    /// Its pixels are those recorded.
    Unchanged,
}

impl Status {
    pub(crate) const ALL: [Self; 4] = [Self::Changed, Self::New, Self::Removed, Self::Unchanged];
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["changed", "new", "removed", "unchanged"][*self as usize])
    }
}

/// What a [`Check`](crate::Check) found for one name.
pub struct Finding {
    pub(super) name: String,
    pub(super) status: Status,
    pub(super) notes: Vec<String>,
    pub(super) reference: Reference,
    /// What accepting records, unless that is nothing new.
    pub(super) entry: Option<Box<Entry>>,
    /// Kept if accepting has to write its picture.
    pub(super) figure: Option<Box<Figure>>,
}

impl Finding {
    pub(super) fn new(
        name: String,
        figure: Figure,
        new: Entry,
        old: Option<&Entry>,
        reference: Reference,
    ) -> Self {
        let (status, notes) = match old {
            None => (Status::New, Vec::new()),
            Some(old) if old.hash == new.hash => (Status::Unchanged, Vec::new()),
            Some(old) => (Status::Changed, causes(old, &new, &figure)),
        };
        let is_stored = status == Status::Unchanged && reference == Reference::Agrees;
        let entry = (old != Some(&new)).then(|| Box::new(new));
        let figure = (!is_stored).then(|| Box::new(figure));
        Self { name, status, notes, reference, entry, figure }.noting_reference()
    }

    pub(super) fn removed(name: String, reference: Reference) -> Self {
        Self {
            name,
            status: Status::Removed,
            notes: Vec::new(),
            reference,
            entry: None,
            figure: None,
        }
    }

    fn noting_reference(mut self) -> Self {
        if let Reference::Disagrees(cause) = &self.reference {
            self.notes.push(format!("the reference PNG disagrees with its hash: {cause}"));
        }
        self
    }

    /// The figure's name in the baseline.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it changed.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Why it changed, in the puzzle's terms where the baseline allows, and any fault of its PNG.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

fn causes(old: &Entry, new: &Entry, figure: &Figure) -> Vec<String> {
    let mut causes = Vec::new();
    if old.grids != new.grids {
        let [before, after] =
            [old, new].map(|entry| entry.facts.iter().map(|facts| facts.get("case")));
        let cause = if before.eq(after) { "the input changed" } else { "it shows other cases" };
        causes.push(cause.to_owned());
    }
    if old.facts != new.facts {
        for (subject, after) in figure.subjects().zip(&new.facts) {
            let is_alike = |before: &&Facts| before.get("case") == after.get("case");
            let Some(before) = old.facts.iter().find(is_alike) else { continue };
            let mut changes = subject.changes(before, after);
            if size(before) != size(after) {
                changes
                    .insert(0, format!("the grid went from {} to {}", size(before), size(after)));
            }
            let case = match new.case {
                None => format!("case {}: ", subject.number()),
                Some(_) => String::new(),
            };
            causes.extend(changes.into_iter().map(|change| format!("{case}{change}")));
        }
    }
    if let Some(flag) = edited_file(&old.options, &new.options) {
        causes.push(format!("the file given to --{flag} changed"));
    } else if old.options != new.options {
        let spelled = |options: &str| {
            if options.is_empty() { "none".to_owned() } else { format!("`{options}`") }
        };
        causes.push(format!(
            "the options changed from {} to {}",
            spelled(&old.options),
            spelled(&new.options)
        ));
    }
    if old.look != new.look {
        causes.push(format!(
            "gridfig's drawing changed: look revision {} is now {}",
            old.look, new.look
        ));
    }
    if causes.is_empty() {
        causes.push("input, options and look revision are as recorded, so the hash was edited or the revision not raised".to_owned());
    }
    causes
}

fn size(facts: &Facts) -> String {
    let count = |key: &str| facts.get(key).and_then(toml::Value::as_integer).unwrap_or(0) as usize;
    format!("{} by {}", counted(count("rows"), "row"), counted(count("columns"), "column"))
}

/// The flag whose file has a new fingerprint, if two sets of options differ in nothing else.
fn edited_file(old: &str, new: &str) -> Option<&'static str> {
    let [old, new] = [old, new].map(|options| options.split("--").collect::<Vec<&str>>());
    let differing: Vec<_> = old.iter().zip(&new).filter(|(old, new)| old != new).collect();
    let [(before, after)] = differing[..] else { return None };
    let has_file = |value: &str, flag: &str| {
        value.starts_with(flag) && (flag != "theme" || value.contains('+'))
    };
    let mut flags =
        ["theme", "font", "answer", "sketch"].into_iter().filter(|_| old.len() == new.len());
    flags.find(|flag| has_file(before, flag) && has_file(after, flag))
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<9} {}", self.status, printable(&self.name))?;
        self.notes.iter().try_for_each(|note| write!(f, "\n            {}", printable(note)))
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
