//! Many puzzles, laid out for print.

use crate::draw::{self, Page};
use crate::queries::Search;
use crate::text::InputError;
use crate::{Error, Options, Puzzle, Verdict};

/// How a [`booklet`] is laid out. Start from the default, and set what you need.
///
/// ```
/// let mut layout = puzzlec::Booklet::default();
/// layout.per_page = 6;
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Booklet {
    /// The puzzles on one sheet, from 1 to 12. The default is 4.
    pub per_page: usize,
    /// Whether the answers are at the back.
    pub answers: bool,
}

impl Default for Booklet {
    fn default() -> Self {
        Self { per_page: 4, answers: false }
    }
}

/// One page of HTML that needs no other file, and prints on A4 and Letter. The puzzles are numbered and
/// graded, and each family's rules are told once. The timeout is for each puzzle.
///
/// ```
/// let puzzles = puzzlec::read("1.....2..3.....4")?;
/// let html = puzzlec::booklet(&puzzles, &Default::default(), &Default::default())?;
/// assert!(html.contains("<svg") && html.contains("easy"));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn booklet(puzzles: &[Puzzle], options: &Options, layout: &Booklet) -> Result<String, Error> {
    if !(1..=12).contains(&layout.per_page) {
        return Err(InputError::new("a page has 1 to 12 puzzles").into());
    }
    puzzles.iter().try_for_each(draw::admit)?;
    let mut pages = Vec::new();
    for puzzle in puzzles {
        let (verdict, grade) = Search::new(options).grade(puzzle)?;
        let grade = grade.ok_or_else(|| verdict.to_string());
        let solution = match verdict {
            Verdict::None => None,
            Verdict::Unique(solution) | Verdict::Multiple(solution, _) => Some(solution),
        };
        pages.push(Page { puzzle, grade, solution });
    }
    Ok(draw::booklet(&pages, layout.per_page, layout.answers))
}
