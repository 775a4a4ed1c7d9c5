//! The choices that a caller can make about encoding and solving.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use crate::board::Scope;
use crate::budget::Cancel;
use crate::error::Result;
use crate::monitor::Monitor;

/// How to encode and solve. Start from the default, and set the fields that you need.
///
/// ```
/// let mut options = puzzlec::Options::default();
/// options.timeout = Some(std::time::Duration::from_secs(10));
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// `None` is simplified for solving, and plain for a formula that is written out.
    pub encoding: Option<Encoding>,
    /// The clauses that say "at most one of these".
    pub at_most_one: AtMostOne,
    /// How exported DIMACS lists the answer's variables.
    pub projection: Projection,
    /// An external solver in place of the embedded one: a command, which no shell sees.
    pub solver: Option<String>,
    /// The time allowed for one call.
    pub timeout: Option<Duration>,
    /// The work allowed for one call. Unlike time it is the same on every machine. It counts the
    /// literals that the embedded solver is given and the bytes of what it learns.
    pub work: Option<u64>,
    /// What another thread can end the calls with.
    pub cancel: Option<Cancel>,
    /// Whether layouts of the same symbols count as different solutions.
    pub tilings: bool,
    /// Where to report the work as it goes on.
    pub monitor: Option<Arc<Monitor>>,
}

impl Options {
    /// Fails if every call with these options would, as when the solver's command is garbled.
    ///
    /// ```
    /// let mut options = puzzlec::Options::default();
    /// options.solver = Some("'unclosed".into());
    /// assert!(options.validate().is_err());
    /// ```
    pub fn validate(&self) -> Result<()> {
        self.solver.as_deref().map_or(Ok(()), |command| crate::solver::words(command).map(drop))
    }

    /// The layers that tell one solution from another.
    pub(crate) fn scope(&self) -> Scope {
        if self.tilings { Scope::Visible } else { Scope::Answer }
    }
}

/// Whether deduction comes before the formula is written. The solutions are the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Encoding {
    /// A variable for every cell and symbol, and every clue as clauses.
    Plain,
    /// Only what is still open after deduction.
    Simplified,
}

/// The clauses that say "at most one of these".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum AtMostOne {
    /// Pairwise for short lists, and a tree of commander variables for long ones.
    #[default]
    Auto,
    /// A clause for each pair, and no helper variables.
    Pairwise,
    /// A chain of helper variables, linear in size.
    Sequential,
}

/// How exported DIMACS lists the answer's variables.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Projection {
    /// `c t pmc` and `c p show … 0`, as in the model counting competition.
    #[default]
    Show,
    /// `c ind … 0`, for CryptoMiniSat and ApproxMC.
    Ind,
}
