//! The rule language.

mod expr;
mod grid;
mod demand;
mod field;
mod parser;
mod scope;
mod syntax;
mod token;
mod types;
mod words;

pub use crate::term::Int;
pub use demand::Here;
pub use grid::Datum;
pub use types::Type;

pub struct Formula;
