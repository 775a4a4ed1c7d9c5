//! The table `parameters`.

use super::template::table;
use crate::board::{Drawn, Parameter};
use crate::language::Type;
use crate::limits;
use crate::puzzle::Files;
use crate::text::{Field, Node, Parsed, Value, unknown};

/// The nearest file's come first, and so count. A name that nothing mentions is a slip.
pub fn read(files: &Files) -> Parsed<Vec<(String, Parameter)>> {
    let mut parameters = Vec::new();
    for Field { key, span, node } in table(files, "parameters", limits::NAMES, "{ stars = 2 }")? {
        let uses = |file: &Node| {
            let keys = ["rules", "implied", "clue", "clues", "define", "layers"];
            keys.iter().filter_map(|key| file.get(key)).any(|node| node.mentions(key))
        };
        if !files.all().any(uses) {
            let names: Vec<&str> = fields(&files.shipped).map(|field| &field.key[..]).collect();
            let (message, advice) = unknown("parameter", key, &names);
            let advice = if names.is_empty() { "no rule uses it".into() } else { advice };
            return Err(span.error(message).remark(advice));
        }
        let usual = fields(&files.shipped).find(|field| field.key == *key);
        parameters.push((key.clone(), like(node, usual.map_or(node, |usual| &usual.node))?));
    }
    Ok(parameters)
}

/// The parameters that some files state.
pub fn fields(files: &[Node]) -> impl Iterator<Item = &Field> {
    files.iter().filter_map(|file| file.get("parameters")).flat_map(Node::fields)
}

/// A value that has to be of the same type as the `usual` one.
pub fn like(node: &Node, usual: &Node) -> Parsed<Parameter> {
    let own = value(node)?;
    if type_of(&value(usual)?) != type_of(&own) {
        return Err(node.error(format!("expected a value such as {usual}")));
    }
    Ok(own)
}

pub fn value(node: &Node) -> Parsed<Parameter> {
    match &node.value {
        Value::Flag(flag) => Ok(Parameter::Flag(*flag)),
        Value::List(items) => {
            let mut shapes = Vec::new();
            for item in items.iter() {
                Drawn::add(item.text()?, &mut shapes).map_err(|why| item.error(why))?;
            }
            Ok(Parameter::Shapes(shapes.into()))
        }
        _ => node.integer().map(Parameter::Number),
    }
}

pub fn type_of(parameter: &Parameter) -> Type {
    if parameter.number().is_some() { Type::Number } else { Type::Cell.list().list() }
}
