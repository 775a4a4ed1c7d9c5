//! An answer that is put together place by place, from whatever form it comes in.
//!
//! A fault in one place does not end it, so that the rest can still be scored.

use std::collections::HashMap;

use super::Entries;
use super::claim::{self, Claim};
use crate::board::{Board, Cell, Fact, Lattice, Layer, On, Point, Site, Solution, Symbol};
use crate::puzzle::Puzzle;
use crate::rules::tiling::Piece;
use crate::text::quote;

pub struct Filling<'a> {
    pub puzzle: &'a Puzzle,
    board: &'a Board,
    /// For each site.
    symbols: Vec<Option<Symbol>>,
    /// For each cell, if the grid has the sizes of areas.
    sizes: Vec<String>,
    /// For each cell, if the areas are labelled.
    pub labels: Vec<String>,
    /// The first.
    fault: Option<String>,
}

impl<'a> Filling<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let board = &**puzzle.board();
        let symbols = vec![None; board.domains.len()];
        Self { puzzle, board, symbols, sizes: Vec::new(), labels: Vec::new(), fault: None }
    }

    pub fn fail(&mut self, why: impl FnOnce() -> String) {
        self.fault.get_or_insert_with(why);
    }

    pub fn put(&mut self, fact: Fact) {
        let board = self.board;
        for Fact { site, symbol } in [fact].into_iter().chain(board.layer_of(fact.site).twin(fact))
        {
            if *self.symbols[site].get_or_insert(symbol) != symbol {
                self.fail(|| format!("it says two things of {}", board.name(site)));
            }
        }
    }

    /// A word for each cell of the board. As in a sheet, `.` may stand for an empty one.
    pub fn grid(&mut self, layer: &Layer, words: Vec<String>) {
        let board = self.board;
        if claim::shows_sizes(board, layer) {
            self.sizes = words;
            return;
        }
        for (site, word) in layer.sites().zip(words) {
            let empty = || layer.alphabet.empty().filter(|_| word == ".");
            let (cell, symbol) = (board.cell_of(site), claim::symbol(self.puzzle, layer, &word));
            match symbol.or_else(empty).filter(|&symbol| board.domains[site].contains(symbol)) {
                Some(symbol) => self.put(Fact { site, symbol }),
                None if board.is_hole(cell) && claim::is_hole(board, cell, &word) => {}
                None => self.fail(|| format!("{} cannot be {}", board.name(cell), quote(&word))),
            }
        }
    }

    /// Each site gets the symbol that draws just these lines.
    pub fn lines(&mut self, lattice: &Lattice, lines: &[[Point; 2]]) {
        let board = self.board;
        let mut counts: HashMap<[Point; 2], usize> = HashMap::new();
        for ends @ &[a, b] in lines {
            match lattice.joining(a, b) {
                Some(edge) => *counts.entry(edge.ends).or_default() += 1,
                None => self
                    .fail(|| format!("no line can join {}", lattice.points.names(ends, " and "))),
            }
        }
        let mut fitting = board.domains.clone();
        for edge in &lattice.edges {
            let count = counts.get(&edge.ends).copied().unwrap_or(0);
            fitting[edge.site] = fitting[edge.site].filter(|symbol| edge.lines(symbol) == count);
        }
        for site in lattice.edges.iter().map(|edge| edge.site) {
            match fitting[site].only() {
                Some(symbol) => self.put(Fact { site, symbol }),
                None => self.fail(|| format!("{} cannot have those lines", board.name(site))),
            }
        }
    }

    /// A cell that is in none of these is a single.
    pub fn dominoes(&mut self, layer: &Layer, dominoes: &[[Cell; 2]]) {
        let (board, shape) = (self.board, self.board.shape);
        let site = |cell: Cell| Site::new(layer.range.start + cell.index());
        let fact = |cell, piece: Piece| {
            let (site, symbol) = (site(cell), piece.symbol());
            board.domains[site].contains(symbol).then_some(Fact { site, symbol })
        };
        for cells @ &[a, b] in dominoes {
            match Piece::between(shape, a, b).and_then(|half| fact(a, half)) {
                Some(half) => self.put(half),
                None => {
                    self.fail(|| format!("no domino can cover {}", shape.names(cells, " and ")))
                }
            }
        }
        for cell in board.cells() {
            match fact(cell, Piece::Single) {
                _ if self.symbols[site(cell)].is_some() => {}
                Some(single) => self.put(single),
                None => self.fail(|| format!("{} is in no domino", board.name(cell))),
            }
        }
    }

    /// What has not been stated is as the puzzle prints it, or else has no line, no shading and no object.
    pub fn leave_rest_empty(&mut self) {
        let (board, printed) = (self.board, self.puzzle.printed());
        for site in board.open_sites() {
            let layer = board.layer_of(site);
            let empty = layer.lattice().map_or(layer.alphabet.empty(), |_| Some(Symbol::new(0)));
            match printed[site].or(empty) {
                _ if self.symbols[site].is_some() || self.follows_from_rest(site) => {}
                Some(symbol) => self.put(Fact { site, symbol }),
                None => self.fail(|| format!("it says nothing of {}", board.name(site))),
            }
        }
    }

    /// In format 1, the lines or the dominoes may be all that an answer has to tell.
    fn follows_from_rest(&self, site: Site) -> bool {
        let board = self.board;
        let has_more = board.lines().is_some() || board.shown_layer().on == On::Pieces;
        board.is_cell(site) && board.has_plain_cells() && has_more
    }

    /// `missing` words that a layer has not been stated.
    pub fn finish(mut self, missing: impl FnOnce(&Layer) -> String) -> Claim {
        self.check_areas();
        let is_missing =
            |&site: &Site| self.symbols[site].is_none() && !self.follows_from_rest(site);
        let gap = self.board.open_sites().find(is_missing);
        let sites = (0..).map(Site::new).zip(&self.symbols);
        let facts = sites.filter_map(|(site, symbol)| Some(Fact { site, symbol: (*symbol)? }));
        let Some(why) = self.fault.or_else(|| Some(missing(self.board.layer_of(gap?)))) else {
            return Claim::Facts(facts.collect());
        };
        let sizes = self.board.shape.cells().zip(&self.sizes);
        let sizes = sizes.filter_map(|(cell, size)| Some((cell, size.parse().ok()?))).collect();
        Claim::Partial(why, Entries { facts: facts.map(|fact| (fact, true)).collect(), sizes })
    }

    /// Labels or sizes give the borders if nothing else does, and must be true of the areas.
    fn check_areas(&mut self) {
        let (board, labels, sizes) = (self.board, self.labels.clone(), self.sizes.clone());
        let Some(borders) = board.borders().filter(|_| labels.len() + sizes.len() > 0) else {
            return;
        };
        for words in [&labels, &sizes].into_iter().filter(|words| !words.is_empty()) {
            for edge in &borders.edges {
                let [one, other] = edge.cells.map(|cell| cell.map(|cell| &words[cell]));
                if one != other || self.symbols[edge.site].is_none() {
                    self.put(Fact {
                        site: edge.site,
                        symbol: Symbol::new(usize::from(one != other)),
                    });
                }
            }
        }
        let symbols = self.symbols.iter().map(|it| it.unwrap_or(Symbol::new(0))).collect();
        let areas = Solution { symbols, board: self.puzzle.board().clone() }.bordered_areas();
        let is_inside = |cell| !board.is_hole(cell);
        if !labels.is_empty()
            && board.shape.areas(is_inside, |a, b| labels[a] == labels[b]).len() < areas.len()
        {
            self.fail(|| "its borders part some of its regions".into());
        }
        if sizes.is_empty() {
            return;
        }
        for (cell, size) in board.shape.cells().zip(&sizes) {
            if board.is_hole(cell) && !claim::is_hole(board, cell, size) {
                self.fail(|| format!("{} cannot be {}", board.name(cell), quote(size)));
            }
        }
        for area in &areas {
            if let Some(&cell) = area.iter().find(|&&cell| sizes[cell].parse() != Ok(area.len())) {
                self.fail(|| claim::wrong_size(board, cell, &sizes[cell], area.len()));
            }
        }
    }
}
