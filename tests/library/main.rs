//! The library, through its public interface.

mod answers;
mod apng;
mod combinations;
mod compare;
mod costs;
mod dice;
mod drawn;
mod fields;
mod finding;
mod formats;
mod forms;
mod graphs;
mod grid_line;
mod grids;
mod growing;
mod headings;
mod labels;
mod layout;
mod looks;
mod picking;
mod pixels;
mod plain;
mod planes;
mod planning;
mod random_records;
mod reader;
mod records;
mod spelling;
#[rustfmt::skip]
#[path = "../released/24404cd/api.rs"]
mod released;
#[rustfmt::skip]
#[path = "../released/ef9d6ea/api.rs"]
mod released_ef9d6ea;
mod scales;
mod searches;
#[cfg(feature = "settings")]
mod settings;
mod sketches;
mod snapshots;
mod solvers;
mod support;
mod tables;
mod vectors;
mod written_out;
