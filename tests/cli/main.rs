//! The command, run as a user would run it.

mod build;
mod check;
mod diff;
mod docs;
mod draw;
mod examples;
mod faults;
mod gridless;
mod harm;
mod help;
mod layouts;
mod panels;
mod programs;
mod projects;
mod records;
mod regression;
mod released;
mod render;
mod sketch;
mod solve;
mod support;
mod visualize;
