//! Planes and graphs under each command.

use serde_json::json;

use crate::support::*;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.import("examples/sketches", "s");
    sandbox
}

#[test]
fn json_leads_from_a_planes_points_to_their_pixels() {
    let sandbox = Sandbox::new();
    for (words, flags) in [
        ("", ""),
        ("stretch down", "--scale 2"),
        ("", "--crop -2.5,-4:9,7 --cell 30.5"),
        ("", "--width 333"),
    ] {
        let command =
            format!("draw -a 'plane {words}' -a 'icon -1,2 8,6.5 red' {flags} -o p.png --json");
        let line = sandbox.quoted(0, &command).json().remove(0);
        let pair = |name: &str| [0, 1].map(|axis| line[name][axis].as_f64().unwrap());
        for [x, y] in [[-1.0, 2.0], [8.0, 6.5]] {
            let across = pair("origin")[0] + (x - pair("corner")[0]) * pair("column_step")[0];
            let down = pair("origin")[1] + (y - pair("corner")[1]) * pair("row_step")[1];
            assert_eq!(
                sandbox.image("p.png").get_pixel(across as u32, down as u32).0,
                [0xc8, 0x37, 0x2d, 255]
            );
        }
        assert!(line["rows"].is_null() && line["columns"].is_null() && line.get("nodes").is_none());
    }
    let far = sandbox
        .quoted(0, "draw -a plane -a 'line 1000000000000000002,0 1000000000000000005,3' --json")
        .json();
    assert_eq!(far[0]["corner"][0], json!(1_000_000_000_000_000_001u64));
}

#[test]
fn json_names_a_graphs_nodes_as_they_were_written() {
    let sandbox = Sandbox::new();
    sandbox.write("names.in", "\"q\\ <b>\n<b> 007\n");
    let line = sandbox.quoted(0, "draw names.in -a 'read (u v)[]' -a graph -a 'edge u v' -a 'icon u[1] dot red' --scale 2 -o g.png --json").json().remove(0);
    assert_eq!(
        line["nodes"].as_object().unwrap().keys().collect::<Vec<_>>(),
        ["\"q\\", "007", "<b>"]
    );
    let [x, y] = [0, 1].map(|axis| line["nodes"]["\"q\\"][axis].as_f64().unwrap() as u32);
    assert_eq!(sandbox.image("g.png").get_pixel(x, y).0, [0xc8, 0x37, 0x2d, 255]);
    assert!(line["origin"].is_null() && line["rows"].is_null() && line.get("corner").is_none());
}

#[test]
fn a_gif_ends_on_the_still_picture_and_threads_change_nothing() {
    let sandbox = sandbox();
    let draw = "draw s/spanning.in --sketch s/spanning.sketch";
    sandbox.run(0, &format!("{draw} -o tree.gif"));
    sandbox.run(0, &format!("{draw} --step last -o tree.png"));
    let frames = frames(&sandbox.read("tree.gif"));
    assert!(frames.len() == 6 && frames[5] == sandbox.image("tree.png"));

    let hashes = |jobs: usize| {
        sandbox.run(0, &format!("{draw} --steps --legend --json --jobs {jobs} -o steps")).stdout
    };
    assert_eq!(hashes(1), hashes(4));
}

#[test]
fn a_case_that_lacks_its_surface_is_skipped_and_a_sheet_has_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("cases.in", "3\n2\n-1\n3\n");
    let draw =
        "draw cases.in -a 'read T cases[T]: unless=-1 n' -a 'graph n' -a 'edge k k+1 for k=1..n-1'";
    sandbox.quoted(0, &format!("{draw} -o each")).says("case 2 lacks a field that its graph needs");
    assert_eq!(sandbox.list("each"), ["cases-1.png", "cases-3.png"]);
    sandbox.quoted(0, &format!("{draw} --sheet -o sheet.png"));
    assert!(sandbox.image("sheet.png").width() > 2 * sandbox.image("each/cases-1.png").width());
}

#[test]
fn a_grid_a_plane_and_a_graph_can_be_panels_of_one_figure() {
    let sandbox = sandbox();
    let mut project = "version = 1\n[[figure]]\noutput = \"all.png\"\n".to_owned();
    for name in ["rocks", "polygon", "roads"] {
        project +=
            &format!("[[figure.panel]]\ninput = \"s/{name}.in\"\nsketch = \"s/{name}.sketch\"\n");
    }
    sandbox.write("gridfig.toml", &project);
    sandbox.run(0, "build");
    assert!(sandbox.image("all.png").width() > 1400);

    sandbox.write("gridfig.toml", project.replace("all.png\"", "all.png\"\ncell = 20.5"));
    sandbox.run(2, "build").says("only a plane takes fractions");
}

#[test]
fn check_tells_what_changed_in_a_graph() {
    let sandbox = sandbox();
    let check = "check s/roads.in --sketch s/roads.sketch --baseline baseline";
    sandbox.run(0, &format!("{check} --accept"));
    sandbox.run(0, check);
    sandbox.edit("s/roads.in", "6 8\n1 2 7", "6 7");
    sandbox
        .run(1, check)
        .prints("from a graph of 6 nodes and 8 edges to a graph of 6 nodes and 7 edges");
}

#[test]
fn visualize_draws_whatever_a_team_printed() {
    let sandbox = sandbox();
    let long_path: String = (1..3000).map(|node| format!("{node} {}\n", node + 1)).collect();
    sandbox.write("path.in", format!("3000\n{long_path}"));
    sandbox.write(
        "path.sketch",
        "read n (u v)[]\nread {answer} (a b)[]\ngraph n\nedge u v\nedge a b red\npath a",
    );
    for (problem, outputs) in
        [("s/tour", ["1 2 3", "1 9 2", "x", ""]), ("path", ["1 3", "1 3001", "0", "x y"])]
    {
        for output in outputs {
            let visualize =
                format!("visualize {problem}.in {problem}.ans feedback --sketch {problem}.sketch");
            sandbox.pipe(0, &visualize, output);
            assert!(sandbox.read("feedback/judgeimage.png").len() < 256 << 10);
            sandbox.remove("feedback/judgeimage.png");
        }
    }
}
