//! `gridfig._native`, over which the Python package is written. `gridfig/_native.pyi` has its types.

mod figure;
mod request;
mod work;

/// The native part of gridfig.
#[pyo3::pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use gridfig::{Data, Reader};
    use pyo3::prelude::*;
    use pyo3::pybacked::PyBackedBytes;

    #[pymodule_export]
    use crate::figure::{Figure, Figures};
    use crate::request::Request;
    use crate::work::detached;

    #[pymodule_export]
    const MAX_SIDE: usize = Data::MAX_SIDE;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn figure(py: Python<'_>, request: Request) -> PyResult<Figure> {
        detached(py, || {
            let (settings, data) = request.into_parts()?;
            settings.figure(&data).map(Figure)
        })
    }

    #[pyfunction]
    fn figures(py: Python<'_>, request: Request) -> PyResult<Figures> {
        detached(py, || {
            let (settings, data) = request.into_parts()?;
            settings.figures(&data).map(Figures)
        })
    }

    #[derive(FromPyObject)]
    enum ContentsOrFile {
        Contents(PyBackedBytes),
        File(PathBuf),
    }

    /// The judges' output, and the warnings of reading.
    #[pyfunction]
    fn solve(py: Python<'_>, data: ContentsOrFile) -> PyResult<(String, Vec<String>)> {
        detached(py, || {
            let input = match data {
                ContentsOrFile::Contents(contents) => Reader::new().parse(contents)?,
                ContentsOrFile::File(path) => Reader::new().read(path)?,
            };
            let output = input.cases().map(|case| case.solve().to_string()).collect();
            Ok((output, input.warnings().iter().map(ToString::to_string).collect()))
        })
    }

    /// Runs the command, and gives its exit status.
    #[pyfunction]
    fn command_line(py: Python<'_>, words: Vec<OsString>) -> u8 {
        py.detach(|| gridfig::command_line_of(words))
    }
}
