//! Random puzzle files on tiny boards. Each rule comes with a predicate that is written afresh here.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::solutions::{Answer, Rng, cell_name};

pub const KINDS: [&str; 10] = [
    "is",
    "distinct",
    "count",
    "sum",
    "product",
    "difference",
    "quotient",
    "increasing",
    "visible",
    "window",
];

/// Judges the numbers in all cells.
type Predicate = Box<dyn Fn(&[i64]) -> bool>;

/// Judges the numbers in a rule's cells, given the one at the root of an arrow.
type OnList = Box<dyn Fn(&[i64], i64) -> bool>;

pub struct Random {
    rows: usize,
    columns: usize,
    symbols: Vec<i64>,
    /// The text of each entry, its predicate, and whether it is a clue.
    entries: Vec<(String, Predicate, bool)>,
}

fn bounds(
    rng: &mut Rng,
    typical: std::ops::RangeInclusive<i64>,
) -> (String, Box<dyn Fn(i64) -> bool>) {
    let [a, b, c] = [(); 3].map(|()| rng.random_range(typical.clone()));
    let (low, high) = (a.min(b), a.max(b));
    match rng.random_range(0..6) {
        0 => (format!("min = {a}"), Box::new(move |n| n >= a)),
        1 => (format!("max = {a}"), Box::new(move |n| n <= a)),
        2 => (format!("not = [{a}, {b}]"), Box::new(move |n| n != a && n != b)),
        3 => (
            format!("min = {low}, max = {high}, not = [{c}]"),
            Box::new(move |n| low <= n && n <= high && n != c),
        ),
        _ => (format!("equals = {a}"), Box::new(move |n| n == a)),
    }
}

fn all_differ(values: &[i64]) -> bool {
    values.iter().collect::<BTreeSet<_>>().len() == values.len()
}

impl Random {
    pub fn new(rng: &mut Rng) -> Self {
        let alphabets: [(usize, usize, &[i64]); 7] = [
            (2, 2, &[1, 2, 3, 4]),
            (2, 3, &[1, 2, 3]),
            (3, 2, &[2, 0, -1]),
            (3, 3, &[0, 1]),
            (1, 4, &[-2, 0, 1, 2, 4]),
            (1, 3, &[1, 2, 3, 4, 5, 6, 7, 8]),
            (2, 1, &[3]),
        ];
        let &(rows, columns, symbols) = alphabets.choose(rng).unwrap();
        Self { rows, columns, symbols: symbols.to_vec(), entries: Vec::new() }
    }

    pub fn add(&mut self, kind: &str, rng: &mut Rng) {
        let (keys, predicate) =
            if kind == "window" { self.window(rng) } else { self.on_cells(kind, rng) };
        self.entries.push((
            format!("{{ rule = '{kind}', {keys} }},\n"),
            predicate,
            rng.random_bool(0.6),
        ));
    }

    fn some_symbols(&self, rng: &mut Rng) -> Vec<i64> {
        let amount = rng.random_range(1..=self.symbols.len());
        self.symbols.sample(rng, amount).copied().collect()
    }

    /// Lists of cells, and the keys that name them.
    fn places(&self, pairs: bool, rng: &mut Rng) -> (String, Vec<Vec<usize>>) {
        let (area, columns) = (self.rows * self.columns, self.columns);
        let by = |key: &dyn Fn(usize) -> usize| {
            let keys: BTreeSet<usize> = (0..area).map(key).collect();
            keys.into_iter()
                .map(|wanted| (0..area).filter(|&cell| key(cell) == wanted).collect())
                .collect::<Vec<_>>()
        };
        let apart = |fits: fn(usize, usize) -> bool| {
            let all = (0..area).flat_map(|a| (a + 1..area).map(move |b| vec![a, b]));
            all.filter(|pair| {
                fits(
                    (pair[0] / columns).abs_diff(pair[1] / columns),
                    (pair[0] % columns).abs_diff(pair[1] % columns),
                )
            })
            .collect()
        };
        let (group, lists) = match rng.random_range(0..if pairs { 8 } else { 14 }) {
            0 => ("neighbours", apart(|down, across| down + across == 1)),
            1 => ("king move", apart(|down, across| down.max(across) == 1)),
            2 => ("knight move", apart(|down, across| down * across == 2)),
            11 => ("row", by(&|cell| cell / columns)),
            12 => ("column", by(&|cell| cell % columns)),
            13 => (
                "diagonal",
                [
                    by(&|cell| cell / columns + cell % columns),
                    by(&|cell| 9 + cell / columns - cell % columns),
                ]
                .concat(),
            ),
            _ => {
                let mut cells: Vec<usize> = (0..area).collect();
                cells.shuffle(rng);
                cells.truncate(if pairs { 2 } else { rng.random_range(1..=area) });
                let names: Vec<String> =
                    cells.iter().map(|&cell| cell_name(cell, columns)).collect();
                return (format!("cells = '{}'", names.join(" ")), vec![cells]);
            }
        };
        (format!("each = '{group}'"), lists)
    }

    fn on_cells(&self, kind: &str, rng: &mut Rng) -> (String, Predicate) {
        let (place, lists) = self.places(matches!(kind, "difference" | "quotient"), rng);
        let some = self.some_symbols(rng);
        let (limits, allows) =
            bounds(rng, if matches!(kind, "sum" | "product") { -1..=9 } else { 0..=3 });
        let root = rng.random_range(0..self.rows * self.columns);
        let (keys, holds): (String, OnList) = match kind {
            "is" => (
                format!(", one_of = {some:?}"),
                Box::new(move |v, _| v.iter().all(|n| some.contains(n))),
            ),
            "distinct" => (String::new(), Box::new(|v, _| all_differ(v))),
            "increasing" => (String::new(), Box::new(|v, _| v.is_sorted() && all_differ(v))),
            "count" => (
                format!(", of = {some:?}, {limits}"),
                Box::new(move |v, _| allows(v.iter().filter(|n| some.contains(n)).count() as i64)),
            ),
            "difference" => {
                (format!(", {limits}"), Box::new(move |v, _| allows((v[0] - v[1]).abs())))
            }
            "visible" => {
                let seen = |v: &[i64]| {
                    (0..v.len()).filter(|&at| v[..at].iter().all(|&n| n < v[at])).count()
                };
                (format!(", {limits}"), Box::new(move |v, _| allows(seen(v) as i64)))
            }
            "quotient" => {
                let (factor, wanted) = (rng.random_range(-2..=3), rng.random_bool(0.5));
                let keys = if wanted {
                    format!(", equals = {factor}")
                } else {
                    format!(", not = [{factor}]")
                };
                (keys, Box::new(move |v, _| (v[0].max(v[1]) == factor * v[0].min(v[1])) == wanted))
            }
            _ => {
                let (is_sum, distinct, arrow) =
                    (kind == "sum", rng.random_bool(0.3), rng.random_bool(0.3));
                let goal = if arrow {
                    format!("equals_cell = '{}'", cell_name(root, self.columns))
                } else {
                    limits
                };
                let holds = move |v: &[i64], root| {
                    let total = if is_sum { v.iter().sum() } else { v.iter().product() };
                    (if arrow { total == root } else { allows(total) })
                        && (!distinct || all_differ(v))
                };
                (format!(", {goal}, distinct = {distinct}"), Box::new(holds))
            }
        };
        let predicate = move |grid: &[i64]| {
            lists.iter().all(|list| {
                holds(&list.iter().map(|&cell| grid[cell]).collect::<Vec<_>>(), grid[root])
            })
        };
        (place + &keys, Box::new(predicate))
    }

    fn window(&self, rng: &mut Rng) -> (String, Predicate) {
        let (rows, columns) = (self.rows, self.columns);
        let (tall, wide, forbidden) =
            (rng.random_range(1..=rows), rng.random_range(1..=columns), rng.random_bool(0.5));
        let mut code = |_| self.symbols.choose(rng).copied().filter(|_| rng.random_bool(0.6));
        let pattern: Vec<Vec<Option<i64>>> =
            (0..tall).map(|_| (0..wide).map(&mut code).collect()).collect();
        let line = |row: &Vec<Option<i64>>| {
            row.iter()
                .map(|code| code.map_or("_".into(), |n| n.to_string()))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let keys = format!(
            "pattern = {:?}, forbidden = {forbidden}",
            pattern.iter().map(line).collect::<Vec<_>>()
        );
        let predicate = move |grid: &[i64]| {
            let matches = |top, left| {
                (0..tall).all(|r| {
                    (0..wide).all(|c| {
                        pattern[r][c].is_none_or(|n| n == grid[(top + r) * columns + left + c])
                    })
                })
            };
            (0..=rows - tall)
                .any(|top: usize| (0..=columns - wide).any(|left: usize| matches(top, left)))
                != forbidden
        };
        (keys, Box::new(predicate))
    }

    pub fn text(&self) -> String {
        let list = |clues| {
            self.entries
                .iter()
                .filter(|entry| entry.2 == clues)
                .map(|entry| entry.0.as_str())
                .collect::<String>()
        };
        let Self { rows, columns, symbols, .. } = self;
        format!(
            "size = [{rows}, {columns}]\nsymbols = {symbols:?}\nrules = [\n{}]\nclues = [\n{}]\n",
            list(false),
            list(true)
        )
    }

    /// Every way to fill the board, and whether it is a solution.
    pub fn grids(&self) -> impl Iterator<Item = (Vec<String>, bool)> {
        let (base, area) = (self.symbols.len(), (self.rows * self.columns) as u32);
        (0..base.pow(area)).map(move |number| {
            let grid: Vec<i64> =
                (0..area).map(|cell| self.symbols[number / base.pow(cell) % base]).collect();
            (
                grid.iter().map(i64::to_string).collect(),
                self.entries.iter().all(|entry| entry.1(&grid)),
            )
        })
    }

    pub fn brute_force(&self) -> BTreeSet<Answer> {
        self.grids().filter(|(_, solves)| *solves).map(|(grid, _)| (grid, Vec::new())).collect()
    }
}
