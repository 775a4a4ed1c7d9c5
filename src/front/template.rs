//! Parsing a puzzle file, and those that it extends, into a template.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use super::entry::{in_rule, is_formula};
use super::format_1::is_implied;
use super::kinds::{self, items};
use super::{KEYS, VERSION, design, is_file_name, layers, lines_of, parameters, shipped};
use crate::error::Result;
use crate::language::{Bound, Compiler, Define, Scope, Type, Uses};
use crate::limits;
use crate::puzzle::{Files, Stated, Template};
use crate::text::{Field, Line, Node, Parsed, Value, label, quote};

/// One file, of at least one line.
pub fn parse(lines: Vec<Line>) -> Parsed<Node> {
    let file = Node::parse(lines)?;
    if let Some(format) = file.get("format") {
        let version = format.integer()?;
        if !(1..=VERSION).contains(&version) {
            return Err(format.error(format!(
                "this file is in format {version}, and this puzzlec reads formats 1 and {VERSION}"
            )));
        } else if version == 1 && needs_format_2(&file) {
            return Err(format.error("layers and formulas need `format = 2`"));
        }
    }
    file.allow_keys(&KEYS)?;
    file.exclude("symbols", "attributes")?;
    Ok(file)
}

pub fn needs_format_2(file: &Node) -> bool {
    let mut kinds = file.get("clue").into_iter().flat_map(Node::fields);
    ["layers", "define", "implied"]
        .into_iter()
        .find_map(|key| file.get(key))
        .or(sentences(file))
        .is_some()
        || items(file, "rules").iter().chain(items(file, "clues")).any(is_formula)
        || kinds.any(|kind| kind.node.get("holds").is_some())
}

/// The table `[rules]`, unless that is one entry, as it may be in format 1.
fn sentences(file: &Node) -> Option<&Node> {
    let is_entry =
        |rules: &Node| ["rule", "clue", "holds"].iter().any(|key| rules.get(key).is_some());
    file.get("rules").filter(|rules| matches!(rules.value, Value::Table(_)) && !is_entry(rules))
}

/// Without a `folder`, it can extend only shipped families.
pub fn load(mut lines: Vec<Line>, folder: Option<&Path>) -> Result<Files> {
    let (mut files, mut folder) = (Files::default(), folder.map(Path::to_owned));
    loop {
        let file = parse(lines)?;
        files.own.push(file.clone());
        let Some(extends) = file.get("extends") else { return Ok(files) };
        let name = extends.text()?;
        if !is_file_name(Path::new(name)) {
            let base = shipped::find(name).map_err(|why| extends.span.complain(why))?;
            let shipped = base.files(false)?;
            let shipped = if is_recast(&files, &shipped) { base.files(true)? } else { shipped };
            return Ok(Files { base: Some(base.listing.name), shipped, ..files });
        }
        let path =
            folder.ok_or_else(|| extends.error("only a file can extend another file"))?.join(name);
        let unreadable = |error| extends.error(format!("cannot read {}: {error}", quote(name)));
        let real = path.canonicalize().map_err(unreadable)?;
        if files.paths.contains(&real) {
            return Err(extends.error("`extends` goes round in a cycle").into());
        } else if files.paths.len() == limits::EXTENDS {
            return Err(extends
                .error(format!("`extends` is past the limit of {} deep", limits::EXTENDS))
                .into());
        }
        files.paths.push(real);
        let input = File::open(&path).map_err(unreadable)?;
        lines = lines_of(input, &path.to_string_lossy())?;
        folder = path.parent().map(Path::to_owned);
    }
}

/// Whether the user's files need their shipped family as format 1 has it. They may replace its symbols
/// or its lines, or have a parameter whose name means something else in a formula.
fn is_recast(files: &Files, shipped: &[Node]) -> bool {
    let has = |key: &str| files.get_own(key).is_some();
    let is_new = |own: &Field| parameters::fields(shipped).all(|known| known.key != own.key);
    ["symbols", "attributes", "lines", "parallel"].into_iter().any(has)
        || parameters::fields(&files.own).any(is_new) && !files.own.iter().any(needs_format_2)
}

/// Reads all that the files say of their family, and checks its formulas.
pub fn check(files: Files) -> Parsed<Arc<Template>> {
    let (kinds, parameters) = (kinds::read(&files)?, parameters::read(&files)?);
    let mut scope = Scope {
        layers: Vec::new(),
        defines: defines(&files)?,
        parameters: parameters
            .iter()
            .map(|(name, value)| (name.clone(), parameters::type_of(value)))
            .collect(),
        kinds: kinds.iter().map(|kind| (kind.name.clone(), kinds::here(kind))).collect(),
    };
    let layers = layers::declared(&files, &scope)?;
    scope.layers = layers::types(&layers, &files);
    let mut compiler = Compiler::new(&scope);
    for define in &scope.defines {
        if layers.iter().any(|layer| layer.name == define.name)
            || scope.parameter(&define.name).is_some()
        {
            return Err(define.span.error(format!("the name {} is taken", quote(&define.name))));
        }
        compiler.preview(define)?;
    }
    table(&files, "implied", usize::MAX, "[implied]")?;
    let mut rules = layers::partings(&layers)?;
    rules.extend(stated(&files, &files.shipped, &mut compiler)?);
    let inherited = rules.len();
    rules.extend(stated(&files, &files.own, &mut compiler)?);
    let kinds: Vec<_> = kinds
        .into_iter()
        .map(|kind| kinds::with_formula(kind, &mut compiler))
        .collect::<Parsed<_>>()?;

    let mut uses = Uses::default();
    for rule in &rules {
        if let Stated::Sentence { formula, .. } = rule {
            uses.add(&formula.uses);
        }
    }
    for kind in &kinds {
        kind.holds.iter().for_each(|formula| uses.add(&formula.uses));
        uses.regions |= kind.uses_regions();
    }
    let levels = files.get("levels").map(levels).transpose()?;
    let design = design::read(&files, &kinds)?;
    Ok(Template { files, scope, layers, parameters, kinds, rules, inherited, uses, levels, design }
        .into())
}

fn levels(node: &Node) -> Parsed<[f64; 3]> {
    let scores: Vec<f64> =
        node.items().iter().map(|it| it.to_string().parse().unwrap_or(0.0)).collect();
    match scores[..] {
        [medium, hard, expert]
            if 1.0 < medium && medium < hard && hard < expert && expert <= 13.0 =>
        {
            Ok([medium, hard, expert])
        }
        _ => {
            Err(node.error("expected three rising scores above 1 and up to 13, such as [2, 3, 4]"))
        }
    }
}

/// The rules of some of the files, the most basic file's first.
fn stated(files: &Files, some: &[Node], compiler: &mut Compiler) -> Parsed<Vec<Stated>> {
    let mut rules = Vec::new();
    for file in some.iter().rev() {
        if sentences(file).is_none() {
            let listed = in_force(files, std::slice::from_ref(file), "rules")?;
            rules.extend(listed.into_iter().cloned().map(Stated::Item));
        }
        for (table, is_implied) in [(sentences(file), false), (file.get("implied"), true)] {
            for field in table.map_or(&[][..], Node::fields) {
                rules.push(sentence(field, is_implied, compiler)?);
            }
        }
    }
    Ok(rules)
}

fn sentence(field: &Field, is_implied: bool, compiler: &mut Compiler) -> Parsed<Stated> {
    let Field { key, node, span } = field;
    if node.text().is_err() || KEYS.contains(&key.as_str()) {
        let advice = "keys such as `size` and `marks` go above the first table";
        return Err(span.error("expected a sentence, and its formula in quotes").remark(advice));
    }
    let formula = compiler.compile(&node.passage()?, &Bound::default(), &Type::Number);
    let formula = formula.map_err(|error| in_rule(error, key))?.into();
    Ok(Stated::Sentence {
        says: label(key),
        formula,
        text: node.clone(),
        span: span.clone(),
        is_implied,
    })
}

/// The items of a list in some of the files, the most basic file's first. An implied rule follows only
/// for the symbols that it was written for, so it is left out if a nearer file has others.
pub fn in_force<'a>(files: &Files, some: &'a [Node], key: &str) -> Parsed<Vec<&'a Node>> {
    let mut list = Vec::new();
    for file in some.iter().rev() {
        let mut nearer = files.all().take_while(|other| !std::ptr::eq(*other, file));
        let has_other_symbols = nearer.any(Files::lists_symbols);
        for node in items(file, key) {
            if !(has_other_symbols && is_implied(node)?) {
                list.push(node);
            }
        }
    }
    Ok(list)
}

/// The fields of one table in all the files, the nearest file's first.
pub fn table<'a>(
    files: &'a Files,
    key: &str,
    most: usize,
    example: &str,
) -> Parsed<Vec<&'a Field>> {
    let mut fields = Vec::new();
    for table in files.all().filter_map(|file| file.get(key)) {
        if !matches!(table.value, Value::Table(_)) {
            return Err(table.error(format!("expected a table, such as {example}")));
        }
        fields.extend(table.fields());
    }
    let noun = if key == "define" { "defines" } else { key };
    match fields.get(most) {
        Some(field) => Err(field.span.error(format!("this is past the limit of {most} {noun}"))),
        None => Ok(fields),
    }
}

fn defines(files: &Files) -> Parsed<Vec<Define>> {
    table(files, "define", limits::NAMES, "[define]")?.into_iter().map(Define::read).collect()
}
