//! Lists the families in `encodings/`, with all that is needed to find one without parsing any,
//! and their samples.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::{Table, Value};

/// In the order in which they are shown.
const GROUPS: [&str; 8] =
    ["Contests", "Sudoku and its kin", "Numbers", "Shading", "Objects", "Loops", "Lines", "Areas"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=encodings");
    let mut rows = Vec::new();
    for entry in fs::read_dir("encodings")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            rows.extend(row(&path).map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    rows.sort();
    let mut code = format!("pub static FAMILIES: [Shipped; {}] = [\n", rows.len());
    for (_, row) in rows {
        writeln!(code, "    {row},")?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("families.rs"), code + "];\n")?;
    Ok(fs::write(out.join("samples.rs"), samples()?)?)
}

/// The code for a list with the name and the text of each file in `encodings/samples/`.
fn samples() -> Result<String, Box<dyn Error>> {
    let mut samples = Vec::new();
    for entry in fs::read_dir("encodings/samples")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            samples.push((name, fs::read_to_string(path)?));
        }
    }
    samples.sort();
    Ok(format!("&{samples:?}"))
}

/// The place of a family's group, and the code for the family. A file without a title is no family.
fn row(path: &Path) -> Result<Option<(usize, String)>, Box<dyn Error>> {
    let source = fs::read_to_string(path)?;
    let file: Table = source.parse()?;
    let text = |key: &str| file.get(key).and_then(Value::as_str).ok_or(format!("no `{key}`"));
    let Ok(title) = text("title") else { return Ok(None) };
    let (task, group) = (text("task")?, text("group")?);
    let place = GROUPS.iter().position(|&known| known == group).ok_or("unknown `group`")?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let ids = |codec: &str| texts(file.get("codecs").and_then(|all| all.get(codec)?.get("id")));
    let (other_names, addresses, games) =
        (texts(file.get("other_names")), ids("address"), ids("game"));
    let listing = format!(
        "Listing {{ name: {name:?}, title: {title:?}, task: {task:?}, group: {group:?}, \
         other_names: &{other_names:?}, text: {source:?} }}"
    );
    let plain = Path::new("encodings/format-1").join(format!("{name}.toml"));
    let plain = plain.exists().then(|| fs::read_to_string(plain)).transpose()?;
    let code = format!("Shipped::new({listing}, {plain:?}, &{addresses:?}, &{games:?})");
    Ok(Some((place, code)))
}

/// One text, or a list of them.
fn texts(value: Option<&Value>) -> Vec<&str> {
    match value {
        Some(Value::Array(items)) => items.iter().filter_map(Value::as_str).collect(),
        other => Vec::from_iter(other.and_then(Value::as_str)),
    }
}
