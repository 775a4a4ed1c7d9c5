//! The pieces that could still meet a need: "only the 3-8 domino at C4-C5 is left".

use crate::board::{Board, Site, Symbol, cell_list};
use crate::cnf::Lit;
use crate::encoder::{Effort, Placement};
use crate::hints::parts::Purpose;
use crate::hints::sight::Sight;
use crate::hints::trail::Trail;
use crate::hints::walk::Deduction;
use crate::rules::tiling::Piece;
use crate::text::{join, listing};

/// The most pieces that are named.
const NAMED: usize = 3;

/// The placements, as they stood at one time of a trail.
pub struct Pieces<'a> {
    pub trail: &'a Trail<'a>,
    pub sight: &'a Sight<'a>,
    pub time: u64,
}

impl Pieces<'_> {
    fn placement(&self, lit: Lit) -> Option<&Placement> {
        self.trail.parts.helper(lit)?.placement.as_ref()
    }

    /// The first cell of the placement that a deduction rests on.
    pub fn chosen_cell(&self, deduction: &Deduction) -> Option<String> {
        Some(self.sight.board.name(*self.placement(deduction.chosen?)?.cells.first()?))
    }

    /// What is left for a part, if it is a need for one of some placements.
    pub fn left_for(&self, part: u32) -> Option<String> {
        let (parts, board) = (self.trail.parts, self.sight.board);
        let Purpose::Topic(topic) = &parts.all[part as usize].kind else { return None };
        if topic.effort != Effort::Need || parts.of_clause.get(topic.first_clause) != Some(&part) {
            return None;
        }
        let (mut left, mut gone) = (Vec::new(), Vec::new());
        for &lit in parts.cnf.clause(topic.first_clause) {
            let list = if self.trail.held_at(!lit, self.time) { &mut gone } else { &mut left };
            list.extend(self.placement(lit));
        }
        // The need of a tile has named it already.
        let name = |placement: &&Placement| match topic.sites.is_empty() {
            true => board.shape.names(&placement.cells, "-"),
            false => name(board, placement),
        };
        let names = listing(left.iter().map(name), "and");
        let words = match left.len() {
            0 if gone.is_empty() => return None,
            0 => "none is left".into(),
            1 => format!("only {names} is left"),
            2..=NAMED => format!("only {names} are left, and they agree on this"),
            many => format!("the {many} that are left agree on this"),
        };
        let (laid, bound): (Vec<_>, Vec<_>) =
            self.used_up(&gone).into_iter().partition(|it| self.is_in_sight(it));
        let place = |placement: &Placement| board.shape.names(&placement.cells, "-");
        let mut causes = match laid[..] {
            [] => Vec::new(),
            [only] => {
                vec![format!("{} is already laid, at {}", tile_name(board, only), place(only))]
            }
            _ => vec![format!(
                "the {} dominoes are already laid",
                listing(laid.iter().map(|it| numbers(board, it)), "and")
            )],
        };
        causes.extend(
            bound.iter().map(|it| format!("{} can only be at {}", tile_name(board, it), place(it))),
        );
        Some(if causes.is_empty() {
            words
        } else {
            format!("{words}, since {}", listing(causes, "and"))
        })
    }

    /// Whether the reader knows that a domino lies there, and what it holds.
    fn is_in_sight(&self, placement: &Placement) -> bool {
        let is_settled = |site: Site| !self.sight.of(site).has_several();
        let piece = self.sight.board.pieces().map(|layer| layer.site_in(placement.cells[0]));
        placement.cells.iter().copied().chain(piece).all(is_settled)
    }

    /// Where the tiles must lie that some placements would have had room for.
    fn used_up(&self, gone: &[&Placement]) -> Vec<&Placement> {
        let wanted: Vec<Vec<Symbol>> =
            gone.iter().filter(|it| self.fits(it)).map(|it| tile(it)).collect();
        let laid = self
            .trail
            .parts
            .helpers()
            .iter()
            .filter(|(lit, _)| self.trail.held_at(*lit, self.time));
        let laid = laid.filter_map(|(_, helper)| helper.placement.as_ref());
        laid.filter(|placement| wanted.contains(&tile(placement))).collect()
    }

    /// Whether a placement is that of a domino, for which the candidates in sight have room.
    fn fits(&self, Placement { cells, symbols }: &Placement) -> bool {
        let board = self.sight.board;
        let [a, b] = cells[..] else { return false };
        let piece = Piece::between(board.shape, a, b);
        let Some((layer, piece)) = board.pieces().zip(piece).filter(|_| !symbols.is_empty()) else {
            return false;
        };
        self.sight.of(layer.site_in(cells[0])).contains(piece.symbol())
            && cells
                .iter()
                .zip(symbols)
                .all(|(&cell, &symbol)| self.sight.of(cell).contains(symbol))
    }
}

fn tile(placement: &Placement) -> Vec<Symbol> {
    let mut symbols = placement.symbols.clone();
    symbols.sort_unstable();
    symbols
}

fn numbers(board: &Board, placement: &Placement) -> String {
    join(tile(placement).into_iter().map(|symbol| board.alphabet.name(symbol)), "-")
}

fn tile_name(board: &Board, placement: &Placement) -> String {
    let symbols = numbers(board, placement);
    if placement.cells.len() == 1 {
        format!("the single {symbols}")
    } else {
        format!("the {symbols} domino")
    }
}

fn name(board: &Board, placement: &Placement) -> String {
    if placement.symbols.is_empty() {
        return cell_list::write(&placement.cells, board.shape);
    }
    format!("{} at {}", tile_name(board, placement), board.shape.names(&placement.cells, "-"))
}
