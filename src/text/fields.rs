//! Rows as a spreadsheet saves them, in which an empty field keeps its place.

use std::ops::Range;

/// What may stand between fields. Of those that a row has, the first does.
pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The fields of a row, without their quotes. A delimiter between quotes is part of its field.
pub fn fields(row: &str, delimiter: char) -> Vec<&str> {
    let has_pairs = row.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let ends_field = |sign: char| {
        is_quoted ^= has_pairs && sign == '"';
        sign == delimiter && !is_quoted
    };
    row.split(ends_field).map(|field| field.trim().trim_matches('"')).collect()
}

/// The rows and the columns that lie inside the empty margins of a table, if no field there is empty.
pub fn filled_part(table: &[Vec<&str>]) -> Option<(Range<usize>, Range<usize>)> {
    let is_filled = |field: &&str| !field.is_empty();
    let has_any = |row: &Vec<&str>| row.iter().any(is_filled);
    let rows = table.iter().position(has_any)?..table.iter().rposition(has_any)? + 1;
    let left = table.iter().filter_map(|row| row.iter().position(is_filled)).min()?;
    let right = table.iter().filter_map(|row| row.iter().rposition(is_filled)).max()?;
    let is_full =
        |row: &Vec<&str>| row.get(left..=right).is_some_and(|part| part.iter().all(is_filled));
    table[rows.clone()].iter().all(is_full).then_some((rows, left..right + 1))
}
