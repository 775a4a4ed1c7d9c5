//! Reading, solving and judging.

use std::io::{Read, Write};

use crate::queries::Search;
use crate::{
    Answer, Answers, Assessment, Count, Error, Export, Judgement, Options, Puzzle, Reader,
    Solution, Verdict,
};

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
    Export::read(dimacs, "<formula>")?.decode(output, "<model>")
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
    let mut answers = Answers::new(answer.as_bytes(), "<answer>");
    let answer =
        if answers.is_fenced()? { answers.attempt_at(puzzle) } else { answers.only_for(puzzle) };
    judge(puzzle, options, &answer?)
}

/// Judges one of a stream of [`Answers`], where there is an example.
pub fn judge(puzzle: &Puzzle, options: &Options, answer: &Answer) -> Result<Judgement, Error> {
    Search::new(options).verify(puzzle, answer.about(puzzle)?)
}

/// The same, with all that the answer breaks, and a score. For that it solves the puzzle.
///
/// ```
/// let puzzle = &puzzlec::read("extends = 'latin'\nsize = [1, 3]\ngivens = '1 . .'")?[0];
/// let answer = puzzlec::Answers::new("1 2 2".as_bytes(), "reply").attempt_at(puzzle)?;
/// let assessment = puzzlec::assess(puzzle, &Default::default(), &answer)?;
/// assert_eq!((assessment.broken.len(), assessment.score), (1, Some(0.5)));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn assess(puzzle: &Puzzle, options: &Options, answer: &Answer) -> Result<Assessment, Error> {
    Search::new(options).assess(puzzle, answer.about(puzzle)?)
}

/// Ends every external solver that is running, and removes its files. No other can start while the
/// result is held. It is for a program that is about to exit, as on a signal.
///
/// ```
/// let no_more_solvers = puzzlec::end_solvers();
/// # drop(no_more_solvers);
/// ```
#[cfg(not(target_family = "wasm"))]
#[must_use]
pub fn end_solvers() -> impl Sized {
    crate::solver::end_all()
}
