//! The drawings of a link that belong to none of its constraints, and so may stand for another rule.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::items::list;
use super::keys::{DRAWINGS, KEYS, Key};
use super::settings::is_setting;

/// The names of some cells, in capitals. A path is the same from either end.
type Path = Vec<String>;

fn path(cells: &Value) -> Path {
    let name = |cell: &Value| cell.as_str().unwrap_or_default().to_ascii_uppercase();
    let forwards: Path = list(cells).iter().map(name).collect();
    let backwards: Path = forwards.iter().rev().cloned().collect();
    forwards.min(backwards)
}

/// Where the constraints of one key are, which is where their twins may be.
#[derive(Default)]
struct Room {
    /// For each path, how many lines on it have no twin yet.
    lines: HashMap<Path, usize>,
    cells: HashSet<String>,
}

impl Room {
    fn of(items: &Value) -> Self {
        let mut room = Self::default();
        for item in list(items) {
            for line in list(&item["lines"]).iter().map(path) {
                room.cells.extend(line.iter().cloned());
                *room.lines.entry(line).or_default() += 1;
            }
            room.cells.extend(path(&item["cells"]));
            room.cells.extend(item["cell"].as_str().map(str::to_ascii_uppercase));
        }
        room
    }

    fn take_line(&mut self, line: &Path) -> bool {
        let Some(left @ 1..) = self.lines.get_mut(line) else { return false };
        *left -= 1;
        true
    }
}

/// Older links do not say which key a twin is for.
fn may_be_twin(drawing: &Value, key: &str) -> bool {
    let is_old = drawing["isNewConstraint"] == true || drawing["isLLConstraint"] == true;
    let Some(tag) = drawing["fromConstraint"].as_str() else { return is_old };
    let is_its_tag = |row: &Key| row.key == key && row.tag == tag;
    tag.eq_ignore_ascii_case(key) || KEYS.iter().any(is_its_tag)
}

/// The kinds of drawing in a link that are no twins. `cells` are the keys of its cells.
pub fn drawings(json: &Value, cells: &[&Value]) -> Vec<&'static str> {
    let mut keys: Vec<&str> =
        KEYS.iter().filter(|row| !row.tag.is_empty()).map(|row| row.key).collect();
    keys.dedup();
    let mut rooms: Vec<(&str, Room)> =
        keys.into_iter().map(|key| (key, Room::of(&json[key]))).collect();
    let mut is_twin = |drawing: &Value| {
        let mut rooms: Vec<&mut Room> = rooms
            .iter_mut()
            .filter(|(key, _)| may_be_twin(drawing, key))
            .map(|pair| &mut pair.1)
            .collect();
        let has_cell = |cell: &String| rooms.iter().any(|room| room.cells.contains(cell));
        !rooms.is_empty()
            && path(&drawing["cells"]).iter().all(has_cell)
            && list(&drawing["lines"])
                .iter()
                .map(path)
                .all(|line| rooms.iter_mut().any(|room| room.take_line(&line)))
    };
    let mut unread = Vec::new();
    for (key, noun) in DRAWINGS.iter().zip(["lines", "text", "circles", "rectangles", "cages"]) {
        if list(&json[key]).iter().any(|drawing| !is_setting(drawing) && !is_twin(drawing)) {
            unread.push(noun);
        }
    }
    if cells.iter().any(|keys| keys["c"].is_string() || !list(&keys["cArray"]).is_empty()) {
        unread.push("colours");
    }
    unread
}
