//! The kinds that divide the grid.

use super::Answers::{Areas, Tiles};
use super::board::{
    At, Board, WAYS, extent, fits, form, go, is_rectangle, is_square, sorted, ways_in,
};
use super::{Kind, kind};

fn all_areas(b: &Board, test: impl Fn(&[At]) -> bool) -> bool {
    (0..=*b.values.iter().max().unwrap())
        .all(|own| test(&Vec::from_iter(b.cells().into_iter().filter(|&c| b.value(c) == own))))
}

/// The directions in which a cell's area goes on.
fn open(b: &Board, c: At) -> Vec<At> {
    WAYS.into_iter().filter(|&way| b.has(go(c, way, 1)) && !b.has_line(c, go(c, way, 1))).collect()
}

fn borders_fit(b: &Board) -> bool {
    b.all_marks(|c, word| fits(word, 4 - open(b, c).len()))
}

fn has_no_crossing(b: &Board) -> bool {
    b.blocks().iter().all(|block| sorted(b.values_of(block)).windows(2).any(|it| it[0] == it[1]))
}

fn has_one_mark_a_rectangle(b: &Board) -> bool {
    all_areas(b, |area| is_rectangle(area) && b.marks_in(area).len() == 1)
}

#[test]
fn galaxies_turn_about_their_dots() {
    Kind { marks: "o *", are_between: true, ..kind("galaxies", (2, 4), Areas) }.obeys(|b| {
        let owns = |area: &[At], (y, x): At| {
            area.contains(&(y / 2, x / 2))
                && area.contains(&(y / 2, (x + 1) / 2))
                && area.iter().all(|c| area.contains(&(y - c.0, x - c.1)))
        };
        b.values.iter().max() == Some(&(b.marks.len() as i32 - 1))
            && all_areas(b, |area| b.marks.iter().any(|dot| owns(area, dot.0)))
    });
}

#[test]
fn pentominous_keeps_equal_shapes_apart() {
    let letters = [
        ("I", [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]),
        ("L", [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1)]),
        ("N", [(0, 0), (1, 0), (1, 1), (2, 1), (3, 1)]),
        ("P", [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)]),
        ("U", [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]),
        ("V", [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]),
        ("Y", [(0, 0), (1, 0), (2, 0), (3, 0), (1, 1)]),
        ("T", [(0, 0), (0, 1), (0, 2), (1, 1), (2, 1)]),
        ("F", [(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)]),
    ];
    Kind { marks: "I L N P U V Y T F", most: 2, ..kind("pentominous", (3, 5), Tiles(5)) }.obeys(
        |b| {
            b.all_marks(|c, word| {
                letters.iter().any(|it| it.0 == word && form(&it.1) == form(&b.area(c)))
            }) && b.all_links(|c, d| !b.has_line(c, d) || form(&b.area(c)) != form(&b.area(d)))
        },
    );
}

#[test]
fn araf_has_sizes_between_two_numbers() {
    Kind { always: "1 5 ?", marks: "2 3 4 6 8", most: 1, ..kind("araf", (3, 3), Areas) }.obeys(
        |b| {
            all_areas(b, |area| {
                match sorted(b.marks_in(area).iter().map(|word| word.parse().ok()))[..] {
                    [Some(low), Some(high)] => low < area.len() && area.len() < high,
                    [None, other] => other != Some(area.len()),
                    _ => false,
                }
            })
        },
    );
}

#[test]
fn compass_counts_the_cells_that_lie_each_way() {
    Kind { marks: "?,?,?,? 1,?,?,? ?,2,?,0 ?,?,1,1 0,?,3,?", ..kind("compass", (3, 3), Areas) }
        .obeys(|b| {
            let beyond = |m: At, way: At| {
                b.area(m).iter().filter(|c| (c.0 - m.0) * way.0 + (c.1 - m.1) * way.1 > 0).count()
            };
            all_areas(b, |area| b.marks_in(area).len() == 1)
                && b.all_marks(|m, word| {
                    word.split(',').zip(WAYS).all(|(it, way)| fits(it, beyond(m, way)))
                })
        });
}

#[test]
fn sashigane_has_ls_with_circles_at_their_bends() {
    Kind { marks: "? 3 4 5 ^ > v <", most: 2, ..kind("sashigane", (3, 4), Areas) }.obeys(|b| {
        let is_bend = |c| matches!(open(b, c)[..], [d, e] if go(d, e, 1) != (0, 0));
        b.all(|c| matches!(open(b, c).len(), 1 | 2))
            && all_areas(b, |area| area.iter().filter(|&&c| is_bend(c)).count() == 1)
            && b.all_marks(|c, word| match ways_in(word) {
                none if none.is_empty() => is_bend(c) && fits(word, b.area(c).len()),
                arrow => open(b, c) == arrow,
            })
    });
}

#[test]
fn fivecells_counts_borders_with_areas_of_any_one_size() {
    for (keys, size, board) in [
        ("", 5, (3, 5)),
        ("parameters.area_size = 3", 3, (3, 3)),
        ("parameters.area_size = 7", 7, (2, 7)),
    ] {
        Kind { keys, marks: "1 2 3", most: 2, ..kind("fivecells", board, Tiles(size)) }
            .obeys(borders_fit);
    }
}

#[test]
fn nawabari_has_one_number_in_each_rectangle() {
    Kind { marks: "1 2 3 4 ?", most: 4, ..kind("nawabari", (3, 3), Areas) }
        .obeys(|b| borders_fit(b) && has_one_mark_a_rectangle(b));
}

#[test]
fn tatamibari_has_signs_that_show_the_shapes() {
    Kind { marks: "| - + ?", most: 5, ..kind("tatamibari", (3, 3), Areas) }.obeys(|b| {
        let sign = |(rows, columns): At| ["-", "+", "|"][((rows - columns).signum() + 1) as usize];
        has_one_mark_a_rectangle(b)
            && b.all_marks(|c, word| word == "?" || word == sign(extent(&b.area(c))))
            && has_no_crossing(b)
    });
}

#[test]
fn square_jam_has_squares_of_the_given_sides() {
    Kind { marks: "1 2 3 ?", most: 2, ..kind("square-jam", (3, 4), Areas) }.obeys(|b| {
        has_no_crossing(b)
            && all_areas(b, is_square)
            && b.all_marks(|c, word| fits(word, b.area(c).len().isqrt()))
    });
}

#[test]
fn heteromino_keeps_mere_shifts_apart() {
    kind("heteromino", (3, 4), Areas).obeys(|b| {
        let lie = |c| Vec::from_iter(b.area(c).iter().map(|&d| go(d, b.area(c)[0], -1)));
        all_areas(b, |area| area.len() == 3)
            && b.all_links(|c, d| !b.has_line(c, d) || lie(c) != lie(d))
    });
}
