//! The names that a puzzle file adds to the language, and those of the prelude.

use std::sync::{Arc, LazyLock, OnceLock};

use super::Type;
use super::parser::parse;
use super::syntax::Syntax;
use super::token::is_name;
use crate::board::coordinates;
use crate::text::{Field, Node, Parsed, Passage, Span, quote};

pub const PRELUDE: &str = include_str!("../../encodings/prelude.toml");

/// Where several have one name, the first counts.
#[derive(Default)]
pub struct Scope {
    pub layers: Vec<(String, Type)>,
    pub defines: Vec<Define>,
    pub parameters: Vec<(String, Type)>,
    /// Each kind of clue, and the type of its `here`.
    pub kinds: Vec<(Arc<str>, Type)>,
}

/// A formula with a name, and perhaps arguments. It is parsed when it is first used.
pub struct Define {
    pub name: String,
    pub arguments: Vec<String>,
    pub span: Span,
    body: Node,
    syntax: OnceLock<Parsed<Syntax>>,
}

impl Define {
    /// From a line such as `"arm(c, d)" = "…"`.
    pub fn read(Field { key, span, node }: &Field) -> Parsed<Self> {
        let malformed = || span.error("expected a name, such as `edge` or `\"arm(c, d)\"`");
        let (name, arguments) = match key.trim().split_once('(') {
            None => (key.trim(), ""),
            Some((name, rest)) => (name.trim(), rest.strip_suffix(')').ok_or_else(malformed)?),
        };
        let words = arguments.split(',').map(str::trim).filter(|word| !word.is_empty());
        let arguments: Vec<String> = words.map(str::to_owned).collect();
        for (place, argument) in arguments.iter().enumerate() {
            if !is_name(argument) || arguments[..place].contains(argument) || place == 16 {
                return Err(span.error("expected at most 16 arguments, each with its own name"));
            }
        }
        claim_name(name, span)?;
        let (name, span, body) = (name.into(), span.clone(), node.clone());
        Ok(Self { name, arguments, span, body, syntax: OnceLock::new() })
    }

    pub fn syntax(&self) -> Parsed<&Syntax> {
        let syntax = self.syntax.get_or_init(|| match self.body.integer() {
            Ok(number) => parse(&Passage::new(&number.to_string(), &self.body.span)),
            Err(_) => parse(&self.body.passage()?),
        });
        syntax.as_ref().map_err(Clone::clone)
    }
}

/// Fails unless a layer or a define may have this name. It may be that of a word of the language, so
/// that a new word never breaks a file.
pub fn claim_name(name: &str, span: &Span) -> Parsed<()> {
    if !is_name(name) {
        let error = span.error(format!("{} cannot be a name", quote(name)));
        Err(error.remark("a name has only letters, digits and `_`, and is no keyword"))
    } else if matches!(name, "here" | "value") || cell_named(name).is_some() {
        Err(span.error(format!("the name {} is taken", quote(name))))
    } else {
        Ok(())
    }
}

/// The row and the column, from 0, of a name in capitals such as `C4`.
pub fn cell_named(name: &str) -> Option<(usize, usize)> {
    coordinates(name).filter(|_| !name.contains(char::is_lowercase))
}

pub fn prelude() -> &'static [Define] {
    static DEFINES: LazyLock<Vec<Define>> = LazyLock::new(|| {
        let file = Node::shipped(PRELUDE, "encodings/prelude.toml");
        let fields = file.iter().filter_map(|file| file.get("define")).flat_map(Node::fields);
        fields.flat_map(Define::read).collect()
    });
    &DEFINES
}

impl Scope {
    /// The type of a parameter.
    pub fn parameter(&self, name: &str) -> Option<&Type> {
        self.parameters.iter().find(|parameter| parameter.0 == name).map(|parameter| &parameter.1)
    }

    /// That of any board: its first layer on cells, and its first on lines.
    pub fn plain() -> Self {
        let layer = |name: &str, place: Type| (name.to_owned(), Type::Layer(place.into()));
        let layers = vec![layer("cell", Type::Cell), layer("line", Type::link())];
        Self { layers, ..Self::default() }
    }
}
