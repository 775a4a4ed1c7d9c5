//! Codecs: how a puzz.link address or a game ID holds a puzzle, as the family's own file says.
//!
//! The text is some [parts](part) back to back. Each lists some slots in a [code], and says what
//! its signs mean on the sheet. No code here knows a family.

mod bank;
mod body;
mod code;
mod part;
mod read;
mod spell;
mod sums;
mod write;

pub use body::Body;
pub use read::Reading;

use crate::board::Parameter;
use crate::front::parameters;
use crate::puzzle::Template;
use crate::text::{Field, Node, Parsed};
use part::{Part, Slots};

type Settings = Vec<(String, Parameter)>;

/// One item of a family's table `[codecs]`.
pub struct Codec<'a> {
    pub node: &'a Node,
    parts: Vec<Part<'a>>,
}

impl<'a> Codec<'a> {
    /// The codec of some sort that the shipped family has.
    pub fn of(template: &'a Template, sort: &str) -> Parsed<Self> {
        let file = &template.files.shipped[0];
        let node = file.require("codecs")?.require(sort)?;
        node.allow_keys(&["id", "parts", "flags", "sets", "refuses", "unknowns"])?;
        let parts = node.require("parts")?.items().iter().map(Part::parse);
        Ok(Self { node, parts: parts.collect::<Parsed<_>>()? })
    }

    /// Whether the board has one more row and column than the text says.
    pub fn has_margin(&self) -> bool {
        self.parts.iter().any(|part| matches!(part.slots, Slots::Sums))
    }

    /// One of its tables, which may be left out.
    pub fn table(&self, key: &str) -> &'a [Field] {
        self.node.get(key).map_or(&[], Node::fields)
    }

    /// The parameters that a table such as `{ full = true }` sets.
    pub fn settings(fields: &[Field]) -> Parsed<Settings> {
        fields.iter().map(|it| Ok((it.key.clone(), parameters::value(&it.node)?))).collect()
    }
}
