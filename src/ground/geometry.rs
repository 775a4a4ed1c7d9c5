//! The words about the board alone. An argument that depends on the answer is taken case by case.

use super::Grounder;
use super::value::Value;
use crate::language::{Arguments, Expr, Geometry, Type};
use crate::text::Parsed;

impl<'a> Grounder<'a> {
    #[inline(never)]
    pub(super) fn geometry(
        &mut self,
        word: Geometry,
        parts: &[Expr],
        expr: &Expr,
    ) -> Parsed<Value<'a>> {
        self.geometry_from(word, &mut Arguments::default(), parts, expr)
    }

    /// The same, where some arguments are fixed and the others are still to be worked out.
    fn geometry_from(
        &mut self,
        word: Geometry,
        arguments: &mut Arguments,
        parts: &[Expr],
        expr: &Expr,
    ) -> Parsed<Value<'a>> {
        for (place, part) in parts.iter().enumerate() {
            let value = self.value(part)?;
            if !value.add_arguments(arguments) {
                return self.in_each_case(&value, part, &mut |this, case| {
                    let mut arguments = arguments.clone();
                    case.add_arguments(&mut arguments);
                    this.geometry_from(word, &mut arguments, &parts[place + 1..], expr)
                });
            }
        }
        if matches!(expr.of, Type::List(_)) || word == Geometry::NextMark {
            self.admit_geometry(word, arguments, expr)?;
        }
        let value = self.grid.apply(word, arguments);
        if let Value::List(list) = &value {
            self.spend(2 * list.values.len())?;
        }
        Ok(value)
    }

    pub(super) fn admit_geometry(
        &mut self,
        word: Geometry,
        arguments: &Arguments,
        expr: &Expr,
    ) -> Parsed<()> {
        let size = self.grid.size(word, arguments).map_err(|lack| expr.span.error(lack))?;
        self.spend(size.saturating_mul(2))
    }
}
