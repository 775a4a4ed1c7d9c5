//! The table `[layers]`: what an answer is made of.

use crate::board::{Alphabet, Board, Course, Emblem, Role};
use crate::limits;
use crate::puzzle::Template;
use crate::text::{Field, Node, Parsed, Value, counted};

const KEYS: [&str; 6] = ["on", "values", "hidden", "symbols", "looks", "shows"];

/// Where the sites of a layer are.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Cells,
    Lines(Course),
}

const GROUNDS: [(&str, Ground); 6] = [
    ("cells", Ground::Cells),
    ("links", Ground::Lines(Course::Cells)),
    ("sides", Ground::Lines(Course::Corners)),
    ("borders", Ground::Lines(Course::Borders)),
    ("spans", Ground::Lines(Course::Marks)),
    ("diagonals", Ground::Lines(Course::Diagonals)),
];

/// A layer as its file declares it.
pub struct Declared {
    pub name: String,
    pub ground: Ground,
    pub role: Role,
    pub node: Node,
}

/// The layers of all files, the most basic file's first. A nearer one of the same name replaces it.
pub fn declared(template: &Template) -> Parsed<Vec<Declared>> {
    let mut layers: Vec<Declared> = Vec::new();
    for table in template.files().rev().filter_map(|file| file.get("layers")) {
        if !matches!(table.value, Value::Table(_)) {
            return Err(table.error("expected a table [layers]"));
        }
        for field in table.fields() {
            let layer = Declared::read(field)?;
            match layers.iter_mut().find(|known| known.name == layer.name) {
                Some(known) => *known = layer,
                None => layers.push(layer),
            }
            if layers.len() > limits::LAYERS {
                let message = format!("this is past the limit of {} layers", limits::LAYERS);
                return Err(field.span.error(message));
            }
        }
    }
    Ok(layers)
}

/// Whether the board has the layer `cell` of format 1, which no table declares.
pub fn has_plain_cells(template: &Template) -> bool {
    let is_stated = template.get("symbols").or(template.get("attributes")).is_some();
    is_stated || template.files().next_back().is_some_and(|file| file.get("layers").is_none())
}

impl Declared {
    fn read(Field { key, node, .. }: &Field) -> Parsed<Self> {
        if !matches!(node.value, Value::Table(_)) {
            return Err(node.error("expected a table, such as { on = \"cells\" }"));
        }
        node.allow_keys(&KEYS)?;
        let is_hidden = node.get("hidden").map_or(Ok(false), Node::flag)?;
        Ok(Self {
            name: key.clone(),
            ground: node.require("on")?.choice("place", &GROUNDS)?,
            role: if is_hidden { Role::Hidden } else { Role::Answer },
            node: node.clone(),
        })
    }

    fn is_shown_in_cells(&self) -> bool {
        self.role == Role::Answer
            && matches!(self.ground, Ground::Cells | Ground::Lines(Course::Diagonals))
    }

    fn alphabet(&self) -> Parsed<Alphabet> {
        let values = self.node.get("values").map(values).transpose()?;
        if self.ground == Ground::Lines(Course::Diagonals) {
            ["values", "symbols", "looks"]
                .iter()
                .try_for_each(|key| self.node.exclude("on", key))?;
            return Ok(Alphabet::new(vec!["/".into(), "\\".into()]));
        } else if self.ground != Ground::Cells {
            return self.alphabet_of_lines(values.unwrap_or(vec![0, 1]));
        }
        let mut alphabet = match (self.node.get("symbols"), &values) {
            (Some(symbols), _) => super::board::symbols(symbols)?,
            (None, Some(values)) => Alphabet::new(values.iter().map(i64::to_string).collect()),
            (None, None) => Alphabet::new(vec!["#".into(), "-".into()]),
        };
        alphabet.looks = match (self.node.get("looks"), &values) {
            (Some(looks), _) => {
                let look = |look: &Node| look.choice("look", &Emblem::ALL);
                looks.items().iter().map(look).collect::<Parsed<_>>()?
            }
            (None, None) => vec![Emblem::Shade, Emblem::Nothing],
            (None, Some(values)) => vec![Emblem::Name; values.len()],
        };
        alphabet.worths = values.unwrap_or(vec![1, 0]);
        for (key, length) in [("symbols", alphabet.size()), ("looks", alphabet.looks.len())] {
            if let Some(list) = self.node.get(key).filter(|_| length != alphabet.worths.len()) {
                let wanted = counted(alphabet.worths.len(), "item");
                let advice = "one for each value, or else one for yes and one for no";
                return Err(list.error(format!("expected {wanted}")).remark(advice));
            }
        }
        Ok(alphabet)
    }

    fn alphabet_of_lines(&self, values: Vec<i64>) -> Parsed<Alphabet> {
        if let Some(node) = self.node.get("symbols").or(self.node.get("looks")) {
            return Err(node.error("only a layer on cells has symbols and looks"));
        }
        let can_be_drawn = values == [0, 1] || values == [0, 1, 2];
        let is_border = self.ground == Ground::Lines(Course::Borders);
        if is_border && values != [0, 1] {
            return Err(self.node.require("values")?.error("a border is there or not"));
        } else if self.role == Role::Answer && !can_be_drawn {
            let error = self.node.require("values")?.error("lines are single or double");
            return Err(error.remark("expected 0..1 or 0..2, or else add `hidden = true`"));
        }
        Ok(Alphabet::new(values.iter().map(i64::to_string).collect()))
    }

    fn add_to(&self, board: &mut Board, is_first: bool) -> Parsed<()> {
        let alphabet = self.alphabet()?;
        if is_first {
            board.set_first_layer(&self.name, alphabet.clone());
        }
        match self.ground {
            Ground::Cells if is_first => {}
            Ground::Cells => board.add_cell_layer(&self.name, alphabet, self.role),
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

fn values(node: &Node) -> Parsed<Vec<i64>> {
    Ok(super::board::symbols(node)?.worths)
}

/// Adds the layers to a board that has its marks, and its `cell` and `line` if it is to have those.
pub fn add(layers: &[Declared], template: &Template, board: &mut Board) -> Parsed<()> {
    let first = match has_plain_cells(template) {
        true => layers.iter().find(|layer| layer.name == "cell" && layer.is_shown_in_cells()),
        false => layers.iter().find(|layer| layer.is_shown_in_cells()),
    };
    first.map_or(Ok(()), |first| first.add_to(board, true))?;
    let is_later = |layer: &&Declared| first.is_none_or(|first| first.name != layer.name);
    for role in [Role::Answer, Role::Hidden] {
        for layer in layers.iter().filter(is_later).filter(|layer| layer.role == role) {
            layer.add_to(board, false)?;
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
