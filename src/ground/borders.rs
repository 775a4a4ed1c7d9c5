//! Recognising what is demanded of the two sides of every border.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Grounder;
use super::demands::{Grounded, Yield};
use super::primitives::linear;
use crate::board::{Course, Layer, On, Site, Sites};
use crate::rules::{Parting, Sizes};
use crate::term::{Flood, Network, Op, Ranges, Term};

/// What differs between the two sides of a border.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Differ {
    Areas,
    Sizes,
}

impl Grounder<'_> {
    /// What is said of the two sides of every border is one rule: that they are in different areas,
    /// or in areas of different sizes.
    pub(super) fn recognise_borders(&self, made: &mut Yield) {
        let board = self.grid.board;
        let Some((Term::Among(site, ..), ..)) = made.pending.first() else { return };
        let layer = board.layer_of(*site);
        let said: Option<BTreeSet<_>> =
            made.pending.iter().map(|it| self.across(&it.0, &it.1, layer)).collect();
        let Some(said) = said.filter(|said| said.len() == layer.range.len()) else { return };
        let rule = match (&layer.on, said.first(), said.last()) {
            (On::Lines(lattice), Some((Differ::Areas, _)), Some((Differ::Areas, _))) => {
                Parting(lattice.clone()).into()
            }
            (_, Some((Differ::Sizes, _)), _) => Sizes::of(board.alphabet.all()).into(),
            _ => return,
        };
        made.pending.clear();
        made.rules.push(Grounded { rule, place: Sites::new() });
    }

    /// What a truth says of the cells at a border, and the site of that border.
    fn across(&self, premise: &Term, truth: &Term, layer: &Layer) -> Option<(Differ, Site)> {
        let lattice = layer.lattice().filter(|lattice| lattice.course == Course::Borders)?;
        let &Term::Among(site, drawn, _) = premise else { return None };
        let edge = lattice.edge_of(Some(site).filter(|site| layer.range.contains(&site.index()))?);
        let is_own =
            |flood: &Flood| self.is_network_of(&flood.network, layer) && drawn == edge.drawn;
        let (differ, cells) = match (truth, truth.gate()) {
            (Term::Not(gate), _)
                if let Op::Inside(flood, node) = &gate.op
                    && is_own(flood) =>
            {
                (
                    Differ::Areas,
                    [self.only_start(flood), self.grid.cell(flood.network.squares[*node])],
                )
            }
            (_, Some((Op::Within(set), [difference]))) if *set == Ranges::only(0).complement() => {
                let (0, terms) = linear(difference)? else { return None };
                let [(1, a), (-1, b)] = terms[..] else { return None };
                let start = |size: &Term| match size.gate()? {
                    (Op::Size(flood), _) if is_own(flood) => {
                        flood.network.plain.and(self.only_start(flood))
                    }
                    _ => None,
                };
                (Differ::Sizes, [start(a), start(b)])
            }
            _ => return None,
        };
        (cells == edge.cells || [cells[1], cells[0]] == edge.cells).then_some((differ, site))
    }

    fn is_network_of(&self, network: &Arc<Network>, layer: &Layer) -> bool {
        self.areas.borders.get(&layer.range.start).is_some_and(|own| Arc::ptr_eq(own, network))
    }
}
