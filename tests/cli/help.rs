//! Each command's help has what applies to it, and the page on sketches is true.

use crate::support::*;

fn verbs(sandbox: &Sandbox) -> Vec<String> {
    let refusal = sandbox.run(2, "draw --blank 1x1 -a zzzzzz").stderr;
    let (_, list) = refusal.split_once("the verbs are ").unwrap();
    list.trim().split(", ").map(str::to_owned).collect()
}

#[test]
fn a_commands_help_has_only_the_options_that_apply_to_it() {
    let sandbox = Sandbox::new();
    for (command, absent) in [
        ("draw", &["--teeth", "--spin", "--puzzle", "gear", "The beam", "beam,exit", "pegs"][..]),
        ("render", &["--tiling", "--header", "--blank"]),
        ("visualize", &["--steps", "--format", "--delay", "--spin"]),
    ] {
        let help = sandbox.run(0, &format!("{command} --help")).stdout;
        assert!(help.contains("--rulers"));
        for words in absent {
            assert!(!help.contains(words), "{command}: {words}");
        }
    }
    sandbox.run(0, "render --help").prints("--teeth");
    sandbox.run(0, "render gears.in --puzzle grid --tiling hex");
}

#[test]
fn every_verb_is_in_the_help_with_an_example_that_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("maze.in", "4 4\nS...\n.#..\n....\n...G\n");
    sandbox.write("maze.ans", "1 2 3 4\n".repeat(4));
    sandbox.write("list.in", "4 4 2\n1 1 5\n2 2 0\n");
    let draw_help = sandbox.run(0, "draw -h").prints("gridfig help sketch").stdout;
    let page = sandbox.run(0, "help sketch").stdout;
    assert_eq!(sandbox.run(0, "sketch").stdout.trim(), page.trim());
    assert!(page.lines().count() < 80 && page.lines().all(|line| line.chars().count() <= 104));

    let verbs = verbs(&sandbox);
    let mut unseen = verbs.clone();
    for section in page.split("\n\n") {
        let lines = section.lines().filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
        let verb_of = |line: &str| line.split(' ').next().unwrap().to_owned();
        let examples: Vec<&str> = lines.filter(|line| verbs.contains(&verb_of(line))).collect();
        unseen.retain(|verb| !examples.iter().any(|line| verb_of(line) == *verb));
        let input = if section.starts_with("Records") { "list.in" } else { "maze.in" };
        let run = sandbox.pipe(0, &format!("draw {input} --sketch -"), examples.join("\n"));
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    }
    assert!(unseen.is_empty(), "{unseen:?}");
    assert!(verbs.iter().all(|verb| draw_help.contains(verb)));
}

#[test]
fn an_answer_that_nothing_uses_gets_a_warning() {
    let sandbox = Sandbox::new();
    let command = "draw gears.in --answer gears.ans";
    sandbox.quoted(0, command).says("nothing uses --answer");
    sandbox.quoted(0, &format!("{command} -a 'fill 1,1'")).says("nothing uses --answer");
    let reading = sandbox.quoted(0, &format!("{command} --case 1 -a 'cells {{answer}}:2'"));
    let judging = sandbox.run(0, "render gears.in --answer gears.ans");
    assert!(!reading.stderr.contains("warning") && !judging.stderr.contains("warning"));
}
