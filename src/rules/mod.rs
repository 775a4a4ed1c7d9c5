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
pub use constraint::{Constraint, Manner, Written};
pub use keys::{Keys, Maker, Readable, Rewrite, Selection, write_symbols};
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
mod count;
mod distinct;
mod is;
mod linked;
mod product;
mod runs;
mod stretch;
mod sum;
mod table;
pub mod tiling;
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
    visible::Visible,
    window::Window,
    balance::Balance,
    stretch::Stretch,
    runs::Runs,
    connected::Connected,
    circuit::Loop,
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
