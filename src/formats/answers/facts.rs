//! An answer as a list of facts, such as `A1=5 line(A1,A2)=1`.

use std::collections::HashMap;

use super::filling::Filling;
use crate::board::{Board, Fact, Scope};
use crate::text::quote;

/// The items of a text, if all look like facts. Commas, quotes and brackets may stand round them.
pub fn split(text: &str) -> Option<Vec<String>> {
    let (mut items, mut is_inside) = (vec![String::new()], false);
    for sign in text.replace(" = ", "=").chars() {
        is_inside = sign == '(' || is_inside && sign != ')';
        let item = items.last_mut()?;
        // After `=` comes a symbol, which may be any sign.
        let is_separator = sign.is_whitespace() || "[],;\"'".contains(sign) && !item.ends_with('=');
        if is_separator && !is_inside {
            items.push(String::new());
        } else if !sign.is_whitespace() {
            item.push(sign);
        }
    }
    items.retain(|item| !item.is_empty());
    (!items.is_empty() && items.iter().all(|item| looks_like_one(item))).then_some(items)
}

pub fn looks_like_one(word: &str) -> bool {
    word.trim_start_matches('_').starts_with(char::is_alphabetic) && word.contains(['=', '('])
}

/// The facts that an answer or a player's grid may state.
pub fn by_name(board: &Board) -> HashMap<String, Fact> {
    board.facts(Scope::Visible).map(|fact| (board.fact_name(fact), fact)).collect()
}

/// Says whether any of the names was a fact.
pub fn put_all(filling: &mut Filling, names: &[String]) -> bool {
    let named = by_name(filling.puzzle.board());
    let mut has_any = false;
    for name in names {
        let exact = name.replacen(")==", ")=", 1);
        let spellings = [reversed(&exact), Some(exact.to_uppercase()), Some(exact)];
        match spellings.iter().rev().flatten().find_map(|name| named.get(name)) {
            Some(&fact) => {
                filling.put(fact);
                has_any = true;
            }
            None => filling.fail(|| format!("{} is no fact of this puzzle", quote(name))),
        }
    }
    has_any
}

/// `line(A2,A1)=1` for `line(A1,A2)=1`.
fn reversed(name: &str) -> Option<String> {
    let (layer, rest) = name.split_once('(')?;
    let (ends, symbol) = rest.split_once(')')?;
    let (from, to) = ends.split_once(',')?;
    Some(format!("{layer}({to},{from}){symbol}"))
}
