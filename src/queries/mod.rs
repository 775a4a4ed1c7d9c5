//! The questions that can be asked of a puzzle. Only this module uses a solver.

mod enumerate;
mod explain;
mod export;
mod generate;
mod minimise;
mod search;
mod verify;

pub use enumerate::Count;
pub use explain::{Conflict, Explanation, Slack};
pub use export::decode;
pub use generate::{Failure, Recipe};
pub use search::{Search, Stats, Verdict};
pub use verify::Judgement;

pub use crate::solver::{end_all as end_solvers, words as solver_words};
