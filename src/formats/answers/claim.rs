//! What the words of one answer say about its puzzle.

use super::blocks::{self, Block};
use super::words::Word;
use super::{Entries, attempt};
use crate::board::{Board, Cell, Fact, Layer, Mark, Site, Symbol};
use crate::formats::sudoku;
use crate::puzzle::{Layout, Puzzle};
use crate::text::{counted, quote};

/// What the answers say about one puzzle.
#[derive(Debug, Clone)]
pub enum Claim {
    NoSolution,
    /// Each cell's symbol and each line or, where the tiling is the answer, each cell's piece.
    Facts(Vec<Fact>),
    /// Why it is no whole answer, and what it does say.
    Partial(String, Entries),
    /// Why there is nothing to judge.
    Unusable(String),
}

impl Claim {
    pub(super) fn of(puzzle: &Puzzle, words: &[Word]) -> Self {
        match all_facts(puzzle, words) {
            Ok(facts) => Self::Facts(facts),
            Err(_) if says_none(&texts(words)) => Self::NoSolution,
            Err(why) => match attempt::loosely(puzzle, words, why.clone()) {
                Self::Facts(facts) => {
                    let facts = facts.into_iter().map(|fact| (fact, true)).collect();
                    Self::Partial(why, Entries { facts, sizes: Vec::new() })
                }
                Self::Partial(_, entries) => Self::Partial(why, entries),
                other => other,
            },
        }
    }

    pub(super) fn missing() -> Self {
        Self::Unusable("the answer is missing".into())
    }

    /// Whether it is an answer, right or wrong.
    pub(super) fn is_whole(&self) -> bool {
        matches!(self, Self::Facts(_) | Self::NoSolution)
    }
}

fn texts(words: &[Word]) -> Vec<&str> {
    words.iter().map(Word::text).collect()
}

fn all_facts(puzzle: &Puzzle, words: &[Word]) -> Result<Vec<Fact>, String> {
    let blocks = blocks::split(puzzle, words)?;
    blocks::require_all(puzzle.board(), &blocks)?;
    let mut facts = Vec::new();
    for block in &blocks {
        facts.extend(block_facts(puzzle, block).map_err(|why| block.blame(why))?);
    }
    Ok(facts)
}

fn block_facts(puzzle: &Puzzle, block: &Block) -> Result<Vec<Fact>, String> {
    let &Block { layer, words, .. } = block;
    if let Some(plan) = &block.plan {
        return plan.read(words);
    }
    let texts = texts(words);
    let why = match facts(puzzle, layer, &texts) {
        Ok(facts) => return Ok(facts),
        Err(why) => why,
    };
    // An answer is at most a word for each cell, so a longer start need not be tried.
    let ends = [2, puzzle.board().shape.area()].into_iter().chain(fill(puzzle, layer, &texts));
    for end in ends.filter(|&end| end < words.len()) {
        let next = cells(puzzle, layer, &texts[end..=end]);
        let is_more_cells = next.iter().all(|cell| is_cell(puzzle, layer, cell));
        if (words[end].starts_line() || !is_more_cells)
            && (facts(puzzle, layer, &texts[..end]).is_ok() || says_none(&texts[..end]))
        {
            let (line, text) = (words[end].line.number, quote(words[end].onwards()));
            return Err(format!("text follows the answer, on line {line}: {text}"));
        }
    }
    Err(why)
}

/// Whether the grid of a layer has the sizes of areas in place of its symbols.
pub(super) fn shows_sizes(board: &Board, layer: &Layer) -> bool {
    board.sizes.is_some() && std::ptr::eq(layer, board.shown_layer())
}

fn says_none(words: &[&str]) -> bool {
    words.concat().eq_ignore_ascii_case("NoSolution")
}

/// The cells that a word is, or is part of, in an answer that has no heading.
pub(super) fn cells_in(puzzle: &Puzzle, layer: &Layer, word: &str) -> usize {
    match width(puzzle, layer) {
        Some(width) if !is_number_of_symbol(puzzle, word) => word.chars().count().div_ceil(width),
        _ => 1,
    }
}

/// The number of words that have just the cells of the board.
fn fill(puzzle: &Puzzle, layer: &Layer, words: &[&str]) -> Option<usize> {
    let mut cells = 0;
    let is_full = |word: &&str| {
        cells += cells_in(puzzle, layer, word);
        cells == puzzle.board().shape.area()
    };
    words.iter().position(is_full).map(|last| last + 1)
}

/// The characters in a cell, if all have as many, so that they need no spaces between them.
fn width(puzzle: &Puzzle, layer: &Layer) -> Option<usize> {
    let board = puzzle.board();
    let alphabet = &layer.alphabet;
    let is_spaced = matches!(puzzle.layout, Layout::Sudoku { is_spaced: true, .. });
    let is_lettered = matches!(puzzle.layout, Layout::Sudoku { .. })
        && alphabet.range().is_some_and(|(low, _)| low == 1);
    let mut widths = alphabet.all().iter().map(|symbol| alphabet.name(symbol).chars().count());
    let first = widths.next()?;
    if shows_sizes(board, layer) || board.has_holes() && first > 1 {
        None
    } else if is_lettered && !is_spaced && alphabet.size() < 36 {
        Some(1)
    } else {
        widths.all(|width| width == first).then_some(first)
    }
}

/// Whether a word is a number such as `12`, in an answer that could also write it as `C`.
fn is_number_of_symbol(puzzle: &Puzzle, word: &str) -> bool {
    matches!(puzzle.layout, Layout::Sudoku { .. }) && puzzle.board().alphabet.symbol(word).is_ok()
}

pub(super) fn cells(puzzle: &Puzzle, layer: &Layer, words: &[&str]) -> Vec<String> {
    let area = puzzle.board().shape.area();
    let is_lettered =
        matches!(puzzle.layout, Layout::Sudoku { .. }) && words.concat().len() == area;
    let board = puzzle.board();
    let is_whole =
        |(cell, word): (Cell, &&str)| board.is_hole(cell) || is_cell(puzzle, layer, word);
    let are_cells = words.len() == area && board.shape.cells().zip(words).all(is_whole);
    match width(puzzle, layer).or(is_lettered.then_some(1)) {
        Some(width) if !are_cells => {
            let characters: Vec<char> = words.concat().chars().collect();
            characters.chunks(width).map(String::from_iter).collect()
        }
        _ => words.iter().map(|&word| word.to_owned()).collect(),
    }
}

/// The cells in what separators have parted. If there is a part for each, none is cut further.
pub(super) fn parted_cells<'a>(
    puzzle: &Puzzle,
    layer: &Layer,
    parts: impl Iterator<Item = &'a str>,
) -> Vec<String> {
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    if parts.len() == puzzle.board().shape.area() {
        parts.into_iter().map(String::from).collect()
    } else {
        cells(puzzle, layer, &parts)
    }
}

pub(super) fn is_cell(puzzle: &Puzzle, layer: &Layer, word: &str) -> bool {
    symbol(puzzle, layer, word).is_some()
}

pub(super) fn symbol(puzzle: &Puzzle, layer: &Layer, word: &str) -> Option<Symbol> {
    let alphabet = &layer.alphabet;
    let is_lettered = |&symbol: &_| {
        matches!(puzzle.layout, Layout::Sudoku { .. })
            && word.eq_ignore_ascii_case(&sudoku::name(alphabet, symbol, false))
    };
    alphabet.find(word).or_else(|| alphabet.all().iter().find(is_lettered))
}

fn facts(puzzle: &Puzzle, layer: &Layer, words: &[&str]) -> Result<Vec<Fact>, String> {
    let shape = puzzle.board().shape;
    let cells = cells(puzzle, layer, words);
    if cells.len() != shape.area() {
        return Err(format!(
            "the answer has {}, not {}",
            counted(cells.len(), "cell"),
            shape.area()
        ));
    }
    let board = puzzle.board();
    let refusal =
        |cell: Cell, word: &str| format!("{} cannot be {}", shape.name(cell), quote(word));
    let mut holes = shape.cells().zip(&cells).filter(|&(cell, _)| board.is_hole(cell));
    if let Some((cell, word)) = holes.find(|&(cell, word)| !is_hole(board, cell, word)) {
        return Err(refusal(cell, word) + ": it holds nothing, and is written `.`");
    } else if shows_sizes(board, layer) {
        return borders(board, &cells);
    }
    let read = |(site, word): (Site, &String)| {
        let symbol =
            symbol(puzzle, layer, word).filter(|&symbol| board.domains[site].contains(symbol));
        Ok(Fact { site, symbol: symbol.ok_or_else(|| refusal(board.cell_of(site), word))? })
    };
    let sites = layer.sites().zip(&cells);
    sites.filter(|&(site, _)| !board.is_hole(site)).map(read).collect()
}

/// A hole may also be written as an empty cell, or with its mark.
pub(super) fn is_hole(board: &Board, cell: Cell, word: &str) -> bool {
    let print = board.mark_in(cell).and_then(|mark| mark.print.as_ref());
    matches!(word, "." | "-" | "_") || print.is_some_and(|print| print.to_string() == word)
}

/// The borders between cells that show different sizes, if those sizes are true.
fn borders(board: &Board, sizes: &[String]) -> Result<Vec<Fact>, String> {
    let size = |cell: Cell| &sizes[cell.index()];
    for area in board.shape.areas(|cell| !board.is_hole(cell), |a, b| size(a) == size(b)) {
        if size(area[0]).parse() != Ok(area.len()) {
            return Err(wrong_size(board, area[0], size(area[0]), area.len()));
        }
    }
    let cells = board.cells().map(|site| Fact { site, symbol: Symbol::new(0) });
    let edges = board.lattice.iter().flat_map(|lattice| &lattice.edges).map(|edge| {
        let [one, other] = edge.cells.map(|cell| cell.map(size));
        Fact { site: edge.site, symbol: Symbol::new(usize::from(one != other)) }
    });
    Ok(cells.chain(edges).collect())
}

pub(super) fn wrong_size(board: &Board, cell: Cell, size: &str, cells: usize) -> String {
    format!("the area of {} at {} has {}", quote(size), board.name(cell), counted(cells, "cell"))
}

/// Each area that is not as large as its cells say, and each mark that they change, if all have a size.
pub fn wrong_sizes(board: &Board, sizes: &[(Cell, usize)]) -> Vec<String> {
    let mut of_cell = vec![0; board.shape.area()];
    sizes.iter().for_each(|&(cell, size)| of_cell[cell] = size);
    if board.cells().any(|cell| of_cell[cell] == 0) {
        return Vec::new();
    }
    let areas = board.shape.areas(|cell| !board.is_hole(cell), |a, b| of_cell[a] == of_cell[b]);
    let wrong = areas.iter().filter(|area| of_cell[area[0]] != area.len());
    let wrong = wrong.map(|it| wrong_size(board, it[0], &of_cell[it[0]].to_string(), it.len()));
    let changed = |mark: &Mark| {
        let (cell, value) = mark.cell().zip(mark.value())?;
        let words = || format!("{} is broken: it holds {}", mark.describe(board), of_cell[cell]);
        (!board.is_hole(cell) && usize::try_from(value) != Ok(of_cell[cell])).then(words)
    };
    wrong.chain(board.marks().iter().filter_map(changed)).collect()
}
