//! Exit statuses, and what goes to standard error.

use std::io::{self, Write};

use annotate_snippets::{Level, Renderer};

use crate::error::Error;
use crate::text::{InputError, harmless};

/// Each outranks those before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine,
    /// The work was done, and the answer is no.
    Negative,
    Timeout,
    Failed,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Fine => 0,
            Self::Negative => 1,
            Self::Timeout => 3,
            Self::Failed => 2,
        }
    }

    /// What an error comes to. A closed pipe is no failure, and gets no message.
    pub fn of(error: &anyhow::Error) -> (Self, String) {
        let (status, shown) = match error.downcast_ref() {
            Some(Error::Input(mistake)) => (Self::Failed, Some(mistake.clone())),
            Some(Error::Timeout) => (Self::Timeout, None),
            _ if io_error(error).is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) => {
                return (Self::Fine, String::new());
            }
            _ => (Self::Failed, None),
        };
        let shown = shown.filter(|mistake| mistake.line().is_some());
        (status, styled(&shown.unwrap_or_else(|| InputError::new(format!("{error:#}")))))
    }
}

pub fn io_error(error: &anyhow::Error) -> Option<&io::Error> {
    match error.downcast_ref() {
        Some(Error::Io(error)) => Some(error),
        _ => error.downcast_ref(),
    }
}

pub fn styled(error: &InputError) -> String {
    error.render(Renderer::styled()) + "\n"
}

/// Writes to standard error, in colour only where that is wanted.
pub fn tell(message: &str) {
    // If this fails, there is nowhere left to say so.
    let _ = anstream::stderr().write_all(harmless(message).as_bytes());
}

pub fn warn(warning: &InputError) {
    tell(&(warning.render_as(Level::WARNING, Renderer::styled()) + "\n"));
}
