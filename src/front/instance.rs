//! A template and a sheet make a puzzle: first the board with all its marks, and then the rules on it.

use std::sync::Arc;

use super::entry::{Builder, is_formula};
use super::marks::{self, Placed};
use super::{board, format_1, layers, lines_of, read, size, typed, write, write_entry};
use crate::board::{Board, Cell, Role, Spot};
use crate::error::Result;
use crate::ground::Allowance;
use crate::language::Formula;
use crate::puzzle::{Entry, Family, Format, Found, Item, Layout, Puzzle, Sheet, Stated, Template};
use crate::rules::{Constraint, Rule};
use crate::text::{InputError, Node, Parsed, Span, join, label};

/// An item once its mark, if it has one, is on the board.
enum Pending<'a> {
    Given(Cell, &'a str, &'a Span),
    Made(&'a Entry),
    Plain(&'a Node),
    Marked(Placed, Option<&'a Node>),
    /// With whether it is implied.
    Sentence(&'a str, &'a Arc<Formula>, &'a Span, bool),
}

/// The puzzle that the files of a template describe, with what `sheet` says in place of their keys.
pub fn instantiate(template: &Arc<Template>, sheet: &Sheet) -> Result<Puzzle> {
    let files = &template.files;
    let mut puzzle = compile(template, typed::sheet(template, sheet)?)?;
    let regions = files.get_own("regions");
    if let Some(warning) = regions.and_then(|node| board::odd_regions(node, &puzzle)) {
        puzzle.warn(warning);
    } else if files.own.is_empty() && sheet.regions.is_none() && files.get("regions").is_some() {
        let message =
            "these are the family's sample regions; for others, use a file that extends it";
        puzzle.warn(InputError::new(message));
    } else if typed::awaits_rooms(template) && sheet.regions.is_none() {
        puzzle.warn(InputError::new("this file has no `regions`, so its board is one room"));
    } else if size::is_bare_kind(files) && sheet.shape.is_none() {
        puzzle.warn(InputError::new("this kind has no `size` and no grid, so its board is 6×6"));
    }
    Ok(puzzle)
}

/// The rules of a template on a sheet. Of its files' own clues and marks, none is read.
pub fn compile(template: &Arc<Template>, mut sheet: Sheet) -> Result<Puzzle> {
    let (files, items) = (&template.files, std::mem::take(&mut sheet.clues));
    let (mut board, mut allowance) = (board::read(template, &sheet)?, Allowance::default());
    let mut placer = Placer { template, board: &mut board, allowance: &mut allowance };
    let clues = items.iter().map(|item| placer.item(item)).collect::<Parsed<Vec<_>>>()?;
    let mut rules =
        template.rules.iter().map(|rule| placer.stated(rule)).collect::<Parsed<Vec<_>>>()?;
    for item in &sheet.rules {
        rules.push(placer.item(item)?);
    }
    add_layers(template, rules.iter().chain(&clues), &mut board, &mut allowance)?;

    let board = Arc::new(board);
    let mut entries = Builder::new(&board, template, allowance);
    // A shipped rule that does not suit the board is the fault of the file that changed the board.
    let blame = |error: InputError| match files.get_own("size").or(files.get_own("extends")) {
        Some(culprit) if files.base.is_some() => error.moved_to(culprit.error("")),
        _ => error,
    };
    let own = rules.split_off(template.inherited);
    let mut rules = entries.all(rules).map_err(blame)?;
    let inherited = rules.len();
    rules.extend(entries.all(own)?);
    layers::drop_needless_parting(&mut rules, &board);
    let clues = entries.all(clues)?;

    let title = sheet.title.as_ref().map(|title| Ok(title.to_string()));
    let mut family = Family::new(template.clone(), sheet.clone(), board.clone(), rules);
    family.steps = entries.grounder.allowance.spent();
    (family.inherited, family.uses) = (inherited, entries.uses);
    family.title = title.or_else(|| files.get("title").map(Node::label)).transpose()?;
    family.task = files.get("task").map(Node::label).transpose()?.filter(|task| !task.is_empty());
    family.author = files.get("author").map(Node::label).transpose()?;
    if let Some(prose) = files.get("prose") {
        family.prose = Some(join(prose.text()?.trim().lines().map(label), "\n"));
    }
    Ok(Puzzle::new(Arc::new(family), clues, Format::Toml, Layout::Rows))
}

/// Just the board of a sheet, with its marks but with no layers.
pub fn lay_out(template: &Template, sheet: &Sheet) -> Result<Board> {
    let (mut board, allowance) = (board::read(template, sheet)?, &mut Allowance::default());
    let mut placer = Placer { template, board: &mut board, allowance };
    for item in &sheet.clues {
        placer.item(item)?;
    }
    Ok(board)
}

impl Puzzle {
    /// Its own data, apart from the rules of its family.
    pub(crate) fn own_sheet(&self) -> Result<Sheet> {
        let clues =
            self.clues.iter().map(|clue| item_of(clue, self.board())).collect::<Result<_>>()?;
        Ok(Sheet { clues, ..self.family.sheet.clone() })
    }

    /// Its family's rules on another sheet.
    pub(crate) fn on(&self, sheet: Sheet) -> Result<Self> {
        let Self { mut family, clues, .. } = compile(&self.family.template, sheet)?;
        let new = Arc::make_mut(&mut family);
        (new.author, new.prose) = (self.family.author.clone(), self.family.prose.clone());
        Ok(Self { family, clues, line: None, ..*self })
    }

    /// The same puzzle, with a board and rules that have taken in the marks that were added to it.
    pub(crate) fn afresh(&self) -> Result<Self> {
        self.on(self.own_sheet()?)
    }

    /// The same puzzle as it is read from its own file. The order of its clues can sway a grade.
    pub(crate) fn reread(&self) -> Result<Self> {
        let text = write(&self.afresh()?);
        let Self { family, clues, .. } = read(lines_of(text.as_bytes(), "the new puzzle")?, None)?;
        Ok(Self { family, clues, line: None, ..*self })
    }
}

fn item_of(clue: &Entry, board: &Board) -> Result<Item> {
    let wording = clue.wording.as_deref();
    if let Some(node) = wording.and_then(|wording| wording.node.as_ref()) {
        return Ok(Item::Written(node.clone()));
    } else if let Some((mark, kind, span)) = wording.and_then(|wording| wording.mark.as_ref()) {
        let name = kind.mark.is_none().then(|| mark.kind.to_string());
        return Ok(Item::Mark(Found {
            name,
            spot: mark.spot.clone(),
            print: mark.print.clone(),
            span: span.clone(),
        }));
    }
    // Lines are numbered by where holes and marks are, so a given on one goes by its name.
    match clue.only().and_then(|rule| rule.listed().first()) {
        Some(&site) if !board.is_cell(site) => {
            super::written(&write_entry(clue, board), clue.source.as_ref())
        }
        _ => Ok(Item::Made(clue.clone())),
    }
}

/// Puts marks and named clues on a board.
struct Placer<'a> {
    template: &'a Template,
    board: &'a mut Board,
    allowance: &'a mut Allowance,
}

impl Placer<'_> {
    fn item<'i>(&mut self, item: &'i Item) -> Parsed<Pending<'i>> {
        match item {
            Item::Mark(found) => {
                Ok(Pending::Marked(marks::place(found, self.template, self.board)?, None))
            }
            Item::Written(node) => self.written(node),
            Item::Given(cell, word, span) => Ok(Pending::Given(*cell, word, span)),
            Item::Made(entry) => Ok(Pending::Made(entry)),
        }
    }

    fn stated<'i>(&mut self, rule: &'i Stated) -> Parsed<Pending<'i>> {
        match rule {
            Stated::Item(node) => self.written(node),
            Stated::Sentence { says, formula, span, is_implied, .. } => {
                Ok(Pending::Sentence(says, formula, span, *is_implied))
            }
        }
    }

    fn written<'i>(&mut self, node: &'i Node) -> Parsed<Pending<'i>> {
        let Some(found) = marks::named(node, self.template, self.board.shape)? else {
            return Ok(Pending::Plain(node));
        };
        if let Spot::Cells(cells) = &found.spot {
            // Each cell is listed here, put on the board, and counted for its `length`.
            self.allowance.spend(3 * cells.len(), &node.span)?;
        }
        Ok(Pending::Marked(marks::place(&found, self.template, self.board)?, Some(node)))
    }
}

fn add_layers<'a>(
    template: &Template,
    items: impl Iterator<Item = &'a Pending<'a>>,
    board: &mut Board,
    allowance: &mut Allowance,
) -> Parsed<()> {
    board::add_lines(&template.files, board)?;
    layers::add(template, board, allowance)?;
    format_1::emblems::add(board);
    let plain =
        items.filter_map(|item| if let Pending::Plain(node) = *item { Some(node) } else { None });
    let is_paired = |rule: &&Node| format_1::word(rule).is_ok_and(|kind| kind.word == "paired");
    let of_kinds = template.kinds.iter().flat_map(|kind| kind.rules()).filter(is_paired);
    for node in plain.filter(|node| !is_formula(node)).chain(of_kinds) {
        format_1::prepare(node, board)?;
    }
    if let Some(answer) = template.files.get("answer")
        && answer.choice("answer", &[("symbols", false), ("tiling", true)])?
    {
        let layer = board.layers.iter_mut().find(|layer| layer.role == Role::Witness);
        let no_tiling = || answer.error("the answer cannot be the tiling without a `tiling` rule");
        layer.ok_or_else(no_tiling)?.role = Role::Answer;
    }
    Ok(())
}

impl Builder<'_> {
    /// An `each` that leaves nothing to apply to makes no entry.
    fn all(&mut self, items: Vec<Pending>) -> Parsed<Vec<Entry>> {
        let mut all = Vec::new();
        for item in items {
            let entry = match item {
                Pending::Plain(node) => self.plain(node)?,
                Pending::Marked(placed, node) => self.placed(placed, node)?,
                Pending::Sentence(says, formula, span, is_implied) => {
                    self.sentence(says, formula, span, is_implied)?
                }
                Pending::Given(cell, word, span) => {
                    Entry::new(given(cell, word, span, self.board)?, Some(span.line()))
                }
                Pending::Made(entry) => entry.clone(),
            };
            if !entry.rules().is_empty()
                || !entry.applications().is_empty()
                || entry.mark().is_some()
            {
                all.push(entry);
            }
        }
        Ok(all)
    }
}

fn given(cell: Cell, word: &str, span: &Span, board: &Board) -> Parsed<Rule> {
    if board.is_hole(cell) {
        return Err(span.error(format!("{} is a hole, so it holds nothing", board.name(cell))));
    }
    Ok(Rule::given(cell, board.alphabet.symbol(word).map_err(|why| span.complain(why))?))
}
