//! docs/gallery.md and its pictures are written from the families and their samples.
//!
//! These tests fail if any is stale. With `UPDATE=1` they write it anew.

use std::fs;

use puzzlec::Listing;
use serde_json::json;

use crate::shell::{Shell, gallery, pencil_gallery, root, sample};
use crate::solutions::only;

const INTRODUCTION: &str = "\
<!-- Written from encodings/ by `UPDATE=1 cargo test --test suite gallery::`. Do not edit. -->

# Gallery

Each shipped family, with its rules and a puzzle, as that is typed and as `puzzlec draw --solution` draws it.
Each heading leads to the family's own file, whose first lines say how its marks are written. A board of
[another size](puzzle-files.md#extending), up to the [limits](puzzle-files.md#limits), is typed in the same way, and most kinds are also read from
[puzz.link addresses](formats.md#puzzlink). `puzzlec families --search WORDS` finds a kind by its names or its
task. To add one of your own, see the [tutorial](tutorial.md).

The Akari, Fillomino, Hashi, Hitori, Kurodoko, Masyu, Nonogram, Shikaku, Skyscrapers, Slant,
Slitherlink and Tents were made by the generators of Simon Tatham's puzzle collection.

| group | kinds, with their other names |
|---|---|
";

#[track_caller]
fn assert_current(path: &str, text: &str) {
    if std::env::var_os("UPDATE").is_some() {
        fs::write(root().join(path), text).unwrap();
    }
    let is_current = fs::read_to_string(root().join(path)).is_ok_and(|stored| stored == text);
    assert!(is_current, "{path} is stale: run `UPDATE=1 cargo test --test suite gallery::`");
}

/// A link to the heading that has these words.
fn link(heading: &str) -> String {
    let anchor = heading.to_lowercase().replace(' ', "-");
    format!("[{heading}](#{})", anchor.replace(|it: char| it != '-' && !it.is_alphanumeric(), ""))
}

fn escaped(sentence: &str) -> String {
    ['\\', '*', '_', '<']
        .iter()
        .fold(sentence.to_owned(), |text, &it| text.replace(it, &format!("\\{it}")))
}

fn index_entry(family: &Listing) -> String {
    match family.other_names {
        [] => link(family.title),
        names => format!("{} ({})", link(family.title), names.join(", ")),
    }
}

fn section(&Listing { name, title, task, .. }: &Listing) -> String {
    let text = sample(name);
    let record = json!(only(&text));
    let sentences = record["rules"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let mut out = format!("\n### [{title}](../encodings/{name}.toml)\n\n{}\n\n", escaped(task));
    for rule in sentences.filter(|&sentence| sentence != task) {
        out += &format!("- {}\n", escaped(rule));
    }
    let words = out.trim_end();
    format!("{words}\n\n```toml\n{text}```\n\n![A solved {title}](gallery/{name}.svg)\n")
}

#[test]
fn the_page_has_each_family_as_it_is_today() {
    let families: Vec<&Listing> = puzzlec::catalogue().collect();
    let (mut index, mut body) = (INTRODUCTION.to_owned(), String::new());
    for members in families.chunk_by(|a, b| a.group == b.group) {
        let group = members[0].group;
        let entries: Vec<String> = members.iter().copied().map(index_entry).collect();
        index += &format!("| {} | {} |\n", link(group), entries.join(", "));
        body += &format!("\n## {group}\n");
        body.extend(members.iter().copied().map(section));
    }
    assert_current("docs/gallery.md", &(index + &body));
}

#[test]
fn each_picture_is_what_the_program_draws() {
    let shell = Shell::new();
    for (name, text) in gallery() {
        let drawn = shell.write("a.toml", text).out("puzzlec draw --solution a.toml -o -", 0);
        assert_current(&format!("docs/gallery/{name}.svg"), &drawn);
    }
}

#[test]
fn each_sample_and_each_picture_belongs_to_a_family() {
    for folder in ["encodings/samples", "docs/gallery"] {
        for file in fs::read_dir(root().join(folder)).unwrap() {
            let path = file.unwrap().path();
            let is_its = |family: &Listing| path.file_stem().unwrap() == family.name;
            assert!(puzzlec::catalogue().any(is_its), "{} is of no family", path.display());
        }
    }
    for (name, text) in gallery() {
        assert_eq!(json!(only(&text))["family"], name);
    }
}

#[test]
fn each_sample_is_unique() {
    let shell = Shell::new();
    for (_, text) in gallery() {
        shell.write("a.toml", text).out("puzzlec check --encoding plain a.toml", 0);
        shell.out("puzzlec solve a.toml | puzzlec verify --strict a.toml -", 0);
    }
    for (name, text) in pencil_gallery() {
        let explanation = shell.write("a.toml", text).out("puzzlec explain a.toml", 0);
        assert!(explanation.starts_with("Puzzle 1: unique"), "{name}");
    }
}
