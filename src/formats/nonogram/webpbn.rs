//! The XML of webpbn: each `puzzle` has `clues` for its rows and its columns, made of `line`s of `count`s.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{Nonogram, coloured, length};
use crate::error::Result;
use crate::formats::Parser;
use crate::formats::table::Setting;
use crate::front::all_lines;
use crate::puzzle::{Format, Puzzle};
use crate::text::{Line, Lines, Parsed, join};

/// The puzzles of a file, each with its first line.
struct Webpbn(std::vec::IntoIter<(Line, Nonogram)>);

pub fn has_tag(text: &str) -> bool {
    text.trim_start().starts_with('<')
        && ["<puzzleset", "<puzzle>", "<puzzle ", "<!DOCTYPE pbn"]
            .iter()
            .any(|tag| text.contains(tag))
}

pub fn open(_: Setting, lines: &mut Lines) -> Result<Box<dyn Parser>> {
    Ok(Box::new(Webpbn(read(&all_lines(lines)?)?.into_iter())))
}

impl Parser for Webpbn {
    fn next(&mut self, _: &mut Lines) -> Result<Option<Puzzle>> {
        self.0.next().map(|(first, nonogram)| nonogram.puzzle(&first, Format::Webpbn)).transpose()
    }

    fn recovers(&self) -> bool {
        true
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

fn read(lines: &[Line]) -> Parsed<Vec<(Line, Nonogram)>> {
    let text = join(lines.iter().map(Line::text), "\n");
    let breaks: Vec<u64> = text.match_indices('\n').map(|(at, _)| at as u64).collect();
    let mut reader = Reader::from_str(&text);
    reader.config_mut().expand_empty_elements = true;
    let (mut puzzles, mut are_rows) = (Vec::<(Line, Nonogram)>::new(), false);
    // The colour of a run that names none, and that of the first run.
    let (mut usual, mut ink) = (String::new(), None);
    let mut is_open = false;
    loop {
        let line = &lines[breaks.partition_point(|&at| at < reader.buffer_position())];
        let invalid =
            |error: quick_xml::Error| line.wrong("this is not valid XML").remark(error.to_string());
        let tag = match reader.read_event().map_err(invalid)? {
            Event::Start(tag) => tag,
            Event::End(tag) if tag.name().as_ref() == "puzzle" => {
                is_open = false;
                continue;
            }
            Event::Eof if is_open => {
                return Err(line.wrong("the file ends in the middle of a puzzle"));
            }
            Event::Eof => return Ok(puzzles),
            _ => continue,
        };
        let (name, kind) = (tag.name(), attribute(&tag, "type"));
        match (name.as_ref(), kind.as_deref(), puzzles.last_mut()) {
            ("puzzle", None | Some("grid"), _) => {
                (usual, ink) = (attribute(&tag, "defaultcolor").unwrap_or("black".into()), None);
                is_open = true;
                puzzles.push((line.clone(), Nonogram::default()));
            }
            ("puzzle", ..) => {
                return Err(
                    line.wrong("this is a nonogram of triangles, and puzzlec reads only squares")
                );
            }
            ("title", _, Some((_, nonogram))) => {
                let title = reader.read_text(name).map_err(invalid)?;
                nonogram.title = quick_xml::escape::unescape(&title).ok().map(Into::into);
            }
            ("clues", Some(kind @ ("rows" | "columns")), _) => are_rows = kind == "rows",
            ("clues", ..) => {
                return Err(line.wrong("expected clues of the type `rows` or `columns`"));
            }
            ("line" | "count", _, Some((_, nonogram))) => {
                let clues = if are_rows { &mut nonogram.rows } else { &mut nonogram.columns };
                if name.as_ref() == "line" {
                    clues.push((Vec::new(), line.clone()));
                    continue;
                }
                let colour = attribute(&tag, "color").unwrap_or(usual.clone());
                if *ink.get_or_insert(colour.clone()) != colour {
                    return Err(coloured(line));
                }
                let run = length(&reader.read_text(name).map_err(invalid)?);
                let found = clues.last_mut().zip(run);
                let (clue, run) =
                    found.ok_or_else(|| line.wrong("expected the length of a run, in a `line`"))?;
                clue.0.push(run);
            }
            _ => {}
        }
    }
}
