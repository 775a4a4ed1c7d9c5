//! What a setter needs: explaining, generating, drawing and converting.

use crate::front::shipped;
use crate::puzzle::Sheet;
use crate::queries::Search;
use crate::text::InputError;
use crate::{Error, Explanation, Format, Listing, Options, Puzzle, Recipe, Solution};

/// The name of each family that ships with puzzlec, and its puzzle file.
///
/// ```
/// let (_, text) = puzzlec::families().find(|(name, _)| *name == "latin").unwrap();
/// assert!(text.contains("distinct"));
/// ```
pub fn families() -> impl Iterator<Item = (&'static str, &'static str)> {
    catalogue().map(|family| (family.name, family.text))
}

/// The shipped families, group by group, each with its names, its task and its file.
///
/// ```
/// let masyu = puzzlec::catalogue().find(|family| family.name == "masyu").unwrap();
/// assert_eq!((masyu.group, masyu.other_names), ("Loops", &["Pearl"][..]));
/// ```
pub fn catalogue() -> impl Iterator<Item = &'static Listing> {
    shipped::FAMILIES.iter().map(|family| &family.listing)
}

/// A shipped family by any of its names, as a puzzle with no clues.
///
/// ```
/// assert_eq!(puzzlec::family("sudoku")?.format(), puzzlec::Format::Sudoku);
/// assert!(puzzlec::family("sodoku").unwrap_err().to_string().contains("did you mean"));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn family(name: &str) -> Result<Puzzle, Error> {
    let family = shipped::family(name, &Sheet::default())?;
    let name = family.template.files.base.unwrap_or(name);
    let own_format = name.parse().ok().filter(|format: &Format| format.is_writable());
    let row = own_format.unwrap_or(Format::Toml).row();
    Ok(Puzzle::new(family, Vec::new(), row.format, row.layout))
}

/// Why a puzzle has no solution, which of its clues are spare, or what it leaves open.
///
/// ```
/// let puzzle = &puzzlec::read("1...\n..2.\n.3..\n1..4\n")?[0];
/// let explanation = puzzlec::explain(puzzle, &Default::default())?;
/// assert_eq!(explanation.conflict[1].words, "given 1 at D1");
/// assert!(explanation.to_string().ends_with("The rule to blame: column 1.\n"));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn explain(puzzle: &Puzzle, options: &Options) -> Result<Explanation, Error> {
    let (verdict, findings) = Search::new(options).explain(puzzle)?;
    Ok(Explanation::new(puzzle, verdict, &findings))
}

/// `base` with clues added until it has exactly one solution, or else [`Error::GaveUp`].
///
/// ```
/// let options = puzzlec::Options::default();
/// let puzzle = puzzlec::generate(&puzzlec::family("chocolate-fix")?, &options, &Default::default())?;
/// assert!(matches!(puzzlec::check(&puzzle, &options)?, puzzlec::Verdict::Unique(_)));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn generate(base: &Puzzle, options: &Options, recipe: &Recipe) -> Result<Puzzle, Error> {
    Search::new(options).generate(base, recipe)
}

/// Puzzles as one file of a format, or an error that names what the format cannot hold.
///
/// ```
/// let puzzles = puzzlec::read("1..4..1..14....1")?;
/// assert!(puzzlec::convert(&puzzles, puzzlec::Format::Toml)?.contains("extends = \"sudoku\""));
/// assert!(puzzlec::convert(&puzzles, puzzlec::Format::ChocolateFix).is_err());
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn convert(puzzles: &[Puzzle], format: Format) -> Result<String, Error> {
    let (mut text, end) = format.frame(puzzles.len())?;
    for puzzle in puzzles {
        text += &format.part(puzzle)?;
    }
    Ok(text + &end)
}

/// The kinds of picture that [`draw`](fn@draw) makes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// Box-drawing characters.
    Text,
    /// The same, with the escape codes of a terminal.
    StyledText,
    /// Box-drawing characters, with no rules in words.
    BareText,
    /// A page of SVG.
    Svg,
    /// SVG of the board alone, with no title, no names of rows and columns, and no rules in words.
    BareSvg,
}

/// A picture of a puzzle, perhaps with one of its solutions.
///
/// ```
/// use puzzlec::Picture;
///
/// let puzzle = puzzlec::family("sudoku")?;
/// assert!(puzzlec::draw(&puzzle, None, Picture::Svg)?.starts_with("<svg"));
/// let solution = puzzlec::solve(&puzzle, &Default::default())?;
/// assert!(puzzlec::draw(&puzzle, solution.as_ref(), Picture::Text)?.contains('9'));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn draw(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    picture: Picture,
) -> Result<String, Error> {
    if solution.is_some_and(|solution| solution.board != *puzzle.board()) {
        return Err(InputError::new("this solution is of another board").into());
    }
    crate::draw::admit(puzzle)?;
    Ok(match picture {
        Picture::Text | Picture::StyledText | Picture::BareText => {
            let (board, rules) =
                crate::draw::terminal(puzzle, solution, picture == Picture::StyledText);
            if picture == Picture::BareText { board } else { board + &rules }
        }
        Picture::Svg | Picture::BareSvg => {
            crate::draw::svg(puzzle, solution, picture == Picture::BareSvg)
        }
    })
}
