//! Finding the formulas in the text of a puzzle file, and the tokens in those.

use std::ops::Range;

/// Where the formulas of the rules, the defines, the layers and the clues are, without their quotes.
pub fn formulas(file: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for (at, sign) in file.match_indices(" = \"") {
        let before = &file[..at];
        let table = before.rsplit_once("\n[").map_or("", |(_, table)| table);
        let is_formula = ["rules]", "implied]", "define]"].iter().any(|it| table.starts_with(it))
            || ["holds", "values"].iter().any(|key| before.ends_with(key));
        let is_comment = before.rsplit('\n').next().unwrap().starts_with('#');
        if is_formula && !is_comment {
            let opening = at + sign.len() - 1;
            let quotes = if file[opening..].starts_with("\"\"\"") { "\"\"\"" } else { "\"" };
            let start = opening + quotes.len();
            found.push(start..start + file[start..].find(quotes).unwrap());
        }
    }
    found
}

/// Names, numbers, operators and brackets.
pub fn tokens(formula: &str) -> Vec<&str> {
    let is_in_name = |sign: char| sign.is_alphanumeric() || "_'".contains(sign);
    let is_in_operator = |sign: char| "=!<>./".contains(sign);
    let (mut found, mut rest) = (Vec::new(), formula.trim_start());
    while let Some(first) = rest.chars().next() {
        let after = if is_in_name(first) {
            rest.trim_start_matches(is_in_name)
        } else if is_in_operator(first) {
            rest.trim_start_matches(is_in_operator)
        } else {
            &rest[first.len_utf8()..]
        };
        found.push(&rest[..rest.len() - after.len()]);
        rest = after.trim_start();
    }
    found
}
