//! Makes the spec of some options as the command does, where a sketch or an answer may be stdin.

use std::path::Path;
use std::sync::Arc;

use super::source::{Source, is_dash};
use crate::host::{Assets, Disk};
use crate::model::{Error, Result, Setting};
use crate::spec::{FileOrBytes, InputFlags, Options, Spec};

struct DiskOrStdin;

impl Assets for DiskOrStdin {
    fn read(&self, name: &Path) -> Result<Vec<u8>> {
        Disk.read(name)
    }

    fn exists(&self, name: &Path) -> bool {
        Disk.exists(name)
    }

    fn read_file_or_pipe(&self, name: &Path) -> Result<Vec<u8>> {
        Source::new(name).bytes()
    }
}

pub(crate) fn is_stdin(option: Option<&FileOrBytes>) -> bool {
    option.and_then(FileOrBytes::path).is_some_and(is_dash)
}

/// Also gives the inputs, as only the sketch says whether one that was not named is needed.
pub(crate) fn load_spec(
    options: &Options,
    flags: &InputFlags,
    sources: &[Source],
) -> Result<(Arc<Spec>, Vec<Source>)> {
    if options.answer.is_some() && sources.len() > 1 {
        let error = Error::option(Setting::Answer, "--answer takes one input");
        return Err(error.with_help("draw each input with its own answer"));
    }
    let may_need_none = options.has_sketch() && sources.iter().any(Source::is_implied_stdin);
    refuse_stdin_twice(options, if may_need_none { &[] } else { sources })?;
    let spec = Spec::new(options, flags.puzzle(), Arc::new(DiskOrStdin))?;
    let sketch = spec.parsed_sketch();
    if let Some(sketch) = sketch {
        flags.check_against(sketch)?;
    }
    let sketch_file = options.sketch.as_ref().and_then(FileOrBytes::path);
    let stdin_is_taken = is_stdin(options.sketch.as_ref()) || is_stdin(options.answer.as_ref());
    let settled = sources.iter().map(|source| source.settled(sketch, sketch_file, stdin_is_taken));
    let sources: Vec<Source> = settled.collect::<Result<_>>()?;
    refuse_stdin_twice(options, &sources)?;
    Ok((Arc::new(spec), sources))
}

fn refuse_stdin_twice(options: &Options, sources: &[Source]) -> Result<()> {
    let mut from_stdin = Vec::new();
    if sources.iter().any(|source| is_dash(&source.path)) {
        from_stdin.push(Setting::Input);
    }
    if is_stdin(options.sketch.as_ref()) {
        from_stdin.push(Setting::Sketch);
    }
    if is_stdin(options.answer.as_ref()) {
        from_stdin.push(Setting::Answer);
    }
    let [first, second, ..] = from_stdin[..] else { return Ok(()) };
    let cause = format!("the {} and the {} cannot both be stdin", first.key(), second.key());
    Err(Error::option(second, cause).with_help("name a file for one of them"))
}
