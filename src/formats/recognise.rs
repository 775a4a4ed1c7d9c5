//! Telling the format from the first line that could belong to only one.

use super::{Format, chocolate_fix, contest, sudoku, sudominoku, tatham, toml};
use crate::error::Result;
use crate::limits;
use crate::text::Lines;

/// Looks ahead without taking any line.
pub fn format(lines: &mut Lines) -> Result<Format> {
    // The lengths of the lines so far that are one number: counts, or rows of a small Sudoku.
    let mut numbers = Vec::new();
    let mut first_text = None;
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
        } else if sudominoku::is_data(&words) {
            return Ok(Format::Sudominoku);
        } else if !numbers.is_empty() && (is_size || chocolate_fix::is_row(&words)) {
            return Ok(Format::ChocolateFix);
        } else if let [word] = words[..]
            && word.len() < 9
            && contest::is_number(word)
        {
            if word.len() >= 4 && numbers.last() == Some(&word.len()) {
                return Ok(Format::Sudoku);
            }
            numbers.push(word.len());
        } else if tatham::has_id(line.text()) && !sudoku::has_whole_puzzle(line.text()) {
            return Err(tatham::unnamed_game(line).into());
        } else if sudoku::is_data(line.text()) {
            return Ok(Format::Sudoku);
        } else {
            first_text.get_or_insert_with(|| line.clone());
        }
    }
    match (numbers.len(), first_text) {
        (2.., _) => Ok(Format::ChocolateFix),
        (0, Some(line)) => {
            let error = line.wrong("there is no puzzle here in any format that puzzlec knows");
            Err(error.remark("pass --format to hear what one format expects").into())
        }
        _ => Ok(Format::Sudominoku),
    }
}
