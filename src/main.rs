//! The `puzzlec` command.

fn main() -> std::process::ExitCode {
    puzzlec::command_line()
}
