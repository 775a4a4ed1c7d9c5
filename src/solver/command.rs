//! An external solver's command, split into words as a shell would, though no shell runs it.

use std::path::Path;

use crate::error::{Error, Result};

/// Solvers that print no model unless they are given a file for it.
const NEED_MODEL_FILE: [&str; 2] = ["minisat", "glucose"];

/// The program and its arguments, one of which has `{cnf}`.
pub fn words(command: &str) -> Result<Vec<String>> {
    let words =
        if Path::new(command).is_file() { Some(vec![command.into()]) } else { split(command) };
    let broken = || Error::Solver("the solver's command is empty or has an unclosed quote".into());
    let mut words = words.filter(|words| !words.is_empty()).ok_or_else(broken)?;
    if !command.contains("{cnf}") {
        words.push("{cnf}".into());
        let program = words[0].rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        if NEED_MODEL_FILE.contains(&program.trim_end_matches(".exe"))
            && !command.contains("{model}")
        {
            words.push("{model}".into());
        }
    }
    Ok(words)
}

/// A backslash that has nothing to escape is part of a Windows path, and on Windows every one is.
fn split(command: &str) -> Option<Vec<String>> {
    // No argument can hold this character, so it can stand in for one that the splitter is not to see.
    const HIDDEN: char = '\0';
    let mut masked = String::new();
    let mut characters = command.chars().peekable();
    while let Some(c) = characters.next() {
        let is_special = |next: &char| {
            next.is_ascii_punctuation() && !matches!(next, '.' | '_' | '-') || next.is_whitespace()
        };
        if c != '\\' {
            masked.push(c);
        } else if let Some(escaped) = characters.next_if(|next| !cfg!(windows) && is_special(next))
        {
            masked.extend([c, escaped]);
        } else {
            masked.push(HIDDEN);
        }
    }
    Some(shlex::split(&masked)?.iter().map(|word| word.replace(HIDDEN, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::words;

    #[test]
    fn a_windows_path_keeps_its_backslashes_and_names_its_solver() {
        assert_eq!(
            words(r"C:\sat\MiniSat.exe -no-pre").unwrap(),
            [r"C:\sat\MiniSat.exe", "-no-pre", "{cnf}", "{model}"]
        );
        assert_eq!(
            words(r#""C:\My Tools\kissat.exe" {cnf}"#).unwrap(),
            [r"C:\My Tools\kissat.exe", "{cnf}"]
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_backslash_still_escapes_a_space_or_a_quote() {
        assert_eq!(words(r#"my\ solver \"a"#).unwrap(), ["my solver", "\"a", "{cnf}"]);
    }
}
