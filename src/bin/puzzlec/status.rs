//! Exit statuses, and what goes to standard error.

use std::io::{self, Write};

use puzzlec::{Error, InputError};

use crate::wording::harmless;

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
        let status = match error.downcast_ref() {
            Some(Error::Input(mistake)) if mistake.line().is_some() => {
                return (Self::Failed, mistake.styled(true) + "\n");
            }
            Some(Error::Timeout) => Self::Timeout,
            Some(Error::GaveUp(_)) => Self::Negative,
            _ if io_error(error).is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) => {
                return (Self::Fine, String::new());
            }
            _ => Self::Failed,
        };
        let red = anstyle::AnsiColor::BrightRed.on_default().bold();
        let message = format!("{error:#}").replace(|c: char| c.is_control(), "\u{fffd}");
        (status, format!("{red}error{red:#}: {message}\n"))
    }
}

pub fn io_error(error: &anyhow::Error) -> Option<&io::Error> {
    match error.downcast_ref() {
        Some(Error::Io(error)) => Some(error),
        _ => error.downcast_ref(),
    }
}

/// Writes to standard error, in colour only where that is wanted.
pub fn tell(message: &str) {
    // If this fails, there is nowhere left to say so.
    let _ = anstream::stderr().write_all(harmless(message).as_bytes());
}

pub fn warn(warning: &InputError) {
    tell(&(warning.styled(false) + "\n"));
}
