//! `puzzlec completions` and `man`, in which the program tells about itself.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, CommandFactory};

use crate::Cli;
use crate::status::Status;

pub fn print(text: &[u8]) -> Result<Status> {
    io::stdout().write_all(text).and_then(|()| io::stdout().flush())?;
    Ok(Status::Fine)
}

/// Print a completion script for a shell
#[derive(Args)]
#[command(
    after_help = "Example:\n  puzzlec completions bash > ~/.local/share/bash-completion/completions/puzzlec"
)]
pub struct Completions {
    /// The shell that is to read it
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "puzzlec", &mut script);
        print(&script)
    }
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec man > puzzlec.1")]
pub struct Man {}

impl Man {
    /// One page, with each command's help as a section.
    pub fn run(self) -> Result<Status> {
        let mut cli = Cli::command().disable_help_subcommand(true);
        cli.build();
        let (manual, mut page) = (clap_mangen::Man::new(cli.clone()), Vec::new());
        manual.render_title(&mut page)?;
        manual.render_name_section(&mut page)?;
        manual.render_synopsis_section(&mut page)?;
        manual.render_description_section(&mut page)?;
        let mut page = String::from_utf8(page)?;
        for command in cli.get_subcommands() {
            let name = command.get_name();
            let manual = clap_mangen::Man::new(command.clone().bin_name(format!("puzzlec {name}")));
            let mut section = Vec::new();
            manual.render_synopsis_section(&mut section)?;
            manual.render_description_section(&mut section)?;
            manual.render_options_section(&mut section)?;
            page += &format!(".SH {}\n", name.to_uppercase());
            page += &String::from_utf8(section)?.replace(".SH ", ".SS ");
            page += &verbatim(command);
        }
        page += ".SH PUZZLEC\n";
        page += &verbatim(&cli);
        print(page.as_bytes())
    }
}

/// A command's examples, a line each. Long lines still wrap.
fn verbatim(command: &clap::Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let line = |line: &str| format!(".br\n\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-"));
    format!(".PP\n{}", text.lines().map(line).collect::<String>())
}
