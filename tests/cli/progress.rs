//! What long work shows on a terminal.
#![cfg(target_os = "linux")]

use crate::support::*;

/// What a command writes to a terminal. Pipes keep it waiting, so no test depends on its speed.
fn on_terminal(sandbox: &Sandbox, command: &str) -> String {
    sandbox.write("run.sh", command);
    sandbox.shell(0, "TERM=xterm script --quiet --return --command 'bash run.sh' /dev/null").stdout
}

#[test]
fn slow_reading_shows_a_spinner_unless_the_command_is_quiet() {
    let sandbox = Sandbox::new();
    let command = "(sleep 2; cat gears.in) | gridfig render -o out";
    let shown = on_terminal(&sandbox, command);
    assert!(shown.contains("preparing") && shown.contains("wrote"), "{shown}");
    assert_eq!(on_terminal(&sandbox, &format!("{command} --quiet")), "");
}

#[test]
fn one_slow_figure_shows_how_far_it_is() {
    let sandbox = Sandbox::new();
    // The file is more than the buffers hold, so it stalls between painting and its end.
    let draw = "gridfig draw --blank 200x200 -a 'distances 1,1' --cell 24";
    let shown = on_terminal(&sandbox, &format!("{draw} -o - | (head -c 1; sleep 2; cat) > a.png"));
    let before_signs = shown.split('%').filter_map(|part| part.rsplit(' ').next()?.parse().ok());
    let percents: Vec<u32> = before_signs.collect();
    assert!(
        percents.is_sorted() && percents.iter().any(|percent| (1..100).contains(percent)),
        "{shown}"
    );
    assert!(sandbox.image("a.png").width() > 4800);
}
