//! What the sites of a declared layer can hold: its values, their names and their looks.

use crate::board::{Alphabet, Course, Emblem, Role};
use crate::front::board::{self, check_count, is_symbol};
use crate::ground::Grounder;
use crate::language::Demand;
use crate::limits;
use crate::puzzle::{Declared, Ground};
use crate::text::{Node, Parsed, counted};

impl Declared {
    /// All different, and few enough to be symbols.
    pub(super) fn values(&self, grounder: &mut Grounder) -> Parsed<Option<Vec<i64>>> {
        let Some(node) = self.node.get("values") else { return Ok(None) };
        let numbers = match &self.values {
            Some(formula) => grounder.numbers(&Demand::everywhere(formula))?,
            None => node
                .items()
                .iter()
                .map(|item| item.integer().map(Into::into))
                .collect::<Parsed<_>>()?,
        };
        check_count(node, numbers.len() as i128, limits::VALUES, "value")?;
        let mut values = Vec::new();
        for number in numbers {
            match i64::try_from(number) {
                Ok(value) if !values.contains(&value) => values.push(value),
                _ => return Err(node.error(format!("{number} is listed twice, or is too large"))),
            }
        }
        Ok(Some(values))
    }

    pub(super) fn alphabet(&self, values: Option<Vec<i64>>) -> Parsed<Alphabet> {
        if matches!(self.ground, Ground::Lines(Course::Diagonals)) {
            ["values", "symbols", "zero", "looks"]
                .iter()
                .try_for_each(|key| self.node.exclude("on", key))?;
            return Ok(Alphabet::new(vec!["/".into(), "\\".into()]));
        } else if !matches!(self.ground, Ground::Cells) {
            return self.alphabet_of_lines(values.unwrap_or(vec![0, 1]));
        }
        let mut alphabet = match (self.node.get("symbols"), &values) {
            (None, Some(values)) => self.named(values, None)?,
            (Some(symbols), Some(values)) if matches!(symbols.text(), Ok("letters")) => {
                self.named(values, Some(symbols))?
            }
            _ if let Some(zero) = self.node.get("zero") => {
                return Err(
                    zero.error("this needs `values` that are written as numbers or as letters")
                );
            }
            (Some(symbols), _) => board::symbols(symbols)?,
            (None, None) => Alphabet::new(vec!["#".into(), "-".into()]),
        };
        alphabet.looks = match (self.node.get("looks"), &values) {
            (Some(looks), _) => {
                let look = |look: &Node| look.choice("look", &Emblem::ALL);
                looks.items().iter().map(look).collect::<Parsed<_>>()?
            }
            (None, None) => vec![Emblem::Shade, Emblem::Nothing],
            (None, Some(values)) => vec![Emblem::Name; values.len()],
        };
        if let (Some(values), Some(&last)) = (&values, alphabet.looks.last()) {
            alphabet.looks.resize(values.len().max(alphabet.looks.len()), last);
        }
        let numbers = alphabet.is_numeric().then(|| alphabet.worths.clone());
        alphabet.worths = values.unwrap_or(vec![1, 0]);
        if numbers.is_some_and(|numbers| numbers != alphabet.worths) {
            return Err(self
                .node
                .require("symbols")?
                .error("symbols that are numbers must be the `values`"));
        }
        for (key, length) in [("symbols", alphabet.size()), ("looks", alphabet.looks.len())] {
            if length != alphabet.worths.len()
                && let Some(list) = self.node.get(key)
            {
                let wanted = counted(alphabet.worths.len(), "item");
                let advice = "one for each value, or else one for yes and one for no";
                return Err(list.error(format!("expected {wanted}")).remark(advice));
            }
        }
        Ok(alphabet)
    }

    /// Values as numbers or, where a node asks for `letters`, with A for 1. A 0 may have a sign of its own.
    fn named(&self, values: &[i64], letters: Option<&Node>) -> Parsed<Alphabet> {
        let name = |&value: &i64| match (self.node.get("zero").filter(|_| value == 0), letters) {
            (Some(zero), _) => {
                let sign = zero.word()?;
                let is_sign =
                    is_symbol(&sign) && sign.parse().is_ok_and(|it: char| !it.is_alphanumeric());
                if is_sign {
                    Ok(sign)
                } else {
                    Err(zero.error("expected one sign, such as `-` or `#`"))
                }
            }
            (None, None) => Ok(value.to_string()),
            (None, Some(_)) if (1..=26).contains(&value) => {
                Ok(char::from(b'@' + value as u8).into())
            }
            (None, Some(node)) => Err(node.error(format!("there is no letter for {value}"))),
        };
        Ok(Alphabet::new(values.iter().map(name).collect::<Parsed<_>>()?))
    }

    fn alphabet_of_lines(&self, values: Vec<i64>) -> Parsed<Alphabet> {
        if let Some(node) = ["symbols", "zero", "looks"].iter().find_map(|key| self.node.get(key)) {
            return Err(node.error("only a layer on cells has symbols and looks"));
        }
        let can_be_drawn = values == [0, 1] || values == [0, 1, 2];
        let is_border = matches!(self.ground, Ground::Lines(Course::Borders));
        if is_border && values != [0, 1] {
            return Err(self.node.require("values")?.error("a border is there or not"));
        } else if self.role == Role::Answer && !can_be_drawn {
            let error = self.node.require("values")?.error("lines are single or double");
            return Err(error.remark("expected 0..1 or 0..2, or else add `hidden = true`"));
        }
        Ok(Alphabet::new(values.iter().map(i64::to_string).collect()))
    }
}
