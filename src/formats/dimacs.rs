//! DIMACS whose comments carry all that decoding needs: the puzzle, and what the variables mean.
//!
//! Every comment starts with one of our own words, since some solvers act on a comment's first.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use crate::board::{Fact, Scope, Symbol};
use crate::cnf::{Cnf, Lit};
use crate::compile::{Compiled, Notes};
use crate::encoder::Legend;
use crate::error::Result;
use crate::front;
use crate::limits;
use crate::options::Projection;
use crate::puzzle::{Layout, Puzzle};
use crate::text::{Line, Lines, join, name_in};

/// The version of the comments that this release writes, and the highest that it reads.
const VERSION: &str = "1";

const LAYOUTS: [(&str, Layout); 7] = [
    ("sudominoku", Layout::Sudominoku),
    ("chocolate-fix", Layout::ChocolateFix),
    ("sudoku-line", Layout::Sudoku { is_grid: false, is_spaced: false }),
    ("sudoku-grid", Layout::Sudoku { is_grid: true, is_spaced: false }),
    ("sudoku-line-spaced", Layout::Sudoku { is_grid: false, is_spaced: true }),
    ("sudoku-grid-spaced", Layout::Sudoku { is_grid: true, is_spaced: true }),
    ("rows", Layout::Rows),
];

/// A formula on its way out.
pub struct Outgoing<'a> {
    pub puzzle: &'a Puzzle,
    pub formula: Compiled,
    pub notes: Notes,
    /// The layers that the projection covers.
    pub scope: Scope,
    /// Whether a clause forbids the puzzle's one solution.
    pub blocked: bool,
}

impl Outgoing<'_> {
    pub fn write(self, projection: Projection, out: impl Write) -> io::Result<()> {
        let Self { puzzle, formula: Compiled { mut cnf, legend, .. }, mut notes, scope, blocked } =
            self;
        let board = puzzle.board();
        let mut out = BufWriter::new(out);
        writeln!(out, "c puzzlec {VERSION}")?;
        writeln!(out, "c puzzle {} {}", puzzle.number, name_in(&LAYOUTS, puzzle.layout))?;
        if blocked {
            writeln!(out, "c blocked")?;
        }
        for line in front::write(puzzle).lines() {
            writeln!(out, "c toml {line}")?;
        }
        let mut answer = Vec::new();
        for fact in board.facts(Scope::Everything) {
            match legend.lit(fact) {
                Lit::FALSE => {}
                Lit::TRUE => writeln!(out, "c fixed {}", board.fact_name(fact))?,
                // The lack of a line is the negation of the line.
                lit if !lit.is_positive() => {}
                lit => {
                    writeln!(out, "c varname {lit} {}", board.fact_name(fact))?;
                    if board.layers_in(scope).any(|layer| layer.range.contains(&fact.site.index()))
                    {
                        answer.push(lit);
                    }
                }
            }
        }
        // An empty projection would mean all variables, so a settled answer gets one that is true.
        if answer.is_empty() {
            let lit = cnf.variable();
            cnf.add([lit]);
            answer.push(lit);
            notes.helpers.push((lit, "true".into()));
            notes.close_section(&cnf, || "the answer has no open variable".into());
        }
        for (lit, name) in &notes.helpers {
            writeln!(out, "c varname {lit} {name}")?;
        }
        for (clauses, name) in &notes.sections {
            writeln!(out, "c clauses {}-{} {name}", clauses.start + 1, clauses.end)?;
        }
        match projection {
            Projection::Show => writeln!(out, "c t pmc\nc p show {} 0", join(answer, " "))?,
            Projection::Ind => writeln!(out, "c ind {} 0", join(answer, " "))?,
        }
        cnf.write(&mut out)?;
        out.flush()
    }
}

/// The puzzle and the formula in an exported file. Nothing is encoded afresh, so it does not
/// matter which release wrote it.
pub fn read(lines: &mut Lines) -> Result<(Puzzle, Compiled)> {
    let Comments { heading, source, meanings } = Comments::read(lines)?;
    let Some((number, layout)) = heading.filter(|_| !source.is_empty()) else {
        let error = lines.error("this is not a formula from `puzzlec encode`, with its comments");
        return Err(error.remark("the CNF comes first, then the solver's output").into());
    };
    let puzzle = Puzzle { number, layout, ..front::read(source, None)? };
    let cnf = Cnf::read(lines)?;
    let board = puzzle.board();
    let exists = |number| Lit::numbered(number, cnf.variables());
    let missing = |meaning: &Meaning| match *meaning {
        Meaning::Variable(number) if exists(number).is_none() => Some(number),
        _ => None,
    };
    if let Some(number) = meanings.values().filter_map(missing).min() {
        return Err(lines
            .error(format!("variable {number} is named, but the formula has no such variable"))
            .into());
    }
    let named = |fact| match meanings.get(&board.fact_name(fact)) {
        Some(Meaning::Fixed) => Lit::TRUE,
        Some(&Meaning::Variable(number)) => exists(number).unwrap_or(Lit::FALSE),
        None => Lit::FALSE,
    };
    let legend = Legend::from_fn(board, |fact| {
        if board.layer_of(fact.site).is_binary() && fact.symbol.index() == 0 {
            !named(Fact { symbol: Symbol::new(1), ..fact })
        } else {
            named(fact)
        }
    });
    Ok((puzzle, Compiled::closed(cnf, legend)))
}

/// What a fact is in the formula.
enum Meaning {
    /// It is settled, and true.
    Fixed,
    Variable(i64),
}

#[derive(Default)]
struct Comments {
    heading: Option<(usize, Layout)>,
    source: Vec<Line>,
    /// For each fact that may be true, by its name.
    meanings: HashMap<String, Meaning>,
}

impl Comments {
    fn read(lines: &mut Lines) -> Result<Self> {
        let mut comments = Self::default();
        let mut source_size = 0;
        while let Some(line) = lines.take()? {
            let garbled = || line.wrong("this comment is garbled");
            match line.text().split_whitespace().take(5).collect::<Vec<_>>()[..] {
                ["c", "puzzlec", VERSION] | [] => {}
                ["c", "puzzlec", version] => {
                    return Err(line
                        .error(version, format!("this puzzlec reads formulas of version {VERSION}"))
                        .into());
                }
                ["c", "blocked"] => {
                    let error = line.wrong(
                        "this formula belongs to a proof, and forbids the puzzle's solution",
                    );
                    return Err(error.remark("give it to a DRAT checker").into());
                }
                ["c", "puzzle", number, layout] => {
                    let layout =
                        LAYOUTS.iter().find(|(name, _)| *name == layout).map(|(_, layout)| *layout);
                    comments.heading = Some(number.parse().ok().zip(layout).ok_or_else(garbled)?);
                }
                ["c", "toml", ..] => {
                    let text =
                        line.text().split_once("toml").map_or("", |(_, text)| text).to_owned();
                    source_size += text.len() + 1;
                    // A puzzle written out in full can be longer than the text that it came from.
                    if source_size > 32 * limits::TEXT {
                        return Err(line
                            .wrong("the puzzle in this formula is past the limit of 32 MB")
                            .into());
                    }
                    comments.source.push(line.with_text(text));
                }
                ["c", "fixed", name] => {
                    comments.meanings.insert(name.into(), Meaning::Fixed);
                }
                // Helpers, such as `domino(A1=1,A2=2)`, are many and are no part of the answer.
                ["c", "varname", _, name] if name.starts_with("domino(") && name.contains('=') => {}
                ["c", "varname", number, name] => {
                    let number = number.parse().map_err(|_| garbled())?;
                    comments.meanings.insert(name.into(), Meaning::Variable(number));
                }
                ["c", ..] => {}
                _ => {
                    lines.put_back(line);
                    break;
                }
            }
        }
        Ok(comments)
    }
}
