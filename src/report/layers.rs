//! What a program needs to set a puzzle before someone: its rules, and the places to be filled.

use serde::Serialize;

use crate::board::{self, Board, Course, Fact, On, Scope, Site, Solution};
use crate::puzzle::Puzzle;
use crate::text::sentence;

/// One layer of a puzzle's answer. A place, `=` and a symbol make a *fact*, such as `A1=5` or
/// `line(A1,A2)=1`. Hints conclude facts, and a player's grid or an answer may be a list of them.
///
/// ```
/// let layers = puzzlec::read("extends = 'hashi'\nmarks = '2 . 2'")?[0].layers();
/// assert_eq!((layers[0].on, &layers[0].places[..]), ("spans", &["line(A1,A3)".to_owned()][..]));
/// assert_eq!(layers[0].symbols, ["0", "1", "2"]);
/// # Ok::<(), puzzlec::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Layer {
    /// What formulas call it.
    pub name: String,
    /// Its key `on` in a file: `cells`, `links`, `sides`, `borders`, `spans` or `diagonals`. That of a
    /// tiling is `dominoes`.
    pub on: &'static str,
    /// What a place can hold. Dominoes have none: a place such as `domino(A1,A2)` is itself a fact.
    pub symbols: Vec<String>,
    /// The places that the puzzle leaves to be filled.
    pub places: Vec<String>,
}

impl Puzzle {
    /// The shipped family that it builds on, if there is one.
    ///
    /// ```
    /// assert_eq!(puzzlec::read("extends = 'Light Up'\nsize = 2")?[0].family_name(), Some("akari"));
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn family_name(&self) -> Option<&'static str> {
        self.family.template.files.base
    }

    /// Its task and its rules as sentences. They tell all that its [`sheet`](Self::sheet) does not show.
    ///
    /// ```
    /// let rules = puzzlec::family("latin")?.rules_in_words();
    /// assert!(rules.iter().any(|rule| rule.contains("column")));
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn rules_in_words(&self) -> Vec<String> {
        let rules = crate::draw::rules_without_picture(self);
        self.family.task.iter().cloned().chain(rules.iter().map(|rule| sentence(rule))).collect()
    }

    /// The layers of its answer.
    pub fn layers(&self) -> Vec<Layer> {
        let (board, open) = (self.board(), self.places_to_fill());
        let describe = |layer: &board::Layer| {
            let sites = open.iter().filter(|site| layer.range.contains(&site.index()));
            let facts =
                |&site: &Site| board.domains[site].iter().map(move |symbol| Fact { site, symbol });
            let (symbols, places) = if layer.on == On::Pieces {
                let facts = sites.flat_map(facts).filter(|&fact| layer.leading(fact) == fact);
                (Vec::new(), facts.map(|fact| board.fact_name(fact)).collect())
            } else {
                let alphabet = &layer.alphabet;
                let symbols = alphabet.all().iter().map(|symbol| alphabet.name(symbol).into());
                (symbols.collect(), sites.map(|&site| board.site_in_facts(site)).collect())
            };
            Layer {
                name: layer.name.to_string(),
                on: word_for_places(layer, board),
                symbols,
                places,
            }
        };
        let has_choice = |layer: &&board::Layer| layer.alphabet.size() > 1;
        board.layers_in(Scope::Answer).filter(has_choice).map(describe).collect()
    }

    /// The sites of the answer that the picture leaves open.
    pub(crate) fn places_to_fill(&self) -> Vec<Site> {
        let printed = self.printed();
        self.board().open_sites().filter(|&site| printed[site].is_none()).collect()
    }
}

fn word_for_places(layer: &board::Layer, board: &Board) -> &'static str {
    match &layer.on {
        On::Pieces => "dominoes",
        On::Lines(lattice) => lattice.course.word(),
        // Diagonals are the symbols of the first layer's cells.
        On::Cells if layer.range.start == 0 && board.lattice_of(Course::Diagonals).is_some() => {
            Course::Diagonals.word()
        }
        On::Cells => "cells",
        On::Listed(_) => unreachable!("a layer on a list is hidden"),
    }
}

impl Solution {
    /// All that it says, as [facts](Layer).
    ///
    /// ```
    /// let puzzle = &puzzlec::read("extends = 'latin'\nsize = [1, 2]\ngivens = '2 .'")?[0];
    /// assert_eq!(puzzlec::solve(puzzle, &Default::default())?.unwrap().facts(), ["A1=2", "A2=1"]);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn facts(&self) -> Vec<String> {
        let board = &self.board;
        let has_choice = |fact: &Fact| board.alphabet_of(fact.site).size() > 1;
        let facts = self.facts_in(Scope::Visible).filter(has_choice);
        facts.map(|fact| board.fact_name(fact)).collect()
    }
}
