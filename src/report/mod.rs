//! Results as text for people, and as JSON for programs.

mod comparison;
mod explanation;
mod json;

pub use explanation::{Clue, Explanation};
