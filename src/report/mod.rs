//! Results as text for people, and as JSON for programs.

mod comparison;
mod explanation;
mod hints;
mod json;
mod logic;
mod outline;

pub use explanation::{Clue, Explanation};
pub use hints::{Grade, HintStatus, Hints, Level, Step};
pub use logic::Logic;
pub use outline::{KindOfClue, LayerToFill, Outline};
