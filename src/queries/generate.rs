//! New puzzles: a random solution, all the clues that it offers, and then as few as stay unique.

use std::ops::RangeInclusive;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::clues::piece_at;
use super::{ClueKind, Search, Verdict};
use crate::board::{Candidates, Cell, Fact, Shape, Solution, Symbols};
use crate::error::Result;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Rule, Window};

/// The solutions that are tried for one puzzle, and the work allowed for them all.
const ATTEMPTS: usize = 2000;
const WORK: u64 = 400_000_000;
/// The random starts that are tried for one solution, and the work allowed for completing the first.
const ROUNDS: usize = 40;
const COMPLETION: u64 = 300_000;

pub struct Recipe {
    pub kind: ClueKind,
    /// How many clues to add. Within this range, none is spare.
    pub clues: RangeInclusive<usize>,
    pub seed: u64,
}

/// Why no puzzle came of it.
pub enum Failure {
    NoSolution,
    /// Every solution that was tried, with all its clues, still had a rival.
    NeverUnique,
    /// A solution offers only so many clues.
    TooFewOffered(usize),
    /// The fewest clues that any attempt came down to.
    TooManyNeeded(usize),
    TooHard,
}

impl Search<'_> {
    /// `base` with clues added until it is unique. The seed and `base`'s number fix the result.
    pub fn generate(&self, base: &Puzzle, recipe: &Recipe) -> Result<Result<Puzzle, Failure>> {
        let mut rng = ChaCha8Rng::seed_from_u64(recipe.seed);
        rng.set_stream(base.number as u64);
        let mut failure = None;
        let attempts = || {
            for attempt in 0..ATTEMPTS {
                let Some(solution) = self.random_solution(base, &mut rng)? else {
                    return Ok(Some(Err(Failure::NoSolution)));
                };
                let (mut puzzle, mut offered) =
                    offer(base, &solution, recipe.kind, attempt, &mut rng);
                if offered.len() < *recipe.clues.start() {
                    return Ok(Some(Err(Failure::TooFewOffered(offered.len()))));
                }
                offered.shuffle(&mut rng);
                let kept = puzzle.clues.len();
                puzzle.clues.extend(offered.into_iter().map(|rule| Entry::new(rule, None)));
                if !self.is_only(&puzzle, &solution)? {
                    failure.get_or_insert(Failure::NeverUnique);
                    continue;
                }
                self.thin(&mut puzzle, &solution, kept, *recipe.clues.start())?;
                let added = puzzle.clues.len() - kept;
                if recipe.clues.contains(&added)
                    && matches!(self.check(&puzzle)?, Verdict::Unique(_))
                {
                    puzzle.clues[kept..]
                        .sort_by_key(|clue| clue.rules()[0].cells().first().copied());
                    return Ok(Some(Ok(puzzle)));
                } else if !matches!(failure, Some(Failure::TooManyNeeded(fewest)) if fewest < added)
                {
                    failure = Some(Failure::TooManyNeeded(added));
                }
            }
            Ok(None)
        };
        let outcome = self.budget.within(WORK, attempts)?.flatten();
        Ok(outcome.unwrap_or_else(|| Err(failure.unwrap_or(Failure::TooHard))))
    }

    /// Drops each clue after the first `kept` that uniqueness can do without, down to `fewest`.
    fn thin(
        &self,
        puzzle: &mut Puzzle,
        solution: &Solution,
        kept: usize,
        fewest: usize,
    ) -> Result<()> {
        for index in (kept..puzzle.clues.len()).rev() {
            if puzzle.clues.len() == kept + fewest {
                break;
            }
            let clue = puzzle.clues.remove(index);
            // A rival must break the dropped clue, and for a given that is one fact to narrow with.
            let spare = match (&clue.rules()[0], &clue.rules()[0].givens()[..]) {
                (Rule::Is(_), &[(cell, symbol)]) => {
                    self.open(puzzle, &[(Fact::Holds(cell, symbol), false)])?.next()?.is_none()
                }
                _ => self.is_only(puzzle, solution)?,
            };
            if !spare {
                puzzle.clues.insert(index, clue);
            }
        }
        Ok(())
    }

    /// Left to itself, a solver always finds the same solution. So it is given random facts to
    /// start from: a fresh and shorter start each time, until it can complete the board.
    fn random_solution(&self, puzzle: &Puzzle, rng: &mut ChaCha8Rng) -> Result<Option<Solution>> {
        for round in 0..ROUNDS {
            let mut start = random_start(puzzle, rng);
            start.truncate((start.len() * (ROUNDS - round)).div_ceil(ROUNDS + 4));
            let mut session = self.open(puzzle, &start)?;
            match self.budget.within(COMPLETION << (round / 8), || session.next())? {
                Some(Some(solution)) => return Ok(Some(solution)),
                Some(None) if start.is_empty() => return Ok(None),
                _ => {}
            }
        }
        self.solve(puzzle)
    }
}

/// Random facts, each among the candidates that the earlier ones leave, until one cannot be.
fn random_start(puzzle: &Puzzle, rng: &mut ChaCha8Rng) -> Vec<(Fact, bool)> {
    let mut candidates = Candidates::new(puzzle.board());
    let mut narrower = puzzle.narrow(&mut candidates);
    let mut cells: Vec<Cell> = puzzle.board().shape.cells().collect();
    cells.shuffle(rng);
    let mut facts = Vec::new();
    for cell in cells {
        let symbols = Some(candidates.symbols(cell)).filter(|symbols| symbols.has_several());
        let pieces = Some(candidates.pieces(cell)).filter(|pieces| pieces.has_several());
        let holds =
            symbols.and_then(|symbols| symbols.choose(rng)).map(|symbol| Fact::Holds(cell, symbol));
        let lies =
            pieces.and_then(|pieces| pieces.choose(rng)).map(|piece| Fact::Lies(cell, piece));
        for fact in holds.into_iter().chain(lies) {
            candidates.assume(fact, true);
            narrower.run(&mut candidates);
            if candidates.is_impossible() {
                return facts;
            }
            facts.push((fact, true));
        }
    }
    facts
}

/// `base` with the clues that its format always has, and the clues to choose from.
fn offer(
    base: &Puzzle,
    solution: &Solution,
    kind: ClueKind,
    attempt: usize,
    rng: &mut ChaCha8Rng,
) -> (Puzzle, Vec<Rule>) {
    let mut puzzle = base.clone();
    let is_new = |rule: &Rule| {
        !base
            .clues
            .iter()
            .flat_map(Entry::rules)
            .any(|old| old.cells().iter().any(|cell| rule.cells().contains(cell)))
    };
    let offered = match kind {
        ClueKind::Givens => {
            let givens = base.givens();
            let blank = base.board().shape.cells().filter(|&cell| givens[cell].is_none());
            blank.map(|cell| kind.reveal(solution, cell)).collect()
        }
        ClueKind::Dominoes => {
            let pieces =
                solution.layout().map(|(cell, _)| piece_at(solution, cell, true)).filter(is_new);
            let (singles, dominoes): (Vec<_>, _) =
                pieces.partition(|piece| matches!(piece, Rule::Single(_)));
            puzzle.clues.extend(singles.into_iter().map(|single| Entry::new(single, None)));
            dominoes
        }
        ClueKind::Windows => {
            // Fewer clues have to say more each, so later attempts hide less.
            let shown = (40 + 2 * attempt as u32).min(90);
            let says_something = |window: &Window| {
                window.pattern.iter().any(|&allowed| allowed != solution.board.alphabet.all())
            };
            std::iter::repeat_with(|| random_window(solution, shown, rng))
                .filter(says_something)
                .take(24)
                .map(Rule::Window)
                .collect()
        }
    };
    (puzzle, offered)
}

/// A part of the solution in which each attribute of each cell has a `shown` per cent chance to be told.
fn random_window(solution: &Solution, shown: u32, rng: &mut ChaCha8Rng) -> Window {
    let (board, alphabet) = (solution.board.shape, &solution.board.alphabet);
    let shape = Shape {
        rows: rng.random_range(1..=board.rows),
        columns: rng.random_range(1..=board.columns),
    };
    let (top, left) = (
        rng.random_range(0..=board.rows - shape.rows),
        rng.random_range(0..=board.columns - shape.columns),
    );
    let allowed = |cell| -> Symbols {
        let (row, column) = shape.locate(cell);
        let name = solution.name_at(board.cell(top + row, left + column));
        let code: String = name
            .chars()
            .map(|letter| if rng.random_ratio(shown, 100) { letter } else { '_' })
            .collect();
        alphabet.matching(&code).unwrap_or(alphabet.all())
    };
    Window { shape, pattern: shape.cells().map(allowed).collect(), forbidden: false }
}
