//! Sketches on a graph. Where the nodes lie is tested through the command's JSON.

use gridfig::{Options, View};

use crate::dice::Dice;
use crate::drawn::*;

const ORANGE: u32 = 0xe6570a;
const EDGE: u32 = 0x3a4350;
const TRIANGLE: &str = "graph 3\nedge 1 2\nedge 2 3\nedge 3 1";

fn drawn(sketch: &str) -> Drawn {
    draw_all(sketch, "", Options::new()).remove(0)
}

#[track_caller]
fn assert_alike(sketch: &str, other: &str) {
    assert!(drawn(sketch).image == drawn(other).image, "{sketch}\n\n{other}");
}

#[test]
fn a_node_is_a_number_an_expression_a_field_or_a_quoted_name() {
    let numbered = "graph 3\nedge 1 2\nedge 1 3\nfill 3 red";
    assert_alike(numbered, "graph\nedge 1 k+1 for k=1..2\nfill \"3\" red");
    assert_alike(
        numbered,
        "graph 3\nedge \"1\" 4/2\nedge 1 \"03\"\nfill all except=1 except=2 red",
    );

    let named = drawn(
        "graph\nedge \"a\" \"red\" \"T\"\nedge \"a\" \"c\"\nlabel \"red\" \"L\"\nicon \"c\" \"*\"",
    );
    let sketch = "read (u v)[]\ngraph\nedge u v \"T\" if i=1\nedge u v if i=2\nlabel v[1] \"L\"\nicon \"{v[2]}\" \"*\"";
    assert!(named.image == draw_all(sketch, "a red a c", Options::new())[0].image);
    assert!(drawn("graph\nedge \"01\" \"1\"").image.height() > 120);
}

#[test]
fn a_path_colours_the_edges_that_are_there_and_adds_the_others() {
    let along = drawn(&format!("{TRIANGLE}\npath 1 2 3 1"));
    assert!(along.places_of(EDGE).is_empty());
    assert_eq!(along.image.dimensions(), drawn(TRIANGLE).image.dimensions());
    assert_alike(&format!("{TRIANGLE}\npath 1 2 3 closed"), &format!("{TRIANGLE}\nline 1 3 2 1"));

    let one_way = "graph 2 directed\nedge 1 2";
    assert!(drawn(&format!("{one_way}\nline 2 1")).places_of(EDGE).is_empty());
    let against = drawn(&format!("{one_way}\npath 2 1"));
    assert!(!against.places_of(EDGE).is_empty() && against.patch(ORANGE).height() > 100.0);
}

/// The lightest way by trying every one. The weights are distinct powers of two, so it is unique.
fn lightest_way(
    edges: &[[usize; 3]],
    way: &mut Vec<usize>,
    goal: usize,
) -> Option<(usize, Vec<usize>)> {
    let last = way[way.len() - 1];
    if last == goal {
        return Some((0, way.clone()));
    }
    let mut offers = Vec::new();
    for &[from, to, weight] in edges {
        if from == last && !way.contains(&to) {
            way.push(to);
            offers
                .extend(lightest_way(edges, way, goal).map(|(cost, whole)| (cost + weight, whole)));
            way.pop();
        }
    }
    offers.into_iter().min()
}

#[test]
fn a_route_is_the_lightest_way_along_the_edges() {
    let mut dice = Dice::new(20);
    let mut found = 0;
    for round in 0..24 {
        let is_directed = round % 2 == 0;
        let mut edges: Vec<[usize; 3]> =
            (0..9).map(|bit| [1 + dice.below(6), 1 + dice.below(6), 1 << bit]).collect();
        let mut sketch = format!("graph 6 {}\n", if is_directed { "directed" } else { "" });
        for [from, to, weight] in edges.clone() {
            sketch += &format!("edge {from} {to} weight={weight}\n");
            edges.extend((!is_directed).then_some([to, from, weight]));
        }
        let routed = drawn(&format!("{sketch}route 1 6"));
        let Some((_, way)) = lightest_way(&edges, &mut vec![1], 6) else {
            assert!(
                routed.warnings().contains("no such route") && routed.places_of(ORANGE).is_empty()
            );
            continue;
        };
        found += 1;
        let stops: Vec<String> = way.iter().map(usize::to_string).collect();
        assert!(
            routed.image == drawn(&format!("{sketch}path {}", stops.join(" "))).image,
            "{sketch}"
        );
    }
    assert!((12..24).contains(&found), "{found}");
}

#[test]
fn weights_are_exact_and_a_route_takes_the_edges_of_its_step() {
    for [first, second, direct] in [
        ["0.1", "0.2", "0.3000001"],
        ["4000000000000000000", "4000000000000000000", "8000000000000000001"],
    ] {
        let edges = format!(
            "graph 3\nedge 1 2 \"\" weight={first}\nedge 2 3 \"\" weight={second}\nedge 1 3 \"\" weight={direct}"
        );
        assert_alike(&format!("{edges}\nroute 1 3"), &format!("{edges}\npath 1 2 3"));
        assert_alike(&format!("{edges}\nroute 1 3 avoid=2"), &format!("{edges}\npath 1 3"));
    }
    let steps = |lines: &str| {
        draw_all(&format!("graph 3\nedge 1 2\nedge 2 3\n{lines}"), "", Options::new().steps(true))
    };
    let routed = steps("route 1 3\nstep\nedge 1 3");
    let written = steps("path 1 2 3 once\nstep\nedge 1 3\npath 1 3");
    assert!(routed[0].image == written[0].image && routed[1].image == written[1].image);
}

#[test]
fn a_route_under_another_still_shows() {
    let edge = "graph 2\nedge 1 2";
    assert!(drawn(&format!("{edge}\nroute 1 2 red\nroute 1 2 blue")).patch(RED).height() > 30.0);
    assert_alike(
        &format!("{edge}\nline 1 2 red\nline 1 2 blue"),
        &format!("{edge}\nline 1 2 blue"),
    );
}

#[test]
fn all_steps_and_views_have_one_layout() {
    let sketch = "read {answer} k\ngraph 5\nfill 1 #123456\nstep\nedge 1 v grow for v=2..4\nstep\nedge k 5\nedge 5 2\nroute 1 5 grow";
    let options = Options::new().answer_text("4");
    let mut all = draw_all(sketch, "", options.clone().steps(true));
    assert_eq!(all.len(), 7);
    assert!(all.windows(2).all(|pair| pair[0].image != pair[1].image));
    all.extend(draw_all(sketch, "", options.view(View::Puzzle)));
    assert!(all[7].places_of(ORANGE).is_empty());
    assert!(
        all.iter().all(|step| step.patch(0x123456).middle() == all[0].patch(0x123456).middle())
    );
}

#[test]
fn edges_that_never_show_together_are_not_parallel() {
    assert_alike("graph 2\nedge 1 2 red once\nstep\nedge 2 1", "graph 2\nedge 1 2");
    assert_alike("graph 2\nedge 1 2 grow once for k=1..5", "graph 2\nedge 1 2");
}

#[test]
fn without_a_count_a_node_shows_once_it_is_named() {
    let rims = |count: &str| {
        let steps = draw_all(
            &format!("graph {count}\nedge k k+1 grow for k=1..3"),
            "",
            Options::new().steps(true),
        );
        steps[0].patch(EDGE).height() / steps[2].patch(EDGE).height()
    };
    assert!(rims("") < 0.5 && rims("4") == 1.0);
}

#[test]
fn text_widens_a_node_and_nothing_is_cut_off() {
    let disc = drawn("graph 1").patch(EDGE);
    assert_near(disc.right - disc.left, disc.height(), 1.0);
    for sketch in ["graph\nfill \"Constantinople\"", "graph 1\ntext 1 \"[100, 200]\""] {
        let drawn = drawn(sketch);
        let [pill, text] = [EDGE, INK].map(|colour| drawn.patch(colour));
        assert!(pill.left < text.left && text.right < pill.right && text.right - text.left > 100.0);
    }
    for lines in [
        "label all \"a label\"",
        "outline 1 width=1",
        "text 1 \"W\" size=3",
        "edge 1 1 \"a loop\"",
        "icon 2 star size=2",
        "path 1 2 width=0.5",
    ] {
        for layout in ["", "row", "layers"] {
            assert!(
                drawn(&format!("graph 3 {layout}\nedge 1 2\nedge 1 3\n{lines}")).has_clear_edge(),
                "{lines}"
            );
        }
    }
    assert!(
        drawn(&format!("graph\nfill \"{}\"", "n".repeat(99)))
            .warnings()
            .contains("too long for a node")
    );
}

#[test]
fn a_deep_tree_needs_no_deep_stack() {
    let draw =
        || figures("graph 100000\nedge k k+1 for k=1..99999\nroute 1 100000", "", Options::new());
    let figures =
        std::thread::Builder::new().stack_size(512 << 10).spawn(draw).unwrap().join().unwrap();
    assert!(figures.unwrap().iter().all(|figure| figure.height() < 4100));
}

#[test]
fn what_a_graph_cannot_do_is_refused_with_its_cause() {
    for (sketch, cause) in [
        ("graph 3\nedge 1 4", "there is no node 4: the nodes run from 1 to 3"),
        ("graph 3 zero-based\nfill 3", "the nodes run from 0 to 2"),
        ("graph 3\nfill \"a\"", "there is no node a"),
        ("graph 3\nfill all except=9", "there is no node 9"),
        ("graph root=7\nedge 1 2", "there is no node 7"),
        ("graph 3\nedge 1 3/2", "a node's number is a whole number"),
        ("graph 3\nedge 1", "needs a place to start and one to end"),
        ("graph 3\nedge 1 2 3", "takes 2 places"),
        ("graph 3\nedge all 2", "names all nodes"),
        ("graph 3\nedge 1,2", "no use for `1,2`"),
        ("graph\nedge a b", "no use for `a`"),
        ("graph 3\nedge 1 2 weight=-1\nroute 1 2", "from 1 to 2 weighs -1"),
        ("graph 3\nedge 1 2 weight=\"a\"", "a weight is a number"),
        ("graph 3\narea 1 2 3", "`area` has no meaning on a graph"),
        ("edge 1 2", "`edge` has no meaning on a grid"),
        ("graph -1", "not negative"),
        ("graph 3 tree row", "two layouts"),
        ("graph 3 circle root=1", "only the layout `tree` has a root"),
        ("graph 3 layer", "no use for `layer`"),
        ("graph 100001", "limit of 100,000 nodes"),
        ("graph\nfill k for k=1..100001", "limit of 100,000 nodes"),
        ("graph 2\nedge 1 2 for k=0..100000", "limit of 100,000 edges"),
        ("graph 2001\nedge k k%3+1 for k=1..3", "limit of 2,000 nodes for one with a cycle"),
    ] {
        assert_refused(sketch, cause);
    }
    let error = figures(TRIANGLE, "", Options::new().crop((1, 1), (2, 2))).unwrap_err();
    assert!(error.to_string().contains("`crop` has no meaning on a graph"));
    assert!(drawn("graph directed layers\nedge 1 2\nedge 2 1").warnings().contains("has a cycle"));
}

/// Any line on any surface gives an error or a picture that is whole.
#[test]
fn seeded_lines_never_panic_or_cut_anything_off() {
    let surfaces = [
        "graph",
        "graph 4",
        "graph 0",
        "graph 5 directed layers",
        "graph 4 row",
        "graph circle",
        "graph 4 tree root=2",
        "plane",
        "plane stretch down",
        "plane -1,-1:2,3",
    ];
    let of_graphs = [
        "edge", "edge", "edge", "fill", "outline", "text", "icon", "label", "path", "line", "route",
    ];
    let of_planes = ["icon", "text", "label", "line", "path", "band", "area", "circle r=1.5"];
    let nodes = ["1", "2", "3", "4", "u", "v", "u[1]"];
    let points = ["0,0", "2,3", "u,v", "v,1e18", "-0.5,u", "u,v", "0,0:u,v"];
    let words = [
        "",
        "",
        "",
        "red",
        "by=u",
        "once",
        "grow",
        "closed",
        "dashed",
        "curved",
        "\"{u}\"",
        "\"T\"",
        "width=0.3",
        "weight=v",
        "label=L",
        "endless",
    ];
    let rounds = std::env::var("GRIDFIG_COMBINATIONS").map_or(150, |count| count.parse().unwrap());
    let mut dice = Dice::new(2020);
    let mut drawn_count = 0;
    for _ in 0..rounds {
        let mut sketch = format!("read (u v)[]\n{}", dice.pick(&surfaces));
        let is_graph = sketch.contains("graph");
        let input = dice.pick(&["1 2 2 3 3 1", "1 1", "4 2 2 4 4 2 3 3", "2 1 3 1 4 1"]);
        let options = Options::new().theme(dice.pick(&["light", "print", "ink"])).legend(true);
        let options =
            if dice.below(4) == 0 { options.width(dice.pick(&[90, 300])) } else { options };
        let mut last = None;
        for _ in 0..6 {
            let mut line = if dice.below(8) == 0 { "step\n".to_owned() } else { String::new() };
            line += dice.pick(if is_graph { &of_graphs[..] } else { &of_planes });
            for _ in 0..dice.pick(&[1, 2, 2, 3]) {
                line = format!("{line} {}", dice.pick(if is_graph { &nodes } else { &points }));
            }
            let longer = format!("{sketch}\n{line} {} {}", dice.pick(&words), dice.pick(&words));
            if let Ok(figures) = figures(&longer, input, options.clone().every(3)) {
                sketch = longer;
                last = Some(figures);
            }
        }
        for figure in last.iter().flat_map(|figures| figures.iter()) {
            assert!(
                Drawn { image: figure.to_image(), figure }.has_clear_edge(),
                "{input}\n{sketch}"
            );
            drawn_count += 1;
        }
    }
    assert!(drawn_count > rounds / 2, "{drawn_count}");
}
