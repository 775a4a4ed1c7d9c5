//! Ending the program early, by choice or by a signal, with nothing left behind.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// The files that are being written, and are not yet in their places.
static PARTIAL: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn partial_files() -> MutexGuard<'static, Vec<PathBuf>> {
    PARTIAL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends all solvers and removes all partial files. No other is made while the result is held.
fn clean_up() -> impl Sized {
    let partial = partial_files();
    for path in partial.iter() {
        // If this fails, the file is gone already or nothing can be done about it.
        let _ = std::fs::remove_file(path);
    }
    (partial, puzzlec::end_solvers())
}

/// Ends the program from any thread.
pub fn exit(code: u8) -> ! {
    let _no_more = clean_up();
    std::process::exit(code.into())
}

/// From now on a signal cleans up before it ends the program. Until then there is nothing to clean.
pub fn guard_against_signals() -> io::Result<()> {
    static WATCHING: Once = Once::new();
    let mut result = Ok(());
    WATCHING.call_once(|| result = watch());
    result
}

/// The program still dies of the signal, which is how a shell knows to stop a loop.
#[cfg(unix)]
fn watch() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // A signal that is ignored, as under `nohup`, stays so. Only Linux tells which those are to safe
    // code, so elsewhere a hang-up is left alone.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    let ignored = ignored.unwrap_or(1 << (SIGHUP - 1));
    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
    let mut signals = signal_hook::iterator::Signals::new(
        fatal.filter(|signal| ignored >> (signal - 1) & 1 == 0),
    )?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_more = clean_up();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

#[cfg(windows)]
fn watch() -> io::Result<()> {
    ctrlc::set_handler(|| exit(130)).map_err(io::Error::other)
}
