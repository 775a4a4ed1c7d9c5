//! Where a demand fails, and in what way.

use super::value::Value;
use super::{Interpreter, stop_if};
use crate::board::{Course, Lattice, Site, Sites, once_each};
use crate::language::{Demand, Expr, Node, Type, Word};
use crate::text::{counted, join, listing};

/// The most values that a fault lists.
const FEW: usize = 4;

pub struct Fault {
    /// The cells that the heads of the formula have bound.
    pub place: Sites,
    /// "comes to 3", or "the loop ends at C4".
    pub words: String,
    /// Whether the words have a subject of their own.
    pub is_sentence: bool,
}

impl Default for Fault {
    fn default() -> Self {
        Self { place: Sites::new(), words: "is broken".into(), is_sentence: false }
    }
}

impl Fault {
    pub(super) fn sentence(words: String) -> Self {
        Self { words, is_sentence: true, ..Self::default() }
    }
}

impl<'a> Interpreter<'a> {
    /// The first few places at which a demand fails. One that has a `?` fails as a whole.
    pub fn faults(&mut self, demand: &'a Demand, most: usize) -> Vec<Fault> {
        let Err(first) = self.judge(demand) else { return Vec::new() };
        if most == 1 || !self.case.is_empty() {
            return vec![first];
        }
        self.each_fault(&demand.formula.expr, most)
    }

    /// As [`demand`](Self::demand), but it goes on after a part that fails.
    fn each_fault(&mut self, expr: &'a Expr, most: usize) -> Vec<Fault> {
        let mut faults = Vec::new();
        match &expr.bare().node {
            _ if most == 0 => {}
            Node::Call(body, arguments) => {
                faults = self.call(arguments, |this| this.each_fault(body, most));
            }
            Node::Apply(Word::And, parts) => {
                for part in parts {
                    faults.extend(self.each_fault(part, most - faults.len()));
                }
            }
            Node::Apply(Word::All, parts)
                if let Node::Each(item, steps) = &parts[0].bare().node =>
            {
                let outer = self.stack.len();
                let _ = self.bind(steps, &mut |this, ()| {
                    let own = this.each_fault(item, most - faults.len());
                    faults.extend(own.into_iter().map(|fault| this.placed(fault, outer)));
                    stop_if(faults.len() == most)
                });
            }
            _ => faults.extend(self.demand(expr).err()),
        }
        faults
    }

    /// The same as [`truth`](Self::truth), but it follows what is demanded to the part that fails.
    pub(super) fn demand(&mut self, expr: &'a Expr) -> Result<(), Fault> {
        match &expr.bare().node {
            Node::Call(body, arguments) => self.call(arguments, |this| this.demand(body)),
            Node::Apply(Word::And, parts) => parts.iter().try_for_each(|part| self.demand(part)),
            Node::Apply(Word::All, parts)
                if let Node::Each(item, steps) = &parts[0].bare().node =>
            {
                let (outer, mut outcome) = (self.stack.len(), Ok(()));
                let _ = self.bind(steps, &mut |this, ()| {
                    outcome = this.demand(item).map_err(|fault| this.placed(fault, outer));
                    stop_if(outcome.is_err())
                });
                outcome
            }
            Node::Apply(word, parts) if word.is_demand() => self.shape_of_graph(*word, parts),
            _ if self.truth(expr) => Ok(()),
            _ if self.is_quiet || !self.other_cases.is_empty() => Err(Fault::default()),
            _ => Err(self
                .word(expr.bare())
                .map_or_else(Fault::default, |words| Fault { words, ..Fault::default() })),
        }
    }

    /// Adds the cells that are bound from some place on the stack upwards.
    fn placed(&self, fault: Fault, from: usize) -> Fault {
        let squares = self.stack[from..].iter().flat_map(Value::all_squares);
        let cells = squares.filter_map(|square| self.grid.board.shape.at(square));
        Fault { place: once_each(&cells.chain(fault.place).collect::<Sites>()), ..fault }
    }

    /// What a false phrase finds: the total that it compares, a repeat, or the values that it reads.
    fn word(&mut self, expr: &'a Expr) -> Option<String> {
        if let Node::Chain(parts, _) = &expr.node
            && let Some(total) =
                parts.iter().find(|part| is_total(part) && !self.sites_read(part).is_empty())
        {
            let value = self.value(total);
            let numbers: Vec<_> = value.items().iter().map(|item| self.as_number(item)).collect();
            return Some(match value {
                Value::Number(number) => match self.things_counted(total, number != 1) {
                    Some(things) => format!("counts {number} {things}"),
                    None => format!("comes to {number}"),
                },
                _ if numbers.is_empty() => "comes to nothing".into(),
                _ => format!("comes to {}", join(numbers, ",")),
            });
        }
        let (sites, solution) = (self.sites_read(expr), self.solution);
        let board = &*solution.board;
        if let Node::Apply(Word::Distinct, parts) = &expr.node {
            let list = self.value(&parts[0]);
            let items = list.items();
            let repeat =
                |later| Some([items[..later].iter().position(|it| *it == items[later])?, later]);
            let places = (0..items.len()).find_map(repeat)?;
            return Some(match (&parts[0].bare().node, &items[places[0]]) {
                (Node::Apply(Word::ReadEach, _), _) if sites.len() == items.len() => {
                    let [first, second] = places.map(|place| board.name(sites[place]));
                    format!(
                        "holds {} twice ({first}, {second})",
                        solution.name_at(sites[places[0]])
                    )
                }
                (_, Value::Number(number)) => format!("holds {number} twice"),
                _ => "has a repeat".into(),
            });
        }
        let held = |&site: &Site| match board.layer_of(site).lattice() {
            None => format!("{} in {}", solution.name_at(site), board.name(site)),
            Some(lattice) => {
                let lines = board.alphabet_of(site).worth(solution.symbols[site]).unsigned_abs();
                format!("{} at {}", counted(lines as usize, noun(lattice)), board.name(site))
            }
        };
        (1..=FEW)
            .contains(&sites.len())
            .then(|| format!("has {}", listing(sites.iter().map(held), "and")))
    }

    /// "lamps", if a phrase counts or sums plain readings of a layer that has a word for them.
    fn things_counted(&mut self, total: &'a Expr, is_plural: bool) -> Option<String> {
        let (word, ending) = (adds_readings(total)?, if is_plural { "s" } else { "" });
        let (board, sites) = (self.grid.board, self.sites_read(total));
        let layer = board.layer_of(*sites.first()?);
        let alphabet = &layer.alphabet;
        match layer.lattice() {
            _ if !sites.iter().all(|site| layer.range.contains(&site.index())) => None,
            Some(lattice) if word == Word::Sum || alphabet.size() == 2 => {
                Some(format!("{}{ending}", noun(lattice)))
            }
            _ if layer.is_yes_or_no() => Some(format!("{} cell{ending}", layer.name)),
            _ if alphabet.worths == [1, 0] => Some(format!("{}{ending}", alphabet.nouns.first()?)),
            _ => None,
        }
    }

    fn sites_read(&mut self, expr: &'a Expr) -> Sites {
        self.reads = Some(Vec::new());
        self.value(expr);
        once_each(&self.reads.take().unwrap_or_default())
    }
}

fn noun(lattice: &Lattice) -> &'static str {
    if lattice.course == Course::Borders { "border" } else { "line" }
}

/// `count` or `sum`, if that is what a phrase does to values as they are read.
fn adds_readings(expr: &Expr) -> Option<Word> {
    match &expr.bare().node {
        Node::Call(body, _) => adds_readings(body),
        Node::Apply(word @ (Word::Count | Word::Sum), list) => match &list[0].bare().node {
            Node::Apply(Word::ReadEach, _) => Some(*word),
            Node::Each(item, _) if matches!(item.node, Node::Apply(Word::Read, _)) => Some(*word),
            _ => None,
        },
        _ => None,
    }
}

/// Whether a phrase works out a number or several, rather than just reads them.
fn is_total(expr: &Expr) -> bool {
    match &expr.bare().node {
        Node::Call(body, _) => is_total(body),
        Node::Apply(Word::Read | Word::ReadEach, _) => false,
        _ => expr.of == Type::Number || expr.of == Type::Number.list(),
    }
}
