//! Gates: literals that stand for a function of others. Each is defined both ways, so it adds no model.

use super::Encoder;
use crate::board::{Site, Symbols};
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

    /// `gate ⇔ site ∈ symbols`
    pub fn is_among(&mut self, site: Site, symbols: Symbols) -> Lit {
        self.any_of(self.among(site, symbols))
    }
}
