//! The rules that puzzles are made of, one a file.

mod combinations;
mod conditional;
mod filling;
mod framework;
mod total;

pub use framework::*;
pub use total::{Goal, Total};

pub mod areas;
mod assertion;
mod balance;
mod circuit;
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

framework::rules! {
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
    assertion::Assertion,
    conditional::If,
    linked::Linked,
    table::Table,
}

mod dispatch;
