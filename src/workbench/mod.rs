//! The questions of the page in `web/page`, and their answers. The server and the static site both pass
//! them on. Nothing is kept: each question brings its puzzle as text.
//!
//! All of it is private to the page, and changes with it.

mod about;
mod answers;
mod gallery;
mod playing;
mod reading;
mod saving;
mod setting;
mod text;
mod wording;

use std::time::Duration;

use serde_json::Value;

pub use answers::Question;

use crate::{Cancel, Options};

/// The time allowed for the work on one question.
const TIME: Duration = Duration::from_secs(60);

/// One kind of question.
pub struct Route {
    answer: answers::Answer,
    /// Whether its answer may take long.
    pub is_slow: bool,
}

impl Route {
    pub fn find(name: &str) -> Option<Self> {
        answers::find(name).map(|(answer, is_slow)| Self { answer, is_slow })
    }

    /// A failure is a reply too, with the key `error`.
    pub fn answer(&self, question: &Question, cancel: Cancel) -> Value {
        let options = Options { timeout: Some(TIME), cancel: Some(cancel), ..Options::default() };
        (self.answer)(question, &options).unwrap_or_else(|error| wording::failure(&error))
    }
}
