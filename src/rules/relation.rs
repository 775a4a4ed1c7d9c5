//! The `relation` rule: an expression on up to four cells, called `a` to `d`, is true.

use std::sync::Arc;

use super::{Constraint, Keys, Maker, Readable};
use crate::board::{Alphabet, Board, Domains, Site, Sites, Solution, Symbol, Symbols};
use crate::encoder::{Automaton, Diagram, Encoder};
use crate::text::{Expression, Parsed, Term, counted, join};

const NAMES: [&str; 4] = ["a", "b", "c", "d"];
/// Up to so many tuples, those that are wrong get a clause each. Narrowing looks at up to `MANY`.
const FEW: usize = 32;
const MANY: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Relation {
    pub sites: Sites,
    /// With the text that it was read from.
    expression: Arc<(Expression, String)>,
}

type Tuple = [Symbol; NAMES.len()];

impl Relation {
    /// Symbols that are no numbers count as their place in the alphabet, from 1.
    fn allows(&self, tuple: Tuple, alphabet: &Alphabet) -> bool {
        let value = |s: Symbol| {
            if alphabet.is_numeric() { alphabet.value(s) as i64 } else { s.index() as i64 + 1 }
        };
        self.expression.0.value(&tuple.map(value)).is_some_and(|truth| truth != 0)
    }

    /// All the tuples that are left, unless they are more than `most`.
    fn tuples(&self, domains: &Domains, most: usize) -> Option<Vec<Tuple>> {
        if self.sites.iter().map(|&site| domains.of(site).len()).product::<usize>() > most {
            return None;
        }
        let mut tuples = vec![[Symbol::new(0); NAMES.len()]];
        for (place, &site) in self.sites.iter().enumerate() {
            let longer = |&tuple: &Tuple| {
                domains.of(site).iter().map(move |symbol| with(tuple, place, symbol))
            };
            tuples = tuples.iter().flat_map(longer).collect();
        }
        Some(tuples)
    }
}

fn with(mut tuple: Tuple, place: usize, symbol: Symbol) -> Tuple {
    tuple[place] = symbol;
    tuple
}

impl Readable for Relation {
    const WORD: &str = "relation";
    const KEYS: &[&str] = &["holds"];
    const TAKES_REPEATS: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let node = keys.node.require("holds")?;
        let needed = std::cell::Cell::new(1);
        let name = |name: &str| match NAMES.iter().position(|&own| own == name) {
            Some(place) => {
                needed.set(needed.get().max(place + 1));
                Ok(Term::Argument(place))
            }
            None => keys.values.get(name),
        };
        let expression =
            Expression::parse(node.text()?, &name).map_err(|why| node.span.complain(why))?;
        let (expression, needed) = (Arc::new((expression, node.label()?)), needed.get());
        Maker::checking(move |sites| {
            if sites.len() != needed {
                return Err(format!(
                    "this rule is about {}, not {}",
                    counted(needed, "cell"),
                    sites.len()
                ));
            }
            Ok(Self { sites, expression: expression.clone() })
        })
    }
}

impl Constraint for Relation {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        format!("{} in {place}", self.expression.1)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let tuple =
            std::array::from_fn(|place| solution.symbols[self.sites[place % self.sites.len()]]);
        if self.allows(tuple, &solution.board.alphabet) {
            return Ok(());
        }
        let held =
            |&cell: &Site| format!("{} in {}", solution.name_at(cell), solution.board.name(cell));
        Err(format!("has {}", join(self.sites.iter().map(held), ", ")))
    }

    /// Supports for two cells, a clause against each wrong tuple if there are few, or else a diagram.
    fn lower(&self, encoder: &mut Encoder) {
        let alphabet = &encoder.board.alphabet;
        if let [a, b] = self.sites[..] {
            encoder.relate([a, b], |s, t| self.allows([s, t, s, t], alphabet));
        } else if let Some(tuples) = self.tuples(encoder.domains, FEW) {
            let legend = encoder.legend;
            for tuple in tuples.into_iter().filter(|&tuple| !self.allows(tuple, alphabet)) {
                encoder
                    .clause(self.sites.iter().zip(tuple).map(|(&site, s)| !legend.holds(site, s)));
            }
        } else {
            Diagram::lower(&Prefixes(self, alphabet), &self.sites, encoder);
        }
    }

    /// A symbol stays if it is in some tuple that is right.
    fn narrow(&self, domains: &mut Domains) {
        let alphabet = &domains.board.alphabet;
        if let [a, b] = self.sites[..] {
            return domains.relate([a, b], |s, t| self.allows([s, t, s, t], alphabet));
        }
        let Some(tuples) = self.tuples(domains, MANY) else { return };
        let mut supported = [Symbols::EMPTY; NAMES.len()];
        for tuple in tuples {
            let is_news =
                supported.iter().zip(tuple).any(|(known, symbol)| !known.contains(symbol));
            if is_news && self.allows(tuple, alphabet) {
                supported
                    .iter_mut()
                    .zip(tuple)
                    .for_each(|(known, symbol)| *known |= Symbols::of(symbol));
            }
        }
        self.sites.iter().zip(supported).for_each(|(&site, symbols)| domains.keep(site, symbols));
    }
}

struct Prefixes<'a>(&'a Relation, &'a Alphabet);

impl Automaton for Prefixes<'_> {
    type State = Tuple;

    fn start(&self) -> Tuple {
        [Symbol::new(0); NAMES.len()]
    }

    fn step(&self, tuple: Tuple, position: usize, symbol: Symbol) -> Option<Tuple> {
        Some(with(tuple, position, symbol))
    }

    fn accepts(&self, tuple: Tuple) -> bool {
        self.0.allows(tuple, self.1)
    }
}
