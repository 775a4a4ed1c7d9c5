//! The sizes past which input is refused.

/// Cells on a board.
pub const CELLS: usize = 10_000;
/// Symbols that a file lists, and those of a house or a tiling, so that a set of them is one machine word.
pub const SYMBOLS: usize = 64;
/// Values of a layer, so that a set of them is two.
pub const VALUES: usize = 128;
/// Characters in one symbol, which is printed once for every cell and variable.
pub const SYMBOL_LENGTH: usize = 64;
/// Layers that a puzzle file may declare.
pub const LAYERS: usize = 16;
/// Digits of a number in a formula.
pub const DIGITS: usize = 30;
/// Levels in a formula, with its defines expanded.
pub const DEPTH: usize = 120;
/// Operations on the answer, each of which rests on the one before.
pub const GATES_DEEP: u32 = 600;
/// Words and operators in the formulas of one file. A define counts once for each way that it is called.
pub const PHRASES: usize = 200_000;
/// Files that one puzzle file may reach through `extends`.
pub const EXTENDS: usize = 16;
/// Literals in a formula.
pub const LITERALS: usize = 20_000_000;
/// Steps that it may take to unroll all the decision diagrams of a formula. One may take a fifth.
pub const DIAGRAM_STEPS: usize = 50_000_000;
/// Steps that it may take to put the rules of one file on its board, whether or not any results.
pub const READING_STEPS: usize = 40_000_000;
/// Kinds of clue in a file, and likewise parameters, and characters in the name of a kind.
pub const NAMES: usize = 256;
/// Shapes and words that the clues add to one picture.
pub const FIGURES: usize = 200_000;
/// Bytes in the text of one puzzle.
pub const TEXT: usize = 1 << 20;
/// Characters of compressed data in a link, which can expand with the square of its length.
pub const LINK: usize = 16_000;
/// Bytes in a line of DIMACS or of a solver's output, where a whole model may be one line.
pub const DIMACS_LINE: usize = 128 << 20;
/// Bytes of grids with nothing between them whose rows are counted before any is answered.
pub const UNDIVIDED_GRIDS: usize = 4 << 20;
