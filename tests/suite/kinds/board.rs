//! A small puzzle with one answer on it, and the plain questions that printed rules ask.

use rand::seq::IndexedRandom;

use crate::solutions::Rng;

/// A row and a column from 0, or a step.
pub type At = (i32, i32);

/// Clockwise from the top.
pub const WAYS: [At; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

#[derive(Default)]
pub struct Board {
    pub size: At,
    pub marks: Vec<(At, &'static str)>,
    /// The clues of the rows, and then of the columns.
    pub outside: Vec<&'static str>,
    rooms: Vec<usize>,
    pub values: Vec<i32>,
    pub lines: u64,
}

pub fn go(from: At, way: At, steps: i32) -> At {
    (from.0 + steps * way.0, from.1 + steps * way.1)
}

/// Whether a number is what a word such as `3`, `b3` or `3>` shows. One without digits allows any.
pub fn fits(word: &str, number: usize) -> bool {
    word.trim_matches(|sign: char| !sign.is_ascii_digit())
        .parse()
        .map_or(true, |own: usize| own == number)
}

/// The directions in a word such as `2>` or `NE`.
pub fn ways_in(word: &str) -> Vec<At> {
    let is_in = |&(_, signs): &(At, &str)| word.contains(|sign| signs.contains(sign));
    WAYS.into_iter().zip(["^N", ">E", "vS", "<W"]).filter(is_in).map(|found| found.0).collect()
}

/// The rows and the columns that some cells span.
pub fn extent(cells: &[At]) -> At {
    let span = |of: fn(&At) -> i32| {
        cells.iter().map(of).max().unwrap() - cells.iter().map(of).min().unwrap() + 1
    };
    (span(|c| c.0), span(|c| c.1))
}

pub fn is_rectangle(cells: &[At]) -> bool {
    extent(cells).0 * extent(cells).1 == cells.len() as i32
}

pub fn is_square(cells: &[At]) -> bool {
    is_rectangle(cells) && extent(cells).0 == extent(cells).1
}

/// What is the same for two shapes just if one is the other, moved, turned or mirrored.
pub fn form(cells: &[At]) -> Vec<i32> {
    let turned = |way: i32| {
        let turn = |&(y, x): &At| if way & 4 == 0 { (y, x) } else { (x, y) };
        let flip =
            |(y, x): At| (if way & 2 == 0 { y } else { -y }, if way & 1 == 0 { x } else { -x });
        let cells = sorted(cells.iter().map(turn).map(flip));
        cells.iter().map(|c| 100 * (c.0 - cells[0].0) + c.1 - cells[0].1).collect()
    };
    (0..8).map(turned).min().unwrap()
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

/// The sums of the stretches between the 0s.
pub fn runs(values: &[i32]) -> Vec<i32> {
    values.split(|&value| value == 0).map(|run| run.iter().sum()).filter(|&sum| sum > 0).collect()
}

impl Board {
    pub fn new(size: At) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn has(&self, c: At) -> bool {
        (0..self.size.0).contains(&c.0) && (0..self.size.1).contains(&c.1)
    }

    fn index(&self, c: At) -> usize {
        (c.0 * self.size.1 + c.1) as usize
    }

    pub fn cells(&self) -> Vec<At> {
        (0..self.size.0 * self.size.1).map(|at| (at / self.size.1, at % self.size.1)).collect()
    }

    pub fn all(&self, test: impl Fn(At) -> bool) -> bool {
        (0..self.size.0).all(|row| (0..self.size.1).all(|column| test((row, column))))
    }

    pub fn links(&self) -> Vec<[At; 2]> {
        let onwards =
            self.cells().into_iter().flat_map(|c| [[c, (c.0, c.1 + 1)], [c, (c.0 + 1, c.1)]]);
        onwards.filter(|link| self.has(link[1])).collect()
    }

    /// Whether a test holds of each cell and the one to its right or below it.
    pub fn all_links(&self, test: impl Fn(At, At) -> bool) -> bool {
        self.all(|a| {
            [(a.0, a.1 + 1), (a.0 + 1, a.1)].into_iter().all(|b| !self.has(b) || test(a, b))
        })
    }

    /// The 2×2 blocks, each in reading order.
    pub fn blocks(&self) -> Vec<[At; 4]> {
        let block = |(row, column): At| {
            [(row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)]
        };
        self.cells().into_iter().map(block).filter(|block| self.has(block[3])).collect()
    }

    pub fn neighbours(&self, c: At) -> Vec<At> {
        WAYS.into_iter().map(|way| go(c, way, 1)).filter(|&next| self.has(next)).collect()
    }

    pub fn ray(&self, from: At, way: At) -> Vec<At> {
        (1..).map(|steps| go(from, way, steps)).take_while(|&c| self.has(c)).collect()
    }

    /// The rows, and then the columns.
    pub fn rows_and_columns(&self) -> Vec<Vec<At>> {
        let rows = (0..self.size.0).map(|row| self.ray((row, -1), (0, 1)));
        rows.chain((0..self.size.1).map(|column| self.ray((-1, column), (1, 0)))).collect()
    }

    pub fn mark(&self, c: At) -> &'static str {
        self.marks.iter().find(|mark| mark.0 == c).map_or(".", |mark| mark.1)
    }

    pub fn all_marks(&self, test: impl Fn(At, &str) -> bool) -> bool {
        self.marks.iter().all(|&(c, word)| test(c, word))
    }

    pub fn marks_in(&self, cells: &[At]) -> Vec<&'static str> {
        cells.iter().map(|&c| self.mark(c)).filter(|&word| word != ".").collect()
    }

    /// Whether a test holds of each line that has a clue outside.
    pub fn all_outside(&self, test: impl Fn(&[At], &str) -> bool) -> bool {
        self.rows_and_columns()
            .iter()
            .zip(&self.outside)
            .all(|(line, &word)| word == "." || test(line, word))
    }

    /// Rooms grow from random cells.
    pub fn draw_rooms(&mut self, count: usize, rng: &mut Rng) {
        let cells = self.cells();
        self.rooms = vec![0; cells.len()];
        for (room, &c) in (1..).zip(cells.sample(rng, count)) {
            let index = self.index(c);
            self.rooms[index] = room;
        }
        while self.rooms.contains(&0) {
            let from = *cells.choose(rng).unwrap();
            let to = self.index(*self.neighbours(from).choose(rng).unwrap());
            if self.rooms[to] == 0 {
                self.rooms[to] = self.room_of(from);
            }
        }
    }

    pub fn room_of(&self, c: At) -> usize {
        self.rooms[self.index(c)]
    }

    pub fn room(&self, c: At) -> Vec<At> {
        self.cells().into_iter().filter(|&other| self.is_one_room(c, other)).collect()
    }

    pub fn is_one_room(&self, a: At, b: At) -> bool {
        self.room_of(a) == self.room_of(b)
    }

    /// It is 0 off the board.
    pub fn value(&self, c: At) -> i32 {
        if self.has(c) { self.values[self.index(c)] } else { 0 }
    }

    pub fn values_of(&self, cells: &[At]) -> Vec<i32> {
        cells.iter().map(|&c| self.value(c)).collect()
    }

    pub fn is_on(&self, c: At) -> bool {
        self.value(c) != 0
    }

    pub fn count(&self, cells: &[At]) -> usize {
        cells.iter().filter(|&&c| self.is_on(c)).count()
    }

    /// The groups of cells that are in, and are joined.
    pub fn parts(
        &self,
        is_in: impl Fn(At) -> bool,
        is_joined: impl Fn(At, At) -> bool,
    ) -> Vec<Vec<At>> {
        let (mut parts, mut left) = (Vec::new(), self.cells());
        left.retain(|&c| is_in(c));
        while let Some(first) = left.pop() {
            let (mut part, mut done) = (vec![first], 0);
            while let Some(&a) = part.get(done) {
                let is_next =
                    |b: &mut At| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1 && is_joined(a, *b);
                part.extend(left.extract_if(.., is_next));
                done += 1;
            }
            parts.push(sorted(part));
        }
        parts
    }

    /// The groups of cells that are filled, or of those that are not.
    pub fn groups(&self, is_on: bool) -> Vec<Vec<At>> {
        self.parts(|c| self.is_on(c) == is_on, |_, _| true)
    }

    pub fn has_no_pool(&self) -> bool {
        self.blocks().iter().all(|block| self.count(block) < 4)
    }

    pub fn bit(&self, a: At, b: At) -> u64 {
        1 << (2 * self.index(a.min(b)) + usize::from(a.0 != b.0))
    }

    pub fn has_line(&self, a: At, b: At) -> bool {
        self.has(a) && self.has(b) && self.lines & self.bit(a, b) != 0
    }

    /// The directions in which lines leave a cell.
    pub fn exits(&self, c: At) -> Vec<At> {
        WAYS.into_iter().filter(|&way| self.has_line(c, go(c, way, 1))).collect()
    }

    pub fn degree(&self, c: At) -> usize {
        WAYS.into_iter().filter(|&way| self.has_line(c, go(c, way, 1))).count()
    }

    /// How many steps a line runs straight.
    pub fn arm(&self, c: At, way: At) -> usize {
        (0..).take_while(|&steps| self.has_line(go(c, way, steps), go(c, way, steps + 1))).count()
    }

    /// The cells of each set of lines that hang together.
    pub fn webs(&self) -> Vec<Vec<At>> {
        self.parts(|c| self.degree(c) > 0, |a, b| self.has_line(a, b))
    }

    pub fn is_one_loop(&self) -> bool {
        self.all(|c| matches!(self.degree(c), 0 | 2)) && self.webs().len() == 1
    }

    /// The cells that have the same value as one.
    pub fn area(&self, c: At) -> Vec<At> {
        self.cells().into_iter().filter(|&other| self.value(other) == self.value(c)).collect()
    }
}
