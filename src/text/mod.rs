//! Users' text: lines that know where they came from, and messages that point into them.

mod expression;
mod fields;
mod input_error;
pub mod json;
mod line;
mod lines;
mod node;
mod wording;

pub use expression::{Expression, Operand};
pub use fields::{DELIMITERS, fields, filled_part};
pub use input_error::InputError;
pub use line::Line;
pub use lines::{Lines, named};
pub use node::{Field, Node, Parsed, Passage, Span, Value, bare_or_quoted, quoted};
pub use wording::{
    Complaint, centred, changes_direction, clip, columns, counted, harmless, join, label, listing,
    name_in, printable, quote, sentence, unknown,
};
