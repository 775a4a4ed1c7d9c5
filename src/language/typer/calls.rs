//! The types of functions.

use super::Typer;
use super::names::miscounted;
use crate::language::Type::{self, Any, Cell, Number};
use crate::language::expr::{Expr, Terrain, Word};
use crate::language::syntax::{Name, Syntax};
use crate::language::words::{FUNCTIONS, Function, find};
use crate::text::{Parsed, Span, quote};

impl Typer<'_> {
    pub(super) fn call(
        &mut self,
        name: &Name,
        arguments: &[Syntax],
        span: &Span,
        is_demanded: bool,
    ) -> Parsed<Expr> {
        match find(&FUNCTIONS, &name.text).filter(|_| self.own_define(&name.text).is_none()) {
            None => {
                let arguments = arguments.iter().map(|argument| self.phrase(argument, false));
                let arguments = arguments.collect::<Parsed<_>>()?;
                self.expand(name, arguments, span, is_demanded)
            }
            Some(Function::Grid(word)) => {
                let takes = word.signature().0;
                if takes.len() != arguments.len() {
                    return Err(miscounted(name, takes.len(), arguments.len()));
                }
                let parts = arguments.iter().zip(&takes).map(|(part, of)| self.typed(part, of));
                let parts = parts.collect::<Parsed<_>>()?;
                self.geometry(word, parts, span)
            }
            Some(Function::Word(word)) if word.is_demand() && !is_demanded => {
                let error = name.span.error(format!("{} can only be demanded", quote(&name.text)));
                Err(error.remark("it stands at the top, under `and` or `all`, or after a head"))
            }
            Some(Function::Word(Word::All)) if arguments.len() == 1 => {
                self.all(&arguments[0], span, is_demanded)
            }
            Some(Function::Word(word)) => {
                let (word, parts, of) = self.function(word, name, arguments, span)?;
                self.apply(word, parts, of, span)
            }
        }
    }

    fn function(
        &mut self,
        word: Word,
        name: &Name,
        arguments: &[Syntax],
        span: &Span,
    ) -> Parsed<(Word, Vec<Expr>, Type)> {
        use Word::{Area, Areas, Connected, MadeOf};
        let shapes = Cell.list().list();
        Ok(match (word, arguments) {
            (Word::Min | Word::Max, [_, _, ..]) => {
                let numbers = arguments.iter().map(|number| self.typed(number, &Number));
                let numbers = numbers.collect::<Parsed<_>>()?;
                (word, vec![self.apply(Word::List, numbers, Number.list(), span)?], Number)
            }
            (Area(_), [start, within]) => {
                let mut start = self.phrase(start, false)?;
                if start.of == Cell {
                    start = self.apply(Word::List, vec![start], Cell.list(), span)?;
                }
                let (start, (within, terrain)) =
                    (self.coerce(start, &Cell.list())?, self.terrain(within)?);
                (Area(terrain), vec![start, within], Cell.list())
            }
            (Areas(_) | MadeOf(_), [within, listed]) => {
                let (within, terrain) = self.terrain(within)?;
                let parts = vec![within, self.typed(listed, &shapes)?];
                match (word, terrain) {
                    (_, Terrain::Links) => {
                        return Err(parts[0].span.error("expected a list of cells, or borders"));
                    }
                    (Areas(_), _) => (Areas(terrain), parts, shapes),
                    _ => (MadeOf(terrain), parts, Number),
                }
            }
            (Connected(_), [some, by]) => {
                let parts =
                    vec![self.typed(some, &Cell.list())?, self.typed(by, &Type::link().list())?];
                (Connected(Terrain::Links), parts, Number)
            }
            (Area(_) | Areas(_) | MadeOf(_), _) => {
                return Err(miscounted(name, 2, arguments.len()));
            }
            (Connected(_), [some]) => {
                let some = self.phrase(some, false)?;
                match is_of_cells(&some.of) {
                    true => (word, vec![self.coerce(some, &Cell.list())?], Number),
                    false => (Connected(Terrain::Links), vec![graph(some)?], Number),
                }
            }
            (Word::Loop | Word::Forest, [lines]) => {
                (word, vec![graph(self.phrase(lines, false)?)?], Number)
            }
            (Word::Abs, [number]) => (word, vec![self.typed(number, &Number)?], Number),
            (Word::Values, [layer]) => {
                let layer = self.phrase(layer, false)?;
                if layer.of.place().is_none() && layer.of != Any {
                    return Err(layer
                        .span
                        .error(format!("expected a layer, but this is {}", layer.of)));
                }
                (word, vec![layer], Number.list())
            }
            (Word::Size | Word::Distinct | Word::First | Word::Pairs | Word::Steps, [list]) => {
                let (list, item) = self.list(list)?;
                let of = match word {
                    Word::First => item,
                    Word::Pairs | Word::Steps => Type::pair(item.clone(), item).list(),
                    _ => Number,
                };
                (word, vec![list], of)
            }
            (_, [numbers]) => {
                let of = if word == Word::Runs { Number.list() } else { Number };
                (word, vec![self.typed(numbers, &Number.list())?], of)
            }
            _ => return Err(miscounted(name, 1, arguments.len())),
        })
    }

    fn terrain(&mut self, within: &Syntax) -> Parsed<(Expr, Terrain)> {
        let within = self.phrase(within, false)?;
        Ok(match &within.of {
            Type::Borders => (within, Terrain::Borders),
            of if is_of_cells(of) => (self.coerce(within, &Cell.list())?, Terrain::Cells),
            _ => (self.coerce(within, &Type::link().list())?, Terrain::Links),
        })
    }
}

/// Whether it is a list of cells, or a layer on them.
fn is_of_cells(of: &Type) -> bool {
    of.fits(&Cell.list()) || of.place() == Some(Cell)
}

/// A layer of lines, which join at their ends, or else a list of pairs of places of one type.
fn graph(lines: Expr) -> Parsed<Expr> {
    let item =
        if let Type::List(item) = &lines.of { Some(Type::clone(item)) } else { lines.of.place() };
    match item {
        Some(Type::Pair(ends)) if ends[0].fits(&ends[1]) && ends[0].is_place() => Ok(lines),
        Some(Any) => Ok(lines),
        None if lines.of == Any => Ok(lines),
        _ => Err(lines
            .span
            .error(format!("expected lines or a list of pairs, but this is {}", lines.of))),
    }
}
