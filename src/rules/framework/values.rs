//! The names that an entry may use in place of a number.

use std::cell::Cell;

use crate::board::{Board, Number, Parameter, Print};
use crate::text::{Complaint, Expression, Node, Operand, Parsed, Value, unknown};

pub struct Values<'a> {
    pub board: &'a Board,
    /// What the clue that the entry belongs to says, and how many cells it has, if any.
    pub print: Option<&'a Print>,
    pub length: usize,
    /// Whether anything has asked for the clue's numbers.
    pub is_asked: Cell<bool>,
    /// Whether a number was asked for that the clue does not show. Then the entry says nothing.
    pub is_lacking: Cell<bool>,
}

impl Values<'_> {
    /// A whole number, or an expression in quotes.
    pub fn integer(&self, node: &Node) -> Parsed<i64> {
        let Value::Text(text) = &node.value else { return node.integer() };
        let expression = Expression::parse(text, &|name| self.get(name));
        let value = expression.map_err(|why| node.span.complain(why))?.value(&[]);
        value.ok_or_else(|| node.error("this comes to no whole number"))
    }

    pub fn get(&self, name: &str) -> Result<Operand, Complaint> {
        let alphabet = &self.board.alphabet;
        if name == "value" {
            self.is_asked.set(true);
        }
        let number: Number = match (name, self.print) {
            ("value", Some(Print::Numbers(numbers))) if numbers.len() != 1 => {
                return Err(("this clue takes one number".into(), String::new()));
            }
            ("value", Some(print)) => print.value(),
            ("down", Some(Print::Split(down, _))) => *down,
            ("across", Some(Print::Split(_, across))) => *across,
            ("length", _) if self.length > 0 => Some(self.length as i64),
            ("n", _) => Some(alphabet.size() as i64),
            _ => {
                let found = self.board.parameter(name).and_then(Parameter::number);
                Some(found.ok_or_else(|| self.unknown(name))?)
            }
        };
        if number.is_none() {
            self.is_lacking.set(true);
        }
        Ok(Operand::Number(number.unwrap_or(1)))
    }

    fn unknown(&self, name: &str) -> Complaint {
        let owner = match name {
            "value" => "a clue gets one from its mark",
            "length" => "only a clue that has cells has one",
            "down" | "across" => "only a mark such as `16/7` has one",
            _ => {
                let mut names = vec!["value", "n", "length"];
                names.extend(self.board.parameters.iter().map(|parameter| parameter.0.as_str()));
                return unknown("name", name, &names);
            }
        };
        (format!("there is no `{name}` here"), owner.into())
    }
}
