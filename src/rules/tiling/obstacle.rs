//! Why a board cannot be tiled, if counting or forced moves alone show it.

use super::Tiling;
use super::piece::Piece;
use super::stock::{Placement, Stock, Tiles};
use crate::board::{Cell, Domains, Symbol};

impl Tiling {
    /// That too many singles lie on one colour of a chessboard, if they do.
    pub fn miscolouring(&self, domains: &Domains) -> Option<String> {
        let shape = domains.board.shape;
        if !self.tiles.singles || domains.is_impossible() {
            return None;
        }
        let singles = domains.board.alphabet.size();
        let of_each_colour = (shape.area() - singles) / 2;
        let is_single = |cell: &Cell| domains.pieces(*cell).only() == Some(Piece::Single);
        for is_black in [true, false] {
            let cells = shape.cells().filter(|&cell| shape.is_black(cell) == is_black);
            let room = cells.clone().count().saturating_sub(of_each_colour);
            let laid: Vec<Cell> = cells.filter(is_single).collect();
            if laid.len() > room {
                return Some(format!(
                    "on a chessboard each domino covers one cell of each colour, so the colour of {} \
                     has room for {room} of the {singles} singles, and it has {}",
                    shape.name(laid[0]),
                    laid.len()
                ));
            }
        }
        None
    }
}

/// Lays each tile that a cell, or the tile itself, leaves no choice about, until one has none.
pub fn find(tiles: Tiles, domains: &mut Domains) -> Option<String> {
    let board = domains.board;
    let tile = |piece, [s, t]: [Symbol; 2]| (piece == Piece::Single, s.min(t), s.max(t));
    let words = |(is_single, s, t)| match is_single {
        true => format!("the single {}", board.alphabet.name(s)),
        false => format!("the domino {}-{}", board.alphabet.name(s), board.alphabet.name(t)),
    };
    let mut stock = Stock::full(tiles, board);
    let mut forced = Vec::new();
    while !domains.is_impossible() {
        if let Err(cell) = stock.catch_up(domains) {
            let piece = domains.pieces(cell).first()?;
            let symbols =
                [domains.of(cell).first()?, domains.of(piece.partner(board.shape, cell)).first()?];
            return Some(format!("{} is laid twice", words(tile(piece, symbols))));
        }
        let mut by_cell = vec![Vec::new(); board.shape.area()];
        let mut by_tile = std::collections::BTreeMap::new();
        for s in board.alphabet.all() {
            by_tile
                .extend(stock.partners(s).iter().map(|t| (tile(Piece::Left, [s, t]), Vec::new())));
        }
        by_tile.extend(stock.singles().iter().map(|s| (tile(Piece::Single, [s, s]), Vec::new())));
        stock.placements(domains, |placement| {
            let Placement { piece, cells: [a, b], symbols } = placement;
            by_tile.entry(tile(piece, symbols)).or_default().push(placement);
            by_cell[a].push(placement);
            if a != b {
                by_cell[b].push(placement);
            }
        });
        let after = match &forced[..] {
            [] => String::new(),
            [cells] => format!(", once {cells} is laid as it must be"),
            all => format!(", once {} forced tiles are laid", all.len()),
        };
        if let Some(&cell) = stock.open.iter().find(|&&cell| by_cell[cell].is_empty()) {
            return Some(format!("no tile that is left fits {}{after}", board.shape.name(cell)));
        }
        if let Some((&tile, _)) = by_tile.iter().find(|(_, places)| places.is_empty()) {
            return Some(format!("{} has no place{after}", words(tile)));
        }
        let only = by_cell.iter().chain(by_tile.values()).find(|places| places.len() == 1)?[0];
        domains.lay(only.cells[0], only.piece);
        let cells = if only.piece == Piece::Single { &only.cells[..1] } else { &only.cells };
        forced.push(board.shape.names(cells, "-"));
    }
    None
}
