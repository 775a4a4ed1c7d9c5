//! The kinds whose answer is lines. It is a set of links between neighbours: those that a loop takes,
//! or that no border cuts.

use std::sync::LazyLock;

use super::paper::{Cells, Links, Paper, SIDES, grid, has, members, networks, set};
use super::{Kind, agrees_with_brute_force, marks, regions, size};
use crate::solutions::{Answer, cell_name, rng};

/// There is room for two loops, and for an area larger than any that Fillomino lists.
fn paper(seed: u64) -> Paper {
    Paper::random(3, 4, 3, &mut rng(seed))
}

fn parts(paper: &Paper, cells: Cells, links: Links) -> Vec<Cells> {
    networks(cells, members(links).map(|link| paper.links[link]))
}

static LOOPS: LazyLock<Vec<Links>> = LazyLock::new(|| {
    let paper = paper(0);
    let at_cells: Vec<Links> = members(paper.all()).map(|cell| paper.links_at(cell)).collect();
    let is_loop = |&links: &Links| {
        at_cells.iter().all(|at| matches!((at & links).count_ones(), 0 | 2))
            && parts(&paper, paper.ends(links), links).len() == 1
    };
    (0..1 << paper.links.len()).filter(is_loop).collect()
});

/// The sets of links that have all the links within each of their parts.
static DIVISIONS: LazyLock<Vec<Links>> = LazyLock::new(|| {
    let paper = paper(0);
    let is_division = |&links: &Links| {
        let areas = parts(&paper, paper.all(), links);
        let is_cut = |link: usize| areas.iter().all(|area| set(paper.links[link]) & !area != 0);
        (0..paper.links.len()).all(|link| has(links, link) || is_cut(link))
    };
    (0..1 << paper.links.len()).filter(is_division).collect()
});

struct Loop {
    rules: fn(&Paper, Links) -> bool,
    clues: fn(&Paper, Links) -> Option<String>,
    /// What a cell holds, given whether it is marked and whether the loop goes through it.
    symbol: fn(bool, bool) -> &'static str,
    /// Whether the paper's cells are the corners of the puzzle's.
    is_on_corners: bool,
}

const LOOP: Loop =
    Loop { rules: |_, _| true, clues: |_, _| None, symbol: |_, _| "-", is_on_corners: false };

impl Kind for Loop {
    fn paper(&self, seed: u64) -> Paper {
        paper(seed)
    }

    fn answers(&self, paper: &Paper) -> Vec<Links> {
        LOOPS.iter().copied().filter(|&links| (self.rules)(paper, links)).collect()
    }

    fn clues(&self, paper: &Paper, links: Links) -> Option<String> {
        (self.clues)(paper, links)
    }

    fn written(&self, paper: &Paper, links: Links) -> Answer {
        let symbol = |cell| (self.symbol)(has(paper.marked, cell), has(paper.ends(links), cell));
        let cells = if self.is_on_corners { 0..6 } else { 0..12 };
        let names = |link: usize| paper.links[link].map(|cell| cell_name(cell, paper.columns));
        (cells.map(symbol).map(String::from).collect(), members(links).map(names).collect())
    }
}

#[test]
fn slitherlink() {
    let clues = |paper: &Paper, links| {
        let squares: Vec<Cells> = paper.blocks(2, 2).collect();
        Some(grid("marks", 2, 3, |cell| {
            let sides = members(links).filter(|&link| set(paper.links[link]) & !squares[cell] == 0);
            if paper.dice[cell] == 0 { sides.count().to_string() } else { ".".into() }
        }))
    };
    agrees_with_brute_force("slitherlink", &Loop { clues, is_on_corners: true, ..LOOP });
}

#[test]
fn masyu() {
    let clues = |paper: &Paper, links| {
        let next =
            |cell| members(paper.round(cell, &SIDES)).filter(move |&n| paper.joins(links, cell, n));
        let is_straight = |cell| next(cell).sum::<usize>() == 2 * cell;
        marks(paper, |cell| match (is_straight(cell), next(cell).all(is_straight)) {
            _ if next(cell).count() == 0 => None,
            (true, false) => Some("w".into()),
            (false, true) => Some("b".into()),
            _ => None,
        })
    };
    agrees_with_brute_force("masyu", &Loop { clues, ..LOOP });
}

#[test]
fn simple_loop() {
    let kind = Loop {
        rules: |paper, links| paper.ends(links) == paper.all() ^ paper.marked,
        clues: |paper, _| marks(paper, |_| Some("#".into())),
        symbol: |is_marked, _| if is_marked { "." } else { "-" },
        ..LOOP
    };
    agrees_with_brute_force("simple-loop", &kind);
}

#[test]
fn yajilin() {
    fn black(paper: &Paper, links: Links) -> Cells {
        paper.all() & !paper.ends(links) & !paper.marked
    }
    let rules = |paper: &Paper, links| {
        let black = black(paper, links);
        paper.ends(links) & paper.marked == 0 && paper.beside(black) & black == 0
    };
    let clues = |paper: &Paper, links| {
        marks(paper, |cell| {
            let side = paper.dice[cell];
            Some(
                size(set(paper.ray(cell, SIDES[side])) & black(paper, links))?
                    + ["^", ">", "v", "<"][side],
            )
        })
    };
    let symbol = |is_marked, is_visited| match (is_marked, is_visited) {
        (true, _) => ".",
        (_, true) => "-",
        _ => "#",
    };
    agrees_with_brute_force("yajilin", &Loop { rules, clues, symbol, ..LOOP });
}

#[test]
fn country_road() {
    let rules = |paper: &Paper, links| {
        let road = paper.ends(links);
        let visits = |&room: &Cells| {
            let inner = members(links).filter(|&link| set(paper.links[link]) & !room == 0);
            parts(paper, room & road, set(inner)).len()
        };
        let is_fine = |&[a, b]: &[usize; 2]| has(paper.room_of(a), b) || set([a, b]) & road != 0;
        paper.rooms.iter().all(|room| visits(room) == 1) && paper.links.iter().all(is_fine)
    };
    let clues = |paper: &Paper, links| {
        Some(regions(paper) + &marks(paper, |cell| size(paper.room_of(cell) & paper.ends(links)))?)
    };
    let symbol = |_, is_visited| if is_visited { "+" } else { "-" };
    agrees_with_brute_force("country-road", &Loop { rules, clues, symbol, ..LOOP });
}

struct Division {
    rules: fn(&Paper, &[Cells]) -> bool,
    shows_sizes: bool,
}

fn size_at(paper: &Paper, links: Links, cell: usize) -> Option<String> {
    size(parts(paper, paper.all(), links).into_iter().find(|&area| has(area, cell))?)
}

impl Kind for Division {
    fn paper(&self, seed: u64) -> Paper {
        paper(seed)
    }

    fn answers(&self, paper: &Paper) -> Vec<Links> {
        let is_right = |&links: &Links| (self.rules)(paper, &parts(paper, paper.all(), links));
        DIVISIONS.iter().copied().filter(is_right).collect()
    }

    fn clues(&self, paper: &Paper, links: Links) -> Option<String> {
        let is_hidden = |cell: usize| paper.dice[cell] == 0 && !self.shows_sizes;
        marks(
            paper,
            |cell| if is_hidden(cell) { Some("?".into()) } else { size_at(paper, links, cell) },
        )
    }

    fn written(&self, paper: &Paper, links: Links) -> Answer {
        let symbol = |cell| size_at(paper, links, cell).filter(|_| self.shows_sizes);
        let width = paper.columns + 1;
        let border = |&[a, b]: &[usize; 2]| {
            let from = b + b / paper.columns;
            [from, if b == a + 1 { from + width } else { from + 1 }].map(|at| cell_name(at, width))
        };
        let cut = paper.links.iter().filter(|&&[a, b]| !paper.joins(links, a, b));
        let symbols = members(paper.all()).map(|cell| symbol(cell).unwrap_or("-".into()));
        (symbols.collect(), cut.map(border).collect())
    }
}

#[test]
fn fillomino() {
    let rules = |paper: &Paper, areas: &[Cells]| {
        let clash = |a: Cells, b: Cells| {
            a != b && a.count_ones() == b.count_ones() && paper.beside(a) & b != 0
        };
        areas.iter().all(|&a| !areas.iter().any(|&b| clash(a, b)))
    };
    agrees_with_brute_force("fillomino", &Division { rules, shows_sizes: true });
}

#[test]
fn shikaku() {
    let rules = |paper: &Paper, areas: &[Cells]| {
        let rectangles = || (0..12).flat_map(|size| paper.blocks(size / 4 + 1, size % 4 + 1));
        areas.iter().all(|area| (area & paper.marked).count_ones() == 1)
            && areas.iter().all(|&area| rectangles().any(|rectangle| rectangle == area))
    };
    agrees_with_brute_force("shikaku", &Division { rules, shows_sizes: false });
}

/// An answer has a digit in base 3 for each place of a bridge.
struct Hashi;

impl Hashi {
    fn places(paper: &Paper) -> Vec<[usize; 2]> {
        let to = |from, side| Some([from, paper.ray(from, side).find(|&c| has(paper.marked, c))?]);
        members(paper.marked)
            .flat_map(|from| [to(from, (0, 1)), to(from, (1, 0))])
            .flatten()
            .collect()
    }

    fn bridges(paper: &Paper, answer: u32) -> Vec<[usize; 2]> {
        let copies = |(ends, place)| vec![ends; (answer / 3_u32.pow(place) % 3) as usize];
        Self::places(paper).into_iter().zip(0..).flat_map(copies).collect()
    }
}

impl Kind for Hashi {
    fn paper(&self, seed: u64) -> Paper {
        let marked = set(rand::seq::index::sample(&mut rng(seed), 12, 7));
        Paper { marked, ..paper(seed) }
    }

    fn answers(&self, paper: &Paper) -> Vec<u32> {
        let span =
            |&[a, b]: &[usize; 2]| set((a..b).step_by(if b - a < 4 { 1 } else { 4 }).skip(1));
        let is_right = |&answer: &u32| {
            let bridges = Self::bridges(paper, answer);
            bridges.iter().all(|a| bridges.iter().all(|b| a == b || span(a) & span(b) == 0))
                && networks(paper.marked, bridges.into_iter()).len() == 1
        };
        (0..3_u32.pow(Self::places(paper).len() as u32)).filter(is_right).collect()
    }

    fn clues(&self, paper: &Paper, answer: u32) -> Option<String> {
        let bridges = Self::bridges(paper, answer);
        marks(paper, |cell| match paper.dice[cell] {
            0 | 1 => Some("?".into()),
            _ => Some(bridges.iter().filter(|ends| ends.contains(&cell)).count().to_string()),
        })
    }

    fn written(&self, paper: &Paper, answer: u32) -> Answer {
        let names = |ends: [usize; 2]| ends.map(|cell| cell_name(cell, paper.columns));
        (vec!["-".into(); 12], Self::bridges(paper, answer).into_iter().map(names).collect())
    }
}

#[test]
fn hashi() {
    agrees_with_brute_force("hashi", &Hashi);
}
