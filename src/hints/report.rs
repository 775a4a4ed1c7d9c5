//! Hints and grades, as text and as JSON.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::{Fact, Symbols};
use crate::compile::Assumption;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Is, Rule};

/// What [`hint`](crate::hint) and [`hint_all`](crate::hint_all) find. It displays as numbered steps.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Hints {
    /// Where the steps lead.
    pub status: HintStatus,
    /// The cells and lines that the player has wrong.
    pub mistakes: Vec<String>,
    /// The same as a sentence, if there are any.
    #[serde(skip)]
    pub(crate) look_again: Option<String>,
    /// In the order in which they are to be taken.
    pub steps: Vec<Step>,
    /// The puzzle with the player's entries.
    #[serde(skip)]
    pub(crate) start: Puzzle,
}

/// Where the steps of some [`Hints`] lead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HintStatus {
    /// To the next settled cell or line, or as far as all solutions agree.
    Hint,
    /// To the solution.
    Solved,
    /// Nowhere, since the player has gone wrong.
    Mistake,
    /// Nowhere, since the puzzle has no solution.
    None,
}

/// One deduction. It follows from its rules and from the candidates that are left.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The facts that it shows to be true, named as in DIMACS: `C4=2`, `line(A1,A2)=1`.
    pub places: Vec<String>,
    /// Those that it shows to be false.
    pub removes: Vec<String>,
    /// The names of all the rules that it needs.
    pub rules: Vec<String>,
    /// What it shows, as a sentence.
    pub conclusion: String,
    /// Why that is so.
    pub reason: String,
    /// In full, the chains that its reason cuts short: one that is long, or one for each of its cases.
    pub details: Vec<String>,
    /// The cells to look at: all that it names, and those of its rules and its premises.
    pub cells: Vec<String>,
    /// The settled facts that it rests on, named like `places`. No line is `line(A1,A2)=0`.
    pub premises: Vec<String>,
    /// The clues that it uses, by their places in the puzzle's list of clues.
    #[serde(skip)]
    pub(crate) clues: Vec<usize>,
    #[serde(skip)]
    pub(crate) settled: Vec<Fact>,
}

fn givens(puzzle: &Puzzle, facts: impl Iterator<Item = Fact>) -> Puzzle {
    let is_shown = |fact: &Fact| fact.site.index() < puzzle.board().cells_and_lines();
    let given =
        |Fact { site, symbol }| Entry::new(Rule::Is(Is::at(site, Symbols::of(symbol))), None);
    puzzle.with_more(&facts.filter(is_shown).map(given).collect::<Vec<_>>())
}

impl Hints {
    pub(crate) fn new(puzzle: &Puzzle, entries: &[Assumption]) -> Self {
        let start = givens(puzzle, entries.iter().filter(|entry| entry.1).map(|entry| entry.0));
        Self {
            status: HintStatus::None,
            mistakes: Vec::new(),
            look_again: None,
            steps: Vec::new(),
            start,
        }
    }

    /// The puzzle in which the player's entries, and what so many steps have settled, are givens.
    ///
    /// ```
    /// let hints = puzzlec::hint_all(&puzzlec::read("1.....2..3.....4")?[0], &Default::default(), None)?;
    /// let filled = hints.after(hints.steps.len());
    /// assert_eq!(puzzlec::Format::Sudoku.part(&filled)?, "1243342143122134\n");
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn after(&self, steps: usize) -> Puzzle {
        givens(
            &self.start,
            self.steps.iter().take(steps).flat_map(|step| step.settled.iter().copied()),
        )
    }
}

/// Its conclusion, and then its reason.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.conclusion, self.reason)
    }
}

impl fmt::Display for HintStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hint => "hint",
            Self::Solved => "solved",
            Self::Mistake => "mistake",
            Self::None => "no solution",
        })
    }
}

impl fmt::Display for Hints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(look_again) = &self.look_again {
            writeln!(f, "{look_again}")?;
        } else if self.status == HintStatus::Hint && self.steps.is_empty() {
            writeln!(f, "Nothing more follows: the puzzle has several solutions.")?;
        }
        for (number, step) in (1..).zip(&self.steps) {
            writeln!(f, "Step {number}: {step}")?;
            step.details.iter().try_for_each(|chain| writeln!(f, "  - {chain}"))?;
        }
        Ok(())
    }
}

/// How much thought the hardest step of a puzzle takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// One rule at a time is enough, and there is always plenty to do.
    Easy,
    /// A step rests on at most one need, such as a box's need of a 7.
    Medium,
    /// On two.
    Hard,
    /// On more.
    Expert,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "expert"][*self as usize])
    }
}

/// What [`grade`](crate::grade) finds. It displays as `hard (3.4)`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// Its level.
    #[serde(rename = "grade")]
    pub level: Level,
    /// It orders the puzzles of one family.
    pub score: f64,
    /// The hardest step, unless the clues leave nothing to do.
    pub hardest: Option<Step>,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({:.1})", self.level, (self.score * 10.0).floor() / 10.0)
    }
}
