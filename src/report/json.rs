//! The JSON of the simple results. Keys may be added, but are never changed.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::board::{Regions, Solution};
use crate::queries::{Count, Judgement, Verdict};

/// Keys and their values, in this order.
pub(super) struct Object<'a, K, V>(pub &'a [(K, V)]);

impl<K: Serialize, V: Serialize> Serialize for Object<'_, K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// `grid` and, as the puzzle has them, `dominoes`, `lines`, `regions` and `layers`.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("grid", &self.grid())?;
        if self.board.pieces().is_some() {
            map.serialize_entry("dominoes", &self.dominoes())?;
        }
        if self.board.lattice.is_some() {
            map.serialize_entry("lines", &self.lines())?;
        }
        if self.board.borders().is_some() {
            let shape = self.board.shape;
            let Regions { labels, of_cell, .. } = Regions::numbered(shape, &self.bordered_areas());
            let labels: Vec<&str> =
                of_cell.iter().map(|area| area.map_or(".", |area| &labels[area])).collect();
            map.serialize_entry("regions", &labels.chunks(shape.columns).collect::<Vec<_>>())?;
        }
        if self.board.has_further_layers() {
            let layers = self.board.shown_layers().map(|layer| (&*layer.name, self.rows_of(layer)));
            map.serialize_entry("layers", &Object(&layers.collect::<Vec<_>>()))?;
        }
        map.end()
    }
}

impl Verdict {
    pub(crate) fn solutions(&self) -> Vec<&Solution> {
        match self {
            Self::None => vec![],
            Self::Unique(only) => vec![only],
            Self::Multiple(first, second) => vec![first, second],
        }
    }

    pub(crate) fn status(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple",
        }
    }
}

/// `status` and `solutions`.
impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", self.status())?;
        map.serialize_entry("solutions", &self.solutions())?;
        map.end()
    }
}

/// `status` and `count`.
impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (status, count) = match self {
            Self::Exact(count) => ("exact", count),
            Self::AtLeast(count) => ("at-least", count),
        };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", status)?;
        map.serialize_entry("count", count)?;
        map.end()
    }
}

/// `status` and, if it is wrong, `reason`.
impl Serialize for Judgement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Correct => serializer.collect_map([("status", "correct")]),
            Self::Wrong(reason) => {
                serializer.collect_map([("status", "wrong"), ("reason", reason)])
            }
        }
    }
}
