//! What a puzzle with several solutions leaves open, and clues that would settle it.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::explain::{QUESTION, SERIES};
use super::minimise::minimise;
use super::{Found, Search};
use crate::board::{Fact, Site, Solution};
use crate::error::Result;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Constraint, Rule};

/// The fewest facts that are worth a formula of their own, and the work allowed for solving it.
const MANY: usize = 8;
const COMPLETION: u64 = 500_000;

pub struct Ambiguity {
    /// The facts that hold in some solutions but not in all, site by site. Both of twins are there.
    pub open: Vec<Fact>,
    /// Clues that together leave one solution.
    pub add: Vec<Entry>,
}

impl Search<'_> {
    pub(super) fn ambiguity(&self, puzzle: &Puzzle, solution: &Solution) -> Result<Ambiguity> {
        let open = self.open_facts(puzzle, solution)?;
        let mut seen = HashSet::new();
        let sites = open.chunk_by(|a, b| a.site == b.site).map(|facts| facts[0].site);
        let clues = sites
            .map(|site| reveal(puzzle, solution, site))
            .filter(|rule| seen.insert(rule.clone()));
        let mut add: Vec<Entry> = clues.map(|rule| Entry::new(rule, None)).collect();
        let suffice = |added: &[Entry]| {
            let amended = puzzle.with_more(added);
            self.budget.spend(32 * amended.clues.len())?;
            Ok(self.if_quick(QUESTION, || self.is_only(&amended, solution))?.unwrap_or(false))
        };
        self.if_quick(SERIES, || minimise(&mut add, suffice))?;
        Ok(Ambiguity { open, add })
    }

    /// Each further solution has to show a fact that none before it did.
    fn open_facts(&self, puzzle: &Puzzle, solution: &Solution) -> Result<Vec<Fact>> {
        let board = puzzle.board();
        let mut unseen: Vec<Fact> =
            board.facts(self.options.scope()).filter(|&fact| !solution.has(fact)).collect();
        let mut open = Vec::new();
        let mut note = |other: Solution, unseen: &mut Vec<Fact>| {
            for fact in unseen.extract_if(.., |fact| other.has(*fact)) {
                for fact in [fact].into_iter().chain(board.layer_of(fact.site).twin(fact)) {
                    open.extend([fact, solution.fact_at(fact.site)]);
                }
            }
        };
        // A solver that is asked for one new fact gives one. So it is first asked for many at once.
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut most = unseen.len();
        while most >= MANY {
            unseen.shuffle(&mut rng);
            let mut start = self.greedy_facts(puzzle, &unseen, |&fact, domains| {
                domains.of(fact.site).contains(fact.symbol).then_some(fact)
            })?;
            start.truncate(most);
            most = start.len();
            match Found::of(self.if_quick(COMPLETION, || self.open(puzzle, &start)?.next())?) {
                Found::Solution(other) => note(other, &mut unseen),
                Found::NoSolution | Found::OutOfWork => most = most * 2 / 3,
            }
        }
        let mut session = self.open(puzzle, &[])?;
        session.require_any(&unseen);
        while let Some(other) = session.next()? {
            note(other, &mut unseen);
            session.require_any(&unseen);
        }
        open.sort();
        open.dedup();
        Ok(open)
    }
}

/// A clue that tells what `site` holds: of the format's own kind, if one of those does.
fn reveal(puzzle: &Puzzle, solution: &Solution, site: Site) -> Rule {
    let board = puzzle.board();
    if (board.shape.area()..board.cells_and_lines()).contains(&site.index()) {
        return Rule::given(site, solution.symbols[site]);
    }
    let usual = puzzle.format.row().offer.reveal(solution, board.cell_of(site));
    let layer = board.layer_of(site);
    if board.is_cell(site) || usual.sites().iter().any(|own| layer.range.contains(&own.index())) {
        return usual;
    }
    puzzle.rules().find_map(|rule| rule.reveal(solution, site)).unwrap_or(usual)
}
