//! The library's functions as one, with JSON in and out, for the packages of Python and JavaScript.
//!
//! Nothing is kept between calls: a puzzle travels as its text. All of it is private to those packages.

mod calls;
mod held;
mod request;

use serde_json::{Value, json};

use crate::text::InputError;
use crate::{Cancel, Error};
use request::Request;

/// The reply has `value`, or else `error`.
pub fn call(request: &str, cancel: Cancel) -> String {
    match answer(request, cancel) {
        Ok(value) => json!({ "value": value }),
        Err(error) => json!({ "error": failure(&error) }),
    }
    .to_string()
}

fn answer(request: &str, cancel: Cancel) -> Result<Value, Error> {
    let request: Value = serde_json::from_str(request)
        .map_err(|_| InputError::new("an argument is no proper text or number"))?;
    let Request { call, options } = serde_path_to_error::deserialize(request).map_err(|error| {
        // The first steps of the path are those of the request itself.
        let path = error.path().to_string();
        let argument = path.rsplit('.').next().unwrap_or_default();
        InputError::new(format!("`{argument}` is wrong: {}", error.inner()))
    })?;
    calls::answer(call, &options.with(cancel)?)
}

fn failure(error: &Error) -> Value {
    let (kind, line) = match error {
        Error::Input(mistake) => ("input", mistake.line()),
        Error::TooLarge => ("input", None),
        Error::Io(_) => ("io", None),
        Error::Solver(_) => ("solver", None),
        Error::Timeout | Error::Cancelled => ("timeout", None),
        Error::GaveUp(_) => ("gave-up", None),
    };
    json!({ "kind": kind, "message": error.to_string(), "line": line })
}
