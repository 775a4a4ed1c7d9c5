//! The `paired` rule: some cells and the marks can be paired off, each with one that it touches.

use super::{Constraint, Keys, Maker, Readable};
use crate::board::{Board, Cell, Domains, Site, Sites, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::narrow::Tier;
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Paired {
    pub marks: Sites,
    pub of: Symbols,
}

impl Paired {
    /// Gives `mark` a partner along an alternating path, if there is one.
    fn augment(&self, mark: Cell, mark_of: &mut [Option<Cell>], solution: &Solution) -> bool {
        // Each step is a cell, the mark that would take it, and the step whose cell that mark gives up.
        let mut steps: Vec<(Cell, Cell, Option<usize>)> = Vec::new();
        let mut seen = std::collections::HashSet::new();
        let (mut taker, mut from) = (mark, None);
        for at in 0.. {
            let cells = solution.board.neighbours(taker).filter(|&c| solution.is_among(c, self.of));
            steps.extend(cells.filter(|&cell| seen.insert(cell)).map(|cell| (cell, taker, from)));
            let Some(&(cell, ..)) = steps.get(at) else { return false };
            from = Some(at);
            let Some(owner) = mark_of[cell.index()] else { break };
            taker = owner;
        }
        while let Some((cell, taker, earlier)) = from.map(|at| steps[at]) {
            mark_of[cell.index()] = Some(taker);
            from = earlier;
        }
        true
    }
}

impl Readable for Paired {
    const WORD: &str = "paired";
    const KEYS: &[&str] = &["of"];
    const IS_PLACED: bool = false;
    const USES_MARKS: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let rule = Self { marks: keys.board.marked_cells().collect(), of: keys.symbols("of")? };
        Maker::new(move |_| rule.clone())
    }
}

impl Constraint for Paired {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn describe(&self, board: &Board, _: &str) -> String {
        format!("each mark has its own {} beside it", board.alphabet.noun(self.of, false))
    }

    fn subject(&self, _: &Board) -> String {
        "the pairing".into()
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let board = &solution.board;
        let noun = board.alphabet.noun(self.of, false);
        let mut mark_of = vec![None; board.shape.area()];
        if let Some(&mark) = self.marks.iter().find(|&&m| !self.augment(m, &mut mark_of, solution))
        {
            let kind = board.mark_in(mark).map_or("mark", |mark| &mark.kind);
            return Err(format!("has no {noun} for the {kind} at {}", board.name(mark)));
        }
        match board.cells().find(|&c| solution.is_among(c, self.of) && mark_of[c].is_none()) {
            Some(cell) => Err(format!("leaves over the {noun} at {}", board.name(cell))),
            None => Ok(()),
        }
    }

    /// A variable for each mark and neighbour. A mark has exactly one, and a cell has one exactly if
    /// it holds one of the symbols.
    fn lower(&self, encoder: &mut Encoder) {
        let (board, domains) = (encoder.board, encoder.domains);
        let mut offers = vec![Vec::new(); board.shape.area()];
        for &mark in &self.marks {
            let mut pairs = Vec::new();
            for cell in board.neighbours(mark).filter(|&cell| domains.of(cell).meets(self.of)) {
                let pair =
                    encoder.variable(|| format!("pair({})", board.shape.names(&[mark, cell], ",")));
                offers[cell].push(pair);
                pairs.push(pair);
            }
            encoder.exactly_one(pairs);
        }
        for cell in board.cells() {
            let is_free: Lit = !encoder.is_among(cell, self.of);
            encoder.exactly_one(offers[cell].iter().copied().chain([is_free]));
        }
    }

    /// A cell that touches no mark has no partner.
    fn narrow(&self, domains: &mut Domains) {
        let board = domains.board;
        for cell in board.cells() {
            if board.shape.neighbours(cell).all(|next| board.mark_in(next).is_none()) {
                domains.remove(cell, self.of);
            }
        }
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}
