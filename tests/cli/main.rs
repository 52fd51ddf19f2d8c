//! The command, run as a user would run it.

mod build;
mod check;
#[expect(dead_code, reason = "only the library's tests pick")]
#[path = "../library/dice.rs"]
mod dice;
mod diff;
mod docs;
mod draw;
mod examples;
mod faults;
mod gifs;
mod gridless;
mod harm;
mod help;
mod layouts;
mod panels;
mod programs;
mod progress;
mod projects;
mod records;
mod regression;
mod released;
mod render;
mod show;
mod sketch;
mod solve;
mod support;
mod visualize;
