//! Fenced blocks, as in Markdown, in which people and language models put an answer among their words.

use crate::error::Result;
use crate::limits;
use crate::text::{Line, Lines};

const FENCE: &str = "```";

pub struct Block {
    /// The puzzle that a heading above it names.
    pub label: Option<usize>,
    pub lines: Vec<Line>,
}

impl Block {
    /// The puzzle that its own first line names.
    pub fn heading(&self) -> Option<usize> {
        self.lines.iter().map(Line::text).find(|text| !text.trim().is_empty()).and_then(heading)
    }
}

/// Looks ahead for a fence. It does not wait for more of a text that so far is all answers, whose
/// writer may be waiting for a verdict.
pub fn are_ahead(lines: &mut Lines) -> Result<bool> {
    let (mut bytes, mut has_rows, mut has_words) = (0, false, false);
    for index in 0.. {
        if bytes > limits::TEXT || has_rows && !has_words && lines.would_wait_for(index) {
            break;
        }
        let Some(text) = lines.peek(index)?.map(Line::text) else { break };
        if text.contains(FENCE) {
            return Ok(true);
        }
        bytes += text.len() + 1;
        if heading(text).is_none() && !text.trim().is_empty() {
            has_rows = true;
            has_words |= is_prose(text);
        }
    }
    Ok(false)
}

fn is_prose(text: &str) -> bool {
    let is_lower_case = |letters: &[u8]| letters.iter().all(u8::is_ascii_lowercase);
    text.as_bytes().windows(3).any(is_lower_case) && text.trim() != "No solution"
}

/// The number in a line such as `Puzzle 3` or `## Puzzle #3: Akari`.
fn heading(text: &str) -> Option<usize> {
    let mut words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|it| !it.is_empty());
    words.next().filter(|word| word.eq_ignore_ascii_case("Puzzle"))?;
    words.next()?.parse().ok()
}

/// The rest of a text that is read as a whole.
pub fn all_lines(lines: &mut Lines) -> Result<Vec<Line>> {
    lines.take_rest("an answer with words round it")
}

/// The blocks that are not empty. The last need not be closed.
pub fn blocks(lines: &[Line]) -> Vec<Block> {
    let (mut blocks, mut label, mut lines) = (Vec::new(), None, lines.iter());
    while let Some(line) = lines.next() {
        label = heading(line.text()).or(label);
        let parts: Vec<&str> = line.text().split(FENCE).map(|it| it.trim_matches('`')).collect();
        for (index, &part) in parts.iter().enumerate().skip(1).step_by(2) {
            let mut inside = vec![line.with_text(part.into())];
            if index + 1 == parts.len() {
                if is_language(part) {
                    inside.clear();
                } else if !parts[index - 1].trim().is_empty() {
                    // A sentence only speaks of a fence.
                    continue;
                }
                inside.extend(up_to_fence(&mut lines));
            }
            if inside.iter().any(|line| !line.text().trim().is_empty()) {
                blocks.push(Block { label: label.take(), lines: inside });
            }
        }
    }
    blocks
}

/// Whether what follows an opening fence is nothing, or a name such as `text`.
fn is_language(text: &str) -> bool {
    text.trim().chars().all(char::is_lowercase) || text.trim().eq_ignore_ascii_case("json")
}

fn up_to_fence<'a>(lines: &mut impl Iterator<Item = &'a Line>) -> Vec<Line> {
    let mut inside = Vec::new();
    for line in lines {
        if let Some((before, _)) = line.text().split_once(FENCE) {
            inside.push(line.with_text(before.into()));
            break;
        }
        inside.push(line.clone());
    }
    inside
}
