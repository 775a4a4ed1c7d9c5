//! SudokuPad's settings, which a link keeps under `metadata` or in cages that are not seen.

use serde_json::Value;

use super::items::list;
use super::keys::{Form, KEYS};

/// The settings that have no bearing on the answer, and how the names of some more start.
const HARMLESS: [&str; 7] = ["title", "author", "solution", "source", "id", "video", "cursor"];
const HARMLESS_STARTS: [&str; 3] = ["msg", "fog", "bgimage"];

/// What the settings of one link say.
#[derive(Default)]
pub struct Settings {
    /// The named clues that they switch on.
    pub clues: Vec<&'static str>,
    /// Each text in which the setter states rules.
    pub rules: Vec<String>,
    /// The names of those that may be rules, and are not known.
    pub unknown: Vec<String>,
}

/// The name and the text of the setting that a cage carries.
fn carried(cage: &Value) -> Option<(&str, &str)> {
    let is_clear =
        |key| cage[key].as_str().is_some_and(|hex| hex.len() == 9 && hex.ends_with("00"));
    let is_unseen = list(&cage["cells"]).is_empty() || is_clear("outlineC") && is_clear("fontC");
    let (name, text) = cage["value"].as_str()?.split_once(':').filter(|_| is_unseen)?;
    name.chars().all(char::is_alphanumeric).then_some((name, text.trim()))
}

/// Whether a cage only carries a setting, or fog.
pub fn is_setting(cage: &Value) -> bool {
    let text = cage["value"].as_str().unwrap_or_default();
    ["FOW", "FOGLIGHT"].iter().any(|word| word.eq_ignore_ascii_case(text))
        || carried(cage).is_some()
}

impl Settings {
    pub fn of(json: &Value) -> Self {
        let mut settings = Self::default();
        settings.add("rules", &json["ruleset"]);
        for (name, value) in json["metadata"].as_object().into_iter().flatten() {
            settings.add(name, value);
        }
        let cages = ["cage", "killercage"].into_iter().flat_map(|key| list(&json[key]));
        for (name, text) in cages.filter_map(carried) {
            settings.add(name, &text.into());
        }
        settings
    }

    fn add(&mut self, name: &str, value: &Value) {
        let text = match value {
            Value::Null => return,
            Value::Array(items) => return items.iter().for_each(|item| self.add(name, item)),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        let name = name.to_ascii_lowercase();
        let is_off = text.is_empty() || text.eq_ignore_ascii_case("false");
        let is_harmless = HARMLESS.contains(&name.as_str())
            || HARMLESS_STARTS.iter().any(|start| name.starts_with(start));
        match KEYS.iter().find(|row| row.key == name && row.form == Form::Flag) {
            _ if is_off || is_harmless => {}
            Some(row) if text.eq_ignore_ascii_case("true") => self.clues.push(row.clue),
            _ if name == "rules" => self.rules.push(text),
            _ if self.unknown.last() == Some(&name) => {}
            _ => self.unknown.push(name),
        }
    }
}
