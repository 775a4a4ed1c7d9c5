//! The rule language.

mod parser;
mod syntax;
mod token;

pub use crate::term::Int;
