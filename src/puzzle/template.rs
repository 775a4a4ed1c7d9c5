//! A template: the files of a family, with their formulas checked. It has no board yet.

use std::path::PathBuf;
use std::sync::Arc;

use super::{ClueKind, Design};
use crate::board::{Course, Parameter, Role};
use crate::language::{Formula, Scope, Uses};
use crate::text::{Node, Span};

/// A puzzle file and those that it extends, parsed.
#[derive(Default)]
pub struct Files {
    /// The user's own files, the nearest first. A shipped family has none.
    pub own: Vec<Node>,
    /// The shipped family that they extend, and its files likewise.
    pub base: Option<&'static str>,
    pub shipped: Vec<Node>,
    /// The files that `extends` led to.
    pub paths: Vec<PathBuf>,
}

impl Files {
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.own.iter().chain(&self.shipped)
    }

    /// The value in the nearest file that has one.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.all().find_map(|file| file.get(key))
    }

    /// The same, among the user's own files.
    pub fn get_own(&self, key: &str) -> Option<&Node> {
        self.own.iter().find_map(|file| file.get(key))
    }

    /// Whether a file lists the symbols of format 1, so that they do not follow from the size.
    pub fn lists_symbols(file: &Node) -> bool {
        file.get("symbols").or(file.get("attributes")).is_some()
    }

    /// Whether any of the files does.
    pub fn has_symbols(&self) -> bool {
        self.all().any(Self::lists_symbols)
    }

    /// Whether the board has the layer `cell` of format 1, which no table declares.
    pub fn has_plain_cells(&self) -> bool {
        self.has_symbols()
            || self.all().next_back().is_some_and(|file| file.get("layers").is_none())
    }
}

pub struct Template {
    pub files: Files,
    pub scope: Scope,
    pub layers: Vec<Declared>,
    /// Of several with one name, the first counts.
    pub parameters: Vec<(String, Parameter)>,
    /// The nearest file's first.
    pub kinds: Vec<Arc<ClueKind>>,
    pub rules: Vec<Stated>,
    /// How many of `rules`, from the first, the user's own files do not state.
    pub inherited: usize,
    /// What the formulas of its rules and of its kinds mention.
    pub uses: Uses,
    /// The scores from which a puzzle is medium, hard and expert, if its files say.
    pub levels: Option<[f64; 3]>,
    pub design: Design,
}

/// A layer as its file declares it.
pub struct Declared {
    pub name: String,
    pub ground: Ground,
    pub role: Role,
    /// If a formula lists them.
    pub values: Option<Arc<Formula>>,
    pub node: Node,
}

/// Where the sites of a layer are.
#[derive(Clone)]
pub enum Ground {
    Cells,
    Lines(Course),
    Listed(Arc<Formula>),
}

/// One rule of a family.
#[derive(Clone)]
pub enum Stated {
    /// An item of a list, which may itself be a formula.
    Item(Node),
    Sentence {
        says: String,
        formula: Arc<Formula>,
        text: Node,
        span: Span,
        /// Whether it follows from the other rules, and is there to help the solver.
        is_implied: bool,
    },
}
