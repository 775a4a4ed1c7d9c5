//! What a search with limited work comes to.

use crate::board::Solution;

pub enum Found {
    Solution(Solution),
    NoSolution,
    OutOfWork,
}

impl Found {
    /// From what a [`Budget`](crate::budget::Budget) makes of a search for one solution.
    pub fn of(result: Option<Option<Solution>>) -> Self {
        let Some(finished) = result else { return Self::OutOfWork };
        finished.map_or(Self::NoSolution, Self::Solution)
    }
}
