//! The answer to each call. Its keys are those of the command's `--json`, and a few more.

use std::fmt::Display;

use serde::Serialize;
use serde_json::{Value, json};

use super::held::{self, Held};
use super::request::{Call, Query};
use crate::error::Result;
use crate::formats::answers::Claim;
use crate::queries::Search;
use crate::text::InputError;
use crate::{Answers, Booklet, Count, Export, Options, Picture, Puzzle, Solution, Tally, Verdict};

pub fn answer(call: Call, options: &Options) -> Result<Value> {
    Ok(match call {
        Call::Families {} => families(),
        Call::Read(reading) => held::read(&reading, options)?,
        Call::Generate(order) => json!(held::generate(order, options)?),
        Call::Decode { dimacs, model } => {
            let export = Export::read(dimacs.as_bytes(), "<formula>")?;
            let (puzzle, found) = (export.puzzle(), export.decode(model.as_bytes(), "<model>")?);
            json!({ "puzzle": Held::of(puzzle), "solution": found.map(|it| solution(puzzle, &it)) })
        }
        Call::Convert { puzzles, to } => {
            let format: crate::Format = to.parse()?;
            let (mut text, end) = format.frame(puzzles.len())?;
            for held in puzzles {
                Search::new(options).budget.spend(0)?;
                text += &format.part(&held.puzzle()?)?;
            }
            json!(text + &end)
        }
        Call::Booklet { puzzles, per_page, answers } => {
            let mut tally = Tally::new("in a booklet");
            let counted =
                |held: &Held| held.puzzle().and_then(|it| tally.add(Some(&it)).map(|()| it));
            let puzzles: Vec<Puzzle> = puzzles.iter().map(counted).collect::<Result<_>>()?;
            json!(crate::booklet(&puzzles, options, &Booklet { per_page, answers })?)
        }
        Call::About { puzzle, query } => about(&puzzle.puzzle()?, query, options)?,
    })
}

fn about(puzzle: &Puzzle, query: Query, options: &Options) -> Result<Value> {
    Ok(match query {
        Query::Describe {} => json!({
            "title": puzzle.title(), "family": puzzle.family_name(), "rules": puzzle.rules_in_words(),
            "sheet": puzzle.sheet(), "layers": puzzle.layers(),
        }),
        Query::Record {} => {
            let (verdict, grade) = crate::grade(puzzle, options)?;
            let (grade, score) = grade.map(|grade| (grade.level, grade.score)).unzip();
            merged(merged(json!({ "grade": grade, "score": score }), puzzle), verdict)
        }
        Query::Solutions { limit } => {
            let mut all = Vec::new();
            crate::enumerate(puzzle, options, above_0(limit)?, |it| {
                all.push(solution(puzzle, it))
            })?;
            all.into()
        }
        Query::Check {} => verdict(puzzle, &crate::check(puzzle, options)?),
        Query::Count { limit } => match crate::count(puzzle, options, above_0(limit)?)? {
            Count::Exact(count) | Count::AtLeast(count) => json!(count),
        },
        Query::Verify { answer, strict } => {
            let answers = Answers::new(answer.as_bytes(), "<answer>");
            let answer = if strict { answers.strict() } else { answers }.attempt_at(puzzle)?;
            json!(crate::assess(puzzle, options, &answer)?)
        }
        Query::Explain {} => with_text(&crate::explain(puzzle, options)?),
        Query::Hint { progress, all } => {
            let steps = if all { crate::hint_all } else { crate::hint };
            with_text(&steps(puzzle, options, progress.as_deref())?)
        }
        Query::Grade {} => json!(crate::grade(puzzle, options)?.1),
        Query::Draw { svg, bare, solution } => {
            let picture = match (svg, bare) {
                (true, false) => Picture::Svg,
                (true, true) => Picture::BareSvg,
                (false, false) => Picture::Text,
                (false, true) => Picture::BareText,
            };
            let solution = solution.map(|text| solution_in(&text, puzzle, options)).transpose()?;
            json!(crate::draw(puzzle, solution.as_ref(), picture)?)
        }
        Query::Progress { progress } => json!(crate::draw_progress(puzzle, &progress)?),
        Query::Dimacs { readable: true } => json!(crate::logic(puzzle, options)?.to_string()),
        Query::Dimacs { readable: false } => {
            let mut dimacs = Vec::new();
            crate::encode(puzzle, options, &mut dimacs)?;
            json!(String::from_utf8_lossy(&dimacs))
        }
        Query::Prove {} => {
            let (mut dimacs, mut drat) = (Vec::new(), Vec::new());
            let found = crate::prove(puzzle, options, &mut dimacs, &mut drat)?;
            let [dimacs, drat] = [&dimacs, &drat].map(|bytes| String::from_utf8_lossy(bytes));
            merged(verdict(puzzle, &found), json!({ "dimacs": dimacs, "drat": drat }))
        }
        Query::Stats {} => {
            let mut options = options.clone();
            let monitor = options.monitor.insert(Default::default()).clone();
            crate::check(puzzle, &options)?;
            json!(monitor.stats())
        }
    })
}

fn families() -> Value {
    let family = |listing: &crate::Listing| {
        let crate::Listing { name, title, task, group, other_names, text } = listing;
        json!({
            "name": name, "title": title, "task": task, "group": group,
            "other_names": other_names, "text": text,
        })
    };
    crate::catalogue().map(family).collect()
}

fn above_0(limit: u64) -> Result<u64> {
    if limit == 0 {
        return Err(InputError::new("`limit` is wrong: expected 1 or more").into());
    }
    Ok(limit)
}

/// The solution that an answer states, with the layers that it leaves out.
fn solution_in(answer: &str, puzzle: &Puzzle, options: &Options) -> Result<Solution> {
    let answer = Answers::new(answer.as_bytes(), "<solution>").attempt_at(puzzle)?;
    let mut found = None;
    if let Claim::Facts(facts) = answer.about(puzzle)? {
        let assumed = Vec::from_iter(facts.iter().map(|&fact| (fact, true)));
        found = Search::new(options).open(puzzle, &assumed)?.next()?;
    }
    found.ok_or_else(|| InputError::new("this is no solution of the puzzle").into())
}

fn solution(puzzle: &Puzzle, solution: &Solution) -> Value {
    merged(json!(solution), json!({ "facts": solution.facts(), "text": puzzle.answer(solution) }))
}

fn verdict(puzzle: &Puzzle, verdict: &Verdict) -> Value {
    let solutions = verdict.solutions().into_iter().map(|it| solution(puzzle, it));
    json!({ "status": verdict.status(), "solutions": Vec::from_iter(solutions) })
}

/// A result, with what the command prints for it.
fn with_text(result: &(impl Serialize + Display)) -> Value {
    merged(json!(result), json!({ "text": result.to_string() }))
}

/// The keys of two objects.
fn merged(mut object: Value, more: impl Serialize) -> Value {
    if let (Value::Object(keys), Value::Object(more)) = (&mut object, json!(more)) {
        keys.extend(more);
    }
    object
}
