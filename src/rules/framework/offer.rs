//! The kinds of clue that a solution can offer, for `generate` to choose from and `explain` to suggest.

use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, Solution};
use crate::rules::Rule;

pub trait Offer: Sync {
    /// Whether `rule` is such a clue.
    fn includes(&self, rule: &Rule) -> bool;

    /// A clue that tells what `cell` holds in `solution`.
    fn reveal(&self, solution: &Solution, cell: Cell) -> Rule;

    /// Clues that are true of `solution`, and that say nothing about the cells that are `told`
    /// already. Each later `attempt` at one puzzle may offer stronger ones.
    fn offer(
        &self,
        solution: &Solution,
        told: &[bool],
        attempt: usize,
        rng: &mut ChaCha8Rng,
    ) -> Offered;
}

#[derive(Default)]
pub struct Offered {
    /// Those that every puzzle of the kind has.
    pub fixed: Vec<Rule>,
    pub optional: Vec<Rule>,
}
