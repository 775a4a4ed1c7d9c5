//! Any truth that no other rule is for. It is lowered gate by gate, and does not narrow.

use super::Constraint;
use crate::board::{Site, Sites};
use crate::encoder::Encoder;
use crate::narrow::Tier;
use crate::term::Term;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Assertion {
    pub truth: Term,
    sites: Sites,
}

impl Assertion {
    pub fn new(truth: Term) -> Self {
        Self { sites: truth.sites().unwrap_or_default(), truth }
    }
}

impl Constraint for Assertion {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn lower(&self, encoder: &mut Encoder) {
        encoder.require(&self.truth);
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}
