//! Every example in the docs runs, on stand-ins for the files that it names.

use std::fs;

use gridfig::Sketch;

use crate::support::*;

/// A fenced block with its language, or some indented lines with none.
struct Example {
    page: String,
    language: Option<String>,
    text: String,
}

/// The name and the text of each.
fn pages() -> Vec<(String, String)> {
    let mut files = files_in("docs".as_ref());
    files.retain(|file| file.extension().is_some_and(|extension| extension == "md"));
    files.push("README.md".into());
    let read = |file: &std::path::PathBuf| fs::read_to_string(file).unwrap().replace('\r', "");
    files.iter().map(|file| (file.display().to_string(), read(file))).collect()
}

fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    for (page, text) in pages() {
        for (index, part) in text.split("\n```").enumerate() {
            if index % 2 == 1 {
                let (language, text) = part.split_once('\n').unwrap();
                let language = Some(language.to_owned());
                examples.push(Example { page: page.clone(), language, text: text.to_owned() });
                continue;
            }
            for line in part.lines().filter_map(|line| line.strip_prefix("    ")) {
                examples.push(Example {
                    page: page.clone(),
                    language: None,
                    text: line.to_owned(),
                });
            }
        }
    }
    examples
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.import("examples", "examples");
    sandbox.import("examples/sketches", "");
    for name in ["sample.in", "1.in"] {
        sandbox.write(name, sandbox.read("maze.in"));
    }
    for name in ["data/1.in", "data/sample/1.in", "data/secret/big/1.in"] {
        sandbox.write(name, sandbox.read("rooms.in"));
    }
    sandbox.write("1.ans", "RRDD\n");
    sandbox.write("feedback/notes.txt", "");
    sandbox.write("bfs.sketch", "distances @S heat\n");
    sandbox
        .write("gridfig.toml", "version = 1\n[[figure]]\ninput = 'rooms.in'\noutput = 'figures'\n");
    sandbox
}

fn is_synopsis(command: &str) -> bool {
    command.contains("FILE") || command.contains("OLD NEW")
}

#[cfg(unix)]
#[test]
fn every_command_runs() {
    let mut commands = Vec::new();
    for Example { page, language, text } in examples() {
        let is_shell = matches!(language.as_deref(), None | Some("sh" | "console" | "yaml"));
        // The gallery's commands have a test of their own, which compares their pictures too.
        if !is_shell || page.ends_with("gallery.md") {
            continue;
        }
        for line in text.replace("\\\n", "").lines() {
            let line = line.trim().trim_start_matches("$ ");
            if (line.starts_with("gridfig ") || line.contains("| gridfig ")) && !is_synopsis(line) {
                commands.push(line.split(" #").next().unwrap().to_owned());
            }
        }
    }
    assert!(commands.len() >= 20, "{commands:?}");
    for command in commands {
        // A watch never ends, and a check needs a baseline to pass.
        let command = command.replace("--watch", "").replace("./solution <", "cat 1.ans <");
        let mut script = format!("shopt -s globstar nullglob; {command}");
        if command.contains(" check ") && !command.contains("--accept") {
            script += &format!(" --accept && {command}");
        }
        sandbox().shell(0, &script);
    }
}

#[test]
fn every_toml_file_opens() {
    let mut count = 0;
    for example in examples().iter().filter(|example| example.language.as_deref() == Some("toml")) {
        let sandbox = sandbox();
        count += 1;
        if example.text.contains("[[figure]]") {
            sandbox.write("gridfig.toml", &example.text);
            sandbox.run(0, "build").says("wrote");
        } else if example.text.contains("[figures.") {
            sandbox.write("snapshots/baseline.toml", &example.text);
            sandbox.run(1, "check rooms.in --baseline snapshots").prints("rooms-1.png");
        } else {
            sandbox.write("mine.toml", &example.text);
            sandbox.run(0, "render rooms.in --theme mine.toml");
        }
    }
    assert!(count >= 5);
}

#[test]
fn every_sketch_is_an_example_file_or_draws() {
    let sandbox = sandbox();
    let files: Vec<String> = files_in("examples/sketches".as_ref())
        .iter()
        .map(|file| fs::read_to_string(file).unwrap().replace('\r', ""))
        .collect();
    sandbox.write("any.in", "3 9\n.........\n..bw.....\n.........\n");
    let mut count = 0;
    for Example { page, language, text } in examples() {
        if !matches!(language.as_deref(), Some("" | "text")) || text.starts_with("error:") {
            continue;
        }
        count += 1;
        if !files.iter().any(|file| file.trim().ends_with(text.trim())) {
            assert!(!page.ends_with("gallery.md"), "no example file has:\n{text}");
            sandbox.pipe(0, "draw any.in --sketch -", text);
        }
    }
    assert!(count >= 15);
}

#[test]
fn every_line_of_a_sketch_in_running_text_parses() {
    let fields = "read R C n s t[R][C] a[n] (r c x y u v d k x1 y1 x2 y2)[n]";
    let verbs = [
        "fill", "label", "heading", "path", "line", "text", "icon", "area", "piece", "cells",
        "values", "grid",
    ];
    let mut count = 0;
    for (page, text) in pages() {
        for code in text.split('`').skip(1).step_by(2) {
            let Some((verb, rest)) = code.split_once(' ') else { continue };
            let is_placeholder = |word: &str| {
                ["PLACES", "SIDE", "ROW", "SOURCE", "SIZE", "…"]
                    .iter()
                    .any(|name| word.contains(name))
            };
            if !verbs.contains(&verb) || is_placeholder(rest) || code.contains('\n') {
                continue;
            }
            // A `for` cannot take the name of a field.
            let fields = match code.split_once(" for ") {
                Some((_, range)) if range.starts_with('k') => fields.replace(" k ", " "),
                Some(_) => fields.replace(" t[R][C]", ""),
                None => fields.to_owned(),
            };
            count += 1;
            let surface = [("planes.md", "plane"), ("graphs.md", "graph n")]
                .into_iter()
                .find(|(name, _)| page.ends_with(name));
            // The page on graphs shows one line of a plane.
            let surface =
                surface.map_or("", |(_, line)| if code.contains("x[u]") { "plane" } else { line });
            if let Err(error) = Sketch::parse(format!("{fields}\n{surface}\n{code}")) {
                panic!("{page}: {error}");
            }
        }
    }
    assert!(count >= 25, "{count}");
}
