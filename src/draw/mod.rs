//! Pictures of puzzles. Whatever a picture cannot show, it lists in words.

mod booklet;
mod legend;
mod player;
mod size;
mod svg;
mod terminal;

pub use self::svg::{rules_in_words, svg, svg_of_entries};
pub use booklet::{Page, booklet};
pub use legend::rules_without_picture;
pub use size::{admit, figures};
pub use terminal::terminal;

use std::collections::HashSet;

use crate::board::{
    Board, Cell, Course, Edge, Emblem, Fact, Group, Lattice, Layer, Mark, On, Regions, Site, Sites,
    Solution, Symbol,
};
use crate::puzzle::{ClueKind, Entry, Puzzle};
use crate::rules::tiling::Piece;
use crate::rules::{Constraint, Rule};

/// What every kind of picture shows.
struct Figure<'a> {
    board: &'a Board,
    solution: Option<&'a Solution>,
    /// The layers on cells, in the order of the file.
    cell_layers: Vec<&'a Layer>,
    /// For each site of a layer that is shown.
    givens: Vec<Option<Symbol>>,
    /// What a player has put in each site. Empty if there is no player.
    entries: Vec<Option<Symbol>>,
    /// The single lines that a player has marked as never to be doubled.
    lone_lines: HashSet<Site>,
    /// For each cell, whether a player's dot would fall on a mark. Empty if there is no player.
    has_mark_in_middle: Vec<bool>,
    /// The pieces that the clues lay.
    laid: Vec<Option<Piece>>,
    /// Heavy lines run between cells of different areas: boxes, or else regions.
    areas: Vec<Option<usize>>,
    /// Regions that heavy lines alone do not show.
    labelled: Option<&'a Regions>,
    /// The size of each cell's area, if the solution shows that. One that a player has left out is empty.
    sizes: Vec<&'a str>,
    /// The marks that are shown, and the entries that are not.
    marks: Vec<(&'a Mark, &'a ClueKind)>,
    rest: Vec<&'a Entry>,
}

impl<'a> Figure<'a> {
    /// Whether a mark `can_be_drawn` depends on the kind of picture.
    fn new(
        puzzle: &'a Puzzle,
        solution: Option<&'a Solution>,
        can_be_drawn: impl Fn(&Mark, &ClueKind) -> bool,
    ) -> Self {
        let board = &**puzzle.board();
        let area = board.shape.area();
        let uses = |group| puzzle.entries().any(|entry| entry.group() == Some(group));
        let has_boxes = uses(Group::Box) || puzzle.family.uses.boxes && board.regions.is_none();
        let boxes = Group::Box.lists(board).ok().filter(|_| has_boxes);
        let regions = Group::Region.lists(board).ok();
        let are_boxes = puzzle.family.takes_regions_as_boxes();
        let regions =
            regions.filter(|_| puzzle.family.uses_regions() || uses(Group::Region) || are_boxes);
        let needs_labels = |regions: &Vec<Sites>| {
            let parts =
                board.shape.areas(|_| true, |a, b| board.region_of(a) == board.region_of(b));
            let parts = parts.iter().filter(|part| board.region_of(part[0]).is_some());
            boxes.is_some()
                || board.cells().any(|cell| board.region_of(cell).is_none())
                || parts.count() > regions.len()
        };
        let labelled =
            board.regions.as_ref().filter(|_| regions.as_ref().is_some_and(needs_labels));
        let mut areas = vec![None; area];
        for (index, cells) in boxes.or(regions).into_iter().flatten().enumerate() {
            cells.into_iter().for_each(|cell| areas[cell] = Some(index));
        }
        let sizes = solution.filter(|_| board.sizes.is_some()).map(Solution::grid);
        let mut cell_layers: Vec<_> = board.shown_layers().filter(|l| l.on == On::Cells).collect();
        if cell_layers.is_empty() {
            cell_layers.push(&board.layers[0]);
        }
        let mut figure = Self {
            cell_layers,
            board,
            solution,
            givens: vec![None; board.cells_and_lines()],
            entries: Vec::new(),
            lone_lines: HashSet::new(),
            has_mark_in_middle: Vec::new(),
            laid: vec![None; area],
            areas,
            labelled,
            sizes: sizes.unwrap_or_default().concat(),
            marks: Vec::new(),
            rest: Vec::new(),
        };
        for entry in puzzle.entries() {
            match entry.mark() {
                Some((mark, kind)) if can_be_drawn(mark, kind) => figure.marks.push((mark, kind)),
                _ if figure.show(entry) => {}
                _ => figure.rest.push(entry),
            }
        }
        figure
    }

    /// Shows a given or a piece, unless it would hide another or its layer is hidden.
    fn show(&mut self, entry: &Entry) -> bool {
        let Some(rule) = entry.only() else { return false };
        let givens = rule.givens();
        let pieces = match rule {
            Rule::Is(_) if !givens.is_empty() => Vec::new(),
            Rule::Domino(domino) => vec![domino.half, domino.half.mirror()],
            Rule::Single(_) => vec![Piece::Single],
            _ => return false,
        };
        let pieces = rule.listed().iter().zip(pieces);
        let has_room = |&Fact { site, symbol }: &Fact| {
            self.givens.get(site.index()).is_some_and(|shown| shown.is_none_or(|s| s == symbol))
        };
        let fits = givens.iter().all(has_room)
            && pieces.clone().all(|(&cell, _)| self.laid[cell].is_none());
        if fits {
            givens.into_iter().for_each(|Fact { site, symbol }| self.givens[site] = Some(symbol));
            pieces.for_each(|(&cell, piece)| self.laid[cell] = Some(piece));
        }
        fits
    }

    fn symbol(&self, site: Site) -> Option<Symbol> {
        let symbol = self.solution.map(|solution| solution.symbols[site]).or(self.givens[site]);
        symbol.or_else(|| *self.entries.get(site.index())?).filter(|_| !self.board.is_hole(site))
    }

    /// How to show the symbol of a site, if it has one that is not shown as its name.
    fn emblem(&self, site: Site) -> Option<Emblem> {
        let look = self.board.alphabet_of(site).looks.get(self.symbol(site)?.index());
        look.copied().filter(|&look| look != Emblem::Name)
    }

    /// The size of its area, unless a mark shows that.
    fn size(&self, cell: Cell) -> Option<&str> {
        let is_told = self.board.mark_in(cell).and_then(Mark::value).is_some();
        let size = self.sizes.get(cell.index()).copied().filter(|size| !size.is_empty());
        size.filter(|_| !is_told && !self.board.is_hole(cell))
    }

    /// Whether one size stands on both sides of an edge, which says well enough that it has no border.
    fn is_inside_area(&self, edge: &Edge) -> bool {
        let [one, other] = edge.cells.map(|cell| self.sizes.get(cell?.index()));
        one.is_some_and(|size| !size.is_empty()) && one == other
    }

    /// How many lines an edge has, if that is known.
    fn lines_on(&self, edge: &Edge) -> Option<usize> {
        self.symbol(edge.site).map(|symbol| edge.lines(symbol))
    }

    fn piece(&self, cell: Cell) -> Option<Piece> {
        self.solution
            .filter(|_| self.board.pieces().is_some())
            .map(|solution| solution.piece(cell))
            .or(self.laid[cell])
            .or_else(|| {
                let site = self.board.pieces()?.range.start + cell.index();
                self.entries.get(site)?.map(Piece::of)
            })
    }

    /// Each layer of lines, and the diagonals.
    fn lattices(&self) -> impl Iterator<Item = &'a Lattice> + use<'a> {
        let further = self.board.further_layers().filter_map(Layer::lattice);
        self.board.lattice.as_deref().into_iter().chain(further)
    }

    /// The first lines that run along the sides of cells.
    fn sides(&self) -> Option<&'a Lattice> {
        self.lattices().find(|lattice| matches!(lattice.course, Course::Corners | Course::Borders))
    }

    /// The lines that the grid makes way for.
    fn course(&self) -> Option<Course> {
        let only = self.board.lattice.as_deref().filter(|_| !self.board.has_further_layers());
        only.or_else(|| self.sides()).map(|lattice| lattice.course)
    }

    /// The layers that shade cells.
    fn shadings(&self) -> impl Iterator<Item = &'a Layer> {
        let shades = |layer: &&Layer| layer.alphabet.looks.iter().any(|look| look.is_shading());
        self.cell_layers.iter().copied().filter(shades)
    }

    /// The cell at some coordinates. A hole without a mark is off the board.
    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let cell = self.board.shape.get(row, column);
        cell.filter(|&cell| !self.board.is_hole(cell) || self.board.mark_in(cell).is_some())
    }

    /// Whether a heavy line runs between two cells, where `None` is off the board.
    fn is_border(&self, a: Option<Cell>, b: Option<Cell>) -> bool {
        let Some((a, b)) = a.zip(b) else { return a != b };
        self.areas[a] != self.areas[b] || self.board.walls.contains(&[a.min(b), a.max(b)])
    }
}

/// Whether a layer puts more in a cell than shading.
fn has_figures(layer: &Layer) -> bool {
    layer.alphabet.looks.iter().any(|look| !look.is_shading() && *look != Emblem::Nothing)
}
