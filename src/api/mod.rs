//! The functions of the library. The commands use nothing else.

mod booklet;
mod drafting;
mod editing;
mod playing;
mod progress;
mod setting;
mod solving;
mod tally;

pub use booklet::*;
pub use drafting::*;
pub use editing::*;
pub use playing::*;
pub use progress::*;
pub use setting::*;
pub use solving::*;
#[doc(hidden)]
pub use tally::Tally;
