//! The library's figures as Python objects.

use std::path::PathBuf;

use gridfig::Format;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use serde::Deserialize;
use serde::de::value::{self, StrDeserializer};

use crate::work::{Error, detached};

#[pyclass(frozen, module = "gridfig._native")]
pub struct Figure(pub gridfig::Figure);

#[pyclass(frozen, module = "gridfig._native")]
pub struct Figures(pub gridfig::Figures);

#[pymethods]
impl Figure {
    #[getter]
    fn width(&self) -> u32 {
        self.0.width()
    }

    #[getter]
    fn height(&self) -> u32 {
        self.0.height()
    }

    #[getter]
    fn case(&self) -> Option<usize> {
        self.0.case()
    }

    #[getter]
    fn step(&self) -> Option<usize> {
        self.0.step()
    }

    fn hash(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || Ok(self.0.hash()))
    }

    fn warnings(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        detached(py, || Ok(self.0.warnings().iter().map(ToString::to_string).collect()))
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        detached(py, || self.0.save(path))
    }

    fn to_bytes(&self, py: Python<'_>, format: &str) -> PyResult<Vec<u8>> {
        let format = Format::deserialize(StrDeserializer::<value::Error>::new(format))
            .map_err(|cause| Error::new_err(format!("`format`: {cause}")))?;
        detached(py, || self.0.to_bytes(format))
    }
}

#[pymethods]
impl Figures {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn get(&self, py: Python<'_>, index: usize) -> PyResult<Figure> {
        let figure = detached(py, || Ok(self.0.get(index)))?;
        figure.map(Figure).ok_or_else(|| PyIndexError::new_err(index))
    }
}
