//! The `turns` rule: a line goes through a cell, and turns or goes straight there and next to it.

use super::{Constraint, Keys, Maker, Readable};
use crate::board::{Board, Cell, Course, Edge, Set, Side, Site, Solution};
use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::narrow::Tier;
use crate::text::{Parsed, listing};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Turns {
    pub cell: [Cell; 1],
    pub here: bool,
    /// In how many of the two cells before and after it the line may fail to go straight on.
    pub next: Set<usize>,
}

impl Turns {
    /// The first two edges from the cell towards one side, as far as the board has them.
    fn arm<'a>(&self, side: Side, board: &'a Board) -> [Option<&'a Edge>; 2] {
        let mut from = self.cell[0];
        [(); 2].map(|()| {
            let to = board.shape.step(from, side.step())?;
            board.lattice.as_ref()?.joining(std::mem::replace(&mut from, to), to)
        })
    }
}

impl Readable for Turns {
    const WORD: &str = "turns";
    const KEYS: &[&str] = &["here", "next"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        if keys.board.lattice_of(Course::Cells).is_none() {
            return keys.refuse("this rule needs `lines = \"cells\"`");
        }
        let here = keys.node.require("here")?.flag()?;
        let mut next = if keys.node.get("next").is_some() { Set::EMPTY } else { (0..=2).collect() };
        for item in keys.node.get("next").map_or(&[][..], |next| next.items()) {
            let count = usize::try_from(keys.integer(item)?).ok().filter(|&count| count <= 2);
            next |= Set::of(count.ok_or_else(|| item.error("expected 0, 1 or 2"))?);
        }
        Maker::exactly(move |cell| Ok(Self { cell, here, next }))
    }
}

impl Constraint for Turns {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn listed(&self) -> &[Site] {
        &self.cell
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        let here = if self.here { "turns" } else { "goes straight" };
        format!(
            "the line {here} at {place}, and turns in {} of the next cells",
            listing(self.next, "or")
        )
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let is_drawn = |edge: Option<&Edge>| edge.is_some_and(|edge| solution.lines_on(edge) > 0);
        let arms = Side::ALL.map(|side| (side, self.arm(side, &solution.board).map(is_drawn)));
        let arms: Vec<_> = arms.into_iter().filter(|(_, [first, _])| *first).collect();
        let [(one, [_, one_goes_on]), (other, [_, other_goes_on])] = arms[..] else {
            return Err("has no line that goes through it".into());
        };
        let turns = usize::from(!one_goes_on) + usize::from(!other_goes_on);
        if (one != other.opposite()) != self.here {
            Err(if self.here { "has a straight line" } else { "has a turn" }.into())
        } else if !self.next.contains(turns) {
            Err(format!("has {} next to it", ["no turn", "a turn", "two turns"][turns]))
        } else {
            Ok(())
        }
    }

    /// One line up or down and one left or right, or else a line both ways on just one axis. Then,
    /// for each two arms, a clause against each way to go on that is not allowed.
    fn lower(&self, encoder: &mut Encoder) {
        let board = encoder.board;
        let mut lit = |edge: Option<&Edge>| edge.map_or(Lit::FALSE, |edge| encoder.is_drawn(edge));
        let arms = Side::ALL.map(|side| self.arm(side, board).map(&mut lit));
        let [up, right, down, left] = arms.map(|[first, _]| first);
        let pairs: &[[usize; 2]] = if self.here {
            encoder.equals(Lit::TRUE, &[up, left], &[!down, !right]);
            &[[0, 1], [1, 2], [2, 3], [3, 0]]
        } else {
            encoder.equals(Lit::TRUE, &[up, left, up], &[down, right, !left]);
            &[[0, 2], [1, 3]]
        };
        if let Some(turns @ (0 | 2)) = self.next.only() {
            for [first, second] in arms {
                encoder.implies(first, [if turns == 0 { second } else { !second }]);
            }
            return;
        }
        for [[a, after_a], [b, after_b]] in pairs.iter().map(|pair| pair.map(|side| arms[side])) {
            let ways = [
                (0, after_a, after_b),
                (1, !after_a, after_b),
                (1, after_a, !after_b),
                (2, !after_a, !after_b),
            ];
            for (_, x, y) in ways.into_iter().filter(|way| !self.next.contains(way.0)) {
                encoder.clause([!a, !b, !x, !y]);
            }
        }
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}
