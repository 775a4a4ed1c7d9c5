//! The kinds in which each cell holds one of two symbols. An answer is the cells that hold the first.

use puzzlec::{Judgement, Options};

use super::paper::{Cells, Paper, RING, SIDES, grid, has, members, networks, set};
use super::{Kind, agrees_with_brute_force, marks, regions, size};
use crate::solutions::{Answer, cell_name, only, rng};

struct Shading {
    symbols: [&'static str; 2],
    rooms: usize,
    /// Whether a marked cell is a hole.
    has_holes: bool,
    is_square: bool,
    rules: fn(&Paper, Cells) -> bool,
    clues: fn(&Paper, Cells) -> Option<String>,
}

const SHADING: Shading = Shading {
    symbols: ["#", "-"],
    rooms: 3,
    has_holes: false,
    is_square: false,
    rules: |_, _| true,
    clues: |paper, _| Some(regions(paper)),
};
const STARS: Shading = Shading { symbols: ["*", "-"], ..SHADING };

impl Shading {
    fn holes(&self, paper: &Paper) -> Cells {
        if self.has_holes { paper.marked } else { 0 }
    }

    fn test(&self, family: &str) {
        for (paper, text, right) in agrees_with_brute_force(family, self) {
            // A solver never offers a wrong grid, so the independent check is shown some here.
            let (puzzle, free) = (only(&text), paper.all() & !self.holes(&paper));
            let near = members(free).map(|cell| right[0] ^ 1 << cell);
            let far = self.answers(&paper).into_iter().step_by(97);
            for answer in near.chain(far).filter(|_| family != "slant") {
                let claim = format!("Puzzle 1 {}", self.written(&paper, answer).0.join(" "));
                let judgement = puzzlec::verify(&puzzle, &Options::default(), &claim).unwrap();
                assert_eq!(
                    judgement == Judgement::Correct,
                    right.contains(&answer),
                    "{claim}\n{text}"
                );
            }
        }
    }
}

impl Kind for Shading {
    fn paper(&self, seed: u64) -> Paper {
        let sizes = [(4, 4), (3, 4), (4, 3), (3, 4), (2, 6), (3, 3)];
        let (rows, columns) = sizes[if self.is_square { 0 } else { seed as usize % sizes.len() }];
        Paper::random(rows, columns, self.rooms, &mut rng(seed))
    }

    fn answers(&self, paper: &Paper) -> Vec<Cells> {
        let is_right = |&on: &Cells| on & self.holes(paper) == 0 && (self.rules)(paper, on);
        (0..=paper.all()).filter(is_right).collect()
    }

    fn clues(&self, paper: &Paper, on: Cells) -> Option<String> {
        (self.clues)(paper, on)
    }

    fn written(&self, paper: &Paper, on: Cells) -> Answer {
        let symbol = |cell| match has(self.holes(paper), cell) {
            true => ".".to_owned(),
            false => self.symbols[usize::from(!has(on, cell))].to_owned(),
        };
        let names = |ends: [usize; 2]| ends.map(|corner| cell_name(corner, paper.columns + 1));
        let lines = diagonals(paper, on).map(names).filter(|_| self.symbols[0] == "/");
        (members(paper.all()).map(symbol).collect(), lines.collect())
    }
}

fn diagonals(paper: &Paper, rising: Cells) -> impl Iterator<Item = [usize; 2]> {
    members(paper.all()).map(move |cell| {
        let (above, below) =
            (cell + cell / paper.columns, cell + cell / paper.columns + paper.columns + 1);
        if has(rising, cell) { [above + 1, below] } else { [above, below + 1] }
    })
}

fn off(paper: &Paper, on: Cells) -> Cells {
    paper.all() & !on
}

fn has_no_block(paper: &Paper, cells: Cells) -> bool {
    paper.blocks(2, 2).all(|block| block & !cells != 0)
}

/// Shaded cells share no side, and leave the others connected.
fn is_sparse(paper: &Paper, on: Cells) -> bool {
    paper.beside(on) & on == 0 && paper.is_connected(off(paper, on))
}

fn touch_nowhere(paper: &Paper, on: Cells) -> bool {
    members(on).all(|cell| paper.round(cell, &RING) & on == 0)
}

fn numbers_in_rooms(paper: &Paper, on: Cells) -> Option<String> {
    Some(regions(paper) + &marks(paper, |cell| size(paper.room_of(cell) & on))?)
}

fn views(paper: &Paper, on: Cells) -> Option<String> {
    marks(paper, |cell| size(paper.view(cell, !on)).filter(|_| !has(on, cell)))
}

fn runs(line: impl Iterator<Item = bool>) -> Vec<usize> {
    let line: Vec<bool> = line.collect();
    line.split(|&is_on| !is_on).map(<[_]>::len).filter(|&length| length > 0).collect()
}

/// A clue for some rows and columns.
fn outside(paper: &Paper, clue: impl Fn(Cells) -> String) -> String {
    let word = |line: Cells| match paper.dice[line.ilog2() as usize] {
        0 | 1 => "'.', ".to_owned(),
        _ => clue(line) + ", ",
    };
    let [top, left] = [(paper.rows, 1), (1, paper.columns)]
        .map(|(rows, columns)| paper.blocks(rows, columns).map(word).collect::<String>());
    format!("top = [{top}]\nleft = [{left}]\n")
}

/// A number for some corners.
fn corners(paper: &Paper, number: impl Fn(usize) -> usize) -> Option<String> {
    let is_marked = |corner: usize| corner % 2 == 1 && paper.dice[corner / 2] < 2;
    let word = |corner| if is_marked(corner) { number(corner).to_string() } else { ".".into() };
    Some(grid("corners", paper.rows + 1, paper.columns + 1, word))
}

#[test]
fn akari() {
    let rules = |paper: &Paper, lamps: Cells| {
        let white = off(paper, paper.marked);
        let seen = |cell| (paper.view(cell, white) & lamps).count_ones();
        members(white).all(|cell| if has(lamps, cell) { seen(cell) == 1 } else { seen(cell) > 0 })
    };
    let clues = |paper: &Paper, lamps| {
        marks(paper, |cell| match paper.dice[cell] {
            0 => Some("#".into()),
            _ => size(paper.round(cell, &SIDES) & lamps),
        })
    };
    Shading { has_holes: true, rules, clues, ..STARS }.test("akari");
}

#[test]
fn aqre() {
    let rules = |paper: &Paper, on| {
        let mut fours = paper.blocks(1, 4).chain(paper.blocks(4, 1));
        paper.is_connected(on) && fours.all(|four| four & on != 0 && four & on != four)
    };
    Shading { rules, clues: numbers_in_rooms, ..SHADING }.test("aqre");
}

#[test]
fn cave() {
    let rules = |paper: &Paper, on| {
        paper.is_connected(off(paper, on)) && paper.areas(on).iter().all(|a| a & paper.rim() != 0)
    };
    Shading { rules, clues: views, ..SHADING }.test("cave");
}

#[test]
fn creek() {
    let clues = |paper: &Paper, on| {
        corners(paper, |corner| {
            let (row, column) = (corner / (paper.columns + 1), corner % (paper.columns + 1));
            let cell = |(up, left)| paper.at(row as i32 - up, column as i32 - left);
            let round = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(cell);
            round.filter(|&cell| has(on, cell)).count()
        })
    };
    Shading { rules: |paper, on| paper.is_connected(off(paper, on)), clues, ..SHADING }
        .test("creek");
}

#[test]
fn heyawake() {
    let rules = |paper: &Paper, on| {
        let walls = |cell, side| {
            let run = [cell].into_iter().chain(paper.ray(cell, side)).take_while(|&c| !has(on, c));
            let rooms: Vec<Cells> = run.map(|cell| paper.room_of(cell)).collect();
            rooms.windows(2).filter(|pair| pair[0] != pair[1]).count()
        };
        is_sparse(paper, on) && members(paper.all()).all(|c| SIDES.iter().all(|&s| walls(c, s) < 2))
    };
    Shading { rooms: 4, rules, clues: numbers_in_rooms, ..SHADING }.test("heyawake");
}

#[test]
fn hitori() {
    let rules = |paper: &Paper, on: Cells| {
        let rivals = |cell| members(paper.view(cell, !0) & !on & !(1 << cell));
        let is_alone = |cell| rivals(cell).all(|other| paper.dice[other] != paper.dice[cell]);
        is_sparse(paper, on) && members(off(paper, on)).all(is_alone)
    };
    let clues = |paper: &Paper, _| {
        Some(grid("marks", paper.rows, paper.columns, |cell| (paper.dice[cell] + 1).to_string()))
    };
    Shading { rules, clues, ..SHADING }.test("hitori");
}

#[test]
fn kurodoko() {
    Shading { rules: is_sparse, clues: views, ..SHADING }.test("kurodoko");
}

#[test]
fn lits() {
    let rules = |paper: &Paper, on: Cells| {
        // The tetrominoes differ in how many cells have three neighbours, and how many lie straight.
        let shape = |piece: Cells| {
            let sides = |cell, sides: &[_]| (paper.round(cell, sides) & piece).count_ones();
            let is_straight =
                |&c: &usize| sides(c, &[(0, 1), (0, -1)]) == 2 || sides(c, &[(1, 0), (-1, 0)]) == 2;
            (
                members(piece).any(|cell| sides(cell, &SIDES) == 3),
                members(piece).filter(is_straight).count(),
            )
        };
        let pieces = || paper.rooms.iter().map(|room| room & on);
        let clash = |a, b| a != b && paper.beside(a) & b != 0 && shape(a) == shape(b);
        pieces().all(|piece| piece.count_ones() == 4 && paper.is_connected(piece))
            && paper.is_connected(on)
            && has_no_block(paper, on)
            && pieces().all(|a| !pieces().any(|b| clash(a, b)))
    };
    Shading { rooms: 2, is_square: true, rules, ..SHADING }.test("lits");
}

#[test]
fn minesweeper() {
    let clues = |paper: &Paper, on| marks(paper, |cell| size(paper.round(cell, &RING) & on));
    Shading { rules: |paper, on| paper.marked & on == 0, clues, ..STARS }.test("minesweeper");
}

#[test]
fn nonogram() {
    let clues = |paper: &Paper, on| {
        Some(outside(paper, |line| format!("{:?}", runs(members(line).map(|cell| has(on, cell))))))
    };
    Shading { clues, ..SHADING }.test("nonogram");
}

#[test]
fn norinori() {
    let rules = |paper: &Paper, on: Cells| {
        paper.rooms.iter().all(|room| (room & on).count_ones() == 2)
            && paper.areas(on).iter().all(|area| area.count_ones() == 2)
    };
    Shading { rules, ..SHADING }.test("norinori");
}

#[test]
fn nurikabe() {
    let rules = |paper: &Paper, on| {
        let has_one_number = |island: &Cells| (island & paper.marked).count_ones() == 1;
        paper.marked & on == 0
            && paper.is_connected(on)
            && has_no_block(paper, on)
            && paper.areas(off(paper, on)).iter().all(has_one_number)
    };
    let clues = |paper: &Paper, on| {
        let islands = paper.areas(off(paper, on));
        marks(paper, |cell| match paper.dice[cell] {
            0 => Some("?".into()),
            _ => size(*islands.iter().find(|&&island| has(island, cell))?),
        })
    };
    Shading { rules, clues, ..SHADING }.test("nurikabe");
}

#[test]
fn nurimisaki() {
    let rules = |paper: &Paper, on| {
        let white = off(paper, on);
        let is_cape = |&cell: &usize| (paper.round(cell, &SIDES) & white).count_ones() == 1;
        paper.marked & on == 0
            && paper.is_connected(white)
            && set(members(white).filter(is_cape)) == paper.marked
            && has_no_block(paper, on)
            && has_no_block(paper, white)
    };
    Shading { rules, clues: views, ..SHADING }.test("nurimisaki");
}

#[test]
fn slant() {
    let rules = |paper: &Paper, rising| {
        let corners = (paper.rows + 1) * (paper.columns + 1);
        let trees = networks((1 << corners) - 1, diagonals(paper, rising)).len();
        trees == corners - paper.rows * paper.columns
    };
    let clues = |paper: &Paper, rising| {
        corners(paper, |corner| diagonals(paper, rising).filter(|e| e.contains(&corner)).count())
    };
    Shading { symbols: ["/", "\\"], rules, clues, ..SHADING }.test("slant");
}

#[test]
fn star_battle() {
    let rules = |paper: &Paper, on: Cells| {
        let houses =
            paper.rooms.iter().copied().chain(paper.blocks(1, 4)).chain(paper.blocks(4, 1));
        on.count_ones() == 4 && touch_nowhere(paper, on) && { houses }.all(|house| house & on != 0)
    };
    Shading { rooms: 4, is_square: true, rules, ..STARS }.test("star-battle");
}

#[test]
fn tapa() {
    let rules = |p: &Paper, on| p.marked & on == 0 && p.is_connected(on) && has_no_block(p, on);
    let clues = |paper: &Paper, on| {
        marks(paper, |cell| {
            let mut ring = RING.map(|step| paper.step(cell, step).is_some_and(|c| has(on, c)));
            let gap = ring.iter().position(|&is_on| !is_on).unwrap_or(0);
            ring.rotate_left(gap);
            let mut lengths: Vec<String> =
                runs(ring.into_iter()).iter().map(usize::to_string).collect();
            lengths.sort();
            Some(if lengths.is_empty() { "0".into() } else { lengths.join(",") })
        })
    };
    Shading { rules, clues, ..SHADING }.test("tapa");
}

#[test]
fn tents() {
    fn pair_off(paper: &Paper, trees: Cells, tents: Cells) -> bool {
        let Some(tree) = members(trees).next() else { return tents == 0 };
        members(paper.round(tree, &SIDES) & tents)
            .any(|tent| pair_off(paper, trees ^ 1 << tree, tents ^ 1 << tent))
    }
    let rules = |paper: &Paper, on| pair_off(paper, paper.marked, on) && touch_nowhere(paper, on);
    let clues = |paper: &Paper, on: Cells| {
        let numbers = outside(paper, |line| (line & on).count_ones().to_string());
        Some(numbers + &marks(paper, |_| Some("T".into()))?)
    };
    Shading { has_holes: true, rules, clues, ..STARS }.test("tents");
}

#[test]
fn yin_yang() {
    let rules = |paper: &Paper, on| {
        [on, off(paper, on)].iter().all(|&one| paper.is_connected(one) && has_no_block(paper, one))
    };
    let clues = |paper: &Paper, on| {
        let stones = marks(paper, |cell| Some(if has(on, cell) { "#" } else { "-" }.into()))?;
        Some(stones.replace("marks", "givens"))
    };
    Shading { rules, clues, ..SHADING }.test("yin-yang");
}
