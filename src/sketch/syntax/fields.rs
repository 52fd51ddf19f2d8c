//! The names that a sketch has read, and the lists that hold them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::expression::{Expression, ExpressionKind};
use crate::model::suggestion;

/// Lists, brackets and `for` may each nest this deep.
pub(crate) const MAX_DEPTH: usize = 32;
/// These have a meaning of their own.
const RESERVED: [&str; 5] = ["input", "answer", "case", "i", "j"];
const MAX_LISTED_NAMES: usize = 12;

pub(crate) struct Field {
    pub name: Box<str>,
    /// The lists that it stands in, from the outermost.
    pub lists: Vec<usize>,
    /// Whether its innermost list is the characters of one word.
    pub is_characters: bool,
    pub holder: Holder,
}

/// What a field or a list belongs to.
#[derive(Clone, Copy)]
pub(crate) struct Holder {
    /// The innermost list round it.
    pub list: Option<usize>,
    /// An index into the sketch's reads, or `None` where a program gave it.
    pub read: Option<usize>,
    /// Whether each case has its own.
    pub is_per_case: bool,
}

/// A field or a list is known by its index here.
#[derive(Default)]
pub(crate) struct Fields {
    pub all: Vec<Field>,
    /// A list comes before those inside it.
    pub lists: Vec<Holder>,
    by_name: FxHashMap<Box<str>, usize>,
}

pub(super) fn starts_name(character: char) -> bool {
    character.is_alphabetic() || character == '_'
}

pub(super) fn continues_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(starts_name) && text.chars().all(continues_name)
}

impl Fields {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// Whether an expression is just a field that was read as characters.
    pub fn are_characters(&self, expression: &Expression) -> bool {
        matches!(&expression.kind, ExpressionKind::Field(used) if self.all[used.field].is_characters)
    }

    /// The reads whose fields some expressions name.
    pub(super) fn reads_named<'a>(
        &self,
        expressions: impl Iterator<Item = &'a Expression>,
    ) -> BTreeSet<usize> {
        let mut reads = BTreeSet::new();
        for expression in expressions {
            expression.for_each_part(&mut |part| {
                if let ExpressionKind::Field(used) | ExpressionKind::WholeWord(used) = &part.kind {
                    reads.extend(self.all[used.field].holder.read);
                }
            });
        }
        reads
    }

    pub(super) fn add_list(&mut self, holder: Holder) -> usize {
        self.lists.push(holder);
        self.lists.len() - 1
    }

    /// The error says why the name cannot be had.
    pub(super) fn add(&mut self, name: &str, holder: Holder) -> Result<usize, String> {
        if !is_name(name) {
            return Err(format!("`{name:.40}` is not a name of letters, digits and _"));
        }
        if RESERVED.contains(&name) {
            return Err(format!("`{name}` has a meaning of its own, and cannot name a field"));
        }
        if self.by_name.insert(name.into(), self.all.len()).is_some() {
            return Err(format!("`{name:.40}` is read twice"));
        }
        let outwards = std::iter::successors(holder.list, |&list| self.lists[list].list);
        let mut lists: Vec<usize> = outwards.collect();
        lists.reverse();
        self.all.push(Field { name: name.into(), lists, is_characters: false, holder });
        Ok(self.all.len() - 1)
    }

    /// Gives each case its own of all that one read holds.
    pub(super) fn make_per_case(&mut self, read: usize) {
        let holders = self.all.iter_mut().map(|field| &mut field.holder).chain(&mut self.lists);
        for holder in holders.filter(|holder| holder.read == Some(read)) {
            holder.is_per_case = true;
        }
    }

    /// What may have been meant by a name that is neither a field nor one of `others`.
    pub fn help_with(&self, unknown: &str, others: &[String]) -> String {
        let fields = self.all.iter().map(|field| &*field.name);
        let names: Vec<&str> = fields.chain(others.iter().map(String::as_str)).collect();
        if names.is_empty() {
            return "a `read` line above this one names the fields, as in `read n (r c)[n]`".into();
        }
        if let Some(name) = names.iter().find(|name| name.to_lowercase() == unknown.to_lowercase())
        {
            return format!("did you mean \"{name}\"? Names are case-sensitive");
        }
        // Any two short names are one slip apart, so a guess would only mislead.
        let guess = if unknown.len() > 2 { suggestion(unknown, &names) } else { None };
        let more = if names.len() > MAX_LISTED_NAMES { " and more" } else { "" };
        let listed = names[..names.len().min(MAX_LISTED_NAMES)].join(", ");
        guess.unwrap_or_else(|| format!("the names so far are {listed}{more}"))
    }
}
