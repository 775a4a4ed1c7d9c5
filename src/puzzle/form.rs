//! Forms: the ways in which the marks of a kind are typed.

use smallvec::SmallVec;

use crate::board::{ARROWS, Print, Side};
use crate::language::Type;
use crate::text::{join, listing, quote};

/// The two ways to spell directions, clockwise from the top.
const SPELLINGS: [&str; 2] = ["^>v<", "NESW"];
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The marks that one kind takes.
#[derive(Debug, Clone, PartialEq)]
pub enum Form {
    Word(String),
    Number,
    Numbers,
    /// Just so many numbers.
    Tuple(usize),
    Split,
    Arrow,
    /// One of these capitals.
    Letter(String),
    /// A direction, in one of the spellings.
    Way(&'static str),
    Ways(&'static str),
    /// A tag, and then a number or an arrow.
    Tagged(String, Box<Form>),
}

impl Form {
    /// A pattern of one word. Any that is not made of `N`s stands for itself.
    pub fn of_word(pattern: &str) -> Self {
        match pattern {
            "N" => Self::Number,
            "N,N" => Self::Numbers,
            "N/N" => Self::Split,
            "N>" => Self::Arrow,
            _ => Self::Word(pattern.to_owned()),
        }
    }

    /// A pattern of several words.
    pub fn of_words(words: &[&str]) -> Option<Self> {
        let spelling = |signs: &str| SPELLINGS.into_iter().find(|&own| own == signs);
        let is_tag = |tag: &str| {
            tag.len() == 1 && tag.contains(|c: char| c.is_ascii_alphabetic() || "+-*=".contains(c))
        };
        Some(match *words {
            ["a", "letter"] => Self::Letter(LETTERS.into()),
            ["one", "of", signs] if let Some(signs) = spelling(signs) => Self::Way(signs),
            ["one", "of", signs] if signs.chars().all(|c| c.is_ascii_uppercase()) => {
                Self::Letter(signs.into())
            }
            ["some", "of", signs] => Self::Ways(spelling(signs)?),
            [ref first @ .., "N"] if first.iter().all(|&word| word == "N,") => {
                Self::Tuple(words.len())
            }
            [tag, rest @ ("N" | "N>")] if is_tag(tag) => {
                Self::Tagged(tag.into(), Self::of_word(rest).into())
            }
            _ => return None,
        })
    }

    /// What a print is as a mark of this form, if it is one.
    pub fn read(&self, print: &Print) -> Option<Print> {
        let is_as_it_is = match (self, print) {
            (Self::Number, Print::Numbers(numbers)) => numbers.len() == 1,
            (Self::Tuple(length), Print::Numbers(numbers)) => numbers.len() == *length,
            (Self::Numbers, Print::Numbers(_)) => true,
            (Self::Split, Print::Split(..)) | (Self::Arrow, Print::Arrow(..)) => true,
            (Self::Number | Self::Tuple(_) | Self::Numbers | Self::Split | Self::Arrow, _) => false,
            (_, Print::Word(word)) => return self.read_text(word),
            (Self::Word(own), _) => {
                return (*own == print.to_string()).then(|| Print::Word(own.clone()));
            }
            _ => return self.read_text(&print.to_string()),
        };
        is_as_it_is.then(|| print.clone())
    }

    fn read_text(&self, text: &str) -> Option<Print> {
        match self {
            Self::Word(own) => own.eq_ignore_ascii_case(text).then(|| Print::Word(own.clone())),
            Self::Letter(letters) => {
                let letter = text.parse::<char>().ok()?.to_ascii_uppercase();
                Some(Print::Letter(letter, letters.find(letter)? as i64 + 1))
            }
            Self::Way(signs) if text.chars().count() == 1 => read_ways(signs, text),
            Self::Ways(signs) => read_ways(signs, text),
            Self::Tagged(tag, form) => {
                let (start, rest) = text.split_at_checked(tag.len())?;
                let rest = if matches!(rest, "" | "?") {
                    None
                } else {
                    Some(form.read(&Print::parse(rest))?.into())
                };
                start.eq_ignore_ascii_case(tag).then(|| Print::Tagged(tag.clone(), rest))
            }
            _ => None,
        }
    }

    /// What its formula gets for a mark: a tag alone stands for one with a `?`.
    pub fn meaning(&self, print: &Print) -> Print {
        match (print.untagged(), self) {
            (Some(print), _) => print.clone(),
            (None, Self::Tagged(_, form)) if **form == Self::Arrow => Print::Arrow(None, Side::Up),
            (None, _) => Print::number(None),
        }
    }

    /// The type of `value`, if it has one.
    pub fn value(&self) -> Option<Type> {
        Some(match self {
            Self::Word(_) => return None,
            Self::Number | Self::Letter(_) => Type::Number,
            Self::Numbers | Self::Tuple(_) | Self::Split => Type::Number.list(),
            Self::Arrow => Type::pair(Type::Direction, Type::Number),
            Self::Way(_) => Type::Direction,
            Self::Ways(_) => Type::Direction.list(),
            Self::Tagged(_, form) => return form.value(),
        })
    }

    /// All its marks, with a `?` for each number. A list has up to so many.
    pub fn blanks(&self, longest: usize) -> Vec<Print> {
        let unknowns = |length| Print::Numbers(vec![None; length].into());
        let ways = |signs: &str, bits: u32| {
            let chosen = signs.chars().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
            read_ways(signs, &chosen.map(|(sign, _)| sign).collect::<String>())
        };
        match self {
            Self::Word(word) => vec![Print::Word(word.clone())],
            Self::Number => vec![unknowns(1)],
            Self::Numbers => (1..=longest).map(unknowns).chain([Print::number(Some(0))]).collect(),
            Self::Tuple(length) => vec![unknowns(*length)],
            Self::Split => vec![Print::Split(None, None)],
            Self::Arrow => Side::ALL.map(|side| Print::Arrow(None, side)).into(),
            Self::Letter(letters) => {
                letters.chars().zip(1..).map(|(it, at)| Print::Letter(it, at)).collect()
            }
            Self::Way(signs) => (0..4).filter_map(|bit| ways(signs, 1 << bit)).collect(),
            Self::Ways(signs) => {
                // A piece of a line has two ends, even if one leads off the board.
                let mut sets: Vec<u32> = (1..16).collect();
                sets.sort_by_key(|bits| bits.count_ones() != 2);
                sets.into_iter().filter_map(|bits| ways(signs, bits)).collect()
            }
            Self::Tagged(tag, form) => {
                let tagged = |rest: Print| Print::Tagged(tag.clone(), Some(rest.into()));
                form.blanks(longest).into_iter().map(tagged).collect()
            }
        }
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self, Self::Arrow) || matches!(self, Self::Tagged(_, form) if form.is_arrow())
    }

    /// One mark of this form.
    pub fn sample(&self) -> String {
        match self {
            Self::Word(word) => word.clone(),
            Self::Number => "2".into(),
            Self::Numbers => "1,3".into(),
            Self::Tuple(length) => join(1..=*length, ","),
            Self::Split => "16/7".into(),
            Self::Arrow => "2>".into(),
            Self::Letter(letters) => letters[..1].into(),
            Self::Way(signs) => signs[1..2].into(),
            Self::Ways(signs) => signs[..2].into(),
            Self::Tagged(tag, form) => format!("{tag}{}", form.sample()),
        }
    }

    /// Its marks in words.
    pub fn describe(&self) -> String {
        let sample = quote(&self.sample());
        match self {
            Self::Word(_) => sample,
            Self::Number => "a number".into(),
            Self::Numbers => format!("numbers such as {sample}"),
            Self::Tuple(length) => format!("{length} numbers such as {sample}, with `?` for any"),
            Self::Split => format!("sums such as {sample}"),
            Self::Arrow => format!("a number with an arrow, such as {sample}"),
            Self::Letter(letters) if letters == LETTERS => "a letter".into(),
            Self::Letter(letters) => format!("one of the letters {letters}"),
            Self::Way(signs) => listing(signs.matches(|_| true).map(quote), "or"),
            Self::Ways(_) => format!("directions such as {sample}"),
            Self::Tagged(..) => format!("a mark such as {sample}"),
        }
    }
}

/// Each direction may come once, in any order.
fn read_ways(spelling: &str, text: &str) -> Option<Print> {
    let mut sides = SmallVec::<[Side; 4]>::new();
    for (own, (side, arrows)) in spelling.chars().zip(ARROWS) {
        if text.contains(|sign: char| {
            sign.eq_ignore_ascii_case(&own) || sign == arrows[1] && own == arrows[0]
        }) {
            sides.push(side);
        }
    }
    let signs = sides.iter().map(|&side| &spelling[side as usize..][..1]).collect();
    (!sides.is_empty() && sides.len() == text.chars().count()).then_some(Print::Ways(signs, sides))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(pattern: &str, mark: &str) -> Option<String> {
        let form = Form::of_words(&pattern.split(' ').collect::<Vec<_>>()).unwrap();
        form.read(&Print::parse(mark)).map(|print| print.to_string())
    }

    #[test]
    fn a_mark_is_read_in_any_case_and_order_and_written_in_one() {
        for (pattern, typed, written) in [
            ("some of NESW", "wn", "NW"),
            ("some of ^>v<", "←V", "v<"),
            ("one of FIL", "l", "L"),
            ("b N", "B4", "b4"),
            ("b N", "b?", "b"),
            ("w N>", "w<3", "w3<"),
            ("- N", "-1", "-1"),
            ("N, N, N", "1,?,2", "1,?,2"),
        ] {
            assert_eq!(read(pattern, typed).as_deref(), Some(written), "{pattern}");
        }
    }

    #[test]
    fn a_mark_of_another_form_is_not_read() {
        let wrong = [
            ("some of NESW", "NN"),
            ("one of ^>v<", "<>"),
            ("one of FIL", "A"),
            ("b N", "w4"),
            ("b N", "b4>"),
            ("N, N, N", "1,2"),
        ];
        for (pattern, typed) in wrong {
            assert_eq!(read(pattern, typed), None, "{pattern}");
        }
    }
}
