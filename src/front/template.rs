//! Parsing a puzzle file, and those that it extends, into a template.

use std::fs::File;
use std::path::Path;

use super::{KEYS, VERSION, all_lines, is_file_name, shipped};
use crate::error::Result;
use crate::limits;
use crate::puzzle::Template;
use crate::text::{Line, Lines, Node, Parsed, quote};

/// One file, of at least one line.
pub fn parse(lines: Vec<Line>) -> Parsed<Node> {
    let file = Node::parse(lines)?;
    if let Some(format) = file.get("format") {
        let version = format.integer()?;
        if !(1..=VERSION).contains(&version) {
            return Err(format.error(format!(
                "this file is in format {version}, and this puzzlec reads formats 1 and {VERSION}"
            )));
        }
    }
    file.allow_keys(&KEYS)?;
    file.exclude("symbols", "attributes")?;
    Ok(file)
}

/// Without a `folder`, it can extend only shipped families.
pub fn load(mut lines: Vec<Line>, folder: Option<&Path>) -> Result<Template> {
    let mut template =
        Template { own: Vec::new(), base: None, shipped: Vec::new(), paths: Vec::new() };
    let mut folder = folder.map(Path::to_owned);
    loop {
        let file = parse(lines)?;
        template.own.push(file.clone());
        let Some(extends) = file.get("extends") else { return Ok(template) };
        let name = extends.text()?;
        if !is_file_name(Path::new(name)) {
            let base = shipped::find(name).map_err(|why| extends.span.complain(why))?.template()?;
            return Ok(Template { base: base.base, shipped: base.shipped.clone(), ..template });
        }
        let path =
            folder.ok_or_else(|| extends.error("only a file can extend another file"))?.join(name);
        let unreadable = |error| extends.error(format!("cannot read {}: {error}", quote(name)));
        let real = path.canonicalize().map_err(unreadable)?;
        if template.paths.contains(&real) {
            return Err(extends.error("`extends` goes round in a cycle").into());
        } else if template.paths.len() == limits::EXTENDS {
            return Err(extends
                .error(format!("`extends` is past the limit of {} deep", limits::EXTENDS))
                .into());
        }
        template.paths.push(real);
        let input = File::open(&path).map_err(unreadable)?;
        lines = all_lines(&mut Lines::new(input, &path.to_string_lossy(), limits::TEXT))?;
        folder = path.parent().map(Path::to_owned);
    }
}
