//! The `count` rule: so many cells hold one of some symbols, or so many lines are drawn.

use smallvec::{SmallVec, smallvec};

use super::{Bounds, Constraint, Keys, Maker, Readable, Selection};
use crate::board::{Board, Domains, Site, Sites, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::text::{Parsed, counted};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Count {
    /// A site may be there twice, and then counts twice.
    pub sites: Sites,
    /// The symbols that count: one set for all sites, or one for each.
    of: SmallVec<[Symbols; 1]>,
    is_of_lines: bool,
    pub bounds: Bounds,
}

impl Count {
    /// That so many sites hold one of their symbols.
    pub fn new(tests: &[(Site, Symbols)], bounds: Bounds) -> Self {
        let are_alike = tests.iter().all(|test| test.1 == tests[0].1);
        let (mut sites, mut of) = (Sites::with_capacity(tests.len()), SmallVec::new());
        for &(site, symbols) in tests {
            sites.push(site);
            if !are_alike || of.is_empty() {
                of.push(symbols);
            }
        }
        Self { sites, of, is_of_lines: false, bounds }
    }

    /// Its site and symbols, if it says no more than that the one holds one of the others.
    pub fn only_test(&self) -> Option<(Site, Symbols)> {
        self.tests()
            .next()
            .filter(|_| self.sites.len() == 1 && !self.bounds.allow(0) && self.bounds.allow(1))
    }

    /// An edge is listed once for each line that it can have.
    pub fn of_lines(edges: &Selection, bounds: Bounds) -> Self {
        let mut count =
            Self { sites: Sites::new(), of: SmallVec::new(), is_of_lines: true, bounds };
        for (&site, &drawn) in edges.sites.iter().zip(&edges.drawn) {
            let mut enough = drawn;
            while !enough.is_empty() {
                count.sites.push(site);
                count.of.push(enough);
                enough = enough.rest();
            }
        }
        count
    }

    pub fn tests(&self) -> impl Iterator<Item = (Site, Symbols)> {
        let (of, stride) = (&self.of[..], usize::from(self.of.len() > 1));
        self.sites.iter().enumerate().map(move |(place, &site)| (site, of[place * stride]))
    }
}

impl Readable for Count {
    const WORD: &str = "count";
    const KEYS: &[&str] = &["of", "equals", "min", "max", "not"];
    const TAKES_LINES: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let is_of_lines = keys.is_on_lines;
        let of = if is_of_lines { keys.symbols_if_any("of")? } else { Some(keys.symbols("of")?) };
        let bounds = Bounds::read(keys)?;
        Maker::on_selection(move |selection| match of {
            None => Self::of_lines(&selection, bounds.clone()),
            Some(of) => Self {
                sites: selection.sites,
                of: smallvec![of],
                is_of_lines,
                bounds: bounds.clone(),
            },
        })
    }
}

impl Constraint for Count {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        if !self.is_of_lines && !board.alphabet.nouns.is_empty() {
            let number = self.bounds.to_string();
            let noun = board.alphabet.noun(self.of[0], number.rsplit(' ').next() != Some("1"));
            return format!("{number} {noun} in {place}");
        }
        let what =
            if self.is_of_lines { "lines".into() } else { board.alphabet.alternatives(self.of[0]) };
        format!("count {} of {what} in {place}", self.bounds)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let count = self.tests().filter(|&(site, of)| of.contains(solution.symbols[site])).count();
        let alphabet = &solution.board.alphabet;
        if self.bounds.allow(count as i128) {
            Ok(())
        } else if self.is_of_lines {
            Err(format!("counts {}", counted(count, "line")))
        } else if alphabet.nouns.is_empty() {
            Err(format!("comes to {count}"))
        } else {
            Err(format!("counts {count} {}", alphabet.noun(self.of[0], count != 1)))
        }
    }

    fn lower(&self, encoder: &mut Encoder) {
        let lits: SmallVec<[Lit; 16]> =
            self.tests().map(|(site, of)| encoder.is_among(site, of)).collect();
        encoder.cardinality(lits, |count| self.bounds.allow(count as i128));
    }

    /// A test for one symbol, or against one, is as small as if there were only two.
    fn size(&self, board: &Board) -> usize {
        let symbols = board.alphabet.size();
        let is_one_literal = |of: Symbols| of.len() == 1 || of.len() + 1 == symbols;
        self.tests().map(|(_, of)| if is_one_literal(of) { symbols.min(2) } else { symbols }).sum()
    }

    /// If only the lowest count that is left is allowed, no open site counts. If only the highest
    /// is, they all do.
    fn narrow(&self, domains: &mut Domains) {
        let (mut lowest, mut highest) = (0, 0);
        for (site, of) in self.tests() {
            lowest += u32::from((domains.of(site) - of).is_empty());
            highest += u32::from(domains.of(site).meets(of));
        }
        let mut allowed = (lowest..highest + 1).filter(|&count| self.bounds.allow(count.into()));
        let all_count = match (allowed.next(), allowed.next()) {
            (None, _) => return domains.refute(),
            (Some(only), None) if lowest < highest && (only == lowest || only == highest) => {
                only == highest
            }
            _ => return,
        };
        for (site, of) in self.tests() {
            let (inside, outside) = (domains.of(site) & of, domains.of(site) - of);
            if !inside.is_empty() && !outside.is_empty() {
                domains.keep(site, if all_count { inside } else { outside });
            }
        }
    }
}
