//! The functions of the library. The commands use nothing else.

mod setting;
mod solving;

pub use setting::*;
pub use solving::*;
