//! A player's grid: an answer that has blanks, or only some of its lines.

use std::collections::BTreeMap;

use super::blocks::{self, Block};
use super::words::{Word, Words};
use super::{claim, facts};
use crate::board::{Board, Cell, Fact, Layer, Mark, Scope, Site, Symbol, Symbols, coordinates};
use crate::compile::Assumption;
use crate::error::Result;
use crate::limits;
use crate::puzzle::Puzzle;
use crate::rules::{Constraint, Rule};
use crate::text::{DELIMITERS, InputError, Line, Lines, counted, fields, join, quote};

/// What a player has written.
#[derive(Debug, Clone, Default)]
pub struct Entries {
    pub facts: Vec<Assumption>,
    /// Where cells show the sizes of their areas, those that are filled in.
    pub sizes: Vec<(Cell, usize)>,
}

impl Entries {
    pub fn of_player(puzzle: &Puzzle, text: &str) -> Result<Self> {
        Self::read(puzzle, text, "the player's grid")
    }

    /// Messages call the text by its `name`.
    pub fn read(puzzle: &Puzzle, text: &str, name: &str) -> Result<Self> {
        let mut stream = Lines::new(text.as_bytes(), name, limits::TEXT);
        let mut lines = Vec::new();
        while let Some(line) = stream.take()? {
            lines.push(line);
        }
        let words = Words::new(Lines::of(with_tables_spaced(puzzle, &lines))).below_heading()?;
        let refusal = |why| InputError::new(format!("in {name}, {why}"));
        let mut entries = Self::default();
        for block in blocks::split(puzzle, &words).map_err(refusal)? {
            let own = Self::of_block(puzzle, &block).map_err(|why| refusal(block.blame(why)))?;
            entries.facts.extend(own.facts);
            entries.sizes.extend(own.sizes);
        }
        Ok(entries)
    }

    fn of_block(puzzle: &Puzzle, block: &Block) -> Result<Self, String> {
        let is_fact = |word: &Word| facts::looks_like_one(word.text());
        match &block.plan {
            _ if block.words.iter().all(is_fact) => Self::of_facts(puzzle.board(), block.words),
            Some(plan) => Ok(Self { facts: plan.read_progress(block.words)?, sizes: Vec::new() }),
            None => Self::of_grid(puzzle, block.layer, block.words),
        }
    }

    /// Facts that are named as in DIMACS. A single line may yet be doubled, unless it is written `==1`.
    /// Where cells show the sizes of their areas, `size(A1)=3` gives one.
    fn of_facts(board: &Board, words: &[Word]) -> Result<Self, String> {
        let mut entries = Self::default();
        if words.is_empty() {
            return Ok(entries);
        }
        let named = facts::by_name(board);
        let mut sizes = BTreeMap::new();
        for word in words {
            let text = word.text();
            let exact = text.replacen(")==", ")=", 1);
            let spellings = [text, &text.to_uppercase(), &exact];
            let Some(&fact) = spellings.into_iter().find_map(|name| named.get(name)) else {
                let (cell, size) = size_of_area(board, text).ok_or_else(|| {
                    format!(
                        "{} is no fact of this puzzle, which are written as `A1=2` or `line(A1,A2)=1`",
                        quote(text)
                    )
                })?;
                sizes.insert(cell, size);
                continue;
            };
            let layer = board.layer_of(fact.site);
            let may_be_doubled =
                layer.lattice().is_some() && fact.symbol.index() == 1 && !layer.is_binary();
            if may_be_doubled && exact == text {
                entries.deny(fact.site, Symbols::of(Symbol::new(0)));
            } else {
                entries.facts.push((fact, true));
            }
        }
        if !sizes.is_empty() {
            // A grid of sizes has the marks in it too.
            for cell in board.cells() {
                let marked = board.mark_in(cell).and_then(Mark::value);
                sizes.extend(marked.and_then(|size| Some((cell, usize::try_from(size).ok()?))));
            }
            entries.sizes = sizes.into_iter().filter(|&(_, size)| size > 0).collect();
            // What the player has drawn comes last, so that a picture shows it if the two disagree.
            let drawn = std::mem::take(&mut entries.facts);
            entries.add_borders(board);
            entries.facts.extend(drawn);
        }
        Ok(entries)
    }

    /// The entries as a finished answer, in which a place without a line has none and an empty cell has
    /// the symbol that is drawn as nothing. `None` if some other blank is left.
    pub fn finished(&self, puzzle: &Puzzle) -> Option<Vec<Assumption>> {
        let mut is_stated = vec![false; puzzle.board().domains.len()];
        puzzle.rules().flat_map(Rule::givens).for_each(|given| is_stated[given.site] = true);
        self.finished_beside(puzzle.board(), is_stated)
    }

    /// The same, where `is_stated` says of each site whether it needs no entry.
    pub fn finished_beside(
        &self,
        board: &Board,
        mut is_stated: Vec<bool>,
    ) -> Option<Vec<Assumption>> {
        let mut facts = Vec::new();
        for &(fact, truth) in &self.facts {
            let layer = board.layer_of(fact.site);
            let is_single_line = !truth && layer.lattice().is_some();
            facts.push(if is_single_line {
                (Fact { symbol: Symbol::new(1), ..fact }, true)
            } else {
                (fact, truth)
            });
            for stated in
                [fact].into_iter().chain(layer.twin(fact)).filter(|_| truth || is_single_line)
            {
                is_stated[stated.site] = true;
            }
        }
        let sites = board.layers_in(Scope::Answer).flat_map(|layer| layer.sites());
        for site in sites.filter(|&site| !is_stated[site] && board.domains[site].has_several()) {
            let layer = board.layer_of(site);
            let symbol = match layer.lattice() {
                Some(_) => Symbol::new(0),
                // In format 1, the lines tell what the cells hold.
                None if board.is_cell(site)
                    && board.has_plain_cells()
                    && board.lines().is_some() =>
                {
                    continue;
                }
                None => layer.alphabet.empty()?,
            };
            facts.push((Fact { site, symbol }, true));
        }
        Some(facts).filter(|_| !self.facts.is_empty())
    }

    fn of_grid(puzzle: &Puzzle, layer: &Layer, words: &[Word]) -> Result<Self, String> {
        let board = puzzle.board();
        let (area, shows_sizes) = (board.shape.area(), claim::shows_sizes(board, layer));
        let is_sign = |sign: char, signs: &str| {
            signs.contains(sign) && layer.alphabet.find(&sign.to_string()).is_none()
        };
        let rows =
            words.iter().filter(|word| !word.line.text().chars().all(|c| is_sign(c, "-+=| ")));
        let texts = rows.flat_map(|word| {
            word.text().split(|c| is_sign(c, "|;") || is_sign(c, ",") && board.marks().is_empty())
        });
        let cells = claim::parted_cells(puzzle, layer, texts);
        if cells.len() != area {
            return Err(format!("there are {}, not {area}", counted(cells.len(), "cell")));
        }
        let mut entries = Self::default();
        for (site, word) in layer.sites().zip(&cells).filter(|&(site, _)| !board.is_hole(site)) {
            let cell = board.cell_of(site);
            let is_mark = board
                .mark_in(cell)
                .and_then(|mark| mark.print.as_ref())
                .is_some_and(|print| print.to_string() == *word);
            match (claim::symbol(puzzle, layer, word), layer.alphabet.matching(word), word.parse())
            {
                (.., Ok(size @ 1..)) if shows_sizes => entries.sizes.push((cell, size)),
                (Some(symbol), ..) if board.domains[site].contains(symbol) => {
                    entries.facts.push((Fact { site, symbol }, true))
                }
                _ if is_mark || word.chars().all(|sign| "._?0*-".contains(sign)) => {}
                (None, Ok(symbols), _) => entries.deny(site, board.domains[site] - symbols),
                _ => return Err(format!("{} cannot be {}", board.name(cell), quote(word))),
            }
        }
        entries.add_borders(board);
        Ok(entries)
    }

    fn deny(&mut self, site: Site, symbols: Symbols) {
        self.facts.extend(symbols.iter().map(|symbol| (Fact { site, symbol }, false)));
    }

    /// Neighbours that both have a size have a border exactly if those differ.
    fn add_borders(&mut self, board: &Board) {
        let size = |cell: Option<Cell>| {
            let at = self.sizes.binary_search_by_key(&cell?, |entry| entry.0).ok()?;
            Some(self.sizes[at].1)
        };
        for edge in board.lattice.iter().flat_map(|lattice| &lattice.edges) {
            if let [Some(one), Some(other)] = edge.cells.map(size) {
                self.facts.push((
                    Fact { site: edge.site, symbol: Symbol::new(usize::from(one != other)) },
                    true,
                ));
            }
        }
    }
}

/// Where lines are a spreadsheet with a field for each cell, they get spaces between their cells, and
/// a `.` for each empty field.
fn with_tables_spaced(puzzle: &Puzzle, lines: &[Line]) -> Vec<Line> {
    let board = puzzle.board();
    let spaced = |line: &Line| {
        let is_symbol = |sign: char| board.alphabet.find(&sign.to_string()).is_some();
        let delimiter =
            DELIMITERS.into_iter().find(|&sign| line.text().contains(sign) && !is_symbol(sign))?;
        let row = fields(line.text(), delimiter);
        // Facts have commas too.
        let is_cell = |field: &&str| !field.contains([' ', '(']);
        if row.len() != board.shape.columns || !row.iter().all(is_cell) {
            return None;
        }
        let cells = row.into_iter().map(|field| if field.is_empty() { "." } else { field });
        Some(line.with_text(join(cells, " ")))
    };
    let mut all = Vec::new();
    let rows: Vec<(&Line, Option<Line>)> = lines.iter().map(|line| (line, spaced(line))).collect();
    for run in rows.chunk_by(|a, b| a.1.is_some() == b.1.is_some()) {
        for (line, spaced) in run {
            match spaced {
                Some(spaced) if run.len() == board.shape.rows => all.push(spaced.clone()),
                _ => all.push((*line).clone()),
            }
        }
    }
    all
}

/// Reads `size(A1)=3`, if the board shows sizes and an area could be so large.
fn size_of_area(board: &Board, text: &str) -> Option<(Cell, usize)> {
    let (name, size) = text.strip_prefix("size(")?.split_once(")=")?;
    let (row, column) = coordinates(name)?;
    let (cell, size) = (board.shape.get(row, column)?, size.parse().ok()?);
    let is_possible = !board.is_hole(cell) && (1..=board.shape.area()).contains(&size);
    (board.sizes.is_some() && is_possible).then_some((cell, size))
}
