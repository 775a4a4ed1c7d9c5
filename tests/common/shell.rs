//! Runs commands as a user would type them, in a scratch copy of `data/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn data(name: &str) -> String {
    fs::read_to_string(root().join("data").join(name)).unwrap()
}

#[derive(Debug)]
pub struct Done {
    pub out: String,
    pub err: String,
    pub status: i32,
}

pub struct Shell(tempfile::TempDir);

impl Shell {
    pub fn new() -> Self {
        let shell = Self(tempfile::tempdir().unwrap());
        for folder in ["data", "tmp"] {
            fs::create_dir(shell.path(folder)).unwrap();
        }
        for file in fs::read_dir(root().join("data")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), shell.path("data").join(file.file_name())).unwrap();
        }
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn command(&self, line: &str) -> Command {
        let binaries = Path::new(env!("CARGO_BIN_EXE_puzzlec")).parent().unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(self.path("")).stdin(Stdio::null());
        command.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
        command.env("TMPDIR", self.path("tmp")).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, line: &str) -> Done {
        let output = self.command(line).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "`{line}` panicked: {err}");
        Done { out, err, status: output.status.code().unwrap() }
    }

    /// What a command prints, which has to end with `status`.
    #[track_caller]
    pub fn out(&self, line: &str, status: i32) -> String {
        let done = self.run(line);
        assert_eq!(done.status, status, "`{line}`: {done:?}");
        done.out
    }

    /// Asserts that a command ends with `status`, and says `words` on standard error.
    #[track_caller]
    pub fn says(&self, line: &str, status: i32, words: &str) {
        let done = self.run(line);
        assert!(
            done.status == status && done.err.contains(words),
            "`{line}` should say {words:?}: {done:?}"
        );
    }
}

/// A family's puzzle in the gallery.
pub fn sample(family: &str) -> String {
    let path = root().join(format!("encodings/samples/{family}.toml"));
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The name and the sample of each family.
pub fn gallery() -> Vec<(String, String)> {
    puzzlec::catalogue().map(|family| (family.name.to_owned(), sample(family.name))).collect()
}

/// The same without the contests and the large Sudokus, which have tests of their own.
pub fn pencil_gallery() -> Vec<(String, String)> {
    let others = "chocolate-fix dominosa jigsaw keen killer latin samurai sudoku-x sudominoku";
    let mut samples = gallery();
    samples.retain(|(name, _)| others.split(' ').all(|other| other != name));
    samples
}

/// Runs each `console` block of a page, after saving each `toml` block that starts with its name.
pub fn follow(page: &str) {
    let shell = Shell::new();
    let text = fs::read_to_string(root().join(page)).unwrap();
    let mut commands = 0;
    for block in text.split("```").skip(1).step_by(2) {
        if let Some((name, _)) =
            block.strip_prefix("toml\n# ").and_then(|rest| rest.split_once('\n'))
        {
            shell.write(name, &block["toml\n".len()..]);
        }
        for step in
            block.strip_prefix("console").into_iter().flat_map(|steps| steps.split("\n$ ").skip(1))
        {
            let (line, expected) = step.split_once('\n').unwrap_or((step, ""));
            let printed = shell.run(&format!("exec 2>&1; {line}")).out;
            assert_eq!(printed.trim_end(), expected.trim_end(), "{page}: {line}");
            commands += 1;
        }
    }
    assert!(commands > 0, "{page} has no commands");
}
