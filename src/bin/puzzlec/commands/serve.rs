//! `puzzlec serve`

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use clap::Args;

use crate::server;
use crate::status::Status;

/// Open the workbench in a browser, to set, play and study puzzles
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec serve --port 0 --no-open")]
pub struct Serve {
    /// The port on 127.0.0.1; 0 picks a free one. A browser keeps your drafts for each port apart.
    #[arg(long, value_name = "N", default_value = "7381")]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub fn run(self) -> Result<Status> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).with_context(|| {
            format!("cannot listen on port {}; --port 0 picks a free one", self.port)
        })?;
        let address = format!("http://{}/", listener.local_addr()?);
        writeln!(io::stdout(), "{address}").and_then(|()| io::stdout().flush())?;
        if !self.no_open {
            std::thread::spawn(move || open(&address));
        }
        server::serve(listener).map(|()| Status::Fine)
    }
}

/// If there is no browser, the address has been printed all the same.
fn open(address: &str) {
    let opener = match std::env::consts::OS {
        "macos" => "open",
        "windows" => "explorer",
        _ => "xdg-open",
    };
    let _ = Command::new(opener).arg(address).stdout(Stdio::null()).stderr(Stdio::null()).status();
}
