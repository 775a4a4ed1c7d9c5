//! What all rules have in common: what they can do, how they are read, and how they are listed.

mod bounds;
mod constraint;
mod keys;
mod offer;
mod plan;
mod registry;
mod values;

pub use bounds::Bounds;
pub use constraint::{Constraint, Manner, Written};
pub use keys::{Keys, Maker, Readable, Rewrite, Selection, write_symbols};
pub use offer::{Offer, Offered};
pub use plan::{schedule_of_clues, schedule_of_family};
pub use registry::Keyword;
pub(super) use registry::rules;
pub use values::Values;
