//! puzz.link addresses, one a line.
//!
//! An address names a kind and a size, and its body is some parts back to back. The family of that
//! kind lists the parts in its [codec](super::codec).

mod envelope;
mod read;
mod write;

pub use write::{amend, write};

use super::{Parser, recognise};
use crate::error::Result;
use crate::puzzle::{Format, Puzzle};
use crate::text::{Line, Lines};

const HOSTS: [&str; 5] =
    ["puzz.link/p", "pzv.jp/p", "pzprxs.", "kanpen.net/", "indi.s58.xrea.com/"];

/// A longer word is taken for a piece of an address.
const LONGEST_WORD_OF_A_TITLE: usize = 24;

pub struct PuzzLink;

/// The words of a line, less what prose, a spreadsheet or Markdown puts round an address.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || "\"'`<>()[],;|\u{1a}\u{feff}".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn is_address(word: &str) -> bool {
    let (page, path) = word.split_once('?').unwrap_or(("", word));
    let Some((id, rest)) = path.split_once('/') else {
        return !path.is_empty() && HOSTS.iter().any(|host| page.contains(host));
    };
    let is_number = |piece: &&str| !piece.is_empty() && piece.bytes().all(|b| b.is_ascii_digit());
    let has_size = rest.split('/').take(4).filter(is_number).count() >= 2;
    HOSTS.iter().any(|host| page.contains(host))
        || has_size
            && (page.ends_with("/p") || page.ends_with("/p.html") || envelope::family(id).is_some())
}

pub fn has_address(text: &str) -> bool {
    text.contains('/') && words(text).any(is_address)
}

/// The words of a line, up to a comment.
fn uncommented(line: &Line) -> Vec<&str> {
    words(line.text()).take_while(|word| !word.starts_with('#')).collect()
}

/// Whether a word could be the rest of an address that a line break or a space has cut.
fn may_continue(word: &str) -> bool {
    !is_address(word)
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-+.=@%*$/".contains(&byte))
}

impl Parser for PuzzLink {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        while let Some(line) = lines.take()? {
            let words = uncommented(&line);
            let Some(at) = words.iter().position(|word| is_address(word)) else {
                recognise::refuse_other_format(&line, Format::PuzzLink)?;
                match words
                    .iter()
                    .find(|word| word.matches('/').count() > 2 && !word.starts_with("http"))
                {
                    Some(word) => return read::read(&line, word).map(|opened| Some(opened.puzzle)),
                    None if words.iter().any(|word| {
                        word.len() > LONGEST_WORD_OF_A_TITLE
                            && word.is_ascii()
                            && !word.starts_with(['-', '=', 'h'])
                    }) =>
                    {
                        return Err(line.wrong("this is no puzz.link address").into());
                    }
                    None => continue,
                }
            };
            if let Some(other) =
                words[at + 1..].iter().find(|word| is_address(word) && **word != words[at])
            {
                return Err(line
                    .error(other, "this is a second address")
                    .remark("give each a line of its own")
                    .into());
            }
            let read::Opened { puzzle, may_be_cut, .. } = read::read(&line, words[at])?;
            // A body may stop early, so one that was cut in two would read as another puzzle.
            if may_be_cut {
                let after =
                    line.text()[line.offset(words[at]) + words[at].len()..].starts_with(' ');
                let rest = match (words.get(at + 1), lines.peek(0)?) {
                    (Some(word), _) => (after && may_continue(word)).then(|| line.error(word, CUT)),
                    (None, Some(next)) if matches!(uncommented(next)[..], [word] if may_continue(word)) => {
                        lines.take()?.map(|next| next.wrong(CUT))
                    }
                    _ => None,
                };
                if let Some(error) = rest {
                    return Err(error.remark("join the two, or put # before a title").into());
                }
            }
            return Ok(Some(puzzle));
        }
        Ok(None)
    }

    fn recovers(&self) -> bool {
        true
    }
}

const CUT: &str = "the address stops early, and this may be the rest of it";
