//! Whether a formula says that all areas are rectangles, which a player can then drag out.

use super::{Grounder, Value};
use crate::board::Polyomino;
use crate::language::{Demand, Node, Word};
use crate::text::Parsed;

impl Grounder<'_> {
    /// Whether it is `made_of` on a layer of borders, with no shapes but rectangles.
    pub fn demands_rectangles(&mut self, demand: &Demand) -> Parsed<bool> {
        let Node::Apply(Word::MadeOf(_), parts) = &demand.formula.expr.bare().node else {
            return Ok(false);
        };
        self.start(demand);
        if !matches!(self.value(&parts[0])?, Value::Layer(_)) {
            return Ok(false);
        }
        let is_rectangle = |shape: &Value| {
            let squares = shape.key().into_iter().flatten();
            Polyomino::new(squares.map(|it| (it.row as isize, it.column as isize))).is_rectangle()
        };
        Ok(self.list(&parts[1])?.values.iter().all(is_rectangle))
    }
}
