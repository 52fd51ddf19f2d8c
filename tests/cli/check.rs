//! `gridfig check`

use crate::support::*;

const CHECK: &str = "check funhouse.in gears.in --cell 16 --baseline base";
const MANIFEST: &str = "base/baseline.toml";

#[test]
fn a_missing_baseline_fails_and_is_not_made() {
    let sandbox = Sandbox::new();
    sandbox.run(1, CHECK).prints("there is no baseline").prints("0 changed, 7 new");
    sandbox.pipe(1, "check - --baseline base", "0 0\n");
    assert!(!sandbox.path("base").exists());
}

#[test]
fn changes_are_told_in_the_puzzles_terms() {
    let sandbox = Sandbox::accepted(CHECK);
    let before = sandbox.state("base");
    sandbox.run(0, CHECK).prints("0 changed, 0 new, 0 removed, 7 unchanged");
    sandbox.edit("funhouse.in", r"x../..\...x", "x../......x");
    sandbox.edit("gears.in", ".*.\n.I.", ".I.\n.I.");
    sandbox
        .run(1, CHECK)
        .prints("exit moved from row 6, column 7 to row 2, column 11")
        .prints("2 gears went from turning to blocked")
        .prints("2 changed, 0 new, 0 removed, 5 unchanged");
    sandbox.run(1, &format!("{CHECK} --rulers")).prints("from `--cell 16` to `--cell 16 --rulers`");
    assert!(sandbox.state("base") == before);

    sandbox.run(0, &format!("{CHECK} --accept"));
    let rewritten = sandbox.state("base").into_iter().filter(|(name, file)| before[name] != *file);
    assert!(rewritten.map(|file| file.0).eq(["baseline.toml", "funhouse-1.png", "gears-1.png"]));
    sandbox.run(0, CHECK);
}

#[test]
fn a_new_look_is_told_apart_from_a_new_input() {
    let sandbox = Sandbox::accepted(CHECK);
    sandbox.edit(MANIFEST, &format!("look = {}", gridfig::LOOK_REVISION), "look = 0");
    sandbox.run(0, CHECK);
    let hash = gridfig::pixel_hash(&sandbox.image("base/gears-1.png"));
    sandbox.edit(MANIFEST, &hash, &"0".repeat(64));
    assert!(
        !sandbox.run(1, CHECK).prints("gridfig's drawing changed").stdout.contains("input changed")
    );
}

#[cfg(unix)]
#[test]
fn the_printed_command_accepts() {
    let sandbox = Sandbox::new();
    let command = r#"cp gears.in "it's \$(here).in"; gridfig check it*.in --baseline 'a b' --title '`id` "{case}"'"#;
    let printed = sandbox.shell(1, command).stdout;
    sandbox.shell(0, printed.lines().last().unwrap());
    sandbox.shell(0, command);
}

#[test]
fn only_the_inputs_cases_and_template_named_can_lose_entries() {
    let sandbox = Sandbox::accepted(CHECK);
    let check = |status: i32, arguments: &str| {
        sandbox.run(status, &format!("check --cell 16 --baseline base {arguments}"))
    };
    check(0, "gears.in --view puzzle --name {stem}-{case}-puzzle.png --accept");
    sandbox.write("base/notes.png", "not ours");
    sandbox.write("gears.in", "4 3\n...\n.*.\n.I.\n...\n");
    check(0, "funhouse.in");
    check(0, "gears.in --case 1");
    check(1, "gears.in").prints("removed   gears-2.png").prints("1 removed");
    check(0, "gears.in --accept");
    assert_eq!(sandbox.list("base").len(), 10);

    check(1, "gears.in --prune").prints("7 removed");
    check(2, "gears.in absent.in --prune --accept");
    assert_eq!(sandbox.list("base").len(), 10, "an unreadable input prunes nothing");
    check(0, "gears.in --prune --accept");
    assert_eq!(sandbox.list("base"), ["baseline.toml", "gears-1.png", "notes.png"]);
}

#[test]
fn an_input_with_anothers_stem_cannot_harm_its_entries() {
    let sandbox = Sandbox::new();
    sandbox.write("sample/1.in", sandbox.read("rooms.in"));
    sandbox.write("secret/1.in", sandbox.read("gears.in"));
    sandbox.run(0, "check sample/1.in --baseline base --accept");
    let before = sandbox.state("base");
    sandbox.run(1, "check secret/1.in --baseline base").prints("0 removed").prints("{dir}");
    sandbox.run(2, "check secret/1.in --baseline base --accept").says("belongs to sample/1.in");
    assert!(sandbox.state("base") == before);

    sandbox.remove("sample/1.in");
    sandbox.run(0, "check secret/1.in --baseline base --accept").prints("1 removed");
}

#[test]
fn an_edited_theme_is_named_as_the_cause() {
    let sandbox = Sandbox::new();
    let check = "check gears.in --baseline base --name deep/ --theme mine.toml";
    sandbox.write("mine.toml", "[colours]\npeg = '#111'");
    sandbox.run(0, &format!("{check} --accept")).prints("deep/gears-1.png");
    sandbox.edit("mine.toml", "#111", "#222");
    sandbox.run(1, check).prints("the theme's colour");
}

#[test]
fn hashes_alone_decide_and_a_stray_picture_is_reported() {
    let sandbox = Sandbox::accepted(CHECK);
    sandbox.write("base/gears-1.png", sandbox.read("base/gears-2.png"));
    sandbox.remove("base/gears-2.png");
    sandbox.run(0, CHECK).prints("disagrees with its hash");
    sandbox.run(1, &format!("{CHECK} --theme dark --report report")).prints("7 changed");
    sandbox.run(0, &format!("{CHECK} --accept"));
    assert!(!sandbox.run(0, CHECK).stdout.contains("disagrees"));
    assert_eq!(sandbox.list("base").len(), 8);
}

#[test]
fn accepting_again_mends_an_accept_that_was_cut_short() {
    let sandbox = Sandbox::accepted(CHECK);
    let (old_manifest, accept) = (sandbox.read(MANIFEST), format!("{CHECK} --accept"));
    sandbox.write("gears.in", "I*");
    sandbox.run(0, &accept);
    let contents =
        || Vec::from_iter(sandbox.state("base").into_iter().map(|(name, file)| (name, file.0)));
    let whole = contents();
    sandbox.write(MANIFEST, old_manifest);
    sandbox.run(1, CHECK);
    sandbox.run(0, &accept);
    assert!(contents() == whole);
}

#[test]
fn a_newer_or_damaged_manifest_is_an_error_and_stays_as_it_is() {
    for (old, new, cause) in [
        ("version = 2", "version = 3", "newer"),
        ("version = 2\n", "", "version"),
        ("case = 1\n", "<<<<<<< HEAD\n", "baseline.toml:"),
        ("hash = \"", "hash = \"z", "64 lower-case hex digits"),
        ("\"gears-1.png\"]", "\"../gears-1.png\"]", "not a plain path"),
        ("\"gears-1.png\"]", "\"/tmp/gears-1.png\"]", "not a plain path"),
    ] {
        let sandbox = Sandbox::accepted(CHECK);
        sandbox.edit(MANIFEST, old, new);
        let before = sandbox.state("");
        sandbox.run(2, &format!("{CHECK} --accept --prune")).says(cause);
        assert!(sandbox.state("") == before);
    }
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_baseline() {
    let sandbox = Sandbox::accepted(CHECK);
    sandbox.write("outside/gears-1.png", "precious");
    sandbox
        .shell(0, "ln -sf ../outside/gears-1.png base/gears-1.png && ln -s ../outside base/link");
    sandbox.run(0, &format!("{CHECK} --accept"));
    sandbox.edit(MANIFEST, "\"gears-1.png\"]", "\"link/gears-1.png\"]");
    sandbox.run(2, &format!("{CHECK} --accept --prune")).says("symbolic link");
    assert_eq!(sandbox.text("outside/gears-1.png"), "precious");
}

#[test]
fn the_report_has_changes_first_and_keeps_titles_as_text() {
    let sandbox = Sandbox::accepted(CHECK);
    let arguments = "check gears.in rooms.in --case 1 --baseline base --title <script>x</script>";
    sandbox.run(1, &format!("{arguments} --report report"));
    assert_eq!(sandbox.list("report"), ["gears-1.diff.png", "index.html"]);
    let page = sandbox.text("report/index.html");
    assert!(page.find("gears-1.png").unwrap() < page.find("rooms-1.png").unwrap());
    assert!(page.contains("&lt;script&gt;x") && !page.contains("<script>x"));
    assert_eq!(
        [r#"src=""#, r#"src="data:image/png"#].map(|text| page.matches(text).count()),
        [4, 4]
    );
    sandbox.run(0, &format!("{CHECK} --report report"));
    assert_eq!(sandbox.list("report"), ["index.html"]);
    sandbox.run(2, &format!("{CHECK} --report base/report")).says("inside");
}
