//! The functions of the library. The commands use nothing else.

mod playing;
mod setting;
mod solving;

pub use playing::*;
pub use setting::*;
pub use solving::*;
