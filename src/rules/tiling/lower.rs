//! The clauses of a tiling.
//!
//! A *placement* is one tile in one place: a domino's two cells with a symbol in each, or a single's
//! cell with its symbol. The encoder has made each cell exactly one piece. With a variable for each
//! placement:
//!
//! - a placement implies its piece and its symbols;
//! - a symbol in a cell implies one of the placements that put it there;
//! - each tile has exactly one placement.

use super::piece::{self, Piece};
use super::stock::{Placement, Stock, Tiles};
use crate::board::{Cell, Fact, Symbol};
use crate::cnf::Lit;
use crate::encoder::{Effort, Encoder, Helper};

pub fn lower(tiles: Tiles, encoder: &mut Encoder) {
    let Encoder { board, domains, legend, .. } = *encoder;
    let mut stock = domains.state().cloned().unwrap_or_else(|| Stock::full(tiles, board));
    if stock.catch_up(domains).is_err() {
        return encoder.clause([]);
    }
    let most = stock.shortlist.as_ref().map_or_else(|| stock.most_placements(domains), Vec::len);
    if stock.open.is_empty() || !encoder.has_room(4 * most) {
        return;
    }

    let size = board.alphabet.size();
    let spot = |cell: Cell, symbol: Symbol| cell.index() * size + symbol.index();
    let domino = |s: Symbol, t: Symbol| s.min(t).index() * size + s.max(t).index();
    let single = |s: Symbol| size * size + s.index();
    let mut by_spot = Buckets::new(board.shape.area() * size, 2 * most);
    let mut by_tile = Buckets::new(size * size + size, most);
    let name = |symbol| board.alphabet.name(symbol);
    encoder.topic(Effort::None, &[], String::new);
    stock.placements(domains, |Placement { piece, cells: [a, b], symbols: [s, t] }| {
        let halves = [Fact { site: a, symbol: s }, Fact { site: b, symbol: t }];
        let placed = encoder.variable(|| match piece {
            Piece::Single => Helper::tile("single", &halves[..1], board),
            _ => Helper::tile("domino", &halves, board),
        });
        encoder.implies(placed, [legend.holds(piece::site(board.shape, a), piece.symbol())]);
        encoder.implies(placed, [legend.holds(a, s)]);
        by_spot.push(spot(a, s), placed);
        if piece == Piece::Single {
            by_tile.push(single(s), placed);
        } else {
            encoder.implies(placed, [legend.holds(b, t)]);
            by_spot.push(spot(b, t), placed);
            by_tile.push(domino(s, t), placed);
        }
    });

    for &cell in &stock.open {
        for s in domains.of(cell) {
            encoder.topic(Effort::Need, &[cell], || {
                format!(
                    "to hold {}, {} needs a tile that is unused and still fits",
                    name(s),
                    board.name(cell)
                )
            });
            encoder.implies(legend.holds(cell, s), by_spot.get(spot(cell, s)));
        }
    }
    for s in board.alphabet.all() {
        for t in stock.partners(s).filter(|t| s <= t) {
            encoder.topic(Effort::Need, &[], || {
                format!("the {}-{} domino needs a place", name(s), name(t))
            });
            encoder.exactly_one(by_tile.get(domino(s, t)));
        }
    }
    for s in stock.singles() {
        encoder.topic(Effort::Need, &[], || format!("the single {} needs a place", name(s)));
        encoder.exactly_one(by_tile.get(single(s)));
    }
}

/// Many short lists of literals, chained through one buffer so that none allocates.
struct Buckets {
    /// For each list, one more than the index of its latest link; 0 if it has none.
    heads: Vec<u32>,
    links: Vec<(Lit, u32)>,
}

impl Buckets {
    fn new(lists: usize, literals: usize) -> Self {
        Self { heads: vec![0; lists], links: Vec::with_capacity(literals) }
    }

    fn push(&mut self, list: usize, lit: Lit) {
        self.links.push((lit, self.heads[list]));
        self.heads[list] = self.links.len() as u32;
    }

    fn get(&self, list: usize) -> impl Iterator<Item = Lit> {
        let mut link = self.heads[list];
        std::iter::from_fn(move || {
            let lit;
            (lit, link) = self.links[link.checked_sub(1)? as usize];
            Some(lit)
        })
    }
}
