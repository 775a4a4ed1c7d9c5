//! The kinds that write numbers, letters or poles.

use super::Answers::Symbols;
use super::board::{At, Board, fits, runs, sorted};
use super::{Kind, kind};

/// The value 0 is never right, so that each other is its own number.
const TO_FOUR: super::Answers = Symbols("- 1 2 3 4");

fn rooms_count_up(b: &Board) -> bool {
    b.all(|c| b.is_on(c))
        && b.all(|c| sorted(b.values_of(&b.room(c))).into_iter().eq(1..=b.room(c).len() as i32))
}

fn has_no_repeat(values: &[i32]) -> bool {
    sorted(values).windows(2).all(|pair| pair[0] != pair[1] || *pair[0] == 0)
}

fn lines_have_no_repeat(b: &Board) -> bool {
    b.rows_and_columns().iter().all(|line| has_no_repeat(&b.values_of(line)))
}

#[test]
fn ripple_keeps_equal_numbers_apart() {
    Kind { rooms: 3, ..kind("ripple", (2, 3), TO_FOUR) }.obeys(|b| {
        let is_alone = |c: At, way| {
            b.ray(c, way).iter().take(b.value(c) as usize).all(|&n| b.value(n) != b.value(c))
        };
        rooms_count_up(b) && b.all(|c| is_alone(c, (0, 1)) && is_alone(c, (1, 0)))
    });
}

#[test]
fn suguru_has_no_equal_numbers_that_touch() {
    Kind { rooms: 2, ..kind("suguru", (2, 3), Symbols("- 1 2 3 4 5")) }.obeys(|b| {
        rooms_count_up(b) && b.blocks().iter().all(|block| has_no_repeat(&b.values_of(block)))
    });
}

#[test]
fn cojun_stacks_larger_numbers_on_smaller() {
    Kind { rooms: 3, ..kind("cojun", (3, 2), TO_FOUR) }.obeys(|b| {
        let is_stacked = |c: At, d: At| c.0 < d.0 && b.is_one_room(c, d);
        rooms_count_up(b)
            && b.all_links(|c, d| {
                b.value(c) > b.value(d) || b.value(c) < b.value(d) && !is_stacked(c, d)
            })
    });
}

#[test]
fn nanro_counts_the_numbers_of_each_room() {
    Kind { rooms: 3, marks: "?", most: 2, ..kind("nanro", (2, 3), TO_FOUR) }.obeys(|b| {
        b.all(|c| b.count(&b.room(c)) > 0 && [0, b.count(&b.room(c)) as i32].contains(&b.value(c)))
            && b.all_links(|c, d| b.is_one_room(c, d) || has_no_repeat(&b.values_of(&[c, d])))
            && b.all_marks(|c, _| b.is_on(c))
            && b.has_no_pool()
            && b.groups(true).len() == 1
    });
}

#[test]
fn sukoro_counts_the_numbers_beside_each() {
    Kind { marks: "?", most: 2, ..kind("sukoro", (2, 4), Symbols("- 1 2 3")) }.obeys(|b| {
        b.all_marks(|c, _| b.is_on(c))
            && b.all(|c| [0, b.count(&b.neighbours(c)) as i32].contains(&b.value(c)))
            && b.all_links(|c, d| has_no_repeat(&b.values_of(&[c, d])))
            && b.groups(true).len() == 1
    });
}

#[test]
fn putteria_has_each_rooms_size_once() {
    Kind { rooms: 3, marks: "x", most: 1, ..kind("putteria", (2, 3), TO_FOUR) }.obeys(|b| {
        b.all_links(|c, d| b.count(&[c, d]) < 2)
            && b.all(|c| {
                b.count(&b.room(c)) == 1 && [0, b.room(c).len() as i32].contains(&b.value(c))
            })
            && b.all_marks(|c, _| !b.is_on(c))
            && lines_have_no_repeat(b)
    });
}

#[test]
fn easy_as_abc_shows_the_first_letter() {
    Kind {
        keys: "parameters = { letters = 2 }",
        outside: "A B",
        ..kind("easy-as-abc", (3, 3), Symbols("- A B"))
    }
    .obeys(|b| {
        let first = |line: &[At]| b.values_of(line).into_iter().find(|&value| value > 0);
        b.rows_and_columns().iter().all(|line| sorted(b.values_of(line)) == [0, 1, 2])
            && b.all_outside(|line, word| first(line) == Some(if word == "A" { 1 } else { 2 }))
    });
}

#[test]
fn doppelblock_sums_what_lies_between_the_blocks() {
    Kind { outside: "0 1", ..kind("doppelblock", (3, 3), Symbols("# 1")) }.obeys(|b| {
        let between =
            |line: &[At]| b.values_of(line).split(|&value| value == 0).nth(1).unwrap().len();
        b.rows_and_columns().iter().all(|line| b.count(line) == 1)
            && b.all_outside(|line, word| fits(word, between(line)))
    });
}

#[test]
fn japanese_sums_has_its_sums_in_order() {
    let (keys, outside) = ("parameters = { highest = 3 }", "1 3 4 5 ? 1,2 ?,3");
    Kind { keys, outside, ..kind("japanese-sums", (2, 3), Symbols("# 1 2 3")) }.obeys(|b| {
        lines_have_no_repeat(b)
            && b.all_outside(|line, word| {
                let sums = runs(&b.values_of(line));
                sums.len() == word.split(',').count()
                    && word.split(',').zip(sums).all(|(it, sum)| fits(it, sum as usize))
            })
    });
}

#[test]
fn magnets_keeps_like_poles_apart() {
    let keys = "regions = '''\na a b c\nd d b c'''";
    let dominoes = [[(0, 0), (0, 1)], [(1, 0), (1, 1)], [(0, 2), (1, 2)], [(0, 3), (1, 3)]];
    Kind { keys, outside: "+0 +1 +2 -0 -1", ..kind("magnets", (2, 4), Symbols("# + -")) }.obeys(
        |b| {
            dominoes
                .iter()
                .all(|domino| matches!(b.values_of(domino)[..], [0, 0] | [1, 2] | [2, 1]))
                && b.all_links(|c, d| has_no_repeat(&b.values_of(&[c, d])))
                && b.all_outside(|line, word| {
                    let pole = if word.starts_with('+') { 1 } else { 2 };
                    fits(word, line.iter().filter(|&&c| b.value(c) == pole).count())
                })
        },
    );
}

#[test]
fn str8ts_has_runs_without_gaps() {
    Kind { marks: "# 1 2 4", most: 2, ..kind("str8ts", (2, 4), TO_FOUR) }.obeys(|b| {
        let digit = |&c: &At| b.mark(c).parse().unwrap_or(b.value(c));
        let is_straight = |run: &[i32]| sorted(run).windows(2).all(|pair| pair[0] + 1 == *pair[1]);
        b.all(|c| b.is_on(c) == (b.mark(c) == "."))
            && b.rows_and_columns().iter().all(|line| {
                has_no_repeat(&Vec::from_iter(line.iter().map(digit)))
                    && b.values_of(line).split(|&it| it == 0).all(is_straight)
            })
    });
}
