//! Results as text for people, and as JSON for programs.

mod clash;
mod comparison;
mod explanation;
mod inventory;
mod json;
mod layers;
mod outline;

pub use clash::Clash;
pub use explanation::{Clue, Explanation};
pub use layers::Layer;
pub use outline::{KindOfClue, Outline};
