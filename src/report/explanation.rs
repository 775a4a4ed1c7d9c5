//! What `explain` found, in the puzzle's own words.

use std::fmt;

use serde::{Serialize, Serializer};

use super::json::Object;
use crate::board::{Board, Fact, On, Scope, Symbols};
use crate::formats::amendment;
use crate::puzzle::{Entry, Format, Puzzle};
use crate::queries::{Ambiguity, Conflict, Findings, Spare, Verdict};
use crate::text::{clip, counted, join, listing, sentence};

/// Why a puzzle has its verdict. It displays as the lines that `puzzlec explain` prints under the
/// verdict. See [`explain`](crate::explain).
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// What is explained.
    #[serde(rename = "status", serialize_with = "status")]
    pub verdict: Verdict,
    /// With no solution: clues that cannot hold together, though they can without any one.
    pub conflict: Vec<Clue>,
    /// The family's rules that those break, if a few suffice.
    pub rules: Vec<String>,
    /// With one solution: the clues that could each be erased alone, and leave one solution.
    pub redundant: Vec<Clue>,
    /// With several: each cell whose symbol is open, and what it can be.
    #[serde(serialize_with = "map")]
    pub open: Vec<(String, Vec<String>)>,
    /// Clues that together would leave one solution.
    pub add: Vec<Clue>,
    /// With no solution: whether it was proved that no clue of the conflict is spare.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minimal: Option<bool>,
    /// Each cell whose part in a tiling is open, and which of `L R U D .` it can be.
    #[serde(serialize_with = "map", skip_serializing_if = "Vec::is_empty")]
    pub open_pieces: Vec<(String, Vec<String>)>,
    /// Each edge, such as `A1-A2`, whose number of lines is open, and what that can be.
    #[serde(serialize_with = "map", skip_serializing_if = "Vec::is_empty")]
    pub open_lines: Vec<(String, Vec<String>)>,
    /// The same for each layer beyond the first cells and the first lines, by its name.
    #[serde(serialize_with = "maps", skip_serializing_if = "Vec::is_empty")]
    pub open_layers: Vec<(String, Open)>,
    #[serde(skip)]
    lines: Vec<String>,
}

/// Places, and what each can hold.
type Open = Vec<(String, Vec<String>)>;

/// A clue of an [`Explanation`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clue {
    /// The clue in words, such as `given 4 at B6`.
    #[serde(rename = "clue")]
    pub words: String,
    /// Where it was written. A suggestion has no line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

fn status<S: Serializer>(verdict: &Verdict, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(verdict.status())
}

fn map<S: Serializer>(pairs: &[(String, Vec<String>)], serializer: S) -> Result<S::Ok, S::Error> {
    Object(pairs).serialize(serializer)
}

fn maps<S: Serializer>(layers: &[(String, Open)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(layers.iter().map(|(name, open)| (name, Object(open))))
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

impl Explanation {
    pub(crate) fn new(puzzle: &Puzzle, verdict: Verdict, findings: &Findings) -> Self {
        let (conflict, rules, redundant, open, add, minimal, open_pieces, open_lines, lines) =
            Default::default();
        let mut explanation = Self {
            verdict,
            conflict,
            rules,
            redundant,
            open,
            add,
            minimal,
            open_pieces,
            open_lines,
            open_layers: Vec::new(),
            lines,
        };
        match findings {
            Findings::Conflict(conflict) => explanation.tell_conflict(conflict, puzzle),
            Findings::Redundant(redundant) => explanation.tell_redundant(redundant, puzzle),
            Findings::Ambiguous(ambiguity) => explanation.tell_ambiguity(ambiguity, puzzle),
        }
        explanation
    }

    fn tell_conflict(&mut self, conflict: &Conflict, puzzle: &Puzzle) {
        let Conflict { clues, is_minimal, without, rules, disputed, reason, .. } = conflict;
        let board = puzzle.board();
        let do_places_matter = puzzle.family.uses.marks && !board.marks().is_empty();
        (self.conflict, self.rules, self.minimal) =
            (listed(clues, board), rules.clone(), Some(*is_minimal));
        self.lines.push(match clues.len() {
            0 if do_places_matter => {
                "The rules cannot hold with the marks where they are, whatever those say."
                    .to_owned()
            }
            0 => "The rules are impossible even without clues.".to_owned(),
            1 => "This clue cannot hold:".to_owned(),
            count if !is_minimal => format!(
                "These {count} clues cannot hold together; whether fewer could is too hard to tell:"
            ),
            count if do_places_matter => {
                format!(
                    "These {count} clues cannot hold together, with the other marks where they are:"
                )
            }
            count => {
                format!("These {count} clues cannot hold together; drop any one and the rest can:")
            }
        });
        for (index, (clue, verdict)) in clues.iter().zip(without).enumerate() {
            let verdict = verdict
                .as_ref()
                .map_or(String::new(), |verdict| format!(" (without it: {verdict})"));
            self.lines.push(format!(
                "  {}: {}{verdict}",
                whereabouts(clue, clues, puzzle),
                words(clue, board)
            ));
            // Clues on one line share one quotation, after the last of them.
            let next = clues.get(index + 1).and_then(|next| next.source.as_ref());
            if let Some(source) =
                clue.source.as_ref().filter(|source| !next.is_some_and(|next| source.is(next)))
            {
                self.lines.extend(
                    source.text().lines().map(|line| format!("    | {}", clip(line.trim(), 100))),
                );
            }
        }
        for (cell, demands) in disputed {
            let demand = |&(index, symbols): &(usize, Symbols)| {
                let allowed = match board.alphabet.code(symbols) {
                    code if board.alphabet.matching(&code) == Ok(symbols) => code,
                    _ => board.alphabet.alternatives(symbols),
                };
                format!("{allowed} ({})", whereabouts(&clues[index], clues, puzzle))
            };
            let demands = listing(demands.iter().map(demand), "and");
            self.lines.push(format!("{} would have to be {demands}.", board.shape.name(*cell)));
        }
        if !rules.is_empty() {
            let noun = if rules.len() == 1 { "rule" } else { "rules" };
            self.lines.push(format!("The {noun} to blame: {}.", join(rules, "; ")));
        }
        self.lines.extend(reason.as_deref().map(sentence));
    }

    fn tell_redundant(&mut self, spares: &[Spare], puzzle: &Puzzle) {
        let board = puzzle.board();
        let redundant = &spares.iter().map(|spare| spare.clue.clone()).collect::<Vec<_>>();
        self.redundant = listed(redundant, board);
        self.lines.push(match redundant.len() {
            0 => "No clue can be dropped.".to_owned(),
            1 => "This clue could be dropped:".to_owned(),
            count => {
                format!("Any one of these {count} clues could be dropped, though maybe not two:")
            }
        });
        for Spare { clue, changes_solution } in spares {
            let (place, words) = (whereabouts(clue, redundant, puzzle), words(clue, board));
            let remark = if *changes_solution { " (the solution is then another)" } else { "" };
            self.lines.push(format!("  {place}: {words}{remark}"));
        }
    }

    fn tell_ambiguity(&mut self, ambiguity: &Ambiguity, puzzle: &Puzzle) {
        let board = puzzle.board();
        for layer in board.layers_in(Scope::Visible) {
            let name = |fact: &Fact| layer.alphabet.name(fact.symbol).to_owned();
            let sites = ambiguity.open.chunk_by(|a, b| a.site == b.site);
            let open: Open = sites
                .filter(|facts| layer.range.contains(&facts[0].site.index()))
                .map(|facts| (board.name(facts[0].site), facts.iter().map(name).collect()))
                .collect();
            if open.is_empty() {
                continue;
            }
            let (remark, noun) = match layer.on {
                On::Pieces => (", as the left, right, upper or lower half of a domino", "cell"),
                On::Lines(_) => (", with how many lines each can have", "edge"),
                _ => ("", "cell"),
            };
            let is_named = board.has_further_layers() && layer.on != On::Pieces;
            let within = if is_named { format!(" in {}", layer.name) } else { String::new() };
            self.lines.push(format!("Still open{within}{remark}: {}", counted(open.len(), noun)));
            let line = |(place, options): &(String, Vec<String>)| {
                format!("  {place}: {}", options.join(" "))
            };
            self.lines.extend(open.iter().map(line));
            match layer.on {
                _ if board.further_layers().any(|further| std::ptr::eq(further, layer)) => {
                    self.open_layers.push((layer.name.to_string(), open))
                }
                On::Pieces => self.open_pieces = open,
                On::Lines(_) => self.open_lines = open,
                _ => self.open = open,
            }
        }
        self.add = listed(&ambiguity.add, board);
        self.lines
            .push(format!("It is unique with {}:", counted(ambiguity.add.len(), "more clue")));
        self.lines.extend(ambiguity.add.iter().map(|clue| format!("  {}", words(clue, board))));
        let (how, text) = amendment(puzzle, &ambiguity.add);
        self.lines.push(format!("To do so, {how}:"));
        self.lines.extend(text.lines().map(|line| format!("  {line}")));
    }
}

fn listed(clues: &[Entry], board: &Board) -> Vec<Clue> {
    let line = |clue: &Entry| clue.source.as_ref().map(|line| line.number);
    clues.iter().map(|clue| Clue { words: clue.describe(board), line: line(clue) }).collect()
}

fn words(clue: &Entry, board: &Board) -> String {
    clip(&clue.describe(board), 200)
}

/// "line 4", or "base.toml:4" if the clues do not all come from the puzzle's own file.
fn whereabouts(clue: &Entry, among: &[Entry], puzzle: &Puzzle) -> String {
    let Some(line) = &clue.source else { return String::new() };
    let own = puzzle.family.template.files.own.first().map(|file| file.span.line());
    let ends = [among.first(), among.last()].into_iter().flatten().flat_map(|other| &other.source);
    let is_extended = !puzzle.extended_files().is_empty() && puzzle.format == Format::Toml;
    if ends.chain(own.filter(|_| is_extended)).any(|other| other.file() != line.file()) {
        format!("{}:{}", line.file(), line.number)
    } else {
        format!("line {}", line.number)
    }
}
