//! Other programs' formats that cannot be read. They are named, so that none is taken for another.

use crate::text::{InputError, Line};

struct Foreign {
    is_it: fn(&str) -> bool,
    what: &'static str,
    advice: &'static str,
    /// Whether such a line is a whole puzzle, so that others may follow it.
    is_one_line: bool,
}

static FOREIGN: [Foreign; 3] = [
    Foreign {
        is_it: |text| text.trim_start().starts_with("pzprv3"),
        what: "a pzprv3 file, which puzzlec does not read",
        advice: "open it on puzz.link, export its URL, and pass that",
        is_one_line: false,
    },
    Foreign {
        is_it: |text| {
            text.contains("penpa") && ["#m=", "?m=", "&p="].iter().any(|key| text.contains(key))
        },
        what: "a Penpa link, which holds only a drawing",
        advice: "type it as a puzzle file, or pass its puzz.link address if it has one",
        is_one_line: true,
    },
    Foreign {
        is_it: |text| text.contains("sudokumaker.app/") && text.contains("puzzle="),
        what: "a SudokuMaker link, which puzzlec does not read",
        advice: "type it as a puzzle file with named clues, or set it in f-puzzles and pass that link",
        is_one_line: true,
    },
];

/// Fails if a line starts a puzzle in such a format. A comment may mention one.
pub fn refuse(line: &Line) -> Result<(), InputError> {
    let text = line.text();
    let is_comment = text.trim_start().starts_with('#');
    match FOREIGN.iter().find(|foreign| !is_comment && (foreign.is_it)(text)) {
        None => Ok(()),
        Some(Foreign { what, advice, is_one_line, .. }) => {
            let error = line.wrong(format!("this is {what}")).help(*advice);
            Err(if *is_one_line { error } else { error.ending_file() })
        }
    }
}
