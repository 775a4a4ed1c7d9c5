//! The codes in which a list of slots is written, each blank or with something printed, and how
//! they are read.

use super::body::Body;
use super::part::Part;
use crate::board::{Number, Print, Side};
use crate::text::Parsed;

pub type Prints = Vec<Option<Print>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Code {
    /// Numbers in hexadecimal, and letters that skip.
    Hex,
    /// The same, where a number is twice what it stands for, plus its colour.
    Doubled,
    /// Four such numbers in a slot: up, down, left and right.
    Fours,
    /// Two: down, and across.
    Splits,
    /// Numbers of one digit, and letters that skip. A game ID has capitals from 10 on.
    Digits,
    /// Numbers of any length with `_` between them, and letters that skip.
    Decimal,
    /// Numbers that each follow a comma, and may have a capital as a label.
    Commas,
    /// Lists with `/` between them, and `.` between their numbers.
    Slashes,
    /// Numbers up to 4, which may skip one or two slots as well.
    Pack,
    /// The same in old addresses: a character a slot.
    OldPack,
    Base32,
    Base36,
    /// Three slots to a character, each blank, 1 or 2.
    Thirds,
    /// Five slots to a character, each blank or 1.
    Bits,
    Arrows,
    /// The same, each after a digit for its colour.
    Coloured,
    /// Up to four numbers in a slot.
    Lists,
    /// A 1, and then some blanks.
    Trees,
    /// A 1 or a 2, and then some blanks.
    Dots,
    /// Some blanks, and then a 1.
    Gaps,
    /// The same, from `_` for no blank and `a` for one.
    Strides,
    /// From `a` for no blank before a 1, and `A` for none before a 2.
    Leaps,
}

/// The signs of longer numbers in hexadecimal, with their digits and the number that they start at.
pub const LONG: [(u8, usize, i64); 7] = [
    (b'-', 2, 0),
    (b'+', 3, 0),
    (b'=', 3, 4096),
    (b'@', 3, 8192),
    (b'%', 3, 8192),
    (b'*', 4, 12240),
    (b'$', 5, 77776),
];
/// The directions from 1 to 4.
pub const ARROWS: [Side; 4] = [Side::Up, Side::Down, Side::Left, Side::Right];
/// For lists of two, three and four numbers: the first code, and the base of their digits.
pub const LISTS: [(usize, u32, u32); 3] = [(2, 360, 6), (3, 396, 4), (4, 460, 2)];

/// For up, right, down and left in turn, its place among four numbers.
pub const FOURS: [usize; 4] = [0, 3, 1, 2];

impl Code {
    pub const ALL: [(&str, Self); 21] = [
        ("hex", Self::Hex),
        ("doubled", Self::Doubled),
        ("fours", Self::Fours),
        ("splits", Self::Splits),
        ("digits", Self::Digits),
        ("decimal", Self::Decimal),
        ("commas", Self::Commas),
        ("slashes", Self::Slashes),
        ("pack", Self::Pack),
        ("base32", Self::Base32),
        ("base36", Self::Base36),
        ("thirds", Self::Thirds),
        ("bits", Self::Bits),
        ("arrows", Self::Arrows),
        ("coloured", Self::Coloured),
        ("lists", Self::Lists),
        ("trees", Self::Trees),
        ("dots", Self::Dots),
        ("gaps", Self::Gaps),
        ("strides", Self::Strides),
        ("leaps", Self::Leaps),
    ];

    /// The sign for one blank, if those from there to `z` stand for more and more of them.
    pub fn skips_from(self) -> u8 {
        use Code::*;
        match self {
            Hex | Doubled | Fours | Splits | Pack | Lists | Dots => b'g',
            Digits | Decimal | Arrows | Coloured => b'a',
            Trees => b'i',
            _ => u8::MAX,
        }
    }

    /// Whether a sign may have a meaning in place of its usual one.
    pub fn takes_signs(self) -> bool {
        matches!(self, Self::Hex | Self::Fours | Self::Digits | Self::Pack | Self::Base36)
    }
}

fn number(number: impl Into<i64>) -> Option<Print> {
    Some(Print::number(Some(number.into())))
}

impl Part<'_> {
    /// So many slots, or fewer if the body ends first. The last token may fill a few more.
    pub fn read(&self, code: Code, count: usize, body: &mut Body) -> Parsed<Prints> {
        let mut slots = Prints::with_capacity(count + 36);
        while slots.len() < count {
            if code == Code::Slashes {
                slots.push(Some(read_runs(slots.is_empty(), body)?));
                continue;
            }
            let Some(sign) = body.next() else { break };
            let skips_from = if code == self.code { self.skips_from } else { code.skips_from() };
            let rank =
                |sign: u8| char::from(sign).to_digit(36).filter(|_| !sign.is_ascii_uppercase());
            let blanks = match rank(sign).zip(rank(skips_from)) {
                Some((own, first)) if own >= first => own - first + 1,
                _ if code.takes_signs() && self.meaning(body.latest).is_some() => {
                    slots.push(Some(Print::Word(body.latest.into())));
                    0
                }
                _ => self.read_token(code, sign, body, &mut slots)?,
            };
            slots.resize(slots.len() + blanks as usize, None);
        }
        Ok(slots)
    }

    /// Gives the number of blanks that follow.
    fn read_token(&self, code: Code, sign: u8, body: &mut Body, slots: &mut Prints) -> Parsed<u32> {
        use Code::*;
        let (slot, blanks) = match (code, sign) {
            (Digits | Pack | Lists, b'.') | (Base36, b'%' | b'@') => (Some(Print::number(None)), 0),
            (Hex, _) => (Some(Print::number(read_hex(sign, body)?)), 0),
            (Doubled, _) => {
                let Some(double) = read_hex(sign, body)? else { return body.refuse() };
                let own = if double < 2 { String::new() } else { (double / 2).to_string() };
                (Some(Print::Word(format!("{}{own}", self.tags[double as usize % 2]))), 0)
            }
            (Fours, _) => (Some(read_fours(sign, body)?), 0),
            (Splits, _) => (Some(read_split(sign, body)?), 0),
            (Digits, b'A'..=b'Z') if body.noun == Body::GAME_ID => (number(sign - b'A' + 10), 0),
            (Digits, _) => (number(body.digit(sign, 10)?), 0),
            (Decimal, b'_') => return Ok(0),
            (Decimal, _) => (number(body.decimal(sign)?), 0),
            (Commas, b',') => {
                body.take_while(|label| label.is_ascii_uppercase());
                let first = body.needed()?;
                (number(body.decimal(first)?), 0)
            }
            (Pack, _) => body.digit(sign, 15).map(|digit| (number(digit % 5), digit / 5))?,
            (OldPack, _) => (body.digit(sign, 5).ok().and_then(number), 0),
            (Base32, b'-') => (number(body.number(2, 32)?), 0),
            (Base32, _) => (number(body.digit(sign, 32)?), 0),
            (Base36, b'.') => (None, 0),
            (Base36, b'-') => (number(body.number(2, 36)?), 0),
            (Base36, _) => (number(body.digit(sign, 36)?), 0),
            (Thirds | Bits, _) => {
                let (base, size) = if code == Thirds { (3_u32, 3) } else { (2, 5) };
                let digit = body.digit(sign, base.pow(size))?;
                let states = (0..size).rev().map(|place| digit / base.pow(place) % base);
                slots.extend(states.map(|state| number(state).filter(|_| state > 0)));
                return Ok(0);
            }
            (Arrows, _) => (Some(read_arrow(sign, body)?), 0),
            (Coloured, _) => {
                let tag = self.tags[body.digit(sign, self.tags.len() as u32)? as usize];
                (
                    Some(match read_arrow(body.needed()?, body)? {
                        arrow if tag.is_empty() => arrow,
                        Print::Word(_) => Print::Word(tag.into()),
                        arrow => Print::Word(format!("{tag}{arrow}")),
                    }),
                    0,
                )
            }
            (Lists, b'9') => (Some(Print::Numbers([Some(1); 4][..].into())), 0),
            (Lists, b'a'..=b'f') => (Some(read_list(sign, body)?), 0),
            (Lists, _) => (number(body.digit(sign, 9)?), 0),
            (Trees, _) => (number(1), body.digit(sign, 18)?),
            (Dots, _) => body.digit(sign, 16).map(|digit| (number(digit % 2 + 1), digit / 2))?,
            (Gaps, b'.') => return Ok(36),
            (Strides | Leaps, b'z') | (Leaps, b'Z') => return Ok(25),
            (Gaps, _) => return Ok(after(body.digit(sign, 36)? as u8, 1, slots)),
            (Strides, b'_') => return Ok(after(0, 1, slots)),
            (Strides, b'a'..=b'y') => return Ok(after(sign - b'a' + 1, 1, slots)),
            (Leaps, b'a'..=b'y') => return Ok(after(sign - b'a', 1, slots)),
            (Leaps, b'A'..=b'Y') => return Ok(after(sign - b'A', 2, slots)),
            (Commas | Slashes | Strides | Leaps, _) => return body.refuse(),
        };
        slots.push(slot);
        Ok(blanks)
    }
}

/// Adds some blanks and then a number. No blanks follow.
fn after(blanks: u8, own: u8, slots: &mut Prints) -> u32 {
    slots.resize(slots.len() + usize::from(blanks), None);
    slots.push(number(own));
    0
}

fn read_hex(sign: u8, body: &mut Body) -> Parsed<Number> {
    Ok(match LONG.iter().find(|long| long.0 == sign) {
        _ if sign == b'.' => None,
        Some(&(_, digits, start)) => Some(start + body.number(digits, 16)?),
        None => Some(body.digit(sign, 16)?.into()),
    })
}

fn read_fours(sign: u8, body: &mut Body) -> Parsed<Print> {
    let mut numbers = [read_hex(sign, body)?; 4];
    for number in &mut numbers[1..] {
        *number = read_hex(body.needed()?, body)?;
    }
    Ok(Print::Numbers(FOURS.map(|place| numbers[place])[..].into()))
}

/// A sign before the two numbers says which of them have two digits.
fn read_split(sign: u8, body: &mut Body) -> Parsed<Print> {
    let read = |digits, body: &mut Body| match digits == 1 && body.skip('.') {
        true => Ok(None),
        false => body.number(digits, 16).map(Some),
    };
    let (down, across) = match sign {
        b'-' => (read(1, body)?, read(2, body)?),
        b'+' => (read(2, body)?, read(1, body)?),
        b'=' => (read(2, body)?, read(2, body)?),
        b'.' => (None, read(1, body)?),
        _ => (Some(body.digit(sign, 16)?.into()), read(1, body)?),
    };
    Ok(Print::Split(down, across))
}

fn read_runs(is_first: bool, body: &mut Body) -> Parsed<Print> {
    if !is_first && body.needed()? != b'/' {
        return body.refuse();
    } else if !body.rest.starts_with(|sign: char| sign.is_ascii_digit()) {
        return Ok(Print::number(Some(0)));
    }
    let mut numbers = Vec::new();
    while numbers.is_empty() || body.skip('.') {
        let first = body.needed()?;
        numbers.push(Some(body.decimal(first)?));
    }
    Ok(Print::Numbers(numbers.into()))
}

/// One that has neither a number nor a direction is `#`.
fn read_arrow(sign: u8, body: &mut Body) -> Parsed<Print> {
    let (direction, digits) = match sign {
        b'+' => return Ok(Print::Word("#".into())),
        b'-' => (body.number(1, 5)? as usize, 3),
        _ => body.digit(sign, 10).map(|digit| (digit as usize % 5, 1 + digit as usize / 5))?,
    };
    let value = if digits == 1 && body.skip('.') { None } else { Some(body.number(digits, 16)?) };
    Ok(match (direction.checked_sub(1), value) {
        (Some(direction), _) => Print::Arrow(value, ARROWS[direction]),
        (None, None) => Print::Word("#".into()),
        (None, Some(_)) => Print::number(value),
    })
}

fn read_list(sign: u8, body: &mut Body) -> Parsed<Print> {
    let code = 36 * body.digit(sign, 16)? + body.number(1, 36)? as u32;
    let is_it =
        |&&(length, start, base): &&(usize, u32, u32)| code < start + base.pow(length as u32);
    let Some(&(length, start, base)) = LISTS.iter().find(is_it) else { return body.refuse() };
    let digit =
        |place| Some(i64::from((code - start) / base.pow(place) % base)).filter(|&digit| digit > 0);
    Ok(Print::Numbers((0..length as u32).rev().map(digit).collect()))
}
