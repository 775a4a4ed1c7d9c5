//! The questions that can be asked of a puzzle. Only this module uses a solver.

mod conflict;
mod enumerate;
mod explain;
mod export;
mod generate;
mod hints;
mod minimise;
mod search;
mod slack;
mod verify;

pub use conflict::Conflict;
pub use enumerate::Count;
pub use explain::{Findings, Spare};
pub use export::Export;
pub use generate::{Recipe, Symmetry};
pub use search::{Search, Verdict};
pub use slack::Slack;
pub use verify::Judgement;
