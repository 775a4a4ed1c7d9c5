//! Telling the format from the first line that could belong to only one.

use super::{Format, chocolate_fix, contest, sudoku, sudominoku, tatham, toml};
use crate::error::Result;
use crate::limits;
use crate::text::{InputError, Line, Lines};

/// Looks ahead without taking any line.
pub fn format(lines: &mut Lines) -> Result<Format> {
    // The lengths of the lines so far that are one number: counts, or rows of a small Sudoku.
    let mut numbers = Vec::new();
    let mut first_text = None;
    let mut may_be_sudoku = false;
    let mut bytes = 0;
    for index in 0.. {
        let Some(line) = lines.peek(index)?.filter(|_| bytes <= limits::TEXT) else { break };
        bytes += line.text().len() + 16;
        let words: Vec<&str> = contest::words(line.text()).collect();
        let is_size =
            words.len() == 2 && words.iter().all(|word| word.len() < 4 && contest::is_number(word));
        if words.is_empty() {
            continue;
        } else if toml::is_key_line(line.text()) {
            return Ok(Format::Toml);
        } else if let Some(game) = tatham::game_in_address(line.text()) {
            return Ok(game);
        } else if tatham::starts_saved_game(line.text()) {
            return Ok(Format::Solo);
        } else if sudominoku::is_data(&words) {
            return Ok(Format::Sudominoku);
        } else if !numbers.is_empty() && chocolate_fix::is_row(&words) {
            return Ok(Format::ChocolateFix);
        } else if !numbers.is_empty() && is_size {
            // The size of a window, or a spreadsheet's row with two givens.
            numbers.push(0);
            may_be_sudoku = may_be_sudoku || sudoku::may_be_data(line.text());
        } else if let [word] = words[..]
            && word.len() < 9
            && contest::is_number(word)
        {
            if word.len() >= 4 && numbers.last() == Some(&word.len()) {
                return Ok(Format::Sudoku);
            }
            numbers.push(word.len());
            may_be_sudoku = may_be_sudoku || sudoku::may_be_data(line.text());
        } else if tatham::has_id(line.text()) && !sudoku::has_whole_puzzle(line.text()) {
            return Err(tatham::unnamed_game(line).into());
        } else if sudoku::is_data(line.text()) {
            return Ok(Format::Sudoku);
        } else {
            may_be_sudoku = may_be_sudoku || sudoku::may_be_data(line.text());
            first_text.get_or_insert_with(|| line.clone());
        }
    }
    match (numbers.len(), first_text) {
        _ if may_be_sudoku => Ok(Format::Sudoku),
        (2.., _) => Ok(Format::ChocolateFix),
        (0, Some(line)) => {
            let error = line.wrong("there is no puzzle here in any format that puzzlec knows");
            Err(error.remark("pass --format to hear what one format expects").into())
        }
        _ => Ok(Format::Sudominoku),
    }
}

/// Fails if a line that a reader of `own` would skip as a title starts a puzzle in another format.
pub fn refuse_other_format(line: &Line, own: Format) -> Result<(), InputError> {
    let text = line.text();
    let words: Vec<&str> = contest::words(text).collect();
    let is_contest = matches!(own, Format::Sudominoku | Format::ChocolateFix);
    let is_game = !is_contest && own != Format::Sudoku;
    let (what, is_one_line) = if words.is_empty() {
        return Ok(());
    } else if toml::is_key_line(text) {
        ("a puzzle file", false)
    } else if !is_game && tatham::starts_saved_game(text) {
        ("a saved game", false)
    } else if own != Format::Sudoku && sudoku::has_whole_puzzle(text) {
        ("a Sudoku", true)
    } else if !is_game && tatham::game_in_address(text).is_some()
        || !is_game && tatham::has_id(text) && !sudoku::is_data(text)
    {
        ("a game ID", true)
    } else if own != Format::Sudominoku && sudominoku::is_domino(&words) {
        ("a Su-domino-ku", false)
    } else if !is_contest
        && words.len() <= 3
        && chocolate_fix::is_row(&words)
        && text.contains(char::is_alphabetic)
    {
        ("a Chocolate Fix", false)
    } else {
        return Ok(());
    };
    let error = line.wrong(format!("this looks like {what}, and the file began in another format"));
    let error = error.remark("a file has one format, so move this to a file of its own");
    Err(if is_one_line { error } else { error.ending_file() })
}
