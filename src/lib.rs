//! A puzzle compiler: it turns a grid puzzle into CNF, solves that, and decodes the model.
//!
//! ```text
//! text ─read→ Puzzle ─narrow→ Candidates ─lower→ Cnf ─solve→ Model ─decode→ Solution ─check→
//! ```
//!
//! Every [`Solution`] has been judged by each rule's own check, which shares no logic with the
//! encoding.
//!
//! ```
//! use puzzlec::{Options, Verdict};
//!
//! let puzzle = &puzzlec::read("1...\n..2.\n.3..\n...4\n")?[0];
//! let Verdict::Unique(solution) = puzzlec::check(puzzle, &Options::default())? else { panic!() };
//! assert_eq!(solution.grid()[0], ["1", "2", "4", "3"]);
//! # Ok::<(), puzzlec::Error>(())
//! ```

mod board;
mod budget;
mod cli;
mod cnf;
mod compile;
mod draw;
mod encoder;
mod error;
mod formats;
mod limits;
mod narrow;
mod options;
mod puzzle;
mod queries;
mod rules;
mod solver;
mod text;

use std::io::{Read, Write};

pub use board::Solution;
#[doc(hidden)]
pub use cli::main as command_line;
pub use error::Error;
pub use formats::Reader;
pub use options::{AtMostOne, Encoding, Options, Projection};
pub use puzzle::{Format, Puzzle};
pub use queries::{Count, Judgement, Verdict};
pub use text::InputError;

use formats::answers::Answers;
use queries::Search;
use text::Lines;

/// All the puzzles in `text`, whose format is recognised. For a stream, a file or a stated format,
/// use a [`Reader`].
///
/// ```
/// let puzzles = puzzlec::read("extends = 'latin'\nsize = 3")?;
/// assert_eq!(puzzles.len(), 1);
/// assert!(puzzlec::read("extends = 'latim'").unwrap_err().to_string().contains("did you mean `latin`?"));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn read(text: &str) -> Result<Vec<Puzzle>, Error> {
    Reader::new(text.as_bytes(), "<text>").collect()
}

/// A solution, if there is one.
///
/// ```
/// let puzzle = &puzzlec::read("extends = 'latin'\nsize = 2\ngivens = '''\n2 .\n. .'''")?[0];
/// let solution = puzzlec::solve(puzzle, &Default::default())?.unwrap();
/// assert_eq!(solution.grid(), [["2", "1"], ["1", "2"]]);
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Option<Solution>, Error> {
    Search::new(options).solve(puzzle)
}

/// Whether there is no solution, one, or more.
///
/// ```
/// let puzzle = &puzzlec::read("extends = 'latin'\nsize = 2")?[0];
/// let verdict = puzzlec::check(puzzle, &Default::default())?;
/// assert!(matches!(verdict, puzzlec::Verdict::Multiple(a, b) if a != b));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn check(puzzle: &Puzzle, options: &Options) -> Result<Verdict, Error> {
    Search::new(options).check(puzzle)
}

/// The number of solutions, up to `limit`.
///
/// ```
/// use puzzlec::Count;
///
/// let puzzle = &puzzlec::read("extends = 'sudoku'\nsize = 4")?[0];
/// assert_eq!(puzzlec::count(puzzle, &Default::default(), 1000)?, Count::Exact(288));
/// assert_eq!(puzzlec::count(puzzle, &Default::default(), 10)?, Count::AtLeast(10));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn count(puzzle: &Puzzle, options: &Options, limit: u64) -> Result<Count, Error> {
    enumerate(puzzle, options, limit, |_| {})
}

/// Shows `visit` each solution once, up to `limit`.
///
/// ```
/// let puzzle = &puzzlec::read("extends = 'latin'\nsize = 2")?[0];
/// let mut corners = Vec::new();
/// puzzlec::enumerate(puzzle, &Default::default(), 10, |solution| corners.push(solution.grid()[0][0].to_owned()))?;
/// corners.sort();
/// assert_eq!(corners, ["1", "2"]);
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn enumerate(
    puzzle: &Puzzle,
    options: &Options,
    limit: u64,
    visit: impl FnMut(&Solution),
) -> Result<Count, Error> {
    Search::new(options).enumerate(puzzle, limit, visit)
}

/// Writes the formula as DIMACS, with all that [`decode`] needs in its comments.
///
/// ```
/// let puzzle = &puzzlec::read("extends = 'sudoku'")?[0];
/// let mut dimacs = Vec::new();
/// puzzlec::encode(puzzle, &Default::default(), &mut dimacs)?;
/// assert!(String::from_utf8(dimacs).unwrap().contains("c varname 729 I9=9\n"));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn encode(puzzle: &Puzzle, options: &Options, dimacs: impl Write) -> Result<(), Error> {
    Search::new(options).encode(puzzle, dimacs)
}

/// The solution in what a solver printed for a formula from [`encode`], or `None` if it says that
/// there is none. A false model is an error.
///
/// ```
/// let puzzle = &puzzlec::read("extends = 'latin'\nsize = [1, 2]")?[0];
/// let mut dimacs = Vec::new();
/// puzzlec::encode(puzzle, &Default::default(), &mut dimacs)?;
/// let solution = puzzlec::decode(&dimacs[..], "s SATISFIABLE\nv -1 2 3 -4 0\n".as_bytes())?;
/// assert_eq!(solution.unwrap().grid(), [["2", "1"]]);
/// assert!(puzzlec::decode(&dimacs[..], "s SATISFIABLE\nv 1 -2 3 -4 0\n".as_bytes()).is_err());
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn decode(
    dimacs: impl Read + Send,
    output: impl Read + Send,
) -> Result<Option<Solution>, Error> {
    let mut dimacs = Lines::new(dimacs, "<formula>", limits::DIMACS_LINE);
    Ok(queries::decode(&mut dimacs, &mut Lines::new(output, "<model>", limits::DIMACS_LINE))?.1)
}

/// [`check`], with evidence: the plain formula, less the solution if it is unique, and a DRAT
/// refutation of it. Nothing is written for [`Verdict::Multiple`].
///
/// ```
/// let puzzle = &puzzlec::read("1...\n..2.\n.3..\n...4\n")?[0];
/// let (mut dimacs, mut drat) = (Vec::new(), Vec::new());
/// let verdict = puzzlec::prove(puzzle, &Default::default(), &mut dimacs, &mut drat)?;
/// assert!(matches!(verdict, puzzlec::Verdict::Unique(_)) && drat.ends_with(b"0\n"));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn prove(
    puzzle: &Puzzle,
    options: &Options,
    dimacs: impl Write,
    drat: impl Write,
) -> Result<Verdict, Error> {
    let search = Search::new(options);
    let verdict = search.check(puzzle)?;
    search.prove(puzzle, &verdict, dimacs, drat).map(|()| verdict)
}

/// Judges an answer that is written as `puzzlec solve` prints it. Any solution is correct.
///
/// ```
/// use puzzlec::Judgement;
///
/// let puzzle = &puzzlec::read("extends = 'latin'\nsize = 2")?[0];
/// let judge = |answer| puzzlec::verify(puzzle, &Default::default(), answer);
/// assert_eq!(judge("Puzzle 1\n1 2\n2 1")?, Judgement::Correct);
/// assert_eq!(judge("Puzzle 1\n1 2\n1 2")?, Judgement::Wrong("column 1 holds 1 twice (A1, B1)".into()));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn verify(puzzle: &Puzzle, options: &Options, answer: &str) -> Result<Judgement, Error> {
    Search::new(options)
        .verify(puzzle, Answers::new(answer.as_bytes(), "<answer>").claim(puzzle, true)?)
}
