//! Runs the library while other Python threads go on, and raises its errors.

use std::process;
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pyo3::import_exception!(gridfig._error, Error);

/// The threads that draw, and the process that they belong to.
static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);

pub fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> gridfig::Result<T> + Send,
) -> PyResult<T> {
    let pool = pool()?;
    py.detach(|| pool.install(work)).map_err(|error| {
        let file = error.file().map(str::to_owned);
        Error::new_err((error.to_string(), file, error.line(), error.column()))
    })
}

/// A forked process, as `multiprocessing` makes, has none of its parent's threads, and would wait
/// for them for ever.
fn pool() -> PyResult<&'static ThreadPool> {
    let mut known = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((owner, pool)) = *known
        && owner == process::id()
    {
        return Ok(pool);
    }
    let pool = ThreadPoolBuilder::new().build();
    let pool = pool.map_err(|cause| PyRuntimeError::new_err(cause.to_string()))?;
    let pool = Box::leak(Box::new(pool));
    *known = Some((process::id(), pool));
    Ok(pool)
}
