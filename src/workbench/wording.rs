//! The library's messages as the page has them. Their advice is for the command line, and names flags
//! and commands that the page lacks.

use crate::{Error, InputError};
use serde_json::{Value, json};

/// What the page can ask of its user, so that a text can be read after all.
#[derive(Clone, Copy)]
enum Remedy {
    None,
    /// Which of Simon Tatham's games an ID is for.
    Game,
    /// Which family a grid is of.
    Family,
}

/// Words of the library, and those of the page. Where one has another in it, it comes first.
const ADVICE: [(&str, &str, Remedy); 16] = [
    ("pass --format with its name, such as solo, keen or loopy", "choose the game", Remedy::Game),
    (
        "for another kind of puzzle, pass --family, or type it as a puzzle file; `puzzlec families` lists the kinds",
        "for a grid of another kind, choose that kind under “Read it as”",
        Remedy::Family,
    ),
    ("pass --format to hear what one format expects", "nor is this a link", Remedy::None),
    (
        "to read digits as givens, pass --family sudominoku",
        "to have digits as givens, place them in Set",
        Remedy::None,
    ),
    (
        "for other regions, pass --family with a file that draws them",
        "for other regions, start from a blank board in Set, and draw their walls",
        Remedy::None,
    ),
    (
        ", or pass --family with a file that sets `symbols`",
        ", or type a puzzle file that sets `symbols`",
        Remedy::None,
    ),
    (
        "read the puzzle's own file, or pass that to --family",
        "open the puzzle's own file",
        Remedy::None,
    ),
    ("--family reads a grid as givens", "this grid is read as givens", Remedy::None),
    ("`puzzlec families` lists them all", "the gallery has them all", Remedy::None),
    ("; `puzzlec explain` says why", "", Remedy::None),
    ("; a higher --clues takes less", "; a smaller board takes less", Remedy::None),
    (
        "give `box`, or a square size that is not prime",
        "choose a square size that is not prime, or type `box = [rows, columns]` in the text",
        Remedy::None,
    ),
    ("and pass that link", "and paste that link", Remedy::None),
    ("export its URL, and pass that", "export its URL, and paste that", Remedy::None),
    ("or pass its puzz.link address", "or paste its puzz.link address", Remedy::None),
    ("there is no puzzle in this file", "there is no puzzle in this text", Remedy::None),
];

fn reworded(message: &str) -> String {
    ADVICE.iter().fold(message.to_owned(), |text, (theirs, ours, _)| text.replace(theirs, ours))
}

/// What the page could ask about a text that has this mistake or warning.
pub fn remedy(mistake: &InputError) -> Option<&'static str> {
    let report = mistake.to_string();
    ADVICE.iter().filter(|advice| report.contains(advice.0)).find_map(|advice| match advice.2 {
        Remedy::None => None,
        Remedy::Game => Some("game"),
        Remedy::Family => Some("family"),
    })
}

pub fn failure(error: &anyhow::Error) -> Value {
    match error.downcast_ref() {
        Some(Error::Input(mistake)) => json!({
            "error": reworded(mistake.message()),
            "line": mistake.line(),
            "report": reworded(&mistake.to_string()),
            "asks": remedy(mistake),
        }),
        Some(Error::Timeout | Error::Cancelled) => {
            json!({ "error": "it takes more than a minute" })
        }
        _ => json!({ "error": reworded(&format!("{error:#}")) }),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    /// Messages of options that the page never sets, and of a format that it never reads.
    const OUT_OF_REACH: [&str; 4] =
        ["--strict is for", "allows --clues", "`puzzlec verify` says", "from `puzzlec encode`"];

    /// The library's source, without its comments.
    fn add_lines(folder: &Path, lines: &mut Vec<String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                if !["bin", "workbench"].iter().any(|own| path.ends_with(own)) {
                    add_lines(&path, lines);
                }
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let source = fs::read_to_string(path).unwrap();
                let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
                lines.extend(code.map(String::from));
            }
        }
    }

    #[test]
    fn no_message_that_reaches_the_page_names_a_flag_or_a_command() {
        let mut lines = Vec::new();
        add_lines(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut lines);
        for (theirs, ..) in ADVICE {
            assert!(lines.iter().any(|line| line.contains(theirs)), "nothing says {theirs:?}");
        }
        lines.retain(|line| !OUT_OF_REACH.iter().any(|words| line.contains(words)));
        for line in lines.iter().map(|line| reworded(line)) {
            let mut after_dashes = line.split(" --").skip(1).chain(line.split("\"--").skip(1));
            let has_flag = after_dashes.any(|rest| rest.starts_with(char::is_alphabetic));
            assert!(!has_flag && !line.contains("`puzzlec "), "{line}");
        }
    }
}
