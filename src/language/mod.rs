//! The rule language: a small typed subset of Python, in which a rule is a formula.
//!
//! ```text
//! text ─parse→ Syntax ─type→ Expr ─interpret→ true or false, of one solution
//! ```
//!
//! The [interpreter](interpret) says what a formula means, and is the independent check. The
//! [grounder](crate::ground) turns the same [`Expr`] into rules that can be lowered.

mod datum;
mod demand;
mod expr;
mod field;
mod grid;
mod interpret;
mod parser;
mod scope;
mod syntax;
mod token;
mod typer;
mod types;
mod walks;
mod words;

use std::collections::BTreeSet;

pub use datum::{Arguments, Datum};
pub use demand::{Demand, Here};
pub use expr::{Expr, Geometry, Node, Terrain, Word};
pub use field::{Field, Slot};
pub use grid::Grid;
pub use interpret::{Fault, Interpreter};
pub use scope::{Define, Scope, claim_name};
pub use syntax::{Comparison, Step};
pub use types::Type;

use crate::text::{Parsed, Passage};
use typer::Typer;

pub use crate::term::Int;

/// A formula that is ready for any board.
pub struct Formula {
    pub expr: Expr,
    pub uses: Uses,
}

/// What a formula mentions, with its defines expanded.
#[derive(Clone, Default)]
pub struct Uses {
    pub layers: BTreeSet<String>,
    pub parameters: BTreeSet<String>,
    pub here: bool,
    pub value: bool,
    pub regions: bool,
    pub walls: bool,
    pub boxes: bool,
    /// Where marks are, and what numbers they show.
    pub marks: bool,
    pub numbers: bool,
}

impl Uses {
    pub fn add(&mut self, other: &Self) {
        self.layers.extend(other.layers.iter().cloned());
        self.parameters.extend(other.parameters.iter().cloned());
        self.regions |= other.regions;
        self.walls |= other.walls;
        self.boxes |= other.boxes;
        self.marks |= other.marks;
        self.numbers |= other.numbers;
    }
}

/// The types of the names that a clue gives to its formula.
#[derive(Clone, Default)]
pub struct Bound {
    pub here: Option<Type>,
    pub value: Option<Type>,
}

/// Reads the formulas of one scope.
pub struct Compiler<'a>(Typer<'a>);

impl<'a> Compiler<'a> {
    pub fn new(scope: &'a Scope) -> Self {
        Self(Typer::new(scope))
    }

    /// A formula that is wanted as a [`Type::Number`] is a truth, and is demanded.
    pub fn compile(&mut self, text: &Passage, bound: &Bound, wanted: &Type) -> Parsed<Formula> {
        let variable =
            |name, of: &Option<Type>| of.clone().map_or(("", Type::Any), |of| (name, of));
        let variables = [variable("value", &bound.value), variable("here", &bound.here)];
        self.0.formula(&parser::parse(text)?, &variables, wanted)
    }

    /// Checks a define as far as that is possible before it is called.
    pub fn preview(&mut self, define: &'a Define) -> Parsed<Uses> {
        self.0.preview(define)
    }
}
