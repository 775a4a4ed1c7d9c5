//! What one line of Sudoku text is: a whole puzzle, a row of a grid, or neither.

pub const SIDES: [usize; 5] = [4, 6, 9, 16, 25];

/// Cells are slices of the line, so that a message can point at one.
pub enum Scan<'a> {
    Blank,
    /// A comment, or a line drawn between rows.
    Ruling,
    Title,
    /// It may have too many or too few cells, or a wrong one.
    Row(Vec<&'a str>),
    /// A spreadsheet's row with nothing in it: a row of blanks, or a gap.
    EmptyFields(Vec<&'a str>),
    /// A puzzle, or nearly one.
    Whole(Vec<&'a str>),
    /// The second of two puzzles on one line.
    Second(&'a str),
}

pub fn side_of(cells: usize) -> Option<usize> {
    SIDES.into_iter().find(|side| side * side == cells)
}

pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "." | "0" | "00" | "_" | "*" | "x" | "X")
}

/// The number in a cell: decimal, or `A` for 10 and so on.
pub fn value(cell: &str) -> Option<usize> {
    usize::from_str_radix(cell, if cell.len() == 1 { 36 } else { 10 }).ok()
}

/// Whether these could be the cells of a 4×4.
pub fn are_small(cells: &[&str]) -> bool {
    cells.iter().all(|cell| is_blank(cell) || matches!(*cell, "1" | "2" | "3" | "4"))
}

fn separates_fields(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':' | '=' | '"' | '\u{1a}' | '\u{feff}')
}

fn is_ruling(c: char) -> bool {
    separates_fields(c) || matches!(c, '|' | '-' | '+' | '!' | '[' | ']' | '\u{2500}'..='\u{257f}')
}

/// Whether this is a drawn line: dashes, perhaps with `*` or `.` for corners, or a long banner.
fn is_drawn(text: &str) -> bool {
    let text = text.trim();
    let is_banner = text.len() > 25
        && side_of(text.len()).is_none()
        && ['*', '_'].iter().any(|&mark| text.chars().all(|c| c == mark));
    is_banner
        || !text.contains(char::is_alphanumeric) && (text.contains("--") || text.contains("=="))
}

/// Each character that is not ruling. Dashes stay if that makes the length right, since then they
/// were meant as blanks and deserve a message.
fn characters(text: &str) -> Vec<&str> {
    let mut cells = Vec::with_capacity(text.len());
    cells.extend(text.matches(|c| !is_ruling(c)));
    if text.contains('-') && !cells.iter().any(|cell| is_blank(cell)) {
        let dashed: Vec<&str> = text.matches(|c| c == '-' || !is_ruling(c)).collect();
        if !cells.is_empty() && (SIDES.contains(&dashed.len()) || side_of(dashed.len()).is_some()) {
            return dashed;
        }
    }
    cells
}

/// The cells that are blank, or were meant to be: those with the commonest character that is
/// neither a digit nor a known blank, if it repeats.
fn gaps(cells: &[&str]) -> usize {
    let mut foreign: Vec<&str> =
        cells.iter().copied().filter(|cell| !is_blank(cell) && !is_number(cell)).collect();
    foreign.sort_unstable();
    let commonest =
        foreign.chunk_by(|a, b| a == b).map(<[_]>::len).max().filter(|&times| times > 1);
    cells.iter().filter(|cell| is_blank(cell)).count() + commonest.unwrap_or(0)
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit()) && !is_blank(cell)
}

/// Whether these are cells, give or take a slip, rather than the letters of a title.
fn are_cells(cells: &[&str]) -> bool {
    let count = |test: fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let known = count(|cell| is_blank(cell) || is_number(cell));
    if cells.len() < 3 || known == 0 {
        return false;
    }
    let length = cells.len();
    let has_strange_blanks = || 10 * (count(is_number) + gaps(cells)) >= 9 * length;
    let is_letter =
        |cell: &str| !is_number(cell) && value(cell).is_some_and(|n| (10..=25).contains(&n));
    let is_lettered =
        || length >= 14 && 4 * known >= length && 10 * (known + count(is_letter)) >= 9 * length;
    let is_too_long_for_prose = length >= 250 && 5 * known >= length;
    4 * known >= 3 * length || is_too_long_for_prose || has_strange_blanks() || is_lettered()
}

/// The line up to a `#` or `//` that starts a word.
fn uncommented(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        ["#", "//"].iter().any(|mark| line[at..].starts_with(mark))
            && line[..at].chars().next_back().is_none_or(char::is_whitespace)
    };
    &line[..line.match_indices(['#', '/']).find(starts_comment).map_or(line.len(), |(at, _)| at)]
}

pub fn scan(line: &str) -> Scan<'_> {
    let text = uncommented(line);
    if let Some(whole) = among_fields(text) {
        return whole;
    }
    let cells = match spreadsheet_row(text) {
        Some(fields) if fields.iter().all(|field| field.is_empty()) => {
            return Scan::EmptyFields(fields);
        }
        Some(fields) => fields,
        None if !is_drawn(line) && line.chars().all(separates_fields) => return Scan::Blank,
        None => spaced_numbers(text).unwrap_or_else(|| characters(text)),
    };
    let is_date = text.contains('/') && cells.len() < 16
        || text.trim().split('-').map(str::len).eq([4, 2, 2]);
    if cells.is_empty() || is_drawn(text) {
        Scan::Ruling
    } else if is_date || !are_cells(&cells) {
        small_among_fields(text).unwrap_or(Scan::Title)
    } else if cells.len() > 30 {
        small_among_fields(text).unwrap_or(Scan::Whole(cells))
    } else if SIDES.contains(&cells.len()) {
        Scan::Row(cells)
    } else {
        small_among_fields(text).unwrap_or(Scan::Row(cells))
    }
}

/// A puzzle that is one field of the line, beside others such as a rating, a hash or a solution.
/// The field with many blanks is the puzzle even if it is the wrong length.
fn among_fields<'a>(text: &'a str) -> Option<Scan<'a>> {
    let long = |field: &&str| field.chars().nth(30).is_some() && !is_drawn(field);
    // A bar rules off boxes within a puzzle, or else fields.
    let pieces = |field: &'a str| match side_of(characters(field).len()) {
        None => field.split('|').collect(),
        Some(_) => vec![field],
    };
    let fields: Vec<&str> = match text.contains('|') {
        true => text.split(separates_fields).flat_map(pieces).filter(long).collect(),
        false => text.split(separates_fields).filter(long).collect(),
    };
    let mut found: Vec<_> = fields.into_iter().map(|field| (field, characters(field))).collect();
    found.retain(|(_, cells)| are_cells(cells));

    if found.len() > 1 {
        let mut sparse = found.iter().filter(|(_, cells)| 5 * gaps(cells) >= cells.len());
        match (sparse.next(), sparse.next()) {
            (Some(_), Some((second, _))) => return Some(Scan::Second(second)),
            (Some((_, cells)), None) => return Some(Scan::Whole(cells.clone())),
            _ => found.sort_by_key(|(_, cells)| (cells.len() > 70, gaps(cells))),
        }
    }
    found.pop().map(|(_, cells)| Scan::Whole(cells))
}

/// A 4×4 that is one field of the line.
fn small_among_fields(text: &str) -> Option<Scan<'_>> {
    let fields = text.split(separates_fields).map(characters);
    let mut small = fields.filter(|cells| (15..=17).contains(&cells.len()) && are_small(cells));
    let first = small.next().filter(|cells| cells.len() < characters(text).len())?;
    match small.find(|cells| cells.iter().any(|cell| is_blank(cell))) {
        Some(second) => Some(Scan::Second(second[0])),
        None => Some(Scan::Whole(first)),
    }
}

/// A row in which an empty field is a blank, and nothing else is.
fn spreadsheet_row(text: &str) -> Option<Vec<&str>> {
    let fields: Vec<&str> =
        text.split([',', ';', '\t']).map(|field| field.trim_matches(separates_fields)).collect();
    let is_cell = |field: &&str| {
        field.is_empty() || field.len() <= 2 && !is_blank(field) && value(field).is_some()
    };
    let fits = SIDES.contains(&fields.len()) || side_of(fields.len()).is_some();
    (fits && fields.iter().all(is_cell)).then_some(fields)
}

/// The cells of a large Sudoku whose numbers are written in decimal.
fn spaced_numbers(text: &str) -> Option<Vec<&str>> {
    let words: Vec<&str> = text.split(is_ruling).filter(|word| !word.is_empty()).collect();
    (words.len() >= 14 && words.iter().all(|word| word.len() <= 2)).then_some(words)
}
