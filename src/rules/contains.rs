//! The `contains` rule: some numbers are among the cells, each as often as it is listed.

use super::{Constraint, Keys, Maker, Readable};
use crate::board::{Board, Site, Sites, Solution, Symbol};
use crate::encoder::Encoder;
use crate::text::{Parsed, listing};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Contains {
    sites: Sites,
    /// Sorted.
    numbers: Box<[Symbol]>,
}

impl Readable for Contains {
    const WORD: &str = "contains";
    const KEYS: &[&str] = &["numbers"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let mut numbers: Box<[Symbol]> = keys.numbered("numbers")?.into();
        numbers.sort();
        Maker::new(move |sites| Self { sites, numbers: numbers.clone() })
    }
}

impl Constraint for Contains {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        let numbers = self.numbers.iter().map(|&number| board.alphabet.name(number));
        format!("{} in {place}", listing(numbers, "and"))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let mut held: Vec<Symbol> = self.sites.iter().map(|&cell| solution.symbols[cell]).collect();
        for &number in &self.numbers {
            let lacks = || format!("lacks a {}", solution.board.alphabet.name(number));
            held.swap_remove(held.iter().position(|&own| own == number).ok_or_else(lacks)?);
        }
        Ok(())
    }

    /// At least so many cells hold each number. If no cell is to spare, each holds one of them.
    fn lower(&self, encoder: &mut Encoder) {
        let legend = encoder.legend;
        for copies in self.numbers.chunk_by(Symbol::eq) {
            let places = self.sites.iter().map(|&cell| legend.holds(cell, copies[0]));
            encoder.cardinality(places, |count| count >= copies.len());
        }
        if self.numbers.len() == self.sites.len() {
            for &cell in &self.sites {
                encoder.clause(encoder.among(cell, self.numbers.iter().copied().collect()));
            }
        }
    }
}
