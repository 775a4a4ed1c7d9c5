//! The further kinds against their printed rules, each of which is a plain predicate here. On seeded
//! small boards, the solver must find just the answers that the predicate accepts.

mod areas;
mod board;
mod known;
mod lines;
mod numbers;
mod shading;

use std::collections::BTreeSet;

use puzzlec::{AtMostOne, Encoding, Solution};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::solutions::{Rng, only, options, rng};
use board::{At, Board};

/// What an answer is made of.
#[derive(Clone, Copy)]
enum Answers {
    /// A symbol in each cell. Its value is its place in this list.
    Symbols(&'static str),
    /// Lines between cells, with an even number at each.
    Loops,
    /// Lines between cells, with at most two at each.
    Paths,
    /// Loops along the sides of cells, which the predicate sees as a board of corners.
    Fences,
    /// Each cell has the number of its area as its value.
    Areas,
    /// The same, with areas of so many cells.
    Tiles(usize),
}

const SHADING: Answers = Answers::Symbols("- #");

/// A value for each cell, or else a set of lines.
type Answer = (Vec<i32>, u64);

/// A family, and how to set random puzzles of it.
#[derive(Clone, Copy)]
struct Kind {
    family: &'static str,
    size: At,
    answers: Answers,
    /// Every puzzle has the marks `always`, and up to `most` that are picked from `marks`.
    always: &'static str,
    marks: &'static str,
    most: usize,
    /// Whether they stand in the grid of half cells.
    are_between: bool,
    outside: &'static str,
    rooms: usize,
    keys: &'static str,
}

fn kind(family: &'static str, size: At, answers: Answers) -> Kind {
    let (always, marks, outside, keys) = Default::default();
    Kind {
        family,
        size,
        answers,
        always,
        marks,
        most: 3,
        are_between: false,
        outside,
        rooms: 0,
        keys,
    }
}

/// The ways to divide some cells into connected tiles of one size.
fn tilings(board: &Board, cells: &[At], size: usize) -> Vec<Vec<Vec<At>>> {
    let mut all = Vec::from_iter(cells.is_empty().then(Vec::new));
    for chosen in (1..1_u32 << cells.len()).step_by(2).filter(|it| it.count_ones() as usize == size)
    {
        let is_chosen =
            |c: &At| cells.iter().position(|own| own == c).is_some_and(|at| chosen >> at & 1 == 1);
        if let [tile] = &board.parts(|c| is_chosen(&c), |_, _| true)[..] {
            let rest = Vec::from_iter(cells.iter().copied().filter(|c| !is_chosen(c)));
            all.extend(
                tilings(board, &rest, size).into_iter().map(|it| [it, vec![tile.clone()]].concat()),
            );
        }
    }
    all
}

impl Kind {
    #[track_caller]
    fn obeys(self, rules: impl Fn(&Board) -> bool) {
        let (candidates, mut solved) = (self.candidates(), 0);
        for seed in 0..2000 {
            let (mut board, text) = self.puzzle(&mut rng(seed));
            let is_right = |answer: &&Answer| {
                board.values.clone_from(&answer.0);
                board.lines = answer.1;
                rules(&board)
            };
            let right: BTreeSet<Answer> =
                candidates.iter().filter(is_right).map(|it| self.shown(it)).collect();
            if right.is_empty() && seed > 8 || right.len() > 1500 {
                continue;
            }
            for encoding in [Encoding::Plain, Encoding::Simplified] {
                let mut found = BTreeSet::new();
                let options = options(encoding, AtMostOne::Auto, false);
                puzzlec::enumerate(&only(&text), &options, u64::MAX, |it| {
                    assert!(found.insert(self.read(it)), "{it:?} came twice");
                })
                .unwrap();
                let odd = found.symmetric_difference(&right).next();
                assert!(
                    odd.is_none(),
                    "{} found, not {}: {odd:?} in\n{text}",
                    found.len(),
                    right.len()
                );
            }
            solved += usize::from(!right.is_empty());
            if solved == 10 {
                return;
            }
        }
        panic!("{}: only {solved} boards have a solution", self.family);
    }

    /// The board that the answers lie on.
    fn blank(&self) -> Board {
        let extra = i32::from(matches!(self.answers, Answers::Fences));
        Board::new((self.size.0 + extra, self.size.1 + extra))
    }

    fn candidates(&self) -> Vec<Answer> {
        let mut board = self.blank();
        let (cells, links) = (board.cells(), board.links());
        let mut all = Vec::new();
        match self.answers {
            Answers::Symbols(symbols) => {
                let (base, length) = (symbols.split(' ').count() as i32, cells.len() as u32);
                let values =
                    |number: i32| (0..length).map(|at| number / base.pow(at) % base).collect();
                all.extend((0..base.pow(length)).map(|number| (values(number), 0)));
            }
            // Such lines are the outline of some of the squares between the cells.
            Answers::Loops | Answers::Fences => {
                let squares = board.blocks();
                for chosen in 0..1_u32 << squares.len() {
                    let squares =
                        squares.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1);
                    let sides =
                        squares.flat_map(|(_, &[a, b, c, d])| [[a, b], [a, c], [b, d], [c, d]]);
                    all.push((Vec::new(), sides.fold(0, |lines, [a, b]| lines ^ board.bit(a, b))));
                }
            }
            Answers::Tiles(size) => {
                for tiles in tilings(&board, &cells, size) {
                    let tile_of =
                        |c: At| tiles.iter().position(|tile| tile.contains(&c)).unwrap() as i32;
                    let borders = links.iter().filter(|link| tile_of(link[0]) != tile_of(link[1]));
                    let lines = borders.map(|&[a, b]| board.bit(a, b)).sum();
                    all.push((cells.iter().copied().map(tile_of).collect(), lines));
                }
            }
            Answers::Paths | Answers::Areas => {
                for chosen in 0..1_u32 << links.len() {
                    let lines = links.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1);
                    board.lines = lines.map(|(_, &[a, b])| board.bit(a, b)).sum();
                    all.extend(self.admitted(&board));
                }
            }
        }
        all
    }

    /// The lines of a board as paths, or else as borders none of which is loose.
    fn admitted(&self, board: &Board) -> Option<Answer> {
        if matches!(self.answers, Answers::Paths) {
            return board.all(|c| board.degree(c) <= 2).then(|| (Vec::new(), board.lines));
        }
        let areas = board.parts(|_| true, |a, b| !board.has_line(a, b));
        let area_of = |c: At| areas.iter().position(|area| area.contains(&c)).unwrap() as i32;
        let is_tight = board.all_links(|a, b| board.has_line(a, b) == (area_of(a) != area_of(b)));
        is_tight.then(|| (board.cells().into_iter().map(area_of).collect(), board.lines))
    }

    fn shown(&self, answer: &Answer) -> Answer {
        if matches!(self.answers, Answers::Symbols(_)) {
            answer.clone()
        } else {
            (Vec::new(), answer.1)
        }
    }

    /// A hole has the value 0.
    fn read(&self, solution: &Solution) -> Answer {
        if let Answers::Symbols(symbols) = self.answers {
            let value = |name| symbols.split(' ').position(|own| own == name).unwrap_or(0) as i32;
            return (solution.grid().concat().into_iter().map(value).collect(), 0);
        }
        let at = |name: &str| {
            (i32::from(name.as_bytes()[0] - b'A'), i32::from(name.as_bytes()[1] - b'1'))
        };
        let bit = |[from, to]: &[String; 2]| match (at(from), at(to), self.answers) {
            (a, b, Answers::Areas | Answers::Tiles(_)) => {
                self.blank().bit((a.0 - (b.1 - a.1), a.1 - (b.0 - a.0)), a)
            }
            (a, b, _) => self.blank().bit(a, b),
        };
        (Vec::new(), solution.lines().iter().map(bit).sum())
    }

    fn puzzle(&self, rng: &mut Rng) -> (Board, String) {
        let (mut board, (rows, columns)) = (self.blank(), self.size);
        let mut text =
            format!("extends = '{}'\nsize = [{rows}, {columns}]\n{}\n", self.family, self.keys);
        let words = |text: &'static str| text.split_whitespace().collect::<Vec<_>>();
        let grid = |key: &str, size: At, word: &dyn Fn(At) -> String| {
            let row = |row| {
                (0..size.1).map(|column| word((row, column)) + " ").collect::<String>() + "\n"
            };
            format!("{key} = '''\n{}'''\n", (0..size.0).map(row).collect::<String>())
        };

        let (key, size) = if self.are_between {
            ("between", (2 * rows - 1, 2 * columns - 1))
        } else {
            ("marks", self.size)
        };
        let (mut places, mut marks) = (Board::new(size).cells(), words(self.always));
        places.shuffle(rng);
        for _ in 0..rng.random_range(1..=self.most) {
            marks.extend(words(self.marks).choose(rng));
        }
        board.marks = places.into_iter().zip(marks).collect();
        text += &grid(key, size, &|c| board.mark(c).into());

        if self.rooms > 0 {
            board.draw_rooms(self.rooms, rng);
            text += &grid("regions", self.size, &|c| board.room_of(c).to_string());
        }
        for (key, count) in
            [("left", rows), ("top", columns)].into_iter().filter(|_| !self.outside.is_empty())
        {
            let mut pick = || {
                if rng.random_bool(0.35) { *words(self.outside).choose(rng).unwrap() } else { "." }
            };
            let clues: Vec<&str> = (0..count).map(|_| pick()).collect();
            text += &format!("{key} = '{}'\n", clues.join(" "));
            board.outside.extend(clues);
        }
        (board, text)
    }
}
