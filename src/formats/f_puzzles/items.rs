//! From the items under a link's keys to named clues.

use serde_json::Value;

use super::keys::{DIRECTIONS, Form, KEYS, Key};
use super::settings::is_setting;
use crate::board::{Cell, Print, Shape, Sites, Step, once_each};
use crate::text::{clip, quote};

/// The name of a clue, its cells and its value.
pub type Named = (&'static str, Sites, Option<Print>);

/// What fails completes the sentence "this link …".
type Outcome<T = ()> = Result<T, String>;

pub struct Items {
    shape: Shape,
    pub clues: Vec<Named>,
    /// Whether a cage shows something other than a sum.
    pub has_unread_cage: bool,
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A number, which may be in quotes.
pub fn number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// The row and the column in `R3C10`, counting from 1.
fn coordinates(name: &Value) -> Outcome<(usize, usize)> {
    let both = || {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        row.parse().ok().zip(column.parse().ok())
    };
    both().ok_or_else(|| format!("has {} for a cell", clip(&name.to_string(), 40)))
}

impl Items {
    pub fn new(shape: Shape) -> Self {
        Self { shape, clues: Vec::new(), has_unread_cage: false }
    }

    pub fn add(&mut self, name: &'static str, cells: Sites, print: Option<Print>) {
        self.clues.push((name, cells, print));
    }

    pub fn read(&mut self, key: &str, value: &Value) -> Outcome {
        if value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty) {
            return Ok(());
        }
        let row = KEYS.iter().find(|row| row.key == key && row.form != Form::Negative);
        let row = row.ok_or_else(|| format!("has the unknown constraint {}", quote(key)))?;
        match (row.form, value) {
            (Form::Flag, Value::Bool(_)) => self.add(row.clue, Sites::new(), None),
            (Form::Flag, _) => {
                return Err(format!("has neither true nor false for {}", quote(key)));
            }
            (_, Value::Array(items)) => {
                let placed = |fault| format!("{fault}, under {}", quote(key));
                items.iter().try_for_each(|item| self.item(row, item)).map_err(placed)?;
            }
            _ => return Err(format!("has no list for {}", quote(key))),
        }
        Ok(())
    }

    /// The dots must have been read.
    pub fn read_negative(&mut self, words: &Value) -> Outcome {
        if !words.is_array() && !words.is_null() && *words != false {
            return Err("has no list for `negative`".into());
        }
        for word in list(words).iter().filter(|&word| word != "foglight") {
            let row = KEYS.iter().find(|row| row.form == Form::Negative && word == row.key);
            let unknown =
                || format!("has the unknown negative constraint {}", clip(&word.to_string(), 40));
            let row = row.ok_or_else(unknown)?;
            let has_other_ratio = |clue: &Named| clue.0 == "black dot" && clue.2.is_some();
            if row.key == "ratio" && self.clues.iter().any(has_other_ratio) {
                return Err(
                    "says that all ratios are given, which is ambiguous where one is not 2".into(),
                );
            }
            self.add(row.clue, Sites::new(), None);
        }
        Ok(())
    }

    fn cell(&self, name: &Value) -> Outcome<Cell> {
        let (row, column) = coordinates(name)?;
        let cell = self.shape.get(row.wrapping_sub(1), column.wrapping_sub(1));
        cell.ok_or_else(|| format!("has R{row}C{column} off the board"))
    }

    /// A cell that is named twice running counts once.
    fn cells(&self, names: &Value) -> Outcome<Sites> {
        let names = names.as_array().ok_or("lacks a list of cells")?;
        if names.len() > 4 * self.shape.area() {
            return Err("has a list of cells that is far longer than the board".into());
        }
        let mut cells: Sites = names.iter().map(|name| self.cell(name)).collect::<Outcome<_>>()?;
        cells.dedup();
        Ok(cells)
    }

    fn lines(&self, item: &Value) -> Outcome<Vec<Sites>> {
        item["lines"]
            .as_array()
            .ok_or("lacks `lines`")?
            .iter()
            .map(|line| self.cells(line))
            .collect()
    }

    /// The cells that are met going from a place outside, by default towards the board.
    fn inwards(&self, outside: &Value, step: Option<Step>) -> Outcome<Sites> {
        let (row, column) = coordinates(outside)?;
        let towards = |at: usize| isize::from(at == 0) - isize::from(at > self.shape.rows);
        let (down, right) = step.unwrap_or((towards(row), towards(column)));
        let is_outside = (towards(row), towards(column)) != (0, 0);
        let [row, column] =
            [(row, down), (column, right)].map(|(at, by)| at.wrapping_add_signed(by - 1));
        match self.shape.get(row, column) {
            Some(first) if is_outside && (step.is_some() || down * right == 0) => {
                Ok([first].into_iter().chain(self.shape.ray(first, (down, right))).collect())
            }
            _ => Err(format!("has a clue at {outside} that faces no cells")),
        }
    }

    fn item(&mut self, row: &Key, item: &Value) -> Outcome {
        let (mut name, text) = (row.clue, &item["value"]);
        let mut value = number(text);
        match name {
            "cage" if is_setting(item) => return Ok(()),
            "cage" => self.has_unread_cage |= value.is_none() && !is_blank(text),
            _ if value.is_some() || is_blank(text) || row.form == Form::Letter => {}
            _ => return Err(format!("has the value {}", clip(&text.to_string(), 40))),
        }
        let half = (self.shape.rows as i64 + 1) / 2;
        match (name, value) {
            ("white dot", Some(1)) | ("black dot", Some(2)) => value = None,
            // Only a sandwich can come to 0. Elsewhere that is how the editor stores a blank.
            ("cage" | "little killer" | "x-sum" | "skyscraper", Some(0)) => value = None,
            ("whisper", Some(gap)) if gap == half => value = None,
            ("whisper", Some(gap)) if gap == half - 1 => (name, value) = ("dutch whisper", None),
            _ => {}
        }
        let print = value.map(|value| Print::number(Some(value)));
        match row.form {
            Form::Flag | Form::Negative => {}
            Form::Lines => {
                // A line with nothing between its ends says nothing, unless they are compared.
                let shortest = if name == "double arrow" { 3 } else { 2 };
                for line in self.lines(item)?.into_iter().filter(|line| line.len() >= shortest) {
                    self.add(name, line, print.clone());
                }
            }
            Form::Cells if list(&item["cells"]).is_empty() && item["cells"].is_array() => {}
            Form::Cells => self.add(name, once_each(&self.cells(&item["cells"])?), print),
            Form::Cell => self.add(name, [self.cell(&item["cell"])?][..].into(), None),
            Form::Letter => match text.as_str().map(str::to_ascii_uppercase).as_deref() {
                _ if is_blank(text) => {}
                Some("X") => self.add("X", self.cells(&item["cells"])?, None),
                Some("V") => self.add("V", self.cells(&item["cells"])?, None),
                _ => return Err("has neither X nor V".into()),
            },
            Form::Arrow if item["lines"].is_null() && item["cells"].is_array() => {}
            Form::Arrow => self.arrows(item)?,
            Form::Quadruple => {
                let digit = |digit: &Value| {
                    let is_unknown = is_blank(digit) || digit == "?";
                    if is_unknown { None } else { number(digit).or(Some(0)) }
                };
                let digits = list(&item["values"]).iter().map(digit);
                if digits.len() > 0 {
                    let cells = once_each(&self.cells(&item["cells"])?);
                    self.add(name, cells, Some(Print::Numbers(digits.collect())));
                }
            }
            Form::Clone => self.clones(item)?,
            Form::Outside | Form::Diagonal if print.is_none() => {}
            Form::Outside => self.add(name, self.inwards(&item["cell"], None)?, print),
            Form::Diagonal => {
                let direction =
                    DIRECTIONS.iter().find(|direction| item["direction"] == direction.0);
                let step = direction.ok_or("has no direction")?.1;
                self.add(name, self.inwards(&item["cell"], Some(step))?, print);
            }
        }
        Ok(())
    }

    /// Each shaft is a clue of its own. Its first cell is in the bulb.
    fn arrows(&mut self, item: &Value) -> Outcome {
        let bulb = self.cells(&item["cells"])?;
        for line in self.lines(item)?.into_iter().filter(|line| line.len() > 1) {
            let cells = bulb.iter().chain(&line[1..]).copied().collect();
            match bulb.len() {
                0 => return Err("has an arrow without a bulb".into()),
                1 => self.add("arrow", cells, None),
                2 => self.add("pill", cells, None),
                digits => self.add("pill", cells, Some(Print::number(Some(digits as i64)))),
            }
        }
        Ok(())
    }

    /// Copies that overlap are split into pairs, since a clue lists a cell once.
    fn clones(&mut self, item: &Value) -> Outcome {
        let (cells, copies) = (self.cells(&item["cells"])?, self.cells(&item["cloneCells"])?);
        let both: Sites = cells.iter().chain(&copies).copied().collect();
        if cells.len() != copies.len() {
            return Err("has two shapes of different sizes".into());
        } else if !both.is_empty() && once_each(&both) == both {
            self.add("clone", both, None);
        } else {
            let pairs = cells.into_iter().zip(copies).filter(|(a, b)| a != b);
            pairs.for_each(|(a, b)| self.add("clone", [a, b][..].into(), None));
        }
        Ok(())
    }
}
