//! Gates: literals that stand for a function of others. Each is defined both ways, so it adds no model.

use super::Encoder;
use crate::board::{Edge, Site, Symbols};
use crate::cnf::Lit;

impl Encoder<'_> {
    /// `gate ⇔ ⋁ lits`
    pub fn any_of(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        let lits: smallvec::SmallVec<[Lit; 8]> =
            lits.into_iter().filter(|&lit| lit != Lit::FALSE).collect();
        match lits[..] {
            [] => Lit::FALSE,
            [only] => only,
            _ if lits.contains(&Lit::TRUE) => Lit::TRUE,
            _ => {
                let gate = self.cnf.variable();
                lits.iter().for_each(|&lit| self.implies(lit, [gate]));
                self.implies(gate, lits);
                gate
            }
        }
    }

    /// `gate ⇔ ⋀ lits`
    pub fn all_of(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        !self.any_of(lits.into_iter().map(|lit| !lit))
    }

    /// `gate ⇔ other ∨ (a ∧ b)`
    pub fn or_both(&mut self, other: Lit, [a, b]: [Lit; 2]) -> Lit {
        if [other, a, b].iter().any(|&lit| lit == Lit::TRUE || lit == Lit::FALSE) {
            let both = if other == Lit::TRUE { other } else { self.all_of([a, b]) };
            return self.any_of([other, both]);
        }
        let gate = self.cnf.variable();
        self.implies(other, [gate]);
        self.clause([!a, !b, gate]);
        self.implies(gate, [other, a]);
        self.implies(gate, [other, b]);
        gate
    }

    /// `gate ⇔ a ⊕ b`
    pub fn either(&mut self, a: Lit, b: Lit) -> Lit {
        match (a, b) {
            (Lit::FALSE, other) | (other, Lit::FALSE) => other,
            (Lit::TRUE, other) | (other, Lit::TRUE) => !other,
            _ => {
                let gate = self.cnf.variable();
                self.differ_exactly_if(gate, a, b);
                gate
            }
        }
    }

    /// `lit ⇔ a ⊕ b`
    pub fn differ_exactly_if(&mut self, lit: Lit, a: Lit, b: Lit) {
        if a.variable() == b.variable() {
            return self.clause([if a == b { !lit } else { lit }]);
        }
        self.equals(!lit, &[a], &[b]);
        self.equals(lit, &[a], &[!b]);
    }

    /// That an edge has a line.
    pub fn is_drawn(&mut self, edge: &Edge) -> Lit {
        self.is_among(edge.site, edge.drawn)
    }

    /// `gate ⇔ site ∈ symbols`
    pub fn is_among(&mut self, site: Site, symbols: Symbols) -> Lit {
        self.any_of(self.among(site, symbols))
    }
}
