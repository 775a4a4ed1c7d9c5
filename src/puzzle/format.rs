//! What a puzzle remembers of the text that it was read from.

/// A way of writing puzzles down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The contest's Su-domino-ku files.
    Sudominoku,
    /// The contest's Chocolate Fix files.
    ChocolateFix,
    /// A puzzle file.
    Toml,
    /// Sudoku as lines or grids.
    Sudoku,
    /// Game IDs of Simon Tatham's Solo.
    Solo,
    /// Game IDs of Keen.
    Keen,
    /// Game IDs of Towers.
    Towers,
    /// Game IDs of Unequal and its Adjacent mode.
    Unequal,
    /// Game IDs of Dominosa.
    Dominosa,
    /// The addresses of pencil puzzles on puzz.link.
    PuzzLink,
    /// Variant Sudoku as links to f-puzzles.
    FPuzzles,
    /// The same, as links to SudokuPad.
    SudokuPad,
    /// Samurai Sudoku as a grid of 21×21.
    Samurai,
    /// Game IDs of Simon Tatham's other puzzles. See [`Reader::game`](crate::Reader::game).
    Tatham,
    /// Nonograms in Steve Simpson's `.non` files.
    Non,
    /// Nonograms in the XML of webpbn.
    Webpbn,
    /// JSON objects that hold a puzzle's text, its [`Sheet`](crate::Sheet), or both.
    Json,
}

/// How a puzzle's solution is printed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Layout {
    Sudominoku,
    ChocolateFix,
    /// No heading. A grid has a line for each row, and spaced cells may be several characters.
    Sudoku {
        is_grid: bool,
        is_spaced: bool,
    },
    Rows,
}
