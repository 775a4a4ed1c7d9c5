//! A solver that is another program. It is run with no shell, and its model is not trusted.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::{Budget, Solver, words};
use crate::cnf::{Cnf, Lit, Model, Outcome};
use crate::error::{Error, Result};
use crate::limits;
use crate::text::{Lines, clip, named, quote};

const FORMULA: &str = "formula.cnf";
const MODEL: &str = "model";
const STDOUT: &str = "stdout";
const STDERR: &str = "stderr";

pub struct External<'a> {
    cnf: Cnf,
    assumed: Vec<Lit>,
    words: Vec<String>,
    budget: &'a Budget,
}

impl<'a> External<'a> {
    pub fn new(cnf: Cnf, command: &str, budget: &'a Budget) -> Result<Self> {
        Ok(Self { cnf, assumed: Vec::new(), words: words(command)?, budget })
    }

    fn command(&self, folder: &Path) -> io::Result<Command> {
        let path = |name| folder.join(name).to_string_lossy().into_owned();
        let fill = |word: &String| {
            OsString::from(word.replace("{cnf}", &path(FORMULA)).replace("{model}", &path(MODEL)))
        };
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(fill)).stdin(Stdio::null());
        command.stdout(File::create(path(STDOUT))?).stderr(File::create(path(STDERR))?);
        // A group of its own, so that what it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(command)
    }

    fn wait(&self, ticket: &Ticket, folder: &Path) -> Result<ExitStatus> {
        let mut pause = Duration::from_micros(100);
        loop {
            if let Some(status) =
                ticket.with(|run| run.child.as_mut().map_or(Ok(None), Child::try_wait))?
            {
                return Ok(status);
            }
            self.budget.spend(0)?;
            let size = |name| fs::metadata(folder.join(name)).map_or(0, |file| file.len());
            if size(STDOUT) + size(STDERR) + size(MODEL) > 2 * limits::DIMACS_LINE as u64 {
                return Err(Error::Solver(format!(
                    "{} printed more than any model needs",
                    self.name()
                )));
            }
            std::thread::sleep(pause);
            pause = (pause * 5 / 4).min(Duration::from_millis(20));
        }
    }

    fn name(&self) -> String {
        format!("the solver {}", quote(&self.words[0]))
    }
}

impl Solver for External<'_> {
    fn add(&mut self, clause: &[Lit]) {
        self.cnf.add(clause.iter().copied());
    }

    fn assume(&mut self, lits: &[Lit]) {
        self.assumed = lits.into();
    }

    fn solve(&mut self) -> Result<Option<Model>> {
        let ticket = Ticket::new()?;
        let (folder, file) = ticket.with(|run| {
            Ok((run.folder.path().to_owned(), File::create(run.folder.path().join(FORMULA))?))
        })?;
        let mut file = BufWriter::new(file);
        let mut cnf = Cow::Borrowed(&self.cnf);
        self.assumed.iter().for_each(|&lit| cnf.to_mut().add([lit]));
        cnf.write(&mut file)?;
        file.flush()?;
        ticket.with(|run| {
            let started = self.command(&folder)?.spawn();
            run.child =
                Some(started.map_err(|error| named(format!("cannot run {}", self.name()), error))?);
            Ok(())
        })?;
        let status = self.wait(&ticket, &folder)?;

        let mut complaint = Vec::new();
        File::open(folder.join(STDERR))?.take(1000).read_to_end(&mut complaint)?;
        let complaint = String::from_utf8_lossy(&complaint);
        let complaint =
            complaint.trim().lines().next().map(|line| format!("; it said: {}", clip(line, 200)));
        let fail =
            |why| Error::Solver(format!("{why}{}", complaint.as_deref().unwrap_or_default()));
        let Some(code @ (0 | 10 | 20)) = status.code() else {
            return Err(fail(format!("{} failed with {status}", self.name())));
        };
        let has_model_file = self.words.iter().any(|word| word.contains("{model}"));
        let output = File::open(folder.join(if has_model_file { MODEL } else { STDOUT }));
        let output =
            output.map_err(|_| fail(format!("{} wrote no {{model}} file", self.name())))?;
        let mut lines = Lines::new(output, &self.name(), limits::DIMACS_LINE);
        let outcome = Outcome::read(&mut lines, self.cnf.variables());
        match outcome.map_err(|error| fail(error.to_string()))? {
            Outcome::Unsatisfiable if code == 10 => {
                Err(fail(format!("{} said unsatisfiable, yet exited 10", self.name())))
            }
            Outcome::Unsatisfiable => Ok(None),
            Outcome::Model { model, is_closed } => match self.cnf.broken_by(&model) {
                Some(clause) => {
                    Err(fail(Outcome::rejection(&self.name(), is_closed, clause).to_string()))
                }
                None => Ok(Some(model.completed())),
            },
        }
    }
}

/// One run of a solver. Dropping it ends the process and removes its files.
struct Run {
    child: Option<Child>,
    folder: TempDir,
}

impl Drop for Run {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        if let Some(child) = &mut self.child {
            #[cfg(unix)]
            let _ = rustix::process::kill_process_group(
                rustix::process::Pid::from_child(child),
                rustix::process::Signal::KILL,
            );
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

/// All runs live here, so that any thread can end them before the program exits.
static RUNS: Mutex<BTreeMap<u64, Run>> = Mutex::new(BTreeMap::new());

fn runs() -> MutexGuard<'static, BTreeMap<u64, Run>> {
    RUNS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every run. No other can start while the result is held.
pub fn end_all() -> impl Sized {
    let mut runs = runs();
    runs.clear();
    runs
}

/// The key to a run, which ends when the ticket is dropped.
struct Ticket(u64);

impl Ticket {
    fn new() -> io::Result<Self> {
        let mut runs = runs();
        let key = runs.last_key_value().map_or(0, |(last, _)| last + 1);
        runs.insert(key, Run { child: None, folder: TempDir::with_prefix("puzzlec-")? });
        Ok(Self(key))
    }

    fn with<T>(&self, action: impl FnOnce(&mut Run) -> io::Result<T>) -> io::Result<T> {
        action(runs().get_mut(&self.0).ok_or(io::ErrorKind::Interrupted)?)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        runs().remove(&self.0);
    }
}
