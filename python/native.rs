//! The one function that the Python package calls.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use puzzlec::Cancel;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// That of a main thread, whichever thread calls. The deepest formulas need it.
const STACK: usize = 8 << 20;
/// How often Python is asked whether a signal has come.
const POLL: Duration = Duration::from_millis(20);
/// How long cancelled work gets to end an external solver. After that it ends unattended.
const GRACE: Duration = Duration::from_millis(500);

/// Answers JSON with JSON. The work is on a thread of its own, so that this one can hear Ctrl-C.
#[pyfunction]
fn call(python: Python, request: String) -> PyResult<String> {
    let (cancel, (sender, receiver)) = (Cancel::default(), mpsc::channel());
    let own = cancel.clone();
    let work = move || sender.send(puzzlec::bindings::call(&request, own));
    thread::Builder::new().stack_size(STACK).spawn(work)?;
    python.detach(move || {
        loop {
            match receiver.recv_timeout(POLL) {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("puzzlec failed, by a fault of its own"));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Some(Err(interrupt)) = Python::try_attach(|python| python.check_signals()) {
                cancel.cancel();
                let _ = receiver.recv_timeout(GRACE);
                return Err(interrupt);
            }
        }
    })
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::call;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
