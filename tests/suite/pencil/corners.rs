//! Cases that small random boards seldom or never reach, each few enough to count by reasoning.

use puzzlec::{AtMostOne, Encoding};

use crate::solutions::{all, assert_solutions, dimacs, models, only, options};

/// Both encodings have the same solutions, and there are `count`.
#[track_caller]
fn assert_count(text: &str, count: usize) {
    let found = all(&only(text), &options(Encoding::Simplified, AtMostOne::Auto, false));
    assert_eq!(found.len(), count, "{text}");
    assert_solutions(text, &found, false, 0);
}

fn shading(rows: usize, columns: usize, rules: &str) -> String {
    format!("format = 1\nsize = [{rows}, {columns}]\nsymbols = ['#', '-']\nrules = [{rules}]\n")
}

#[test]
fn two_large_areas_of_one_size_do_not_touch() {
    // No border, or one in any of 17 places but the middle. It counts for both its cells.
    let strip = "extends = 'fillomino'\nsize = [1, 18]\n\
        rules = [{ rule = 'count', cells = 'A1:A18', over = 'lines', max = 2 }]";
    assert_count(strip, 17);
}

#[test]
fn the_closed_formula_for_sizes_has_one_model_for_each_division() {
    let plain = options(Encoding::Plain, AtMostOne::Auto, false);
    // 3, 1 and 2, 2 and 1; and the square whole, or less any corner.
    for (size, divisions) in [("[1, 3]", 3), ("[2, 2]", 5)] {
        let puzzle = only(&format!("extends = 'fillomino'\nsize = {size}"));
        assert_eq!(models(&dimacs(&puzzle, &plain), 20).len(), divisions);
    }
}

#[test]
fn two_large_parts_must_be_joined() {
    let text = shading(4, 5, "{ rule = 'connected', of = '#' }");
    // At least one of the four cells between them.
    assert_count(&format!("{text}givens = '''\n{}'''", "# # . # #\n".repeat(4)), 15);
}

#[test]
fn an_area_is_measured_only_where_its_condition_holds() {
    let rule = "{ rule = 'area', cells = 'A1', if = '#', of = '#', equals = 3 }";
    // A1 is unshaded in 32. Three shaded cells lie in 4 ways, of which two leave a cell free.
    assert_count(&shading(2, 3, rule), 32 + 1 + 1 + 2 + 2);
}

#[test]
fn a_cell_that_sees_holds_what_it_sees() {
    assert_count(&shading(1, 3, "{ rule = 'sees', cells = 'A2', of = '-', equals = 1 }"), 1);
}

#[test]
fn a_white_pearl_has_a_turn_next_to_it() {
    // Four rectangles go straight through it, and the widest has no turn next to it.
    assert_count("extends = 'masyu'\nmarks = '''\n. . w . .\n. . . . .\n'''", 3);
}

#[test]
fn no_loop_goes_through_a_cell_that_is_shut_in() {
    assert_count("extends = 'simple-loop'\nmarks = '''\n. . # .\n. . # #\n'''", 0);
}

#[test]
fn no_border_lies_within_an_island() {
    let text = "format = 1\nlines = 'borders'\nrules = [{ rule = 'islands' }]\n\
        marks = '''\no .\n. .\n'''\n[clue.circle]\nmark = 'o'";
    assert_count(text, 1);
}
