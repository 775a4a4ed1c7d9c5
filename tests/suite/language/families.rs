//! A family that has moved to format 2 is still all that it was in format 1.

use std::fs;

use super::{answers, read};
use crate::shell::{Shell, pencil_gallery, root};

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
    let moved: Vec<_> = pencil_gallery().into_iter().filter_map(with_both).collect();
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
fn a_file_of_format_1_may_give_a_parameter_any_name() {
    let rule = "{ rule = 'count', each = 'row', of = '#', max = 'shaded', min = 'rows' }";
    let text = format!(
        "extends = 'hitori'\nmarks = '1 2 3'\nparameters = {{ shaded = 1, rows = 1 }}\nrules = [{rule}]"
    );
    assert_eq!(Shell::new().write("a.toml", text).out("puzzlec count a.toml", 0), "Puzzle 1: 2\n");
}

#[test]
fn a_blank_board_of_the_largest_size_is_read() {
    let regions = format!("{}\n", "a ".repeat(100)).repeat(100);
    for (name, _) in moved() {
        let text = format!("extends = '{name}'\nregions = {regions:?}");
        assert!(puzzlec::read(&text).is_ok(), "{name}");
    }
}

#[test]
fn a_file_that_has_symbols_of_its_own_can_still_extend_it() {
    let text = "extends = 'hitori'\nsymbols = ['-', '#', 'x']\nmarks = '1 1'";
    assert_eq!(Shell::new().write("a.toml", text).out("puzzlec count a.toml", 0), "Puzzle 1: 7\n");
}

/// On 3×4 there are 40 loops. `turns` must keep those that its keys describe.
#[test]
fn turns_keeps_the_loops_that_it_describes() {
    let board = "size = [3, 4]\nlines = 'cells'\nrules = [{ rule = 'loop' }]\nclues = ";
    let solutions = |clue: String| answers(&read(&format!("{board}[{clue}]")));
    let defines = "\n[define]\n\
        'goes(c, d)' = 'line[c, go(c, d, 1)]'\n\
        'bends(c)' = 'goes(c, up) != goes(c, down)'\n\
        'next(c)' = 'count(bends(b) for b in neighbours(c) if line[c, b])'";
    for cell in ["A1", "A2", "B2"] {
        for here in [false, true] {
            for next in [&[0][..], &[1], &[2], &[0, 1], &[0, 2], &[1, 2], &[0, 1, 2]] {
                let holds = format!(
                    "degree({cell}) == 2 and bends({cell}) == {} and next({cell}) in {next:?}",
                    u8::from(here)
                );
                let expected =
                    answers(&read(&format!("{board}[{{ holds = '{holds}' }}]{defines}")));
                let word = format!(
                    "{{ rule = 'turns', cells = '{cell}', here = {here}, next = {next:?} }}"
                );
                assert_eq!(solutions(word), expected, "{holds}");
            }
        }
    }
    assert_eq!(solutions(String::new()).len(), 40);
}

#[test]
fn a_relation_that_divides_by_zero_fails_as_it_always_did() {
    let count = |holds: &str| {
        let rule = format!("{{ rule = 'relation', cells = 'A1 A2', holds = '{holds}' }}");
        answers(&read(&format!("size = [1, 2]\nsymbols = '0..2'\nrules = [{rule}]"))).len()
    };
    assert_eq!(count("a / b == 0"), 3);
    assert_eq!(count("b == 0 or a % b == 0"), 8);
}
