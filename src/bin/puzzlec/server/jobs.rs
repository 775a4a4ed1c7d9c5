//! How many jobs run at once, and how one is stopped.

use std::sync::Arc;

use puzzlec::Cancel;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const AT_ONCE: usize = 4;

/// Quick jobs have a queue of their own, so that slow ones never hold up an edit.
pub struct Jobs([Arc<Semaphore>; 2]);

impl Default for Jobs {
    fn default() -> Self {
        Self([(); 2].map(|()| Arc::new(Semaphore::new(AT_ONCE))))
    }
}

/// It keeps its place for as long as it lives.
pub struct Job {
    pub cancel: Cancel,
    _place: Option<OwnedSemaphorePermit>,
}

/// Stops a job when it is dropped.
pub struct Stop(Cancel);

impl Drop for Stop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Jobs {
    pub async fn start(&self, is_slow: bool) -> (Job, Stop) {
        let place = self.0[usize::from(is_slow)].clone().acquire_owned().await.ok();
        let cancel = Cancel::default();
        (Job { cancel: cancel.clone(), _place: place }, Stop(cancel))
    }
}
