//! The `runs` rule: some symbols lie in unbroken runs of given lengths along a list of cells.

use std::collections::BTreeSet;

use super::{Constraint, Keys, Maker, Manner, Readable};
use crate::board::{Board, Domains, Print, Set, Shape, Site, Sites, Solution, Symbol, Symbols};
use crate::encoder::{Automaton, Diagram, Encoder};
use crate::text::{Parsed, join};

/// The most runs that may come in any order.
const MOST_UNORDERED: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Runs {
    /// A run goes on only from a cell to one that shares a side with it.
    pub sites: Sites,
    pub of: Symbols,
    /// `None` is any length. Alone, it may also be no run at all.
    pub lengths: Box<[Option<usize>]>,
    /// If so, a list that ends beside its start is a ring.
    pub any_order: bool,
}

impl Runs {
    fn is_ring(&self, shape: Shape) -> bool {
        self.any_order && matches!(self.sites[..], [first, _, .., last] if shape.touch(first, last))
    }

    /// The lengths of the runs in a solution.
    fn found(&self, solution: &Solution) -> Vec<usize> {
        let shape = solution.board.shape;
        let is_in = |cell: &Site| solution.is_among(*cell, self.of);
        let runs = self.sites.chunk_by(|a, b| is_in(a) && is_in(b) && shape.touch(*a, *b));
        let mut found: Vec<usize> = runs.filter(|run| is_in(&run[0])).map(<[_]>::len).collect();
        let wraps =
            self.is_ring(shape) && is_in(&self.sites[0]) && self.sites.last().is_some_and(is_in);
        if wraps && found.len() > 1 {
            found[0] += found.pop().unwrap_or(0);
        }
        found
    }

    /// The mark that would be true of a solution.
    pub fn print(&self, solution: &Solution) -> Print {
        let mut found = self.found(solution);
        if self.any_order {
            found.sort_unstable();
        }
        found.resize(found.len().max(1), 0);
        Print::Numbers(found.into_iter().map(|length| Some(length as i64)).collect())
    }

    /// For each of some runs in order, the cells that it can still cover, where `left` gives the candidates.
    pub fn reaches(&self, shape: Shape, left: impl Fn(Site) -> Symbols) -> Vec<Vec<Site>> {
        let reading = self.automaton(shape);
        let moves = |state: Progress, at: usize| {
            let step = |symbol| Some((symbol, reading.step(state, at, symbol)?));
            left(self.sites[at]).iter().filter_map(step).collect::<Vec<_>>()
        };
        let mut states = vec![BTreeSet::from([reading.start()])];
        for at in 0..self.sites.len() {
            states.push(
                states[at].iter().flat_map(|&state| moves(state, at)).map(|it| it.1).collect(),
            );
        }
        states[self.sites.len()].retain(|&state| reading.accepts(state));
        let mut reaches = vec![Vec::new(); self.lengths.len()];
        for at in (0..self.sites.len()).rev() {
            for state in std::mem::take(&mut states[at]) {
                for (symbol, next) in moves(state, at) {
                    if !states[at + 1].contains(&next) {
                        continue;
                    }
                    states[at].insert(state);
                    if let Some(cells) = reaches.get_mut(usize::from(next.done))
                        && self.of.contains(symbol)
                        && cells.first() != Some(&self.sites[at])
                    {
                        cells.insert(0, self.sites[at]);
                    }
                }
            }
        }
        reaches
    }

    fn automaton(&self, shape: Shape) -> Reading<'_> {
        let longest = self.lengths.iter().flatten().max();
        Reading {
            runs: self,
            shape,
            is_ring: self.is_ring(shape),
            longest: longest.map_or(0, |&l| l),
        }
    }
}

impl Readable for Runs {
    const WORD: &str = "runs";
    const KEYS: &[&str] = &["of", "lengths", "any_order"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let (of, any_order) = (keys.symbols("of")?, keys.flag("any_order")?);
        let mut numbers = keys.numbers("lengths")?;
        if numbers == [Some(0)] {
            numbers.clear();
        }
        if numbers.iter().flatten().any(|&length| length < 1) {
            return Err(keys.node.require("lengths")?.error("a run has at least one cell"));
        } else if any_order && numbers.len() > MOST_UNORDERED {
            let message = format!("this is past the limit of {MOST_UNORDERED} runs in any order");
            return Err(keys.node.require("lengths")?.error(message));
        }
        let mut lengths: Box<[_]> = numbers.iter().map(|n| n.map(|n| n as usize)).collect();
        if any_order {
            lengths.sort_by_key(|&length| std::cmp::Reverse(length));
        }
        Maker::new(move |sites| Self { sites, of, lengths: lengths.clone(), any_order })
    }
}

impl Constraint for Runs {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn manner(&self) -> Manner {
        Manner::Tallies(20)
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        let lengths =
            self.lengths.iter().map(|length| length.map_or("?".into(), |l| l.to_string()));
        let lengths = if self.lengths.is_empty() { "0".into() } else { join(lengths, ",") };
        format!("runs {lengths} of {} in {place}", board.alphabet.alternatives(self.of))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let found = self.found(solution);
        let mut rest = found.clone();
        let mut is_there = |length: &usize| {
            rest.iter().position(|l: &usize| l == length).map(|at| rest.remove(at))
        };
        let fits = match self.lengths[..] {
            [None] => found.len() <= 1,
            _ if found.len() != self.lengths.len() => false,
            _ if self.any_order => self.lengths.iter().flatten().all(|l| is_there(l).is_some()),
            _ => self
                .lengths
                .iter()
                .zip(&found)
                .all(|(wanted, &l)| wanted.is_none_or(|w: usize| w == l)),
        };
        match found[..] {
            _ if fits => Ok(()),
            [] => Err("has no run".into()),
            [length] => Err(format!("has a run of {length}")),
            _ => Err(format!("has runs of {}", join(found, ","))),
        }
    }

    /// The decision diagram whose state is the runs that are done, and the length of the latest.
    fn lower(&self, encoder: &mut Encoder) {
        Diagram::lower(&self.automaton(encoder.board.shape), &self.sites, encoder);
    }

    fn narrow(&self, domains: &mut Domains) {
        Diagram::narrow(&self.automaton(domains.board.shape), &self.sites, domains);
    }
}

struct Reading<'a> {
    runs: &'a Runs,
    shape: Shape,
    is_ring: bool,
    /// All runs that are longer than this are alike.
    longest: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    /// How many lengths are used up or, if they come in any order, a bit for each that is.
    done: u16,
    latest: u16,
    /// In a ring, the run at the start of the list, which the one at its end may continue.
    first: Option<u16>,
}

impl Reading<'_> {
    /// Uses up a length for a run that has ended. In any order, the exact ones come first.
    fn close(&self, done: u16, run: u16) -> Option<u16> {
        let Runs { lengths, any_order, .. } = self.runs;
        let fits = |place: usize| lengths[place].is_none_or(|length| length == usize::from(run));
        if run == 0 {
            Some(done)
        } else if *any_order {
            let used = Set::<usize>::from_bits(done.into());
            let place = (0..lengths.len()).find(|&place| !used.contains(place) && fits(place))?;
            Some(done | 1 << place)
        } else {
            (usize::from(done) < lengths.len() && fits(done.into())).then_some(done + 1)
        }
    }

    fn end_run(&self, state: Progress) -> Option<Progress> {
        if self.is_ring && state.first.is_none() {
            return Some(Progress { latest: 0, first: Some(state.latest), ..state });
        }
        Some(Progress { done: self.close(state.done, state.latest)?, latest: 0, ..state })
    }
}

impl Automaton for Reading<'_> {
    type State = Progress;

    fn start(&self) -> Progress {
        Progress::default()
    }

    fn step(&self, mut state: Progress, position: usize, symbol: Symbol) -> Option<Progress> {
        let Runs { sites, of, lengths, any_order } = self.runs;
        if !of.contains(symbol) {
            return self.end_run(state);
        } else if position > 0 && !self.shape.touch(sites[position - 1], sites[position]) {
            state = self.end_run(state)?;
        }
        let latest = usize::from(state.latest) + 1;
        if !any_order && lengths.get(usize::from(state.done))?.is_some_and(|length| latest > length)
        {
            return None;
        }
        Some(Progress { latest: latest.min(self.longest.saturating_add(1)) as u16, ..state })
    }

    fn accepts(&self, state: Progress) -> bool {
        let Runs { lengths, any_order, .. } = self.runs;
        let Some(done) = self.close(state.done, state.latest + state.first.unwrap_or(0)) else {
            return false;
        };
        let done = if *any_order { done.count_ones() as usize } else { done.into() };
        done == lengths.len() || lengths[..] == [None]
    }
}
