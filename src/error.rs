//! What can go wrong.

use std::io;

use crate::text::InputError;

/// A job that could not be done. A puzzle with no solution is a result, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not what its format asks for, or is past a limit.
    #[error(transparent)]
    Input(#[from] InputError),
    /// Reading, writing or starting a program failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The formula would be past the limit on literals.
    #[error("the formula would have more than 20 million literals, which is the limit")]
    TooLarge,
    /// A solver failed, or what it answered is false.
    #[error("{0}")]
    Solver(String),
    /// The time or the work that the [`Options`](crate::Options) allow ran out.
    #[error("timeout")]
    Timeout,
    /// The call was ended through its [`Cancel`](crate::Cancel).
    #[error("cancelled")]
    Cancelled,
    /// [`generate`](crate::generate()) could not make what was asked for, and says how close it came.
    #[error("{0}")]
    GaveUp(String),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;
