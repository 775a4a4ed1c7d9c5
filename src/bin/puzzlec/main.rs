//! The `puzzlec` command. It uses only the public API of the library.

mod arguments;
mod batch;
mod commands;
mod destination;
mod exit;
mod input;
mod printer;
mod progress;
mod replace;
#[cfg(feature = "serve")]
mod server;
mod status;
mod task;
mod wording;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use commands::*;
use status::Status;

/// Compiles grid puzzles to SAT: solves them, proves them unique, explains, generates and draws them
#[derive(Parser)]
#[command(
    name = "puzzlec",
    version,
    after_help = "\
Example:
  puzzlec generate sudominoku --count 3 | puzzlec solve --pretty

Exit status:
  0  all is well
  1  no solution, not exactly one, a wrong answer, or no puzzle could be generated
  2  bad input or usage, an I/O error, or a solver that failed
  3  some puzzle ran out of time"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Only the command that is asked for gets its options built, which shortens every run.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Count),
    Encode(encode::Encode),
    Decode(decode::Decode),
    Verify(verify::Verify),
    Explain(explain::Explain),
    Hint(hint::Hint),
    Grade(grade::Grade),
    Generate(generate::Generate),
    Draw(draw::Draw),
    Convert(convert::Convert),
    #[cfg(feature = "serve")]
    Serve(serve::Serve),
    Families(families::Families),
    Completions(about::Completions),
    Man(about::Man),
}

impl Cli {
    /// Help and errors speak of all the commands, so for those they are all built.
    fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            let mut whole = Self::command();
            whole.build();
            whole.try_get_matches().err().unwrap_or(error).exit()
        })
    }
}

/// varisat allocates a list for every literal, and that shows in a batch of small formulas.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let outcome = match Cli::read().command {
        Command::Solve(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Count(command) => command.run(),
        Command::Encode(command) => command.run(),
        Command::Decode(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Hint(command) => command.run(),
        Command::Grade(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Draw(command) => command.run(),
        Command::Convert(command) => command.run(),
        #[cfg(feature = "serve")]
        Command::Serve(command) => command.run(),
        Command::Families(command) => command.run(),
        Command::Completions(command) => command.run(),
        Command::Man(command) => command.run(),
    };
    let status = outcome.unwrap_or_else(|error| {
        let (status, message) = Status::of(&error);
        status::tell(&message);
        status
    });
    ExitCode::from(status.code())
}
