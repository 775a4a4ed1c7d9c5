//! Puzzles as one page of HTML that prints as a booklet: rules first, and answers at the back.

use std::fmt::Write;

use super::svg;
use crate::board::Solution;
use crate::hints::Grade;
use crate::puzzle::Puzzle;
use crate::text::{listing, printable, sentence};

const STYLE: &str = include_str!("booklet.css");
const ANSWERS_PER_PAGE: usize = 12;

/// A puzzle, and what is known of it.
pub struct Page<'a> {
    pub puzzle: &'a Puzzle,
    /// Its grade or, if it is not unique, its verdict.
    pub grade: Result<Grade, String>,
    pub solution: Option<Solution>,
}

fn escaped(text: &str) -> String {
    let text: String = printable(text).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn list(sentences: &[String]) -> String {
    let item =
        |words: &String| format!("<li>{}</li>", escaped(&sentence(words.trim_end_matches('.'))));
    if sentences.is_empty() {
        String::new()
    } else {
        format!("<ul>{}</ul>", sentences.iter().map(item).collect::<String>())
    }
}

/// Sheets that have so many figures each.
fn sheets(heading: &str, figures: &[String], per_page: usize) -> String {
    let columns = per_page.isqrt();
    let grid = format!(
        "grid-template: repeat({}, minmax(0, 1fr)) / repeat({columns}, minmax(0, 1fr))",
        per_page.div_ceil(columns)
    );
    let sheet = |figures: &[String]| {
        format!(
            "<section class=\"sheet\">{heading}<div style=\"{grid}\">\n{}</div></section>\n",
            figures.concat()
        )
    };
    figures.chunks(per_page).map(sheet).collect()
}

/// "1 to 4, 7 and 9".
fn numbers(numbers: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    };
    listing(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(run), "and")
}

/// The puzzles that share their rules.
struct Family {
    name: String,
    task: Option<String>,
    own_rules: Vec<String>,
    sentences: Vec<String>,
    numbers: Vec<usize>,
}

pub fn booklet(pages: &[Page], per_page: usize, has_answers: bool) -> String {
    let (mut families, mut puzzles, mut answers) = (Vec::<Family>::new(), Vec::new(), Vec::new());
    for (number, Page { puzzle, grade, solution }) in (1..).zip(pages) {
        let (board, family) = (puzzle.board(), &puzzle.family);
        let (picture, rules, mut clues) = svg::for_booklet(puzzle);
        clues.extend(family.prose.iter().flat_map(|prose| prose.lines().map(String::from)));
        let title = escaped(puzzle.title().unwrap_or_default());
        let grade = grade.as_ref().map_or_else(String::clone, |grade| grade.level.to_string());
        let caption = format!("<figcaption><b>{number}</b> {title} <i>{grade}</i></figcaption>");
        puzzles.push(format!("<figure>{caption}{picture}{}</figure>\n", list(&clues)));
        if has_answers && let Some(solution) = &solution {
            let picture = svg::answer(puzzle, solution);
            answers.push(format!(
                "<figure><figcaption><b>{number}</b></figcaption>{picture}</figure>\n"
            ));
        }

        let shipped =
            family.template.files.shipped.first().and_then(|file| file.get("title")?.label().ok());
        let name = shipped.or(family.title.clone()).unwrap_or_default();
        let mut own_rules: Vec<String> =
            family.rules.iter().map(|entry| entry.describe(board)).collect();
        own_rules.push(board.alphabet.alternatives(board.alphabet.all()));
        own_rules.extend(board.further_layers().map(|layer| layer.name.to_string()));
        let known = families
            .iter()
            .position(|known| (&known.name, &known.own_rules) == (&name, &own_rules));
        let place = known.unwrap_or_else(|| {
            let (task, sentences, numbers) = (family.task.clone(), Vec::new(), Vec::new());
            families.push(Family { name, task, own_rules, sentences, numbers });
            families.len() - 1
        });
        let Family { sentences, numbers, .. } = &mut families[place];
        numbers.push(number);
        for rule in rules {
            if !sentences.contains(&rule) {
                sentences.push(rule);
            }
        }
    }

    let mut html = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Puzzles</title>\n\
         <style>\n{STYLE}</style>\n<section class=\"rules\"><h1>Puzzles</h1>\n"
    );
    for Family { name, task, sentences, numbers: own, .. } in &families {
        let (name, noun) = (escaped(name), if own.len() == 1 { "puzzle" } else { "puzzles" });
        let task = task.as_ref().map_or(String::new(), |task| format!("<p>{}</p>", escaped(task)));
        // Writing to a string cannot fail.
        let _ = writeln!(
            html,
            "<article><h2>{name} <i>{noun} {}</i></h2>{task}{}</article>",
            numbers(own),
            list(sentences)
        );
    }
    html + "</section>\n"
        + &sheets("", &puzzles, per_page)
        + &sheets("<h2>Answers</h2>", &answers, ANSWERS_PER_PAGE)
        + "</html>\n"
}
