//! `puzzlec families`

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use clap::Args;
use puzzlec::Listing;

use super::about::print;
use crate::status::Status;

/// List the families that ship with puzzlec, or print one's file as a starting point
#[derive(Args)]
#[command(
    after_help = "Example:\n  puzzlec families --search loop\n  puzzlec families sudoku-x > mine.toml"
)]
pub struct Families {
    /// The family to print, by any of its names
    name: Option<String>,
    /// List only those that have all these words in their names, their group or their task
    #[arg(long, short, value_name = "WORDS", conflicts_with = "name")]
    search: Option<String>,
}

impl Families {
    pub fn run(self) -> Result<Status> {
        if let Some(wanted) = &self.name {
            // This fails with advice if there is no such family.
            puzzlec::family(wanted)?;
            let found = puzzlec::catalogue().find(|family| family.is_called(wanted));
            return print(found.map_or("", |family| family.text).as_bytes());
        }
        let words = self.search.unwrap_or_default();
        let found: Vec<&Listing> =
            puzzlec::catalogue().filter(|it| has_words(it, &words)).collect();
        ensure!(!found.is_empty(), "no family has those words; without --search, all are listed");
        let text = if io::stdout().is_terminal() { in_groups(&found) } else { in_lines(&found) };
        print(text.as_bytes())
    }
}

fn has_words(family: &Listing, words: &str) -> bool {
    let text = [family.name, &titles(family), family.group, family.task].join(" ").to_lowercase();
    family.is_called(words)
        || words.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// "Akari (Light Up)".
fn titles(family: &Listing) -> String {
    match family.other_names {
        [] => family.title.into(),
        others => format!("{} ({})", family.title, others.join(", ")),
    }
}

fn in_lines(families: &[&Listing]) -> String {
    let line = |it: &&Listing| format!("{:<16} {}: {}\n", it.name, titles(it), it.task);
    families.iter().map(line).collect()
}

fn in_groups(families: &[&Listing]) -> String {
    let item = |it: &&Listing| format!("  {:<16} {}\n      {}\n", it.name, titles(it), it.task);
    let group =
        |all: &[&Listing]| format!("{}\n{}", all[0].group, String::from_iter(all.iter().map(item)));
    families.chunk_by(|a, b| a.group == b.group).map(group).collect::<Vec<_>>().join("\n")
}
