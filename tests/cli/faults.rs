//! What the system does to a run: failed writes, signals, closed pipes and odd names.
#![cfg(target_os = "linux")]

use crate::support::*;

fn with_many_rooms() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("many.in", sandbox.text("rooms.in").replace("0 0\n", "").repeat(3000));
    sandbox
}

/// A script that sends a command a signal as soon as it has made a file.
fn interrupted(command: &str, glob: &str, signal: &str) -> String {
    // A background job would otherwise ignore Ctrl-C.
    format!(
        "env --default-signal {command} --jobs 1 &
        while kill -0 $! && ! compgen -G '{glob}'; do sleep 0.005; done
        kill -{signal} $!; wait $!"
    )
}

#[test]
fn a_write_that_fails_halfway_keeps_the_old_picture() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render engines.in -o out");
    sandbox.run(0, "check engines.in --baseline out --accept");
    let before = sandbox.state("out");
    for command in ["render engines.in -o out", "check engines.in --baseline out --accept"] {
        let script = format!("trap '' XFSZ; ulimit -f 1; gridfig {command} --theme dark");
        sandbox.shell(2, &script).says("cannot write out/engines-");
        assert!(sandbox.state("out") == before);
    }
    sandbox.run(2, "render gears.in -o gears.ans/out").says("gears.ans");
}

#[test]
fn a_signal_leaves_only_whole_pictures() {
    for (signal, status) in [("INT", 130), ("TERM", 143), ("KILL", 137)] {
        let sandbox = with_many_rooms();
        sandbox
            .shell(status, &interrupted("gridfig render many.in -o out", "out/many-3.png", signal));
        for name in sandbox.list("out") {
            if !(signal == "KILL" && name.ends_with(".tmp")) {
                assert!(sandbox.image(&format!("out/{name}")).width() > 0);
            }
        }
    }
}

#[test]
fn an_accept_that_cannot_finish_changes_nothing_and_leaves_nothing() {
    let sandbox = with_many_rooms();
    let accept = "gridfig check many.in --baseline base --accept --case";
    sandbox.shell(0, &format!("{accept} 1-40 --cell 8"));
    let before = sandbox.state("base");
    // Each picture fits under this limit, but the manifest does not.
    sandbox.shell(2, &format!("trap '' XFSZ; ulimit -f 4; {accept} 1-40 --cell 6"));
    assert!(sandbox.state("base") == before);
    for (signal, status) in [("INT", 130), ("KILL", 137)] {
        sandbox
            .shell(status, &interrupted(&format!("{accept} 1-900"), "base/.gridfig*/.g*", signal));
        if signal == "KILL" {
            sandbox.shell(0, &format!("{accept} 1-40 --cell 8"));
        }
        assert!(sandbox.state("base") == before);
    }
}

#[test]
fn two_runs_can_share_a_folder_and_a_baseline() {
    let sandbox = Sandbox::new();
    let accept = |name: &str| format!("gridfig check {name}.in --baseline base --accept");
    let script = ["funhouse", "gears", "rooms", "rooms"].map(accept).join(" & ");
    sandbox.shell(0, &format!("{script} & gridfig render rooms.in -o base & wait"));
    let run = sandbox.run(0, "check funhouse.in gears.in rooms.in --baseline base");
    assert_eq!(run.stdout, "0 changed, 0 new, 0 removed, 10 unchanged\n");
    assert_eq!(sandbox.list("base").len(), 11);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = with_many_rooms();
    for command in
        ["solve many.in", "solve --json many.in", "render rooms.in --sheet --cell 512 -o -"]
    {
        let run = sandbox.shell(0, &format!("set -o pipefail; gridfig {command} | head -c 1"));
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn odd_names_are_kept_as_they_are() {
    let sandbox = Sandbox::new();
    let script = r#"set -e
        for name in 'a b' '{case}' $'caf\351' $'caf\350' $'new\nline' '"<&>'; do
            echo I > "$name.odd"
            gridfig render "$name.odd" -o 'out {dir' --json
            test -f "out {dir/$name-1.png"
        done
        gridfig check ./*.odd --baseline base --accept >&2
        gridfig check ./*.odd --baseline base --prune >&2"#;
    assert_eq!(sandbox.shell(0, script).says("6 unchanged").json().len(), 6);
}

#[test]
fn a_background_run_that_is_terminated_leaves_nothing_unfinished() {
    // A script's background job ignores Ctrl-C, and one under nohup ignores a hang-up too.
    for (start, signals, status) in
        [("", "TERM", 143), ("", "HUP", 129), ("nohup", "HUP INT TERM", 143)]
    {
        let sandbox = with_many_rooms();
        let script = format!(
            "{start} gridfig check many.in --case 1-900 --baseline base --accept --jobs 1 &
            while kill -0 $! && ! compgen -G 'base/.gridfig*/.g*'; do sleep 0.005; done
            for signal in {signals}; do kill -$signal $!; done; wait $!"
        );
        sandbox.shell(status, &script);
        assert_eq!(std::fs::read_dir(sandbox.path("base")).unwrap().count(), 0);
    }
}

#[test]
fn only_the_options_that_a_message_names_become_flags() {
    let sandbox = Sandbox::new();
    sandbox.write("`cell`.sketch", "fill `cell`");
    sandbox
        .run(2, "draw --blank 2x2 --sketch `cell`.sketch")
        .says("`cell`.sketch:1:6: `fill` has no use for ``cell``");
    sandbox
        .quoted(2, "draw --blank 2x2 -a 'fill b2'")
        .says("--add:1:6: case 1: `b2` needs lettered axes")
        .says("add --axes a1 or --axes chess");
}
