//! How close the generator came, for when it gives up.

use std::cmp::Reverse;

use super::order::{Method, Order};
use crate::hints::Level;
use crate::text::counted;

/// The best that came of the attempts so far. Each is closer than those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shortfall {
    /// The work ran out, perhaps while a puzzle that had come down to so many clues was thinned.
    TooHard(Option<usize>),
    /// No layout that was drawn had a solution.
    NoLayout,
    /// Every solution that was tried, with all its clues, still had a rival.
    NeverUnique,
    /// Each was above the level that was asked for, even with all its clues.
    NeverEasyEnough,
    /// The fewest clues that any attempt came down to.
    TooManyNeeded(Reverse<usize>),
    /// The most clues that any attempt had room for.
    TooFew(usize),
    /// The highest level that any attempt reached.
    TooEasy(Level),
}

impl Shortfall {
    pub fn words(self, order: &Order) -> String {
        match self {
            Self::TooHard(Some(clues)) => {
                format!("below {} it takes too much search", counted(clues, "clue"))
            }
            Self::TooHard(None) if order.method == Method::Anneal => {
                "it takes too much search; a smaller board takes less".into()
            }
            Self::TooHard(None) => "it takes too much search; a higher --clues takes less".into(),
            Self::NoLayout if order.answer.is_some() => {
                "no layout that was drawn has that answer; draw one in a file, with `?` for its numbers".into()
            }
            Self::NoLayout => "no layout that was drawn has a solution at this size".into(),
            Self::NeverUnique => {
                "its clues cannot make it unique: every full board that was tried has a rival".into()
            }
            Self::NeverEasyEnough => "even with all its clues, each was harder than that".into(),
            Self::TooManyNeeded(fewest) => {
                format!("the sparsest that was found has {}", counted(fewest.0, "clue"))
            }
            Self::TooFew(most) => format!("it has room for only {}", counted(most, "clue")),
            Self::TooEasy(level) => format!("the hardest that was found is {level}"),
        }
    }
}
