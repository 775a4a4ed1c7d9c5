//! The `tiling` rule: dominoes and singles cover the board, and each tile is used once.

mod domino;
mod exact;
mod fit;
mod lower;
mod matching;
mod obstacle;
mod offer;
mod piece;
mod single;
mod stock;

use std::hint::select_unpredictable;

pub use domino::Domino;
pub use offer::Dominoes;
pub use piece::Piece;
pub use single::Single;

use super::{Constraint, Keys, Maker, Readable, Rule};
use crate::board::{Board, Cell, Domains, FewSymbols, On, Site, Solution, Symbol};
use crate::encoder::Encoder;
use crate::limits;
use crate::narrow::{Houses, Propagator, Tier};
use crate::text::{Parsed, counted};
use stock::{Stock, Tiles};

/// The tiles cover exactly as many cells as the board has.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Tiling {
    tiles: Tiles,
    /// The cells and their pieces.
    sites: Vec<Site>,
}

impl Readable for Tiling {
    const WORD: &str = "tiling";
    const KEYS: &[&str] = &["tiles", "singles"];
    const IS_PLACED: bool = false;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let node = keys.node;
        let doubles = node
            .require("tiles")?
            .choice("tile set", &[("pairs", false), ("pairs and doubles", true)])?;
        let singles = match node.get("singles") {
            Some(singles) => {
                singles.choice("set of singles", &[("none", false), ("one of each", true)])?
            }
            None => false,
        };
        let (symbols, area) = (keys.board.alphabet.size(), keys.board.shape.area());
        let covered = symbols * (symbols - 1 + 2 * usize::from(doubles) + usize::from(singles));
        if covered != area {
            let error = node.error(format!(
                "the tiles cover {}, and the board has {area}",
                counted(covered, "cell")
            ));
            let set = counted(symbols, "symbol");
            return Err(
                error.remark(format!("these are the tiles for {set}; change `size` or `symbols`"))
            );
        }
        Maker::new(move |_| Self {
            tiles: Tiles { doubles, singles },
            sites: (0..2 * area).map(Site::new).collect(),
        })
    }

    fn prepare(board: &mut Board) -> Result<(), &'static str> {
        if board.pieces().is_some() {
            return Err("a puzzle has only one tiling");
        } else if board.has_holes() || board.lattice.is_some() || board.layers.len() > 1 {
            return Err("a tiling needs a board without holes, lines or further layers");
        } else if board.alphabet.size() > limits::SYMBOLS {
            return Err("this is past the limit of 64 symbols for a tiling");
        }
        piece::add_layer(board);
        Ok(())
    }
}

impl Constraint for Tiling {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, _: &Board, _: &str) -> String {
        let pairs =
            if self.tiles.doubles { "symbols, doubles included" } else { "different symbols" };
        let singles = if self.tiles.singles { ", and a single for each symbol" } else { "" };
        format!("tiling by a domino for each pair of {pairs}{singles}")
    }

    /// The tiles fill the board exactly, so if none is foreign or used twice, none is left over.
    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let Board { shape, alphabet, domains, .. } = &*solution.board;
        let (symbols, pieces) = solution.symbols.split_at(shape.area());
        let on_board = &domains[shape.area()..][..shape.area()];
        let width = shape.columns as isize;
        // By piece: how far away its partner is, and which piece that is.
        let partners = [
            (1, Piece::Right),
            (width, Piece::Lower),
            (-1, Piece::Left),
            (-width, Piece::Upper),
            (0, Piece::Single),
        ];
        // For each symbol, those that have been seen beside it, at first those that never may be.
        // After them, the same for singles.
        let foreign =
            |s| if self.tiles.doubles { FewSymbols::EMPTY } else { FewSymbols::of(Symbol::new(s)) };
        let singles = if self.tiles.singles { FewSymbols::EMPTY } else { alphabet.all().cast() };
        let mut seen: Vec<FewSymbols> =
            (0..alphabet.size()).map(foreign).chain([singles]).collect();
        for (index, ((&s, &piece), allowed)) in symbols.iter().zip(pieces).zip(on_board).enumerate()
        {
            let (offset, mirror) = partners[piece.index()];
            let other = index.wrapping_add_signed(offset);
            if !FewSymbols::of(piece).meets(allowed.cast()) || pieces[other] != mirror.symbol() {
                return Err(format!("has half a domino at {}", shape.name(Cell::new(index))));
            }
            let t = symbols[other];
            let row =
                &mut seen[select_unpredictable(offset == 0, alphabet.size(), s.min(t).index())];
            // A domino counts at its first half.
            let tile =
                select_unpredictable(offset >= 0, FewSymbols::of(s.max(t)), FewSymbols::EMPTY);
            if row.meets(tile) {
                let exists =
                    if offset == 0 { self.tiles.singles } else { self.tiles.doubles || s != t };
                return Err(wrong_tile(solution, [index, other].map(Cell::new), exists));
            }
            *row |= tile;
        }
        Ok(())
    }

    fn lower(&self, encoder: &mut Encoder) {
        lower::lower(self.tiles, encoder);
    }

    fn narrow(&self, domains: &mut Domains) {
        self.tiles.with_stock(domains, Stock::narrow_by_fit);
    }

    fn listed(&self) -> &[Site] {
        &[]
    }

    fn name(&self, _: &Board) -> String {
        "the tiling".to_owned()
    }

    fn tier(&self) -> Tier {
        Tier::Wide
    }

    fn propagators(&self, board: &Board, houses: &Houses) -> Vec<Box<dyn Propagator>> {
        let matching = matching::Matching { tiles: self.tiles, area: board.shape.area() };
        vec![Box::new(matching), Box::new(exact::ExactCover::new(self.tiles, board, houses))]
    }

    fn reveal(&self, solution: &Solution, site: Site) -> Option<Rule> {
        let board = &solution.board;
        (board.layer_of(site).on == On::Pieces)
            .then(|| offer::piece_at(solution, board.cell_of(site), false))
    }

    fn obstacle(&self, domains: &mut Domains) -> Option<String> {
        if domains.board.shape.cells().any(|cell| domains.of(cell).has_several()) {
            return Some("no symbols fit this layout".into());
        }
        let place = obstacle::find(self.tiles, domains).map(|place| format!(": {place}"));
        Some(format!("the grid cannot be tiled{}", place.unwrap_or_default()))
    }
}

#[cold]
fn wrong_tile(solution: &Solution, cells: [Cell; 2], exists: bool) -> String {
    let fault = if exists { "uses a second" } else { "has no" };
    let [s, t] = cells.map(|cell| solution.name_at(cell));
    let [a, b] = cells.map(|cell| solution.board.shape.name(cell));
    if a == b {
        format!("{fault} single {s} ({a})")
    } else {
        format!("{fault} domino {s}-{t} ({a}, {b})")
    }
}

/// The `holds` of a domino or a single, which need a tiling.
fn read_symbols<const N: usize>(keys: &Keys) -> Parsed<Option<[Symbol; N]>> {
    if keys.board.pieces().is_none() {
        return Err(keys.node.error("dominoes and singles need a `tiling` rule"));
    }
    let Some(list) = keys.node.get("holds") else { return Ok(None) };
    let symbols: Vec<_> =
        list.items().iter().map(|item| keys.symbol(item)).collect::<Parsed<_>>()?;
    let miscounted =
        |_| list.error(format!("expected {}, one for each cell", counted(N, "symbol")));
    symbols.try_into().map(Some).map_err(miscounted)
}
