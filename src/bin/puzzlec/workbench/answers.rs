//! What the page may ask. Text is read by [`Reader::new`], which opens no file.

use anyhow::{Context, Result, bail};
use puzzlec::{Edit, Encoding, Error, Format, Options, Picture, Puzzle, Reader, Recipe, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::commands::generate::LEVELS;

/// The puzzles that one text may have, and the clauses that one reply shows.
const PUZZLES: usize = 2000;
const CLAUSES: usize = 400;

/// Each kind of question uses some of these.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Question {
    text: String,
    /// Counting from 0.
    index: usize,
    /// A player's facts.
    progress: String,
    edits: Vec<Edit>,
    family: String,
    size: Option<(usize, usize)>,
    /// A format, a level, a rule or a cell.
    choice: String,
    seed: u64,
    simplified: bool,
}

type Answer = fn(&Question, &Options) -> Result<Value>;

/// How a question is answered, and whether that may take long.
pub fn find(name: &str) -> Option<(Answer, bool)> {
    Some(match name {
        "gallery" => (|_, _| Ok(super::gallery::gallery()?), false),
        "view" => (view, false),
        "edit" => (edit, false),
        "blank" => (blank, false),
        "check" => (check, true),
        "explain" => (explain, true),
        "grade" => (
            |asked, options| Ok(json!({ "grade": puzzlec::grade(&asked.puzzle()?, options)?.1 })),
            true,
        ),
        "hint" => (
            |asked, options| {
                Ok(json!(puzzlec::hint(&asked.puzzle()?, options, Some(&asked.progress))?))
            },
            true,
        ),
        "generate" => (generate, true),
        "study" => (study, true),
        "export" => (export, true),
        _ => return None,
    })
}

pub fn failure(error: &anyhow::Error) -> Value {
    match error.downcast_ref() {
        Some(Error::Input(mistake)) => {
            json!({ "error": mistake.message(), "line": mistake.line(), "report": mistake.to_string() })
        }
        _ => json!({ "error": format!("{error:#}") }),
    }
}

impl Question {
    fn puzzles(&self) -> Result<Vec<Puzzle>> {
        let puzzles = Reader::new(self.text.as_bytes(), "text").take(PUZZLES + 1);
        let puzzles: Vec<Puzzle> = puzzles.collect::<Result<_, _>>()?;
        if puzzles.len() > PUZZLES {
            bail!("this is past the limit of {PUZZLES} puzzles on the page");
        }
        Ok(puzzles)
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let mut puzzles = self.puzzles()?;
        Ok(puzzles.swap_remove(self.index.min(puzzles.len() - 1)))
    }
}

fn view(asked: &Question, _: &Options) -> Result<Value> {
    let puzzles = asked.puzzles()?;
    let index = asked.index.min(puzzles.len() - 1);
    let puzzle = &puzzles[index];
    // The text may have changed under a player's grid.
    let svg = puzzlec::draw_progress(puzzle, &asked.progress);
    let fits = svg.is_ok();
    let svg = svg.or_else(|_| puzzlec::draw(puzzle, None, Picture::BareSvg))?;
    let warnings = puzzle.warnings().iter().map(|warning| warning.message().to_owned());
    let notes: Vec<String> =
        warnings.chain(puzzle.prose().map(|prose| format!("not enforced: {prose}"))).collect();
    let (count, title, outline) = (puzzles.len(), puzzle.title(), puzzle.outline());
    Ok(
        json!({ "count": count, "index": index, "title": title, "svg": svg, "fits": fits, "outline": outline, "notes": notes }),
    )
}

/// The text stays in its format if that can hold the change, and keeps the comments at its top.
fn edit(asked: &Question, _: &Options) -> Result<Value> {
    let mut puzzles = asked.puzzles()?;
    let index = asked.index.min(puzzles.len() - 1);
    let format = puzzles[index].format();
    for edit in &asked.edits {
        puzzles[index] = puzzlec::edit(&puzzles[index], edit)?;
    }
    let comments: String =
        asked.text.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect();
    Ok(match puzzlec::convert(&puzzles, format) {
        Ok(text) if puzzlec::read(&text).is_ok() => {
            json!({ "text": comments + &text, "index": index })
        }
        _ => {
            let text = comments + &puzzlec::convert(&puzzles[index..=index], Format::Toml)?;
            json!({ "text": text, "index": 0, "is_apart": puzzles.len() > 1 })
        }
    })
}

/// A family that needs regions starts with one.
fn blank(asked: &Question, _: &Options) -> Result<Value> {
    let sample = puzzlec::family(&asked.family)?.outline();
    let (rows, columns) = asked.size.unwrap_or((sample.rows, sample.columns));
    let mut text = format!("extends = {}\nsize = [{rows}, {columns}]\n", json!(asked.family));
    let has_room = rows.saturating_mul(columns) <= 10_000;
    if sample.has_regions && sample.lines != Some("borders") && has_room {
        text += &format!(
            "regions = \"\"\"\n{}\"\"\"\n",
            format!("{}\n", vec!["1"; columns].join(" ")).repeat(rows)
        );
    }
    puzzlec::read(&text)?;
    Ok(json!({ "text": text, "index": 0 }))
}

fn check(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.puzzle()?;
    let verdict = puzzlec::check(&puzzle, options)?;
    let svg = match &verdict {
        Verdict::Unique(solution) => {
            Some(puzzlec::draw(&puzzle, Some(solution), Picture::BareSvg)?)
        }
        _ => None,
    };
    Ok(json!({ "status": json!(verdict)["status"], "svg": svg }))
}

/// With several solutions, it also draws what they all have.
fn explain(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.puzzle()?;
    let explanation = puzzlec::explain(&puzzle, options)?;
    let mut reply = json!(explanation);
    if let Verdict::Multiple(solution, _) = &explanation.verdict {
        let (outline, grid) = (puzzle.outline(), solution.grid().concat());
        let is_open = |name: &str| reply["open"].get(name).is_some();
        let cells =
            (0..).zip(grid).map(|(cell, symbol)| (cell_name(cell, outline.columns), symbol));
        let cells = cells.filter(|(cell, _)| {
            outline.symbols.len() > 1 && !is_open(cell) && !outline.fixed.contains(cell)
        });
        let mut facts: Vec<String> =
            cells.map(|(cell, symbol)| format!("{cell}={symbol}")).collect();
        let lines = solution.lines();
        for (ends, _) in outline
            .edges
            .iter()
            .filter(|(ends, _)| reply["open_lines"].get(ends.join("-")).is_none())
        {
            facts.push(format!(
                "line({})={}",
                ends.join(","),
                lines.iter().filter(|&line| line == ends).count()
            ));
        }
        reply["svg"] = json!(puzzlec::draw_progress(&puzzle, &facts.join(" "))?);
    }
    Ok(reply)
}

fn cell_name(cell: usize, columns: usize) -> String {
    let numbers = std::iter::successors(Some(cell / columns), |row| (row / 26).checked_sub(1));
    let letters: Vec<char> = numbers.map(|number| char::from(b'A' + (number % 26) as u8)).collect();
    format!("{}{}", letters.iter().rev().collect::<String>(), cell % columns + 1)
}

/// A new puzzle of a family or, if none is named, the text's own with further clues.
fn generate(asked: &Question, options: &Options) -> Result<Value> {
    let base =
        if asked.family.is_empty() { asked.puzzle()? } else { puzzlec::family(&asked.family)? };
    let mut recipe = Recipe::default();
    (recipe.seed, recipe.size) = (asked.seed, asked.size);
    recipe.difficulty = LEVELS.iter().find(|level| level.0 == asked.choice).map(|level| level.1);
    // A contest's puzzle gets the contest's kind of clue, even while it is a puzzle file.
    let outline = base.outline();
    if outline.has_dominoes && outline.rows == 9 && outline.columns == 9 {
        recipe.format = Some(Format::Sudominoku);
    } else if !outline.attributes.is_empty() && Format::ChocolateFix.part(&base).is_ok() {
        recipe.format = Some(Format::ChocolateFix);
    }
    let puzzle = [puzzlec::generate(&base, options, &recipe)?];
    let text = puzzlec::convert(&puzzle, recipe.format.unwrap_or(base.format()));
    Ok(json!({ "text": text.or_else(|_| puzzlec::convert(&puzzle, Format::Toml))?, "index": 0 }))
}

/// The size of each rule in both encodings, and the clauses of one rule or about one cell.
fn study(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.puzzle()?;
    let (mut rules, mut clauses, mut total) = (serde_json::Map::new(), Vec::new(), 0);
    let is_cell = asked.choice.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
    let mentions = |clause: &String| {
        clause.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == asked.choice)
    };
    for (column, encoding) in [Encoding::Plain, Encoding::Simplified].into_iter().enumerate() {
        let mut options = options.clone();
        options.encoding = Some(encoding);
        for (name, own) in puzzlec::logic(&puzzle, &options)?.rules() {
            let size = &mut rules.entry(name).or_insert(json!([0, 0]))[column];
            *size = json!(size.as_u64().unwrap_or(0) + own.len() as u64);
            if asked.simplified != (column == 1)
                || asked.choice.is_empty()
                || !is_cell && name != asked.choice
            {
                continue;
            }
            for clause in own.filter(|clause| !is_cell || mentions(clause)) {
                total += 1;
                clauses.extend((total <= CLAUSES).then(|| json!([name, clause])));
            }
        }
    }
    Ok(json!({ "rules": Vec::from_iter(rules), "clauses": clauses, "total": total }))
}

fn export(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = [asked.puzzle()?];
    let text = match asked.choice.as_str() {
        "svg" => puzzlec::draw(&puzzle[0], None, Picture::Svg)?,
        "cnf" => {
            let mut dimacs = Vec::new();
            puzzlec::encode(&puzzle[0], options, &mut dimacs)?;
            String::from_utf8(dimacs)?
        }
        "link" if puzzle[0].outline().symbols[0].0 == "1" => {
            puzzlec::convert(&puzzle, Format::PuzzLink)
                .or_else(|_| puzzlec::convert(&puzzle, Format::SudokuPad))?
        }
        "link" => puzzlec::convert(&puzzle, Format::PuzzLink)?,
        other => {
            puzzlec::convert(&puzzle, other.parse().context("there is no such kind of file")?)?
        }
    };
    Ok(json!({ "text": text }))
}
