//! Writing a list of slots in a code. What a code cannot hold comes out as something else, so the
//! caller has to read it back.

use super::code::{ARROWS, Code, FOURS, LISTS, LONG};
use super::part::Part;
use crate::board::{Number, Print};

pub fn base36(digit: impl TryInto<u32>) -> char {
    digit.try_into().ok().and_then(|digit| char::from_digit(digit, 36)).unwrap_or('.')
}

/// Several slots to a character, each of which is blank or a small number.
pub fn grouped(size: usize, base: i64, slots: &[Option<Print>]) -> String {
    let digit = |group: &[Option<Print>]| {
        let state =
            |place| group.get(place).and_then(|slot: &Option<Print>| slot.as_ref()?.value());
        base36((0..size).fold(0, |digit, place| digit * base + state(place).unwrap_or(0)))
    };
    slots.chunks(size).map(digit).collect()
}

impl Part<'_> {
    pub fn spell(&self, slots: &[Option<Print>]) -> String {
        match self.code {
            Code::Thirds => return grouped(3, 3, slots),
            Code::Bits => return grouped(5, 2, slots),
            // It has no sign for a blank, so all that it can do is to stop early.
            Code::Base32 if slots.last() == Some(&None) => {
                let filled = slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
                return self.spell(&slots[..filled]);
            }
            Code::Gaps => {
                let gap = |run: &[Option<Print>]| {
                    let blanks = run.iter().filter(|slot| slot.is_none()).count();
                    format!("{}{}", ".".repeat(blanks / 36), base36(blanks % 36))
                };
                return slots.split_inclusive(Option::is_some).map(gap).collect();
            }
            _ => {}
        }
        let (mut text, mut at) = (String::new(), 0);
        while let Some(slot) = slots.get(at) {
            let blanks = slots[at + 1..].iter().take(35).take_while(|slot| slot.is_none()).count();
            let (token, skipped) = match slot {
                Some(print) => self.token(print, blanks),
                None => self.run_of_blanks(blanks),
            };
            text += &token;
            at += 1 + skipped;
        }
        text
    }

    /// Gives also how many of the `further` blanks it has covered.
    fn run_of_blanks(&self, further: usize) -> (String, usize) {
        match char::from(self.skips_from).to_digit(36).filter(|_| self.blank.is_none()) {
            Some(first) => skipping(first as usize, 35 - first as usize, further),
            None => (self.blank.unwrap_or(".").into(), 0),
        }
    }

    /// Gives also how many of the `blanks` that follow it has covered.
    fn token(&self, print: &Print, blanks: usize) -> (String, usize) {
        let colour = || match print {
            Print::Tagged(tag, _) => self.tags.iter().position(|own| own == tag).unwrap_or(0),
            _ => 0,
        };
        let token = match (self.code, print, print.value()) {
            (_, Print::Word(sign), _) if self.code.takes_signs() => sign.clone(),
            (Code::Trees, ..) => return skipping(0, 17, blanks),
            (Code::Dots, _, Some(own)) => {
                return (base36(own - 1 + 2 * blanks.min(7) as i64).into(), blanks.min(7));
            }
            (Code::Pack, _, Some(value @ 0..=4)) => {
                return (base36(value as usize + 5 * blanks.min(2)).into(), blanks.min(2));
            }
            (Code::Hex, _, value) => hex(value),
            (Code::Doubled, _, value) => {
                hex(value.unwrap_or(0).checked_mul(2).map(|it| it + colour() as i64))
            }
            (Code::Fours, Print::Numbers(numbers), _) => {
                let mut four = [None; 4];
                FOURS.into_iter().zip(numbers).for_each(|(place, &number)| four[place] = number);
                four.map(hex).concat()
            }
            (Code::Splits, &Print::Split(down, across), _) => split(down, across),
            (Code::Digits, _, Some(value @ 0..10))
            | (Code::Lists, _, Some(value @ 0..9))
            | (Code::Base32, _, Some(value @ 0..32))
            | (Code::Base36, _, Some(value @ 0..36)) => base36(value).into(),
            (Code::Base32, _, Some(value @ 32..1024)) => {
                format!("-{}{}", base36(value / 32), base36(value % 32))
            }
            (Code::Base36, _, Some(value @ 36..1296)) => {
                format!("-{}{}", base36(value / 36), base36(value % 36))
            }
            (Code::Base36, ..) => "%".into(),
            (Code::Arrows, Print::Word(_), _) => "+".into(),
            (Code::Arrows, ..) => arrow(Some(print)),
            (Code::Coloured, ..) => format!("{}{}", colour(), arrow(print.untagged())),
            (Code::Lists, Print::Numbers(numbers), _) if numbers.len() > 1 => list(numbers),
            _ => ".".into(),
        };
        (token, 0)
    }
}

/// The digit that is so far from the `first` as there are `blanks`, up to the `most`.
fn skipping(first: usize, most: usize, blanks: usize) -> (String, usize) {
    (base36(first + blanks.min(most)).into(), blanks.min(most))
}

fn hex(number: Number) -> String {
    let Some(value) = number else { return ".".into() };
    let fits = |&&(_, digits, start): &&(u8, usize, i64)| {
        (start..start + (1 << (4 * digits))).contains(&value)
    };
    match LONG.iter().find(fits) {
        _ if value < 16 => base36(value).into(),
        Some(&(sign, digits, start)) => format!("{}{:0digits$x}", char::from(sign), value - start),
        None => ".".into(),
    }
}

fn split(down: Number, across: Number) -> String {
    let [down, across] = [down, across].map(|sum| sum.map_or(".".into(), |sum| format!("{sum:x}")));
    let sign = ["", "-", "+", "="][2 * usize::from(down.len() > 1) + usize::from(across.len() > 1)];
    format!("{sign}{down}{across}")
}

fn arrow(print: Option<&Print>) -> String {
    let direction = match print {
        Some(Print::Arrow(_, side)) => 1 + ARROWS.iter().position(|own| own == side).unwrap_or(0),
        _ => 0,
    };
    match print.and_then(Print::value) {
        Some(value @ 0..16) => format!("{direction}{value:x}"),
        Some(value @ 16..256) => format!("{}{value:02x}", direction + 5),
        Some(value @ 256..4096) => format!("-{direction}{value:03x}"),
        _ => format!("{direction}."),
    }
}

fn list(numbers: &[Number]) -> String {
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
