//! From a puzzle to its link, with the drawings and the words that the sites need.

use serde_json::{Value, json};

use super::items::Named;
use super::keys::{DIRECTIONS, Ends, Form, KEYS, Key, Twin};
use super::link;
use super::plain::named_clues;
use super::read::default_region;
use crate::board::{Cell, Group, Print, Shape, Step};
use crate::formats::convert::reads_back;
use crate::formats::table::Amendment;
use crate::front::shipped;
use crate::puzzle::{Entry, Format, Puzzle};
use crate::text::{join, name_in};

/// The link, or else what it cannot hold.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<String, String> {
    let (board, family) = (puzzle.board(), &puzzle.family);
    let shape = board.shape;
    if shape.rows != shape.columns {
        return Err("a board that is not square".into());
    } else if board.has_holes() {
        return Err("a board with holes or blocks".into());
    } else if board.pieces().is_some() {
        return Err("dominoes".into());
    } else if board.lattice.is_some() {
        return Err("lines".into());
    } else if let Some(layer) = board.layers.get(1) {
        return Err(format!("the layer `{}`", layer.name));
    } else if board.alphabet.range() != Some((1, shape.rows as i64)) {
        return Err(format!("symbols other than 1 to {}", shape.rows));
    }
    let mut link = Link { shape, json: json!({ "size": shape.rows }) };
    for (key, words) in [("title", &family.title), ("author", &family.author)] {
        words.iter().for_each(|words| link.json[key] = json!(words));
    }
    link.json["ruleset"] = json!(join(sentences(puzzle).iter().chain(&family.prose), "\n"));
    link.json["grid"] = grid(puzzle);
    named_clues(puzzle).iter().for_each(|clue| link.add(clue).unwrap_or_default());
    let text = link::write(&link.json, format)?;
    reads_back(puzzle, &text, format).map(|()| text)
}

pub fn amend(puzzle: &Puzzle, clues: &[Entry]) -> Option<Amendment> {
    Some(("replace the link with".into(), write(&puzzle.with_more(clues), puzzle.format).ok()?))
}

fn has_regions(puzzle: &Puzzle) -> bool {
    puzzle.entries().any(|entry| matches!(entry.group(), Some(Group::Box | Group::Region)))
}

/// The rules in words, a line each.
pub fn sentences(puzzle: &Puzzle) -> Vec<String> {
    let houses = if has_regions(puzzle) { "row, column and box" } else { "row and column" };
    let side = puzzle.board().shape.rows;
    let mut sentences = vec![format!("Each {houses} holds the digits 1 to {side} once each.")];
    for (name, ..) in named_clues(puzzle) {
        let Some(says) = shipped::named_clue(name).and_then(|kind| kind.says.clone()) else {
            continue;
        };
        let sentence = crate::text::sentence(&says);
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

fn grid(puzzle: &Puzzle) -> Value {
    let board = puzzle.board();
    let (shape, givens) = (board.shape, puzzle.givens());
    let regions = board.boxes_or_regions().ok().filter(|_| has_regions(puzzle));
    let keys = |cell: Cell| {
        let mut keys = json!({});
        if let Some(given) = givens[cell] {
            keys = json!({ "value": given.index() + 1, "given": true });
        }
        // Where there are no boxes, the rows stand in for them.
        let region = regions.as_ref().map_or(Some(shape.locate(cell).0), |all| all.of_cell[cell]);
        if region != Some(default_region(shape, cell)) {
            keys["region"] = json!(region);
        }
        keys
    };
    json!(shape.cells().map(keys).collect::<Vec<_>>().chunks(shape.columns).collect::<Vec<_>>())
}

struct Link {
    shape: Shape,
    json: Value,
}

impl Link {
    fn push(&mut self, key: &str, item: Value) {
        match &mut self.json[key] {
            Value::Array(items) => items.push(item),
            absent => *absent = json!([item]),
        }
    }

    /// The name of the place that is a step before `cell`.
    fn before(&self, cell: Cell, (down, right): Step) -> String {
        let (row, column) = self.shape.locate(cell);
        format!("R{}C{}", row as isize + 1 - down, column as isize + 1 - right)
    }

    fn names(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.before(cell, (0, 0))).collect()
    }

    /// `None` if the clue lies where the format cannot have it.
    fn add(&mut self, (name, cells, print): &Named) -> Option<()> {
        let (names, mut value) = (self.names(cells), print.as_ref().and_then(Print::value));
        let digits = if let Some(Print::Numbers(digits)) = print { &digits[..] } else { &[] };
        let Some(row) = KEYS.iter().find(|row| row.clue == *name) else {
            for (row, column) in cells.iter().map(|&cell| self.shape.locate(cell)) {
                let keys = &mut self.json["grid"][row][column];
                (keys["givenPencilMarks"], keys["centerPencilMarks"]) =
                    (json!(digits), json!(digits));
            }
            return Some(());
        };
        let mut item = match row.form {
            Form::Flag | Form::Negative | Form::Cell => {
                match row.form {
                    Form::Flag => self.json[row.key] = json!(true),
                    Form::Negative => self.push("negative", json!(row.key)),
                    _ => names.iter().for_each(|cell| self.push(row.key, json!({ "cell": cell }))),
                }
                return Some(());
            }
            Form::Lines => json!({ "lines": [names] }),
            Form::Cells => json!({ "cells": names }),
            Form::Letter => json!({ "cells": names, "value": name }),
            Form::Arrow => {
                let digits = if *name == "pill" { value.take().unwrap_or(2) as usize } else { 1 };
                let (bulb, shaft) = cells.split_at_checked(digits)?;
                let first = *shaft.first()?;
                let apart = |&&cell: &&Cell| self.shape.distance(cell, first);
                let start = bulb.iter().min_by_key(|cell| apart(cell).0 + apart(cell).1)?;
                json!({ "lines": [self.names(&[&[*start], shaft].concat())], "cells": self.names(bulb) })
            }
            Form::Quadruple => {
                value = None;
                let digits = digits.iter().map(|digit| digit.map_or(json!("?"), Value::from));
                json!({ "cells": names, "values": digits.collect::<Value>() })
            }
            Form::Clone => {
                let (cells, copies) = names.split_at(names.len() / 2);
                json!({ "cells": cells, "cloneCells": copies })
            }
            Form::Outside => {
                json!({ "cell": self.before(*cells.first()?, self.shape.way_in(cells)?) })
            }
            Form::Diagonal => {
                let step = self.shape.way_in(cells).filter(|(down, right)| down * right != 0)?;
                let direction = name_in(&DIRECTIONS, step);
                json!({ "cell": self.before(cells[0], step), "direction": direction, "cells": names })
            }
        };
        let half = (self.shape.rows as i64 + 1) / 2;
        // The sites draw a whisper only as its twin, so a number of its own needs one too.
        let own_gap = value.filter(|&gap| *name == "whisper" && gap != half);
        match *name {
            "whisper" => value = value.or(Some(half)),
            "dutch whisper" => value = Some(half - 1),
            _ => {}
        }
        value.iter().for_each(|value| item["value"] = json!(value.to_string()));
        self.add_twins(row, &item, &names);
        if let Some(gap) = own_gap {
            let mut text =
                json!({ "cells": names.get(..2)?, "value": gap.to_string(), "size": 0.5 });
            (text["fontC"], text["fromConstraint"]) = (json!("#000000"), json!(row.tag));
            self.push("text", text);
        }
        self.push(row.key, item);
        Some(())
    }

    fn add_twins(&mut self, row: &Key, item: &Value, names: &[String]) {
        let mut twin = |key, mut drawing: Value| {
            drawing["fromConstraint"] = json!(row.tag);
            self.push(key, drawing);
        };
        match row.twin {
            Twin::None => {}
            Twin::Line(colour, width, ends) => {
                twin("line", json!({ "lines": [names], "outlineC": colour, "width": width }));
                let (key, count, size, fill) = match ends {
                    Ends::Bare => return,
                    Ends::Bulb => ("circle", 1, 0.8, colour),
                    Ends::Circles => ("circle", 2, 0.85, "#FFFFFF"),
                    Ends::Diamonds => ("rectangle", 2, 0.55, "#FFFFFF"),
                };
                let angle = if ends == Ends::Diamonds { 45 } else { 0 };
                for end in [names.first(), names.last()].into_iter().take(count) {
                    let mut figure =
                        json!({ "cells": [end], "width": size, "height": size, "angle": angle });
                    (figure["baseC"], figure["outlineC"]) = (json!(fill), json!(colour));
                    figure["fontC"] = json!("#000000");
                    twin(key, figure);
                }
            }
            Twin::Cage(colour) => {
                twin("cage", json!({ "cells": names, "outlineC": colour, "fontC": colour }))
            }
            Twin::Frame(frame) => {
                for (text, size) in [(&json!(frame), 1.2), (&item["value"], 0.7)] {
                    twin(
                        "text",
                        json!({ "cells": [item["cell"]], "value": text, "fontC": "#000000", "size": size }),
                    );
                }
            }
        }
    }
}
