//! Fits the help of the shared options to each command. A hidden option still works.

use clap::Command;

use crate::sketch::verb_names;

pub(super) const SKETCH_PAGE: &str = include_str!("sketch_help.txt");

/// The options that only rooms and engines have a use for, and those that only plain grids have.
const OF_PUZZLES: &[&str] = &["puzzle", "strict", "teeth", "spin"];
const OF_GRIDS: &[&str] = &["lines", "header", "split", "tiling", "frames", "blank"];
/// A visualizer draws one still sheet.
const OF_OTHER_OUTPUTS: &[&str] =
    &["steps", "step", "every", "sheet", "together", "spin", "format", "delay"];

const DRAW_VIEWS: &str = "What to show: solved, with the whole sketch; puzzle, which gives nothing \
    away; or input, the bare grid. Several stand side by side [default: solved]";

const DRAW_WORDING: [(&str, &str); 6] = [
    ("steps", "Draw one image for each step of the sketch"),
    ("hide", "Leave these parts out: lines, frame, text, x-axis, y-axis and more"),
    ("crop", "Show part of the grid, which is still searched as a whole, or of the plane"),
    ("answer", "The file that the sketch reads as {answer} [default: the input's .ans or .out]"),
    ("delay", "How long each frame of a GIF shows [default: 500]"),
    ("view", DRAW_VIEWS),
];

const DRAW_EXAMPLES: &str = "Examples:
  gridfig draw maze.in
  gridfig draw maze.in -a 'icon @S disc blue' -a 'route @S @G'
  gridfig draw maze.in --sketch bfs.sketch -o bfs.gif
  gridfig draw sample/*.in --rulers --format pdf -o figures
  gridfig draw board.in --tiling hex-odd --header 'R C _'
  gridfig draw --blank 8x8 --axes chess --rulers --mark e4";

pub(super) fn fitted(gridfig: Command) -> Command {
    gridfig
        .mut_subcommand("draw", fit_draw)
        .mut_subcommand("render", |render| hide(render, OF_GRIDS))
        .mut_subcommand("check", |check| hide(check, &["delay"]))
        .mut_subcommand("visualize", |visualize| hide(visualize, OF_OTHER_OUTPUTS))
}

fn fit_draw(draw: Command) -> Command {
    let verbs = verb_names().join(", ");
    let sketches = format!("A sketch's verbs, which `gridfig help sketch` explains:\n{verbs}");
    hide(draw, OF_PUZZLES).after_help(format!("{sketches}\n\n{DRAW_EXAMPLES}")).mut_args(|flag| {
        let Some((name, help)) = DRAW_WORDING.iter().find(|(name, _)| flag.get_id() == name) else {
            return flag;
        };
        flag.help(help).hide_possible_values(*name == "view")
    })
}

fn hide(command: Command, names: &[&str]) -> Command {
    names.iter().fold(command, |command, name| command.mut_arg(name, |flag| flag.hide(true)))
}
