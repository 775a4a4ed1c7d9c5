//! The codes in which an address writes a list of slots, each blank or with something printed.

use crate::board::{Number, Print, Side};
use crate::text::{Line, Parsed, quote};

pub type Slots = Vec<Option<Print>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Code {
    /// Numbers in hexadecimal, and letters that skip.
    Hex,
    /// Numbers up to 4, which may skip one or two slots as well.
    Pack,
    /// The same in old addresses: a character a slot.
    OldPack,
    Base36,
    /// Three slots to a character, each blank or one of two words.
    Thirds([&'static str; 2]),
    /// Five slots to a character, each blank or `#`.
    Bits,
    Arrows,
    Trees,
    /// Up to four numbers in a slot.
    Lists,
}

/// The signs of longer numbers in hexadecimal, with their digits and the number that they start at.
const LONG: [(u8, usize, i64); 7] = [
    (b'-', 2, 0),
    (b'+', 3, 0),
    (b'=', 3, 4096),
    (b'@', 3, 8192),
    (b'%', 3, 8192),
    (b'*', 4, 12240),
    (b'$', 5, 77776),
];
/// The directions from 1 to 4.
const ARROWS: [Side; 4] = [Side::Up, Side::Down, Side::Left, Side::Right];
/// For lists of two, three and four numbers: the first code, and the base of their digits.
const LISTS: [(usize, u32, u32); 3] = [(2, 360, 6), (3, 396, 4), (4, 460, 2)];

/// What is left of a body.
pub struct Body<'a> {
    pub line: &'a Line,
    pub rest: &'a str,
    /// Whether some part has run out of text.
    pub is_short: bool,
    latest: &'a str,
}

impl<'a> Body<'a> {
    pub fn new(line: &'a Line, text: &'a str) -> Self {
        Self { line, rest: text, is_short: false, latest: text }
    }

    /// The next character, where anything but ASCII is 0.
    pub fn next(&mut self) -> Option<u8> {
        let Some(sign) = self.rest.chars().next() else {
            self.is_short = true;
            return None;
        };
        (self.latest, self.rest) = self.rest.split_at(sign.len_utf8());
        Some(if sign.is_ascii() { sign as u8 } else { 0 })
    }

    pub fn needed(&mut self) -> Parsed<u8> {
        self.next().ok_or_else(|| {
            self.line.error(self.latest, "the address stops in the middle of a clue")
        })
    }

    pub fn refuse<T>(&self) -> Parsed<T> {
        Err(self
            .line
            .error(self.latest, format!("{} cannot stand here in an address", quote(self.latest))))
    }

    fn digit(&self, sign: u8, base: u32) -> Parsed<u32> {
        let digit = char::from(sign).to_digit(base).filter(|_| !sign.is_ascii_uppercase());
        digit.map_or_else(|| self.refuse(), Ok)
    }

    fn number(&mut self, digits: usize, base: u32) -> Parsed<i64> {
        (0..digits).try_fold(0, |number, _| {
            let sign = self.needed()?;
            Ok(number * i64::from(base) + i64::from(self.digit(sign, base)?))
        })
    }
}

fn word(word: &str) -> Option<Print> {
    Some(Print::Word(word.into()))
}

fn number(number: impl Into<i64>) -> Option<Print> {
    Some(Print::number(Some(number.into())))
}

fn base36(digit: impl TryInto<u32>) -> char {
    digit.try_into().ok().and_then(|digit| char::from_digit(digit, 36)).unwrap_or('.')
}

impl Code {
    /// So many slots. Those that the body does not reach are blank.
    pub fn read(self, count: usize, body: &mut Body) -> Parsed<Slots> {
        let mut slots = Slots::with_capacity(count + 26);
        while slots.len() < count
            && let Some(sign) = body.next()
        {
            let blanks = self.read_token(sign, body, &mut slots)?;
            slots.resize(slots.len() + blanks as usize, None);
        }
        slots.resize(count, None);
        Ok(slots)
    }

    /// Gives the number of blanks that follow.
    fn read_token(self, sign: u8, body: &mut Body, slots: &mut Slots) -> Parsed<u32> {
        let unknown = Some(Print::number(None));
        let long = LONG.iter().find(|long| long.0 == sign);
        let (slot, blanks) = match (self, sign, long) {
            (Self::Hex | Self::Pack | Self::Lists, b'.', _) | (Self::Base36, b'%' | b'@', _) => {
                (unknown, 0)
            }
            (Self::Hex | Self::Pack | Self::Lists, b'g'..=b'z', _) => {
                (None, u32::from(sign - b'g'))
            }
            (Self::Hex, _, Some(&(_, digits, start))) => {
                (number(start + body.number(digits, 16)?), 0)
            }
            (Self::Hex, ..) => (number(body.digit(sign, 16)?), 0),
            (Self::Pack, ..) => body.digit(sign, 15).map(|digit| (number(digit % 5), digit / 5))?,
            (Self::OldPack, ..) => (body.digit(sign, 5).ok().and_then(number), 0),
            (Self::Base36, b'.', _) => (None, 0),
            (Self::Base36, b'-', _) => (number(body.number(2, 36)?), 0),
            (Self::Base36, ..) => (number(body.digit(sign, 36)?), 0),
            (Self::Thirds(words), ..) => {
                let digit = body.digit(sign, 27)? as usize;
                let states = [digit / 9, digit / 3 % 3, digit % 3];
                slots.extend(states.map(|state| word(words[state.checked_sub(1)?])));
                return Ok(0);
            }
            (Self::Bits, ..) => {
                let digit = body.digit(sign, 32)?;
                slots.extend(
                    [16, 8, 4, 2, 1].map(|bit| if digit & bit == 0 { None } else { word("#") }),
                );
                return Ok(0);
            }
            (Self::Arrows, b'a'..=b'z', _) => (None, u32::from(sign - b'a')),
            (Self::Arrows, b'+', _) => (word("#"), 0),
            (Self::Arrows, ..) => (Some(read_arrow(sign, body)?), 0),
            (Self::Trees, b'i'..=b'z', _) => (None, u32::from(sign - b'i')),
            (Self::Trees, ..) => (word("T"), body.digit(sign, 18)?),
            (Self::Lists, b'9', _) => (Some(Print::Numbers([Some(1); 4][..].into())), 0),
            (Self::Lists, b'a'..=b'f', _) => (Some(read_list(sign, body)?), 0),
            (Self::Lists, ..) => (number(body.digit(sign, 9)?), 0),
        };
        slots.push(slot);
        Ok(blanks)
    }

    /// What it cannot hold comes out as something else, so the caller has to read it back.
    pub fn write(self, slots: &[Option<Print>]) -> String {
        let grouped = |size: usize, base: usize, state: &dyn Fn(&Print) -> usize| {
            let digit = |group: &[Option<Print>]| {
                let state = |place| group.get(place).and_then(Option::as_ref).map_or(0, state);
                base36((0..size).fold(0, |digit, place| digit * base + state(place)))
            };
            slots.chunks(size).map(digit).collect()
        };
        match self {
            Self::Thirds(words) => {
                return grouped(3, 3, &|print| 1 + usize::from(print.to_string() == words[1]));
            }
            Self::Bits => return grouped(5, 2, &|_| 1),
            _ => {}
        }
        let (mut text, mut at) = (String::new(), 0);
        while let Some(slot) = slots.get(at) {
            let blanks = slots[at + 1..].iter().take(25).take_while(|slot| slot.is_none()).count();
            let (token, skipped) = self.write_token(slot.as_ref(), blanks);
            text += &token;
            at += 1 + skipped;
        }
        text
    }

    /// Gives also how many of the `blanks` that follow it has covered.
    fn write_token(self, slot: Option<&Print>, blanks: usize) -> (String, usize) {
        let skipping =
            |first: usize, most: usize| (base36(first + blanks.min(most)).into(), blanks.min(most));
        let Some(print) = slot else {
            return match self {
                Self::Base36 => (".".into(), 0),
                Self::Arrows => skipping(10, 25),
                Self::Trees => skipping(18, 17),
                _ => skipping(16, 19),
            };
        };
        let token = match (self, print, print.value()) {
            (Self::Trees, ..) => return skipping(0, 17),
            (Self::Pack, _, Some(value @ 0..=4)) => {
                return (base36(value as usize + 5 * blanks.min(2)).into(), blanks.min(2));
            }
            (Self::Hex, _, Some(value @ 0..16)) | (Self::Lists, _, Some(value @ 0..9)) => {
                base36(value).into()
            }
            (Self::Hex, _, Some(value)) => {
                let fits = |&&(_, digits, start): &&(u8, usize, i64)| {
                    (start..start + (1 << (4 * digits))).contains(&value)
                };
                let long = LONG.iter().find(fits);
                long.map_or(".".into(), |&(sign, digits, start)| {
                    format!("{}{:0digits$x}", char::from(sign), value - start)
                })
            }
            (Self::Base36, _, Some(value @ 0..36)) => base36(value).into(),
            (Self::Base36, _, Some(value @ 36..1296)) => {
                format!("-{}{}", base36(value / 36), base36(value % 36))
            }
            (Self::Base36, ..) => "%".into(),
            (Self::Arrows, Print::Arrow(value, side), _) => write_arrow(*value, *side),
            (Self::Arrows, ..) => "+".into(),
            (Self::Lists, Print::Numbers(numbers), _) if numbers.len() > 1 => write_list(numbers),
            _ => ".".into(),
        };
        (token, 0)
    }
}

fn read_arrow(sign: u8, body: &mut Body) -> Parsed<Print> {
    let (direction, digits) = match sign {
        b'-' => (body.number(1, 5)? as usize, 3),
        _ => body.digit(sign, 10).map(|digit| (digit as usize % 5, 1 + digit as usize / 5))?,
    };
    let is_unknown = digits == 1 && body.rest.starts_with('.');
    let value = if is_unknown { body.next().and(None) } else { Some(body.number(digits, 16)?) };
    match (direction.checked_sub(1), value) {
        (Some(direction), _) => Ok(Print::Arrow(value, ARROWS[direction])),
        (None, None) => Ok(Print::Word("#".into())),
        (None, Some(_)) => Err(body.line.error(body.latest, "this number has no arrow")),
    }
}

fn write_arrow(value: Number, side: Side) -> String {
    let direction = 1 + ARROWS.iter().position(|&own| own == side).unwrap_or(0);
    match value {
        Some(value @ 0..16) => format!("{direction}{value:x}"),
        Some(value @ 16..256) => format!("{}{value:02x}", direction + 5),
        Some(value @ 256..4096) => format!("-{direction}{value:03x}"),
        _ => format!("{direction}."),
    }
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

fn write_list(numbers: &[Number]) -> String {
    let Some(&(_, start, base)) = LISTS.iter().find(|list| list.0 == numbers.len()) else {
        return ".".into();
    };
    if numbers == [Some(1); 4] {
        return "9".into();
    }
    let digit = |number: &Number| number.unwrap_or(0).clamp(0, i64::from(base) - 1) as u32;
    let code = start + numbers.iter().fold(0, |code, number| code * base + digit(number));
    format!("{}{}", base36(code / 36), base36(code % 36))
}
