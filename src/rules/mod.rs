//! The rules that puzzles are made of, one a file.

mod bounds;
mod combinations;
mod conditional;
mod constraint;
mod filling;
mod keys;
mod offer;
mod plan;
mod registry;
mod total;
mod values;

pub use bounds::Bounds;
pub use constraint::{Constraint, Written};
pub use keys::{Keys, Maker, Readable, write_symbols};
pub use offer::{Offer, Offered};
pub use plan::{schedule_of_clues, schedule_of_family};
pub use registry::Kind;
pub use total::{Goal, Total};
pub use values::Values;

pub mod areas;
mod balance;
mod circuit;
mod claim;
mod connected;
mod contains;
mod count;
mod difference;
mod distinct;
mod increasing;
mod index;
mod is;
mod linked;
mod paired;
mod product;
mod quotient;
mod relation;
mod runs;
mod sees;
mod stretch;
mod sum;
mod table;
pub mod tiling;
mod turns;
mod visible;
mod window;

pub use is::Givens;
pub use linked::Linkage;
pub use window::Windows;

registry::rules! {
    words:
    is::Is,
    distinct::Distinct,
    count::Count,
    sum::Sum,
    product::Product,
    difference::Difference,
    quotient::Quotient,
    increasing::Increasing,
    visible::Visible,
    window::Window,
    relation::Relation,
    balance::Balance,
    stretch::Stretch,
    contains::Contains,
    index::Index,
    runs::Runs,
    sees::Sees,
    paired::Paired,
    connected::Connected,
    circuit::Loop,
    turns::Turns,
    areas::Area,
    areas::Islands,
    areas::Shapes,
    areas::Sizes,
    tiling::Tiling,
    tiling::Domino,
    tiling::Single,
    ;
    grounded:
    areas::Parting,
    claim::Claim,
    conditional::If,
    linked::Linked,
    table::Table,
}

mod dispatch;
