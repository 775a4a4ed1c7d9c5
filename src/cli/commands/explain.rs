//! `puzzlec explain`

use anyhow::Result;
use clap::Args;
use serde_json::{Map, Value, json};

use super::check;
use crate::board::{Board, Cell, Fact};
use crate::cli::arguments::{Engine, Files, Reporting};
use crate::cli::status::Status;
use crate::cli::task::{self, Task};
use crate::puzzle::{Entry, Puzzle};
use crate::queries::{Conflict, Explanation, Slack};
use crate::text::{clip, counted, join, listing};

/// Say why each puzzle has its verdict, in terms of its clues
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec explain --puzzle 2 contest.in")]
pub struct Explain {
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    reporting: Reporting,
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        task::for_each(
            self.input.puzzles(),
            &self.engine.options()?,
            &self.reporting,
            |puzzle, search, task| {
                let board = puzzle.board();
                // Every key is there whatever the verdict.
                let mut keys =
                    json!({ "conflict": [], "rules": [], "redundant": [], "open": {}, "add": [] });
                match task.in_time(search.explain(puzzle, puzzle.format.row().offer))? {
                    None => task.verdict("timeout", "timeout"),
                    Some(Explanation::None(conflict)) => {
                        task.verdict("none", "no solution");
                        tell_conflict(&conflict, board, task);
                        keys["conflict"] = clues_json(&conflict.clues, board);
                        keys["rules"] = json!(conflict.rules);
                        keys["minimal"] = json!(conflict.is_minimal);
                    }
                    Some(Explanation::Unique(redundant)) => {
                        task.verdict("unique", "unique");
                        tell_redundant(&redundant, board, task);
                        keys["redundant"] = clues_json(&redundant, board);
                    }
                    Some(Explanation::Multiple(slack)) => {
                        task.verdict("multiple", "multiple solutions");
                        let [symbols, pieces] = open_cells(&slack, board);
                        tell_slack(&slack, [&symbols, &pieces], puzzle, task);
                        let object = |open: Open| {
                            open.into_iter()
                                .map(|(cell, options)| (cell, json!(options)))
                                .collect::<Map<_, _>>()
                        };
                        keys["open"] = object(symbols).into();
                        keys["add"] = clues_json(&slack.add, board);
                        if !pieces.is_empty() {
                            keys["open_pieces"] = object(pieces).into();
                        }
                    }
                }
                keys.as_object()
                    .into_iter()
                    .flatten()
                    .for_each(|(key, value)| task.field(key, value.clone()));
                Ok(())
            },
        )
    }
}

fn clues_json(clues: &[Entry], board: &Board) -> Value {
    let object = |clue: &Entry| match &clue.source {
        Some(line) => json!({ "clue": clue.describe(board), "line": line.number }),
        None => json!({ "clue": clue.describe(board) }),
    };
    clues.iter().map(object).collect()
}

fn words(clue: &Entry, board: &Board) -> String {
    clip(&clue.describe(board), 200)
}

/// "line 4", or "base.toml:4" if the clues come from several files.
fn whereabouts(clue: &Entry, among: &[Entry]) -> String {
    let Some(line) = &clue.source else { return String::new() };
    let ends = [among.first(), among.last()].into_iter().flatten().flat_map(|other| &other.source);
    let scattered = ends.into_iter().any(|other| other.file() != line.file());
    if scattered {
        format!("{}:{}", line.file(), line.number)
    } else {
        format!("line {}", line.number)
    }
}

fn tell_conflict(conflict: &Conflict, board: &Board, task: &mut Task) {
    let Conflict { clues, is_minimal, without, rules, disputed } = conflict;
    task.detail(match clues.len() {
        0 => "The rules are impossible even without clues.".to_owned(),
        1 => "This clue cannot hold:".to_owned(),
        count if !is_minimal => format!(
            "These {count} clues cannot hold together; whether fewer could is too hard to tell:"
        ),
        count => {
            format!("These {count} clues cannot hold together; drop any one and the rest can:")
        }
    });
    for (index, (clue, verdict)) in clues.iter().zip(without).enumerate() {
        let verdict = verdict
            .as_ref()
            .map(|verdict| format!(" (without it: {})", check::names(Some(verdict)).1));
        task.detail(format!(
            "  {}: {}{}",
            whereabouts(clue, clues),
            words(clue, board),
            verdict.unwrap_or_default()
        ));
        // Clues on one line share one quotation, after the last of them.
        let next = clues.get(index + 1).and_then(|next| next.source.as_ref());
        let source = clue.source.iter().filter(|source| !next.is_some_and(|next| source.is(next)));
        for line in source.flat_map(|source| source.text().lines()) {
            task.detail(format!("    | {}", clip(line.trim(), 100)));
        }
    }
    for (cell, demands) in disputed {
        let demand = |&(index, symbols): &(usize, _)| {
            let allowed = match board.alphabet.code(symbols) {
                code if board.alphabet.matching(&code) == Ok(symbols) => code,
                _ => board.alphabet.alternatives(symbols),
            };
            format!("{allowed} ({})", whereabouts(&clues[index], clues))
        };
        task.detail(format!(
            "{} would have to be {}.",
            board.shape.name(*cell),
            listing(demands.iter().map(demand), "and")
        ));
    }
    if !rules.is_empty() {
        let noun = if rules.len() == 1 { "rule" } else { "rules" };
        task.detail(format!("The {noun} to blame: {}.", join(rules, "; ")));
    }
}

fn tell_redundant(redundant: &[Entry], board: &Board, task: &mut Task) {
    task.detail(match redundant.len() {
        0 => "No clue can be dropped.".to_owned(),
        1 => "This clue could be dropped:".to_owned(),
        count => format!("Any one of these {count} clues could be dropped, though maybe not two:"),
    });
    for clue in redundant {
        task.detail(format!("  {}: {}", whereabouts(clue, redundant), words(clue, board)));
    }
}

/// Cells by name, and what each can be.
type Open<'a> = Vec<(String, Vec<&'a str>)>;

/// The cells whose symbols are open, and those whose pieces are.
fn open_cells<'a>(slack: &Slack, board: &'a Board) -> [Open<'a>; 2] {
    let mut open: [Vec<(Cell, &str)>; 2] = Default::default();
    for &Fact { site, symbol } in &slack.open {
        open[usize::from(!board.is_cell(site))]
            .push((board.cell_of(site), board.alphabet_of(site).name(symbol)));
    }
    let entry = |options: &[(Cell, &'a str)]| {
        (board.shape.name(options[0].0), options.iter().map(|option| option.1).collect())
    };
    open.map(|open| open.chunk_by(|a, b| a.0 == b.0).map(entry).collect())
}

fn tell_slack(slack: &Slack, open: [&Open; 2], puzzle: &Puzzle, task: &mut Task) {
    let kinds = ["Still open", "Still open, as the left, right, upper or lower half of a domino"];
    for (cells, kind) in open.into_iter().zip(kinds).filter(|(cells, _)| !cells.is_empty()) {
        task.detail(format!("{kind}: {}", counted(cells.len(), "cell")));
        cells
            .iter()
            .for_each(|(cell, options)| task.detail(format!("  {cell}: {}", options.join(" "))));
    }
    task.detail(format!("It is unique with {}:", counted(slack.add.len(), "more clue")));
    slack.add.iter().for_each(|clue| task.detail(format!("  {}", words(clue, puzzle.board()))));
    let (how, text) = crate::formats::amendment(puzzle, &slack.add);
    task.detail(format!("To do so, {how}:"));
    text.lines().for_each(|line| task.detail(format!("  {line}")));
}
