//! The ways to cut a line into cells. Cells are slices of the line, so a message can point at one.

/// How the cells of a row are set apart.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Split {
    /// `5 3 -1 12`: by spaces or punctuation, however much.
    Words,
    /// `53.|.7.`: not at all, since each is one character.
    Characters,
    /// `5,3,,,7`: by one comma, semicolon or tab each, so that a blank may be empty.
    Fields,
    /// `| 5 | 3 |   |`: by one bar each.
    Boxed,
}

/// Characters that draw lines in some files, and are the blank in others.
pub const DRAWING_BLANKS: [char; 4] = ['-', '+', '*', '_'];

impl Split {
    /// In the order in which they are tried: `-1` is a word before it is a dash and a 1.
    pub const ALL: [Self; 4] = [Self::Words, Self::Characters, Self::Fields, Self::Boxed];

    /// `blank` is one of [`DRAWING_BLANKS`], if the file uses one as its blank.
    pub fn cells(self, text: &str, blank: Option<char>) -> Vec<&str> {
        let is_padding = |c| is_spacing(c) || is_bracket(c);
        match self {
            Self::Words => text.split(is_punctuation).filter(|word| !word.is_empty()).collect(),
            Self::Characters => {
                let is_dash = |c| matches!(c, '-' | '+') && Some(c) != blank;
                let mut cells = Vec::with_capacity(text.len());
                cells.extend(text.matches(|c| !is_punctuation(c) && !is_dash(c)));
                cells
            }
            Self::Fields => {
                text.split([',', ';', '\t']).map(|field| field.trim_matches(is_padding)).collect()
            }
            // Two bars in a row are one heavy bar.
            Self::Boxed => (text.trim().split(is_bar).filter(|field| !field.is_empty()))
                .map(|field| field.trim_matches(is_padding))
                .collect(),
        }
    }
}

/// The parts of a line that holds other things beside a puzzle, such as a rating or a solution.
pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_spacing(c) || matches!(c, ',' | ';' | ':' | '='))
}

/// The line without a comment, and without the `board =` before a list of lists.
pub fn content(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let starts_word = line[..at].chars().next_back().is_none_or(char::is_whitespace);
        starts_word && (line[at..].starts_with('#') || line[at..].starts_with("//"))
    };
    let comment = line.match_indices(['#', '/']).find(starts_comment);
    let text = &line[..comment.map_or(line.len(), |(at, _)| at)];
    match text.split_once(['=', ':']) {
        Some((_, list)) if list.trim_start().starts_with(['[', '{']) => list,
        _ => text,
    }
}

/// Whether there is nothing but spaces and a spreadsheet's separators.
pub fn is_empty(text: &str) -> bool {
    text.chars().all(|c| is_spacing(c) || matches!(c, ',' | ';'))
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '‖' | '\u{2500}'..='\u{257f}')
}

fn is_spacing(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '\u{1a}' | '\u{feff}')
}

fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}')
}

#[inline]
fn is_punctuation(c: char) -> bool {
    let is_usual_cell = c.is_ascii_digit() || c == '.';
    !is_usual_cell
        && (is_spacing(c) || is_bracket(c) || is_bar(c) || matches!(c, ',' | ';' | ':' | '='))
}
