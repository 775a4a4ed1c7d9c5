//! The `puzzlec` command.

/// varisat allocates a list for every literal, and that shows in a batch of small formulas.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    puzzlec::command_line()
}
