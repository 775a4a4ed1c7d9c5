//! A small board for brute force. A set of its cells, or of the links between them, is a bit mask.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::solutions::Rng;

pub type Cells = u32;
pub type Links = u32;
pub type Step = (i32, i32);

pub const SIDES: [Step; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
pub const RING: [Step; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];

pub struct Paper {
    pub rows: usize,
    pub columns: usize,
    /// The cells that are to get a mark.
    pub marked: Cells,
    pub rooms: Vec<Cells>,
    /// For each cell, a number from 0 to 3 that a kind may use as it likes.
    pub dice: Vec<usize>,
    /// Each pair of neighbours.
    pub links: Vec<[usize; 2]>,
}

pub fn has(set: u32, member: usize) -> bool {
    set >> member & 1 == 1
}

pub fn members(set: u32) -> impl Iterator<Item = usize> + Clone {
    (0..32).filter(move |&member| has(set, member))
}

pub fn set(members: impl IntoIterator<Item = usize>) -> u32 {
    members.into_iter().fold(0, |set, member| set | 1 << member)
}

impl Paper {
    pub fn random(rows: usize, columns: usize, rooms: usize, rng: &mut Rng) -> Self {
        let area = rows * columns;
        let marks = rng.random_range(1..=4);
        let mut paper = Self {
            rows,
            columns,
            marked: set(rand::seq::index::sample(rng, area, marks)),
            rooms: rand::seq::index::sample(rng, area, rooms).iter().map(|at| 1 << at).collect(),
            dice: (0..area).map(|_| rng.random_range(0..4)).collect(),
            links: Vec::new(),
        };
        let link = |cell, step| Some([cell, paper.step(cell, step)?]);
        paper.links =
            (0..area).flat_map(|at| [link(at, (0, 1)), link(at, (1, 0))]).flatten().collect();
        loop {
            let free = paper.rooms.iter().fold(paper.all(), |free, room| free & !room);
            if free == 0 {
                return paper;
            }
            let room = rng.random_range(0..rooms);
            let beside: Vec<usize> = members(paper.beside(paper.rooms[room]) & free).collect();
            paper.rooms[room] |= set(beside.choose(rng).copied());
        }
    }

    pub fn all(&self) -> Cells {
        (1 << (self.rows * self.columns)) - 1
    }

    pub fn at(&self, row: i32, column: i32) -> Option<usize> {
        let (rows, columns) = (self.rows as i32, self.columns as i32);
        let is_inside = (0..rows).contains(&row) && (0..columns).contains(&column);
        is_inside.then_some((row * columns + column) as usize)
    }

    pub fn step(&self, cell: usize, (down, right): Step) -> Option<usize> {
        self.at((cell / self.columns) as i32 + down, (cell % self.columns) as i32 + right)
    }

    pub fn round(&self, cell: usize, steps: &[Step]) -> Cells {
        set(steps.iter().filter_map(|&step| self.step(cell, step)))
    }

    pub fn ray(&self, cell: usize, step: Step) -> impl Iterator<Item = usize> {
        std::iter::successors(self.step(cell, step), move |&next| self.step(next, step))
    }

    /// A cell, and what it sees through `clear` along its row and column.
    pub fn view(&self, cell: usize, clear: Cells) -> Cells {
        let arm = |&side| self.ray(cell, side).take_while(|&next| has(clear, next));
        set(SIDES.iter().flat_map(arm)) | 1 << cell
    }

    pub fn rim(&self) -> Cells {
        set(members(self.all()).filter(|&cell| self.round(cell, &SIDES).count_ones() < 4))
    }

    /// The cells that share a side with one of `cells`.
    pub fn beside(&self, cells: Cells) -> Cells {
        let first_column = set((0..self.rows).map(|row| row * self.columns));
        let across = (cells << 1 & !first_column) | (cells & !first_column) >> 1;
        (across | cells << self.columns | cells >> self.columns) & self.all()
    }

    pub fn room_of(&self, cell: usize) -> Cells {
        *self.rooms.iter().find(|&&room| has(room, cell)).unwrap()
    }

    /// Each place where so many rows and columns fit.
    pub fn blocks(&self, rows: usize, columns: usize) -> impl Iterator<Item = Cells> {
        let first = set((0..rows * columns).map(|at| at / columns * self.columns + at % columns));
        let last = (rows as i32 - 1, columns as i32 - 1);
        let fits = move |&cell: &usize| self.step(cell, last).is_some();
        members(self.all()).filter(fits).map(move |cell| first << cell)
    }

    pub fn areas(&self, cells: Cells) -> Vec<Cells> {
        parts(cells, |area| self.beside(area) & cells)
    }

    pub fn is_connected(&self, cells: Cells) -> bool {
        self.areas(cells).len() <= 1
    }

    pub fn links_at(&self, cell: usize) -> Links {
        set((0..self.links.len()).filter(|&link| self.links[link].contains(&cell)))
    }

    pub fn joins(&self, links: Links, a: usize, b: usize) -> bool {
        members(links).any(|link| self.links[link] == [a.min(b), a.max(b)])
    }

    pub fn ends(&self, links: Links) -> Cells {
        set(members(links).flat_map(|link| self.links[link]))
    }
}

/// The parts into which `pairs` join `points`.
pub fn networks(points: u32, pairs: impl Iterator<Item = [usize; 2]>) -> Vec<u32> {
    let pairs: Vec<u32> = pairs.map(set).collect();
    parts(points, |part| pairs.iter().filter(|&pair| pair & part != 0).fold(0, |all, p| all | p))
}

fn parts(mut left: u32, reach: impl Fn(u32) -> u32) -> Vec<u32> {
    let mut parts = Vec::new();
    while left != 0 {
        let mut part = 1 << left.trailing_zeros();
        while reach(part) & !part != 0 {
            part |= reach(part);
        }
        left &= !part;
        parts.push(part);
    }
    parts
}

/// A grid for a puzzle file.
pub fn grid(key: &str, rows: usize, columns: usize, word: impl Fn(usize) -> String) -> String {
    let row =
        |row| (0..columns).map(|at| word(row * columns + at) + " ").collect::<String>() + "\n";
    format!("{key} = '''\n{}'''\n", (0..rows).map(row).collect::<String>())
}
