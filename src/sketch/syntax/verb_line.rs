//! Makes a statement of a line that starts with a verb, and a template if it names fields.

use std::path::Path;

use super::argument_reader::ArgumentReader;
use super::arguments::Unfit;
use super::at::LineAddress;
use super::clauses::Clauses;
use super::error::SyntaxError;
use super::expression_reader::Names;
use super::fields::Fields;
use super::grammar::{Param, SurfaceKind};
use super::statement::Statement;
use super::template::Template;
use super::verb_lookup::find_verb;
use super::verbs::Verb;
use super::words::LineWord;
use crate::model::counted;

/// One line of a sketch, with what the lines above it have declared.
#[derive(Clone, Copy)]
pub(super) struct LineContext<'a> {
    pub text: &'a str,
    pub address: LineAddress,
    /// Where the paths of sources start.
    pub folder: &'a Path,
    pub fields: &'a Fields,
    pub is_below_read: bool,
    pub surface: SurfaceKind,
}

pub(super) struct VerbLine {
    /// Where there is a template, this has only stand-ins for its blanks.
    pub statement: Statement,
    pub template: Option<Template>,
    pub warnings: Vec<String>,
}

pub(super) fn parse_verb_line(
    line: LineContext<'_>,
    first: &LineWord,
    mut words: Vec<LineWord>,
) -> Result<VerbLine, SyntaxError> {
    let verb = find_verb(first, line.surface)?;
    let grammar = &verb.grammar;
    let may_be_released_text = !line.is_below_read && grammar.has_released_text;
    let clauses = Clauses::take(line.text, &mut words, line.fields, may_be_released_text)?;
    if !clauses.is_empty() && !grammar.takes(Param::Once) {
        let cause = format!("`{}` takes no `for` or `if`", grammar.name);
        return Err(
            first.error(cause, "put them on the lines that draw; `grow` makes steps of them")
        );
    }

    let names = Names { fields: line.fields, variables: &clauses.variables };
    let has_names = line.is_below_read || !clauses.variables.is_empty();
    let mut reader = ArgumentReader::new(grammar, line.surface, names, has_names, line.folder);
    reader.read_words(first, &words)?;
    let mut statement = checked_statement(verb, &reader, line, first)?;
    statement.is_listed |= reader.blanks.label.is_some();

    let grow_refusal = reader.refuse_untaken(Param::Grow);
    let joined_offset = reader.offset_of(Param::Joined);
    let ArgumentReader { arguments, blanks, warnings, .. } = reader;
    let mut template = None;
    if !clauses.is_empty() || blanks.all().next().is_some() {
        template = Some(Template::new(verb, &statement, arguments, blanks, clauses, line.fields)?);
    }
    if !template.as_ref().is_some_and(Template::repeats) {
        grow_refusal?;
    }
    if let Some(offset) = joined_offset
        && template.as_ref().is_none_or(|template| template.join.is_none())
    {
        let help = "it joins a list's records, as in `area 0,0 x,y 9,0 joined`; leave it out";
        return Err(SyntaxError::new(offset, "this line has no records to join", help));
    }
    Ok(VerbLine { statement, template, warnings })
}

fn checked_statement(
    verb: &'static Verb,
    reader: &ArgumentReader<'_>,
    line: LineContext<'_>,
    first: &LineWord,
) -> Result<Statement, SyntaxError> {
    let grammar = &verb.grammar;
    if let Some(extra) = reader.arguments.places.get(grammar.places.most()) {
        let cause = format!("`{}` takes {}", grammar.name, counted(grammar.places.most(), "place"));
        return Err(SyntaxError::new(extra.offset, cause, grammar.usage()));
    }
    let statement = Statement::new(verb, reader.arguments.clone(), line.address, first.offset);
    statement.map_err(|unfit| match unfit {
        Unfit::Lacks(what) => {
            let cause = format!("`{}` needs {what}", grammar.name);
            SyntaxError::new(line.text.trim_end().len(), cause, grammar.usage())
        }
        Unfit::Contradiction(cause) => first.error(cause, "keep one"),
    })
}
