//! The table `[layers]`: what an answer is made of.

mod alphabet;

use std::sync::Arc;

use super::template::table;
use crate::board::{Board, Course, Layer, Listed, On, Role, Symbols};
use crate::ground::{Allowance, Grounder};
use crate::language::{Bound, Compiler, Demand, Formula, Scope, Type, claim_name};
use crate::limits;
use crate::puzzle::{Declared, Entry, Files, Ground, Stated, Template};
use crate::rules::Rule;
use crate::text::{Field, Node, Parsed, Passage, Value, quote};

const KEYS: [&str; 7] = ["on", "values", "hidden", "symbols", "zero", "looks", "shows"];

const GROUNDS: [(&str, Option<Course>); 6] = [
    ("cells", None),
    (Course::Cells.word(), Some(Course::Cells)),
    (Course::Corners.word(), Some(Course::Corners)),
    (Course::Borders.word(), Some(Course::Borders)),
    (Course::Marks.word(), Some(Course::Marks)),
    (Course::Diagonals.word(), Some(Course::Diagonals)),
];

/// The layers of all files, the most basic file's first. A nearer one of the same name replaces it.
pub fn declared(files: &Files, scope: &Scope) -> Parsed<Vec<Declared>> {
    table(files, "layers", limits::LAYERS, "[layers]")?;
    let (mut layers, mut compiler) = (Vec::<Declared>::new(), Compiler::new(scope));
    for field in files.all().rev().filter_map(|file| file.get("layers")).flat_map(Node::fields) {
        let layer = Declared::read(field, &mut compiler).map_err(|error| {
            let is_named = |it: &&Declared| error.message().ends_with(&quote(&it.name));
            match layers.iter().find(is_named) {
                Some(_) => error.remark("a layer cannot depend on another layer"),
                None => error,
            }
        })?;
        let is_taken = match layer.name.as_str() {
            "cell" => !matches!(layer.ground, Ground::Cells) || layer.role == Role::Hidden,
            "line" => files.get("lines").is_some(),
            name => scope.parameter(name).is_some() || matches!(name, "single" | "domino"),
        };
        if is_taken {
            return Err(field.span.error(format!("the name {} is taken", quote(&layer.name))));
        }
        match layers.iter_mut().find(|known| known.name == layer.name) {
            Some(known) => *known = layer,
            None => layers.push(layer),
        }
    }
    Ok(layers)
}

/// The names of the layers, with their types. `cell` and `line` also name the first of their sorts.
pub fn types(layers: &[Declared], files: &Files) -> Vec<(String, Type)> {
    let of_lines = |course| {
        if course == Course::Borders { Type::Borders } else { Type::Layer(Type::link().into()) }
    };
    let of = |layer: &Declared| match &layer.ground {
        Ground::Cells => Type::Layer(Type::Cell.into()),
        Ground::Lines(course) => of_lines(*course),
        Ground::Listed(places) => Type::Layer(places.expr.of.item().into()),
    };
    let mut types: Vec<_> = layers.iter().map(|layer| (layer.name.clone(), of(layer))).collect();
    let plain = files.get("lines").and_then(|lines| lines.choice("course", &Course::ALL).ok());
    let first =
        layers.iter().find(|it| it.role == Role::Answer && matches!(it.ground, Ground::Lines(_)));
    types.extend(plain.map(of_lines).or(first.map(of)).map(|of| ("line".into(), of)));
    if files.has_plain_cells() || layers.iter().any(Declared::is_shown_in_cells) {
        types.push(("cell".into(), Type::Layer(Type::Cell.into())));
    }
    types
}

/// The rule that goes without saying for each layer of borders.
pub fn partings(layers: &[Declared]) -> Parsed<Vec<Stated>> {
    let parting = |Declared { name, node, .. }: &Declared| {
        let scope = Scope { layers: vec![(name.clone(), Type::Borders)], ..Scope::default() };
        let text = format!("for a_, b_ in {name}: b_ not in area(a_, {name})");
        let formula = Compiler::new(&scope).compile(
            &Passage::new(&text, &node.span),
            &Bound::default(),
            &Type::Number,
        )?;
        let says = "no border lies inside an area".into();
        Ok(Stated::Sentence {
            says,
            formula: formula.into(),
            text: node.clone(),
            span: node.span.clone(),
            is_implied: false,
        })
    };
    layers
        .iter()
        .filter(|layer| matches!(layer.ground, Ground::Lines(Course::Borders)))
        .map(parting)
        .collect()
}

/// The rule about the sizes of all areas has better clauses against loose borders. The
/// check still looks for those.
pub fn drop_needless_parting(rules: &mut [Entry], board: &Board) {
    let is_better = |rule: &Rule| matches!(rule, Rule::Sizes(_));
    if rules.iter().flat_map(Entry::rules).any(is_better) {
        let is_first = |rule: &Rule| matches!(rule, Rule::Parting(it) if Some(&it.0) == board.lattice.as_ref());
        rules
            .iter_mut()
            .filter(|entry| entry.only().is_some_and(is_first))
            .for_each(Entry::drop_rules);
    }
}

impl Declared {
    fn read(Field { key, node, span }: &Field, compiler: &mut Compiler) -> Parsed<Self> {
        if !matches!(node.value, Value::Table(_)) {
            let advice = "keys such as `size` and `marks` go above the first table";
            return Err(node.error("expected a layer, such as { on = \"cells\" }").remark(advice));
        }
        claim_name(key, span)?;
        node.allow_keys(&KEYS)?;
        let (on, is_hidden) =
            (node.require("on")?, node.get("hidden").map_or(Ok(false), Node::flag)?);
        let mut compile = |text: &Node, item: Type| {
            compiler.compile(&text.passage()?, &Bound::default(), &item.list()).map(Arc::new)
        };
        let ground = match on.choice("place", &GROUNDS) {
            Ok(course) => course.map_or(Ground::Cells, Ground::Lines),
            Err(no_word) => match compile(on, Type::Any) {
                Ok(places) => Self::on_list(on, places, is_hidden)?,
                Err(no_formula) if on.text()?.contains(['[', '(', '.']) => return Err(no_formula),
                Err(_) => return Err(no_word),
            },
        };
        let values = node.get("values").filter(|values| values.text().is_ok());
        let values = values.map(|values| compile(values, Type::Number)).transpose()?;
        let role = if is_hidden { Role::Hidden } else { Role::Answer };
        Ok(Self { name: key.clone(), ground, role, values, node: node.clone() })
    }

    fn on_list(on: &Node, places: Arc<Formula>, is_hidden: bool) -> Parsed<Ground> {
        if !is_hidden {
            let error = on.error("only a hidden layer can be on a list of its own");
            Err(error.remark("add `hidden = true`"))
        } else if ![Type::Cell, Type::link(), Type::Cell.list()].contains(&places.expr.of.item()) {
            Err(on.error("expected a list of cells, of pairs of them, or of lists of them"))
        } else {
            Ok(Ground::Listed(places))
        }
    }

    fn is_shown_in_cells(&self) -> bool {
        self.role == Role::Answer
            && matches!(self.ground, Ground::Cells | Ground::Lines(Course::Diagonals))
    }

    fn add_to(&self, board: &mut Board, is_first: bool, allowance: &mut Allowance) -> Parsed<()> {
        let mut grounder = Grounder::new(board, std::mem::take(allowance));
        let alphabet = self.alphabet(self.values(&mut grounder)?)?;
        let mut listed = Listed::default();
        if let Ground::Listed(places) = &self.ground {
            listed.are_lists = places.expr.of.item() == Type::Cell.list();
            grounder
                .places(&Demand::everywhere(places))?
                .into_iter()
                .for_each(|it| listed.add(it.into_vec()));
        }
        *allowance = grounder.allowance;
        if is_first {
            board.set_first_layer(&self.name, alphabet.clone());
        }
        match self.ground {
            Ground::Cells if is_first => {}
            Ground::Cells => board.add_cell_layer(&self.name, alphabet, self.role),
            Ground::Listed(_) => {
                allowance.spend(listed.places.len() * (16 + alphabet.size()), &self.node.span)?;
                let domains: Vec<Symbols> = vec![alphabet.all(); listed.places.len()];
                board.add_layer(
                    Layer::new(&self.name, On::Listed(listed.into()), alphabet, self.role),
                    domains,
                );
            }
            Ground::Lines(Course::Diagonals) if !is_first || board.lattice.is_some() => {
                return Err(self.node.error("diagonals must be the first layer, and not hidden"));
            }
            Ground::Lines(course) => board
                .add_lines(&self.name, course, alphabet, self.role)
                .map_err(|why| self.node.error(why))?,
        }
        Ok(())
    }
}

/// Adds the layers to a board that has its marks, and its `cell` and `line` if it is to have those.
pub fn add(template: &Template, board: &mut Board, allowance: &mut Allowance) -> Parsed<()> {
    let layers = &template.layers;
    let first = match layers.iter().find(|layer| layer.name == "cell") {
        None if !template.files.has_plain_cells() => {
            layers.iter().find(|layer| layer.is_shown_in_cells())
        }
        plain => plain,
    };
    first.map_or(Ok(()), |first| first.add_to(board, true, allowance))?;
    let is_later = |layer: &&Declared| first.is_none_or(|first| first.name != layer.name);
    for role in [Role::Answer, Role::Hidden] {
        for layer in layers.iter().filter(is_later).filter(|layer| layer.role == role) {
            layer.add_to(board, false, allowance)?;
        }
    }
    for (layer, shows) in layers.iter().filter_map(|layer| Some((layer, layer.node.get("shows")?)))
    {
        shows.choice("thing to show", &[("sizes", ())])?;
        let is_first = board.lines().is_some_and(|lines| *lines.name == layer.name);
        if !is_first || board.lattice_of(Course::Borders).is_none() || board.alphabet.size() > 1 {
            return Err(shows.error("this needs borders as the first lines, and blank cells"));
        }
        board.show_sizes();
    }
    Ok(())
}
