//! The steps of lines that grow by records.

use crate::dice::Dice;
use crate::written_out::same;

#[test]
fn growing_records_change_what_searches_find_and_come_before_moves() {
    let head = "read (r c)[]\ngrid 2,3\n";
    let written = "grid 2,3\nblock 1,2\nroute 1,1 1,3\nstep\nblock 2,2";
    same(&format!("{head}block r,c grow\nroute 1,1 1,3"), "1 2 2 2", written);
    let written = "grid 2,3\nfill 1,2\nstep\nfill 2,2\nstep\npath 2,1 2,2";
    same(&format!("{head}path 2,1 2,2 grow\nfill r,c grow"), "1 2 2 2", written);
    let nested = "read t[2][2]\ngrid 2,2\nfill i,j grow if t>0\noutline k,* grow once for k=1..2";
    let written = "grid 2,2\nfill 1,1\noutline 1,* once\nstep\nfill 1,2\noutline 1,* once\n\
        step\nfill 2,2\noutline 2,* once";
    same(nested, "1 1 0 1", written);
}

#[test]
fn a_later_record_undoes_an_earlier_one_of_any_line() {
    for (first, second) in [("block", "open"), ("fill red", "fill blue"), ("cells", "cells")] {
        let [on, off] = if first == "cells" { ["\"a\"", "\"b\""] } else { ["", ""] };
        let sketch = format!(
            "read t[]\ngrid 1,2\n{first} 1,1 {on} grow if t=1\n{second} 1,1 {off} grow if t=2"
        );
        let written = format!(
            "grid 1,2\n{first} 1,1 {on}\nstep\n{second} 1,1 {off}\nstep\n{first} 1,1 {on}\nstep"
        );
        same(&format!("{sketch}\nstep"), "1 2 1", &written);
    }
    let marked =
        "read c[]\ngrid 1,2\ncaption {i+0*c} grow\nfill all grey\nfill 1,c grow\nfill 1,1 red";
    same(marked, "2 1", "grid 1,2\ncaption 1\nfill 1,2\nfill 1,1 red\nstep\ncaption 2");
}

#[test]
fn a_trace_that_comes_back_to_its_cells_shows_their_latest_records() {
    let sketch = "read (c v)[]\ngrid 1,3\nfill 1,c blue grow if v<5\nfill 1,c red grow if v>4\n\
                  text 1,c \"{v}\" grow\nicon 1,c disc size=v/10 grow if v>2";
    let mut dice = Dice::new(1);
    let mut input = String::new();
    let mut steps = Vec::new();
    for _ in 0..30 {
        let column = 1 + dice.below(3);
        let value = 1 + dice.below(9);
        input += &format!("{column} {value}\n");
        let colour = if value < 5 { "blue" } else { "red" };
        let mut step = format!("fill 1,{column} {colour}\ntext 1,{column} \"{value}\"\n");
        if value > 2 {
            step += &format!("icon 1,{column} disc size=0.{value}\n");
        }
        steps.push(step);
    }
    same(sketch, &input, &format!("grid 1,3\n{}", steps.join("step\n")));
}

#[test]
fn records_move_together_through_a_for_that_they_share() {
    let head = "read (r v)[]\ngrid 2,5\n";
    let moving =
        format!("{head}icon r,1+v*t disc for t=0..2 grow once\ncaption {{t}} for t=0..2 grow");
    let written = "grid 2,5\nicon 1,1 2,1 disc once\ncaption 0\nstep\nicon 1,2 2,3 disc once\ncaption 1\n\
        step\nicon 1,3 2,5 disc\ncaption 2";
    same(&moving, "1 1 2 2", written);
    let written = "grid 2,5\npath 1,1 once\npath 2,1 once\nstep\npath 1,1 1,2\npath 2,1 2,3";
    same(&format!("{head}path r,1+v*t for t=0..1 grow"), "1 1 2 2", written);
    let written = "grid 2,5\nfill 1,1\nstep\nfill 2,1\nstep\nfill 2,2";
    same(&format!("{head}fill r,k for k=1..v grow"), "1 1 2 2", written);
}
