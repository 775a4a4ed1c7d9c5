//! The `sizes` rule: areas that touch differ in size.

use super::measure::measure;
use super::size_cuts::SizeCuts;
use super::{View, border};
use crate::board::{Board, Cell, Course, Domains, Site, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::{Effort, Encoder, Graph, Helper};
use crate::narrow::Tier;
use crate::rules::{Constraint, Keys, Maker, Manner, Readable};
use crate::text::Parsed;

/// The sizes up to this have a variable in every cell, as have those that clues ask for.
const SMALL: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sizes(pub View);

impl Sizes {
    pub fn of(symbols: Symbols) -> Self {
        Self(View::of(symbols))
    }
}

impl Readable for Sizes {
    const WORD: &str = "sizes";
    const KEYS: &[&str] = &[];
    const IS_PLACED: bool = false;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        if keys.board.lattice_of(Course::Borders).is_none() {
            return keys.refuse("this rule needs `lines = \"borders\"`");
        }
        let view = View::read(keys)?;
        Maker::new(move |_| Self(view))
    }
}

impl Constraint for Sizes {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn manner(&self) -> Manner {
        Manner::Serves
    }

    fn describe(&self, _: &Board, _: &str) -> String {
        "areas that touch differ in size".into()
    }

    fn subject(&self, _: &Board) -> String {
        "the area".into()
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let board = &solution.board;
        let (areas, area_of) = self.0.division(solution)?;
        let size = |cell: Cell| area_of[cell].map(|area| areas[area].len());
        for a in board.cells() {
            if let Some(b) =
                board.neighbours(a).find(|&b| area_of[a] != area_of[b] && size(a) == size(b))
            {
                return Err(format!(
                    "at {} touches another of its size, at {}",
                    board.name(a),
                    board.name(b)
                ));
            }
        }
        Ok(())
    }

    /// Each cell has one of the listed sizes, or "another". Two neighbours have the same if no border
    /// parts them, and not the same listed one if one does. That these sizes are true is left to
    /// cuts, or else to [`measure`].
    fn lower(&self, encoder: &mut Encoder) {
        let board = encoder.board;
        let asked = self.0.sizes(encoder);
        let mut listed: Vec<usize> = (1..=SMALL).chain(asked.iter().flatten().copied()).collect();
        listed.retain(|&size| size <= board.shape.area());
        listed.sort_unstable();
        listed.dedup();
        if !encoder.has_room(20 * board.shape.area() * listed.len()) {
            return;
        }
        encoder.topic(Effort::None, &[], String::new);
        let mut has = vec![Vec::new(); board.shape.area()];
        for cell in board.cells() {
            let mut variable = |size: Option<usize>| match asked[cell] {
                Some(wanted) => Lit::constant(size == Some(wanted)),
                None => encoder.variable(|| {
                    let value = Some(size.map_or("other".into(), |size| size.to_string()));
                    Helper { value, ..Helper::new("size", &[cell], board) }
                }),
            };
            has[cell] = listed.iter().copied().map(Some).chain([None]).map(&mut variable).collect();
            encoder.exactly_one(has[cell].iter().copied());
        }
        let mut graph =
            Graph::new(board.shape.cells().map(|c| Lit::constant(!board.is_hole(c))).collect());
        for a in board.cells() {
            encoder.topic(Effort::Usual, &[a], || {
                "neighbours are in one area just if they have one size".into()
            });
            let mut open = Vec::new();
            for b in board.neighbours(a) {
                let border = border(a, b, encoder);
                open.push(!border);
                if a < b {
                    graph.link(a.index(), b.index(), !border);
                    encoder.equals(!border, &has[a], &has[b]);
                    for (&x, &y) in has[a].iter().zip(&has[b]).take(listed.len()) {
                        encoder.implies(border, [!x, !y]);
                    }
                }
            }
            // An area of 1 has no open side, and one of 2 has one. Any larger goes on beside the cell.
            open.iter().for_each(|&open| encoder.clause([!has[a][0], !open]));
            encoder.implies(!has[a][0], open.iter().copied());
            for (place, &has_size) in has[a].iter().enumerate().skip(1) {
                encoder.implies(has_size, board.neighbours(a).map(|b| has[b][place]));
            }
            if listed.len() > 1 {
                encoder.given(has[a][1], |encoder| encoder.at_most_one(open));
            }
        }
        encoder.topic(Effort::Usual, &[], || "an area has as many cells as its size".into());
        if encoder.style.is_lazy {
            encoder.lazily(SizeCuts { shape: board.shape, graph, listed, has });
        } else {
            measure(&graph, &listed, &has, encoder);
        }
    }

    fn declare(&self, domains: &mut Domains) {
        self.0.volunteer(domains);
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}
