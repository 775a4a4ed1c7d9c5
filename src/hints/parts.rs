//! A puzzle's plain formula, in which each clause knows the part of a rule that it states.

use rustc_hash::FxHashMap;

use crate::board::{Board, Domains, Fact, On, Role, Scope, Site, Symbol};
use crate::budget::Budget;
use crate::cnf::{Cnf, Lit};
use crate::encoder::{Cuts, Effort, Encoder, Helper, Legend, Numbering, Style, Topic};
use crate::error::Result;
use crate::options::AtMostOne;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Constraint, Manner, Rule};

/// The cost of one need. A rule on two cells costs half of that, and one on sites that have only two
/// symbols a third, since such steps are taken by the dozen. One that is both costs a sixth.
pub const NEED: u32 = 6;

#[derive(Clone)]
pub enum Purpose {
    /// A symbol leaves the rest of its site and of its houses. That is never worth a word.
    CrossingOut,
    /// A site needs a symbol.
    Site(Site),
    /// A house needs this symbol.
    House(Symbol),
    /// Helper variables mean what they mean.
    Glue,
    Topic(Topic),
    Rule,
}

#[derive(Clone)]
pub struct Part {
    pub kind: Purpose,
    /// Its place among the rules, unless it only says that a site holds one symbol.
    pub rule: Option<usize>,
    pub cost: u32,
}

/// The parts of one set of cuts. A lemma about one cell and its neighbours is seen at a glance, but a
/// longer one takes a look at the whole board.
#[derive(Clone, Copy)]
pub struct CutParts {
    pub narrow: u32,
    wide: u32,
}

impl CutParts {
    /// Four neighbours, and the two ends of the way that they block.
    const GLANCE: usize = 6;

    pub fn of(self, lemma: &[Lit]) -> u32 {
        if lemma.len() <= Self::GLANCE { self.narrow } else { self.wide }
    }
}

pub struct Parts<'a> {
    pub board: &'a Board,
    pub clues: &'a [Entry],
    pub rules: Vec<(&'a Entry, &'a Rule)>,
    pub all: Vec<Part>,
    pub domains: Domains<'a>,
    pub legend: Legend,
    pub cnf: Cnf,
    /// The part of each clause, and of each set of cuts.
    pub of_clause: Vec<u32>,
    pub cuts: Vec<(Box<dyn Cuts>, CutParts)>,
    /// The names of helper variables, in order.
    names: Vec<(Lit, Helper)>,
    /// The fact that each literal says, if it says one. Those of a hidden layer count as helpers.
    facts: Vec<Option<Fact>>,
}

impl<'a> Parts<'a> {
    pub fn new(puzzle: &'a Puzzle, budget: &Budget) -> Result<Self> {
        let (board, domains, mut cnf) = (puzzle.board(), puzzle.domains(), Cnf::default());
        let legend = Legend::new(board, &domains, Numbering::EveryFact, &mut cnf);
        let mut facts = vec![None; 2 * cnf.variables() + 2];
        for fact in board.facts(Scope::Everything) {
            if board.layer_of(fact.site).role != Role::Hidden {
                facts[legend.lit(fact).index()] = Some(fact);
            }
        }
        let (numbering, at_most_one) = (Numbering::EveryFact, AtMostOne::Pairwise);
        let style = Style { numbering, at_most_one, skips_settled: false, is_lazy: true };
        let mut encoder = Encoder::new(&domains, &legend, cnf, style);
        let mut sorter = Sorter {
            board,
            facts: &facts,
            all: Vec::new(),
            of_clause: Vec::new(),
            of_cuts: Vec::new(),
        };
        encoder.names = Some(Vec::new());
        sorter.sites(&mut encoder);
        let rules: Vec<_> = puzzle
            .entries()
            .flat_map(|entry| entry.rules().iter().map(move |rule| (entry, rule)))
            .collect();
        let mut first = 0;
        for (place, &rule) in rules.iter().enumerate() {
            if !are_one_binding(rules[first], rule, board) {
                first = place;
            }
            sorter.rule(first, rule.1, &mut encoder);
            if !encoder.has_room(0) {
                return Err(puzzle.too_large(rule.0));
            }
            budget.spend(0)?;
        }
        sorter.share_definitions(&encoder);
        let (Encoder { cnf, cuts, names, .. }, Sorter { all, of_clause, of_cuts, .. }) =
            (encoder, sorter);
        budget.load(cnf.literals())?;
        let cuts = cuts.into_iter().zip(of_cuts).collect();
        Ok(Self {
            board,
            clues: &puzzle.clues,
            rules,
            all,
            domains,
            legend,
            cnf,
            of_clause,
            cuts,
            names: names.unwrap_or_default(),
            facts,
        })
    }

    pub fn are_one_binding(&self, first: usize, other: (&Entry, &Rule)) -> bool {
        are_one_binding(self.rules[first], other, self.board)
    }

    /// The helper variables that have a name.
    pub fn helpers(&self) -> &[(Lit, Helper)] {
        &self.names
    }

    pub fn fact(&self, lit: Lit) -> Option<Fact> {
        *self.facts.get(lit.index())?
    }

    pub fn helper(&self, lit: Lit) -> Option<&Helper> {
        let place = self.names.binary_search_by_key(&lit, |named| named.0).ok()?;
        Some(&self.names[place].1)
    }

    /// The fact that a literal says or denies, and which of the two.
    pub fn meaning(&self, lit: Lit) -> Option<(Fact, bool)> {
        let said = self.fact(lit).map(|fact| (fact, true));
        said.or_else(|| self.fact(!lit).map(|fact| (fact, false)))
    }

    pub fn lit(&self, claim: (Fact, bool)) -> Lit {
        self.legend.claim(claim)
    }

    /// The symbol that a literal settles: by naming it, or by denying the only other.
    pub fn settles(&self, lit: Lit) -> Option<Fact> {
        let (fact, truth) = self.meaning(lit)?;
        if truth {
            return Some(fact);
        } else if self.board.alphabet_of(fact.site).size() != 2 {
            return None;
        }
        let symbol = self.board.domains[fact.site].filter(|other| other != fact.symbol).only()?;
        Some(Fact { symbol, ..fact })
    }

    /// What a literal says, put as the symbol that it settles if there is one.
    pub fn claim(&self, lit: Lit) -> Option<(Fact, bool)> {
        self.settles(lit).map(|fact| (fact, true)).or(self.meaning(lit))
    }

    /// The sites that a part is about.
    pub fn sites(&self, part: u32) -> &[Site] {
        let Part { kind, rule, .. } = &self.all[part as usize];
        match (kind, rule) {
            (Purpose::Site(site), _) => std::slice::from_ref(site),
            (Purpose::Topic(topic), _) => &topic.sites,
            (_, Some(rule)) => match self.rules[*rule] {
                (entry, rule) if rule.listed().is_empty() => entry.place(rule),
                (_, rule) => rule.listed(),
            },
            _ => &[],
        }
    }
}

/// Whether two rules come from one formula in one place, and so are one thought.
fn are_one_binding(a: (&Entry, &Rule), b: (&Entry, &Rule), board: &Board) -> bool {
    let application = |(entry, rule): (&Entry, &Rule)| {
        entry.application_of(rule).filter(|_| !rule.is_house(board)).map(std::ptr::from_ref)
    };
    application(a).is_some() && application(a) == application(b) && a.0.place(a.1) == b.0.place(b.1)
}

/// Lowers a puzzle, and sorts what is written into parts.
struct Sorter<'a> {
    board: &'a Board,
    facts: &'a [Option<Fact>],
    all: Vec<Part>,
    of_clause: Vec<u32>,
    of_cuts: Vec<CutParts>,
}

impl Sorter<'_> {
    fn add(&mut self, kind: Purpose, rule: Option<usize>, cost: u32) -> u32 {
        self.all.push(Part { kind, rule, cost });
        self.all.len() as u32 - 1
    }

    fn sites(&mut self, encoder: &mut Encoder) {
        encoder.fill_sites();
        let board = self.board;
        let need = |fact: Fact| {
            (board.alphabet_of(fact.site).size() > 2).then_some(Purpose::Site(fact.site))
        };
        self.needs(None, need, encoder);
    }

    /// Of pairwise clauses, those that say facts are needs, and those that deny facts cross out.
    fn needs(
        &mut self,
        rule: Option<usize>,
        need: impl Fn(Fact) -> Option<Purpose>,
        encoder: &Encoder,
    ) {
        let crossing_out = self.add(Purpose::CrossingOut, rule, 0);
        for clause in self.of_clause.len()..encoder.cnf.clauses().len() {
            let said = encoder.cnf.clause(clause).first().and_then(|lit| self.facts[lit.index()]);
            // Nobody has to think of it that a place has no line, one or two.
            let is_line =
                said.is_some_and(|fact| self.board.layer_of(fact.site).lattice().is_some());
            let cost = if is_line && rule.is_none() { 0 } else { NEED };
            let part = said.and_then(&need).map_or(crossing_out, |kind| self.add(kind, rule, cost));
            self.of_clause.push(part);
        }
    }

    fn rule(&mut self, place: usize, rule: &Rule, encoder: &mut Encoder) {
        let is_distinct = rule.manner() == Manner::CrossesOut;
        encoder.style.at_most_one = if is_distinct { AtMostOne::Pairwise } else { AtMostOne::Auto };
        encoder.topics = Some(Vec::new());
        rule.lower(encoder);
        if is_distinct {
            return self.needs(Some(place), |fact| Some(Purpose::House(fact.symbol)), encoder);
        }
        let is_binary = |&site: &Site| {
            self.board.alphabet_of(site).size() <= 2 || self.board.layer_of(site).on != On::Cells
        };
        let cost = match rule.sites() {
            [] if self.board.alphabet.size() <= 2 => NEED / 3,
            sites @ [_, _] if sites.iter().all(is_binary) => NEED / 6,
            sites @ [_, ..] if sites.iter().all(is_binary) => NEED / 3,
            [_] | [_, _] => NEED / 2,
            _ => NEED,
        };
        let is_its = |part: &Part| part.rule == Some(place);
        let earlier = self
            .all
            .iter()
            .rev()
            .take_while(|part| is_its(part))
            .position(|part| matches!(part.kind, Purpose::Rule));
        let mut part = match earlier {
            Some(back) => (self.all.len() - 1 - back) as u32,
            None => self.add(Purpose::Rule, Some(place), cost),
        };
        let mut glue = None;
        for topic in encoder.topics.take().unwrap_or_default() {
            self.close(part, topic.first_clause, topic.first_cuts);
            let (effort, first) = (topic.effort, topic.first_clause);
            let mut glue = |this: &mut Self| {
                *glue.get_or_insert_with(|| this.add(Purpose::Glue, Some(place), 0))
            };
            part = match effort {
                Effort::None => glue(self),
                Effort::Insight => self.add(Purpose::Topic(topic), Some(place), 2 * NEED),
                Effort::Need | Effort::Usual => self.add(Purpose::Topic(topic), Some(place), cost),
            };
            if effort == Effort::Need {
                self.of_clause.resize(encoder.cnf.clauses().len().min(first + 1), part);
                part = glue(self);
            }
        }
        self.close(part, encoder.cnf.clauses().len(), encoder.cuts.len());
    }

    /// The definition of a helper that several rules use belongs to none of them. A helper is defined
    /// before it is used, and is the latest variable in each clause of its definition.
    fn share_definitions(&mut self, encoder: &Encoder) {
        let (cnf, definitions) = (&encoder.cnf, &encoder.lowered.definitions);
        let Some(first) = definitions.first() else { return };
        let shared = self.add(Purpose::Glue, None, 0);
        // For each variable that is used: the one rule that does, or `None` if several do.
        let mut users = FxHashMap::<usize, Option<usize>>::default();
        for id in (first.start..cnf.clauses().len()).rev() {
            let variables = || cnf.clause(id).iter().map(|lit| lit.variable());
            let mut owner = self.all[self.of_clause[id] as usize].rule;
            let is_definition =
                definitions[definitions.partition_point(|it| it.start <= id) - 1].contains(&id);
            if is_definition
                && variables()
                    .max()
                    .and_then(|helper| users.get(&helper))
                    .is_some_and(|&user| user != owner)
            {
                (self.of_clause[id], owner) = (shared, None);
            }
            for variable in variables() {
                users
                    .entry(variable)
                    .and_modify(|user| *user = user.filter(|_| *user == owner))
                    .or_insert(owner);
            }
        }
    }

    /// Gives a part what has none yet, up to so many clauses and sets of cuts.
    fn close(&mut self, part: u32, clauses: usize, cuts: usize) {
        self.of_clause.resize(clauses, part);
        if cuts > self.of_cuts.len() {
            let Part { kind, rule, cost } = self.all[part as usize].clone();
            // The eye follows a line more easily than it takes in an area.
            let look = if self.board.lattice.is_some() { NEED } else { 2 * NEED };
            let wide = if cost == 0 { part } else { self.add(kind, rule, cost.max(look)) };
            self.of_cuts.resize(cuts, CutParts { narrow: part, wide });
        }
    }
}
