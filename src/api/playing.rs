//! What a solver needs: hints and grades.

use crate::formats::answers::Entries;
use crate::queries::Search;
use crate::{Error, Grade, Hints, Options, Puzzle, Verdict};

fn steps(
    puzzle: &Puzzle,
    options: &Options,
    progress: Option<&str>,
    is_whole: bool,
) -> Result<Hints, Error> {
    let entries = progress.map(|text| Entries::of_player(puzzle, text)).transpose()?;
    Search::new(options).hint(puzzle, &entries.unwrap_or_default(), is_whole)
}

/// The easiest steps up to the next settled cell or line. `progress` is a player's grid, written like
/// an answer with blanks or with only some of its lines.
///
/// ```
/// let puzzle = &puzzlec::read("1.....2..3.....4")?[0];
/// let hints = puzzlec::hint(puzzle, &Default::default(), Some("1243 3421 4312 2134"))?;
/// assert_eq!(hints.status, puzzlec::HintStatus::Solved);
/// let hints = puzzlec::hint(puzzle, &Default::default(), Some("14.. ..2. .3.. ...4"))?;
/// assert_eq!(hints.mistakes, ["A2"]);
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle, options: &Options, progress: Option<&str>) -> Result<Hints, Error> {
    steps(puzzle, options, progress, false)
}

/// The same, on to the solution, or as far as all solutions agree.
///
/// ```
/// let hints = puzzlec::hint_all(&puzzlec::read("1.....2..3.....4")?[0], &Default::default(), None)?;
/// assert_eq!(hints.steps.iter().flat_map(|step| &step.places).count(), 12);
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn hint_all(
    puzzle: &Puzzle,
    options: &Options,
    progress: Option<&str>,
) -> Result<Hints, Error> {
    steps(puzzle, options, progress, true)
}

/// The verdict on a puzzle and, if it is unique, how hard it is. No clock has a say in that.
///
/// ```
/// let (_, grade) = puzzlec::grade(&puzzlec::read("1.....2..3.....4")?[0], &Default::default())?;
/// assert_eq!(grade.unwrap().level, puzzlec::Level::Easy);
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn grade(puzzle: &Puzzle, options: &Options) -> Result<(Verdict, Option<Grade>), Error> {
    Search::new(options).grade(puzzle)
}
