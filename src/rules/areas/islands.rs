//! The `islands` rule: every area holds exactly one mark, and every mark is in an area.

use super::island::Island;
use super::{View, border};
use crate::board::{Board, Cell, Course, Domains, Site, Sites, Solution};
use crate::cnf::Lit;
use crate::encoder::{Effort, Encoder};
use crate::narrow::Tier;
use crate::rules::{Constraint, Keys, Maker, Manner, Readable};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Islands {
    pub view: View,
    /// In reading order.
    pub marks: Sites,
}

impl Readable for Islands {
    const WORD: &str = "islands";
    const KEYS: &[&str] = &["of", "walls"];
    const IS_PLACED: bool = false;
    const USES_MARKS: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let rule = Self { view: View::read(keys)?, marks: marks(keys.board) };
        Maker::new(move |_| rule.clone())
    }
}

/// The marks that an area can hold, since they are in no hole.
pub(super) fn marks(board: &Board) -> Sites {
    board.marked_cells().filter(|&cell| !board.is_hole(cell)).collect()
}

pub(super) fn one_mark_each(
    areas: &[Vec<Cell>],
    marks: &[Cell],
    board: &Board,
) -> Result<(), String> {
    let mut is_held = vec![false; marks.len()];
    for area in areas {
        match area.iter().filter_map(|cell| marks.binary_search(cell).ok()).collect::<Vec<_>>()[..]
        {
            [] => return Err(format!("at {} holds no clue", board.name(area[0]))),
            [only] => is_held[only] = true,
            [one, other, ..] => {
                let [one, other] = [one, other].map(|mark| board.name(marks[mark]));
                return Err(format!("at {one} holds another clue, at {other}"));
            }
        }
    }
    let missed = is_held.iter().position(|&is_held| !is_held);
    missed.map_or(Ok(()), |mark| {
        Err(format!("of the clue at {} is missing", board.name(marks[mark])))
    })
}

impl Constraint for Islands {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn manner(&self) -> Manner {
        Manner::Serves
    }

    fn describe(&self, board: &Board, _: &str) -> String {
        format!("each {} holds one clue", self.view.noun(board))
    }

    fn subject(&self, board: &Board) -> String {
        format!("the {}", self.view.noun(board))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        one_mark_each(&self.view.division(solution)?.0, &self.marks, &solution.board)
    }

    /// An [`Island`] grows from each mark and reaches no other. A cell that holds one of the symbols
    /// has exactly one owner, and the two cells at a border have not the same.
    fn lower(&self, encoder: &mut Encoder) {
        let (board, view) = (encoder.board, self.view);
        let mut sizes = view.sizes(encoder);
        let is_mark = |cell: &Cell| self.marks.binary_search(cell).is_ok();
        let has_borders = board.lattice_of(Course::Borders).is_some();
        let mut owners: Vec<Vec<Lit>> = vec![Vec::new(); board.shape.area()];
        for &root in &self.marks {
            let is_barred = |cell: Cell| {
                let joins = |other: Cell| other != root && !view.is_walled(cell, other, board);
                is_mark(&cell) || !has_borders && board.neighbours(cell).filter(is_mark).any(joins)
            };
            let island = Island::lower(view, root, sizes[root].take(), &is_barred, encoder);
            if !encoder.has_room(0) {
                return;
            }
            for (&cell, &owns) in island.cells.iter().zip(&island.owns) {
                owners[cell].push(owns);
                for next in board.neighbours(cell).filter(|&next| has_borders && next > cell) {
                    let border = border(cell, next, encoder);
                    encoder.clause([!border, !owns, !island.owns(next)]);
                }
            }
        }
        for cell in board.cells() {
            encoder.topic(Effort::Need, &[cell], || {
                format!("to be in an area, {} needs a clue that can reach it", board.name(cell))
            });
            let is_outside = !encoder.is_among(cell, view.of);
            encoder.exactly_one(owners[cell].iter().copied().chain([is_outside]));
            if sizes[cell].is_some() {
                Island::lower(view, cell, sizes[cell], &|_| false, encoder);
            }
        }
    }

    fn narrow(&self, domains: &mut Domains) {
        self.marks.iter().for_each(|&mark| domains.keep(mark, self.view.of));
    }

    fn declare(&self, domains: &mut Domains) {
        self.view.volunteer(domains);
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}
