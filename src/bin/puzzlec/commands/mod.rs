//! One file a command. The comment on each struct is its help.

pub mod about;
pub mod check;
pub mod convert;
pub mod count;
pub mod decode;
pub mod draw;
pub mod encode;
pub mod explain;
pub mod families;
pub mod generate;
pub mod grade;
pub mod hint;
#[cfg(feature = "serve")]
pub mod serve;
pub mod solve;
pub mod verify;
