//! Telling the format from the first line that could belong to only one.

use super::{FORMATS, chocolate_fix, contest, foreign, samurai, sudoku, sudominoku, tatham};
use crate::error::Result;
use crate::limits;
use crate::puzzle::Format;
use crate::text::{InputError, Line, Lines};

/// What to do with a grid that is no Sudoku.
pub const OTHER_KIND: &str = "for another kind of puzzle, pass --family, or type it as a puzzle file; `puzzlec families` lists the kinds";

/// The bytes that a line counts for beside its text, so that looking past empty lines ends too.
const LINE_OVERHEAD: usize = 16;

/// How sure the choice of a format is.
#[derive(Clone, Copy)]
pub enum Recognised {
    /// Nothing else is written so.
    Known(Format),
    /// It is the likeliest, but a grid of numbers could be a puzzle of any kind.
    Guessed(Format),
}

use Recognised::{Guessed, Known};

/// Looks ahead without taking any line.
pub fn format(lines: &mut Lines) -> Result<Recognised> {
    // The lengths of the lines so far that are one number: counts, or rows of a small Sudoku.
    let mut numbers = Vec::new();
    let mut first_text = None;
    let mut first_foreign = None;
    let mut may_be_sudoku = false;
    let mut bytes = 0;
    for index in 0.. {
        if samurai::starts_at(lines, index)? {
            return Ok(Known(Format::Samurai));
        }
        let Some(line) = lines.peek(index)? else { break };
        if bytes > limits::TEXT {
            break;
        }
        bytes += line.text().len() + LINE_OVERHEAD;
        let words: Vec<&str> = contest::words(line.text()).collect();
        let is_size =
            words.len() == 2 && words.iter().all(|word| word.len() < 4 && contest::is_number(word));
        if words.is_empty() {
            continue;
        } else if let Some(row) =
            FORMATS.iter().find(|row| !row.is_contest && (row.claims)(line.text()))
        {
            let is_guess = row.format == Format::Sudoku;
            return Ok(if is_guess { Guessed(row.format) } else { Known(row.format) });
        } else if let Err(refusal) = foreign::refuse(line) {
            if refusal.ends_file() {
                return Err(refusal.into());
            }
            first_foreign.get_or_insert(refusal);
        } else if sudominoku::is_data(&words) {
            return Ok(Known(Format::Sudominoku));
        } else if !numbers.is_empty() && chocolate_fix::is_row(&words) {
            return Ok(Known(Format::ChocolateFix));
        } else if !numbers.is_empty() && is_size {
            // The size of a window, or a spreadsheet's row with two givens.
            numbers.push(0);
            may_be_sudoku = may_be_sudoku || sudoku::may_be_data(line.text());
        } else if let [word] = words[..]
            && word.len() < 9
            && contest::is_number(word)
        {
            if word.len() >= 4 && numbers.last() == Some(&word.len()) {
                return Ok(Guessed(Format::Sudoku));
            }
            numbers.push(word.len());
            may_be_sudoku = may_be_sudoku || sudoku::may_be_data(line.text());
        } else if tatham::has_id(line.text()) {
            return Err(tatham::unnamed_game(line).into());
        } else if sudoku::is_data(line.text()) {
            return Ok(Guessed(Format::Sudoku));
        } else {
            may_be_sudoku = may_be_sudoku || sudoku::may_be_data(line.text());
            first_text.get_or_insert_with(|| line.clone());
        }
    }
    if let Some(refusal) = first_foreign {
        return Err(refusal.into());
    }
    match (numbers.len(), first_text) {
        _ if may_be_sudoku => Ok(Guessed(Format::Sudoku)),
        (2.., _) => Ok(Guessed(Format::ChocolateFix)),
        (0, Some(line)) => {
            let error = line.wrong("there is no puzzle here in any format that puzzlec knows");
            Err(error
                .remark("pass --format to hear what one format expects")
                .help(OTHER_KIND)
                .into())
        }
        _ => Ok(Guessed(Format::Sudominoku)),
    }
}

/// Fails if a line that a reader of `own` would skip as a title starts a puzzle in another format.
pub fn refuse_other_format(line: &Line, own: Format) -> Result<(), InputError> {
    foreign::refuse(line)?;
    let text = line.text();
    let own = own.row();
    let is_bare_id = tatham::has_id(text) && !sudoku::is_data(text);
    let claimant =
        FORMATS.iter().find(|row| (row.claims)(text)).or(is_bare_id.then(|| Format::Solo.row()));
    let Some(other) = claimant.filter(|other| other.noun != own.noun) else { return Ok(()) };
    if contest::words(text).next().is_none() {
        return Ok(());
    }
    let (what, is_one_line) = (other.noun, other.is_one_line);
    let error = line.wrong(format!("this looks like {what}, and the file began in another format"));
    let error = error.remark("a file has one format, so move this to a file of its own");
    Err(if is_one_line { error } else { error.ending_file() })
}
