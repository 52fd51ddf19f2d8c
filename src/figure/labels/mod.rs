//! Text that stands beside the things of a diagram.
//!
//! Labels are joined into `groups`, and each group is set as a `block`. Its target's `site` offers
//! `spots`, and the `placer` makes a `choice` of one. The `tags` of highlights keep their released places,
//! and the labels keep off them.

mod badge;
mod block;
mod choice;
mod details;
mod drawing;
mod grid_sites;
mod groups;
mod lines;
mod links;
mod obstacles;
mod placer;
mod sites;
mod spots;
mod tags;

pub(crate) use badge::Badge;
pub(crate) use details::details_near;
pub(crate) use drawing::{draw_labels, draw_patch};
pub(crate) use grid_sites::GridSites;
pub(crate) use lines::Lines;
pub(crate) use obstacles::Obstacles;
pub(crate) use placer::{LabelSizes, Surroundings, place_labels};
pub(crate) use sites::{Body, GroundPatch, Site, Sites, covered_area};
pub(crate) use tags::{Crowding, Notes, Tags};
