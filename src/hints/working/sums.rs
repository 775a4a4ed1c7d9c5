//! The ways to make a sum or a product: "7 in three cells is 1+2+4".

use std::collections::BTreeSet;

use crate::board::{Fact, Site, Symbol, Symbols};
use crate::hints::sight::Sight;
use crate::hints::telling::{Citation, candidates};
use crate::rules::Total;
use crate::text::{join, listing};

/// The most ways that are listed, and the steps after which the search for them gives up.
const WAYS: usize = 6;
const STEPS: usize = 100_000;
/// The most cells whose candidates are given.
const CELLS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Add,
    Multiply,
}

/// What is left of a total once its settled cells are taken out.
struct Rest<'a> {
    sight: &'a Sight<'a>,
    operation: Operation,
    is_distinct: bool,
    goal: i128,
    placed: Vec<Symbol>,
    open: Vec<Site>,
}

/// Some symbols, in order.
type Way = Vec<Symbol>;

impl<'a> Rest<'a> {
    /// A cell of which something is `found` is open, even if it has one candidate left.
    fn new(
        total: &Total,
        operation: Operation,
        sight: &'a Sight,
        found: &[(Fact, bool)],
    ) -> Option<Self> {
        let is_open =
            |&cell: &Site| sight.of(cell).has_several() || found.iter().any(|it| it.0.site == cell);
        let (open, settled): (Vec<Site>, Vec<Site>) =
            total.terms().iter().copied().partition(is_open);
        let placed: Vec<Symbol> =
            settled.iter().filter_map(|&cell| sight.of(cell).only()).collect();
        let mut goal = i128::from(total.bounds()?.equals()?);
        for value in placed.iter().map(|&symbol| sight.board.alphabet.value(symbol)) {
            goal = match operation {
                Operation::Add => goal - value,
                Operation::Multiply => goal.checked_div(value)?,
            };
        }
        Some(Self { sight, operation, is_distinct: total.distinct, goal, placed, open })
    }

    /// All that come to the goal, whatever the candidates are. `None` if they are too many to find.
    fn ways(&self) -> Option<Vec<Way>> {
        let alphabet = &self.sight.board.alphabet;
        let symbols =
            alphabet.all().filter(|symbol| !self.is_distinct || !self.placed.contains(&symbol));
        let (mut ways, mut stack) = (Vec::new(), vec![Way::new()]);
        for _ in 0..STEPS {
            let Some(way) = stack.pop() else {
                ways.sort_unstable();
                return Some(ways);
            };
            if way.len() < self.open.len() {
                let follows = |symbol: Symbol| {
                    way.last()
                        .is_none_or(|&last| last < symbol || last == symbol && !self.is_distinct)
                };
                stack.extend(
                    symbols.filter(follows).iter().map(|symbol| [&way[..], &[symbol]].concat()),
                );
                continue;
            }
            let values = way.iter().map(|&symbol| alphabet.value(symbol));
            let total = match self.operation {
                Operation::Add => values.sum(),
                Operation::Multiply => values.fold(1, i128::saturating_mul),
            };
            if total == self.goal {
                ways.push(way);
            }
        }
        None
    }

    /// Whether each open cell can take one of the symbols of a way, by augmenting paths.
    fn fits(&self, way: &Way) -> bool {
        fn place(
            cell: usize,
            left: &[Symbols],
            way: &Way,
            owners: &mut [Option<usize>],
            seen: &mut BTreeSet<usize>,
        ) -> bool {
            for at in 0..way.len() {
                if left[cell].contains(way[at])
                    && seen.insert(at)
                    && owners[at].is_none_or(|owner| place(owner, left, way, owners, seen))
                {
                    owners[at] = Some(cell);
                    return true;
                }
            }
            false
        }
        let left: Vec<Symbols> = self.open.iter().map(|&cell| self.sight.of(cell)).collect();
        let mut owners = vec![None; way.len()];
        (0..left.len()).all(|cell| place(cell, &left, way, &mut owners, &mut BTreeSet::new()))
    }

    fn write(&self, symbols: &[Symbol]) -> String {
        let sign = if self.operation == Operation::Add { "+" } else { "×" };
        let term = |&symbol: &Symbol| match self.sight.board.alphabet.value(symbol) {
            value @ ..0 => format!("({value})"),
            value => value.to_string(),
        };
        join(symbols.iter().map(term), sign)
    }

    fn list(&self, ways: &[Way]) -> String {
        listing(ways.iter().map(|way| self.write(way)), "or")
    }

    /// "7 in three cells".
    fn task(&self) -> String {
        const NUMBERS: [&str; 10] =
            ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let cells =
            NUMBERS.get(self.open.len()).map_or(self.open.len().to_string(), |&word| word.into());
        format!("{} in {cells} cells", self.goal)
    }
}

fn symbols_in(ways: &[Way]) -> Symbols {
    ways.iter().flatten().fold(Symbols::EMPTY, |all, &symbol| all | Symbols::of(symbol))
}

fn are_in_no_way(found: &[(Fact, bool)], ways: &[Way]) -> bool {
    found.iter().all(|&(fact, truth)| !truth && !symbols_in(ways).contains(fact.symbol))
}

pub fn rounded_off(
    total: &Total,
    sight: &Sight,
    found: &[(Fact, bool)],
) -> Option<Vec<(Fact, bool)>> {
    let rest = Rest::new(total, Operation::Add, sight, found)?;
    let ways = rest.ways().filter(|_| found.iter().all(|it| rest.open.contains(&it.0.site)))?;
    let used = symbols_in(&ways);
    if let (&[site], Some(symbol)) = (&rest.open[..], used.only()) {
        return Some(vec![(Fact { site, symbol }, true)]);
    } else if found.iter().any(|it| it.1) {
        return None;
    }
    let mut all = found.to_vec();
    for &site in rest.open.iter().filter(|&&cell| found.iter().any(|it| it.0.site == cell)) {
        let unused = (sight.of(site) - used).iter().map(|symbol| (Fact { site, symbol }, false));
        all.extend(unused.filter(|it| !found.contains(it)));
    }
    Some(all)
}

/// Only as much is told as the conclusion needs: the ways alone, or else the candidates too.
pub fn room(
    total: &Total,
    operation: Operation,
    cited: &Citation,
    sight: &Sight,
    found: &[(Fact, bool)],
) -> Option<String> {
    let (rest, name) = (Rest::new(total, operation, sight, found)?, cited.name());
    let alphabet = &sight.board.alphabet;
    let is_repeat = |&(fact, truth): &(Fact, bool)| {
        !truth && rest.is_distinct && rest.placed.contains(&fact.symbol)
    };
    let start = match rest.placed[..] {
        [] => format!("for {name},"),
        _ if found.iter().all(is_repeat) => {
            return Some(format!(
                "{name} already has {}",
                listing(rest.placed.iter().map(|&s| alphabet.name(s)), "and")
            ));
        }
        _ if rest.open.len() == 1 => {
            return Some(format!(
                "{name} has {}, which leaves {}",
                rest.write(&rest.placed),
                rest.goal
            ));
        }
        _ => format!("{name} has {}, and the remaining", rest.write(&rest.placed)),
    };
    let ways = rest.ways().filter(|_| rest.open.len() > 1)?;
    let is_plain = are_in_no_way(found, &ways);
    let fitting: Vec<Way> = ways.iter().filter(|way| rest.fits(way)).cloned().collect();
    let mut words = if ways.len() <= WAYS && (is_plain || ways.len() == fitting.len()) {
        format!("{start} {} is {}", rest.task(), rest.list(&ways))
    } else if is_plain {
        let missing =
            found.iter().fold(Symbols::EMPTY, |all, (fact, _)| all | Symbols::of(fact.symbol));
        format!("{start} {} never has {}", rest.task(), alphabet.alternatives(missing))
    } else if (1..=WAYS).contains(&fitting.len()) {
        format!("{start} {} can now be only {}", rest.task(), rest.list(&fitting))
    } else {
        format!(
            "{start} {} can now be made in {} ways, and none allows more",
            rest.task(),
            fitting.len()
        )
    };
    let used = symbols_in(&ways);
    let mut narrowed: Vec<Site> =
        rest.open.iter().copied().filter(|&cell| !(used - sight.of(cell)).is_empty()).collect();
    narrowed.sort_by_key(|&cell| sight.of(cell).len());
    narrowed.truncate(CELLS);
    narrowed.sort_unstable();
    if !is_plain && !narrowed.is_empty() {
        words += &format!(". So far, {}", candidates(sight, &narrowed, None));
    }
    Some(words)
}

/// That none of the few ways of a sum would be left.
pub fn fault(total: &Total, cited: &Citation, sight: &Sight) -> Option<String> {
    let rest = Rest::new(total, Operation::Add, sight, &[])?;
    let mut ways = rest.ways().filter(|_| rest.open.len() > 1)?;
    ways.retain(|way| rest.fits(way));
    for way in &mut ways {
        way.extend(&rest.placed);
        way.sort_unstable();
    }
    (1..=WAYS / 2)
        .contains(&ways.len())
        .then(|| format!("{} could not be {}", cited.name(), rest.list(&ways)))
}
