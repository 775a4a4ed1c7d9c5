//! The library and the binary, from outside. These tests need no other solver.

#[path = "../common/backtracker.rs"]
mod backtracker;
#[path = "../common/shell.rs"]
mod shell;

mod attempts;
mod batches;
mod bounds;
mod commands;
mod contest;
mod dimacs;
mod docs;
mod drawing;
mod files;
mod formats;
mod formulas;
mod gallery;
mod generating;
mod guesses;
mod hard;
mod hints;
mod kinds;
mod language;
mod layers;
mod links;
mod mistakes;
mod mutations;
mod named_clues;
mod orders;
mod output;
mod pencil;
mod pencil_commands;
mod playing;
mod puzz_link;
mod random_puzzles;
mod records;
mod rules;
#[cfg(feature = "serve")]
mod serve;
mod setter;
mod solutions;
mod solvers;
mod spare;
mod spreadsheets;
mod sudoku_slips;
mod sudoku_text;
mod teaching;
