//! What every rule can do. Two methods are required, and the rest have defaults.

use crate::board::{Board, Domains, Fact, Site, Solution};
use crate::encoder::Encoder;
use crate::narrow::{Houses, Propagator, Tier};
use crate::rules::Rule;

/// The keys of an entry in a puzzle file, each with its value as TOML.
pub type Written = Vec<(&'static str, String)>;

/// How a person uses a rule, as far as hints need to know.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Manner {
    Plain,
    /// A symbol in one of its cells is crossed out in the others.
    CrossesOut,
    /// It keeps a running total, of which a person takes in so many open cells at a glance.
    Tallies(usize),
    /// It is shown as a numbered card.
    Card {
        lies_somewhere: bool,
    },
    /// It enforces what other rules declare, or it is such a rule.
    Serves,
    IsServed,
}

impl Manner {
    /// That of a sum, a product and their like.
    pub const ARITHMETIC: Self = Self::Tallies(4);
}

#[allow(unused_variables, reason = "the defaults name what an implementation gets")]
pub trait Constraint {
    /// The sites that it is about. With none, it is about all the cells and lines.
    fn sites(&self) -> &[Site];

    /// The rule in words, where `place` is what to call its listed sites.
    fn describe(&self, board: &Board, place: &str) -> String {
        place.into()
    }

    /// Judges a solution, sharing no logic with `lower` or `narrow`. A complaint goes on from the
    /// rule's name: "row C" + "holds 5 twice (C2, C7)".
    ///
    /// A rule that only formulas make has no check, since the interpreter judges the formula.
    fn holds(&self, solution: &Solution) -> Result<(), String> {
        Err("cannot be judged without its formula".into())
    }

    /// Writes clauses that are complete by themselves, however little was narrowed.
    fn lower(&self, encoder: &mut Encoder);

    /// Removes candidates that cannot be, as far as that is cheap.
    fn narrow(&self, domains: &mut Domains) {}

    /// Leaves in the state of `domains` what other rules can use, before any narrows or is lowered.
    fn declare(&self, domains: &mut Domains) {}

    /// The sites that its entry lists, if other keys add some.
    fn listed(&self) -> &[Site] {
        self.sites()
    }

    /// What it calls itself: "row C", "sum 10 in A1 A2 B1".
    fn name(&self, board: &Board) -> String {
        self.describe(board, &board.place(self.listed()))
    }

    /// What a complaint from `holds` goes on from.
    fn subject(&self, board: &Board) -> String {
        self.name(board)
    }

    fn manner(&self) -> Manner {
        Manner::Plain
    }

    /// When `narrow` runs.
    fn tier(&self) -> Tier {
        if self.sites().is_empty() { Tier::Wide } else { Tier::Local }
    }

    /// A low estimate of the literals of its clauses, and so of the work of `narrow`.
    fn size(&self, board: &Board) -> usize {
        self.sites().len() * board.alphabet.size()
    }

    /// Whether it says no more than that its cells hold every symbol once.
    fn is_house(&self, board: &Board) -> bool {
        false
    }

    /// Deductions beyond `narrow`, which may draw on the houses of the other rules.
    fn propagators(&self, board: &Board, houses: &Houses) -> Vec<Box<dyn Propagator>> {
        Vec::new()
    }

    /// The symbols of cells that it states outright.
    fn givens(&self) -> Vec<Fact> {
        Vec::new()
    }

    /// Its keys apart from `rule` and `cells`. Only rules that the program makes need this, since an
    /// entry from a file is written as it was read.
    fn keys(&self, board: &Board) -> Written {
        Written::new()
    }

    /// A clue that tells what `site` holds in `solution`, if the site is of this rule's own layer.
    fn reveal(&self, solution: &Solution, site: Site) -> Option<Rule> {
        None
    }

    /// Why nothing can complete an answer that leaves this rule's own layer out, if that is plain.
    fn obstacle(&self, domains: &mut Domains) -> Option<String> {
        None
    }
}
