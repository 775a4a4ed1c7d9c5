//! The questions that can be asked of a puzzle.

mod ambiguity;
mod assess;
mod conflict;
mod enumerate;
mod explain;
mod export;
mod forced;
mod found;
mod greedy;
mod minimise;
mod search;
mod session;
mod standing;
mod stated;
mod verify;

pub use ambiguity::Ambiguity;
pub use assess::Assessment;
pub use conflict::{Conflict, Effort};
pub use enumerate::Count;
pub use explain::{Findings, Spare};
pub use export::Export;
pub use forced::{Backbone, Forced};
pub use found::Found;
pub use minimise::minimise;
pub use search::{Search, Verdict};
pub use session::Session;
pub use standing::Standing;
pub use verify::Judgement;
