//! A puzzle compiler: it turns a grid puzzle into CNF, solves that, and decodes the model.
//!
//! ```text
//! text ─read, ground→ Puzzle ─narrow→ Domains ─lower→ Cnf ─solve→ Model ─decode→ Solution ─check→
//! ```
//!
//! Every [`Solution`] has been judged against the rules as they were written, by a check that
//! shares no logic with the encoding.
//!
//! ```
//! use puzzlec::{Options, Verdict};
//!
//! let puzzle = &puzzlec::read("1...\n..2.\n.3..\n...4\n")?[0];
//! let Verdict::Unique(solution) = puzzlec::check(puzzle, &Options::default())? else { panic!() };
//! assert_eq!(solution.grid()[0], ["1", "2", "4", "3"]);
//! # Ok::<(), puzzlec::Error>(())
//! ```

mod api;
#[cfg(feature = "bindings")]
#[doc(hidden)]
pub mod bindings;
mod board;
mod budget;
mod cnf;
mod compile;
mod draw;
mod encoder;
mod error;
mod formats;
mod front;
mod generate;
mod ground;
mod hints;
mod language;
mod limits;
mod monitor;
mod narrow;
mod options;
mod puzzle;
mod queries;
mod report;
mod rules;
mod solver;
mod term;
mod text;
#[cfg(feature = "workbench")]
#[doc(hidden)]
pub mod workbench;

pub use api::*;
pub use board::{Solution, Symmetry};
pub use budget::Cancel;
pub use error::Error;
pub use formats::answers::{Answer, Answers};
pub use formats::json::Sheet;
pub use formats::{Logic, Reader};
pub use front::Listing;
pub use generate::Recipe;
pub use hints::{Grade, HintStatus, Hints, Level, Step};
pub use monitor::{Monitor, Stats};
pub use options::{AtMostOne, Encoding, Options, Projection};
pub use puzzle::{Format, Puzzle};
pub use queries::{Assessment, Count, Export, Judgement, Verdict};
pub use report::{Clue, Explanation, Layer};
pub use text::InputError;

// For the binary alone.
#[doc(hidden)]
pub use text::{counted, harmless};

// For the workbench alone, and free to change with it.
#[doc(hidden)]
pub use {
    front::Edit,
    queries::Standing,
    report::{KindOfClue, Outline},
};
