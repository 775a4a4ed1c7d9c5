//! A family that has moved to format 2 is still all that it was in format 1.

use std::fs;

use crate::shell::{Shell, files_in, root};

/// The gallery's puzzle of each such family, and the same on that family's file of format 1.
fn moved() -> Vec<(String, Shell)> {
    let folder = root().join("encodings/format-1");
    let with_both = |(name, text): (String, String)| {
        let plain = fs::read_to_string(folder.join(format!("{name}.toml"))).ok()?;
        let shell = Shell::new();
        let old = text.replace(&format!("extends = \"{name}\""), "extends = \"plain.toml\"");
        assert_ne!(old, text);
        shell.write("plain.toml", plain).write("old.toml", old).write("new.toml", text);
        Some((name, shell))
    };
    let moved: Vec<_> = files_in("docs/gallery.md").into_iter().filter_map(with_both).collect();
    assert_eq!(moved.len(), fs::read_dir(folder).unwrap().count());
    moved
}

#[test]
fn its_answers_and_the_names_of_its_facts_are_the_same() {
    for (name, shell) in moved() {
        for command in ["solve", "encode --encoding plain | grep -E '^c varname [0-9]+ [A-Z]'"] {
            let (verb, rest) = command.split_once(' ').unwrap_or((command, ""));
            let [old, new] = ["old", "new"]
                .map(|file| shell.out(&format!("puzzlec {verb} {file}.toml {rest}"), 0));
            assert_eq!(old, new, "{name}: {command}");
        }
    }
}

#[test]
fn a_file_that_has_symbols_of_its_own_can_still_extend_it() {
    let text = "extends = 'hitori'\nsymbols = ['-', '#', 'x']\nmarks = '1 1'";
    assert_eq!(Shell::new().write("a.toml", text).out("puzzlec count a.toml", 0), "Puzzle 1: 7\n");
}
