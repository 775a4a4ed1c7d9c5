//! The kinds that shade cells, or put objects in them.

use super::board::{
    At, Board, WAYS, fits, form, go, is_rectangle, is_square, runs, sorted, ways_in,
};
use super::{Answers, Kind, SHADING, kind};

fn rooms_fit(b: &Board) -> bool {
    b.all_marks(|c, word| fits(word, b.count(&b.room(c))))
}

fn lines_fit(b: &Board) -> bool {
    b.all_outside(|line, word| fits(word, b.count(line)))
}

fn is_sparse(b: &Board) -> bool {
    b.all_links(|c, d| !(b.is_on(c) && b.is_on(d))) && b.groups(false).len() <= 1
}

/// The cells of the shaded groups beside one.
fn touching(b: &Board, c: At) -> usize {
    let groups = b.groups(true).into_iter();
    groups
        .filter(|group| b.neighbours(c).iter().any(|n| group.contains(n)))
        .map(|it| it.len())
        .sum()
}

fn has_one_group_a_room(b: &Board) -> bool {
    let groups = b.groups(true);
    let is_inside = |group: &Vec<At>| group.iter().all(|&c| b.is_one_room(c, group[0]));
    groups.iter().all(is_inside)
        && b.all(|c| groups.iter().filter(|group| b.is_one_room(c, group[0])).count() == 1)
}

fn has_no_corner_contact(b: &Board) -> bool {
    b.blocks().iter().all(|block| !matches!(b.values_of(block)[..], [1, 0, 0, 1] | [0, 1, 1, 0]))
}

#[test]
fn kakurasu_sums_the_places() {
    Kind { outside: "0 1 3 4 5", ..kind("kakurasu", (3, 4), SHADING) }.obeys(|b| {
        b.all_outside(|line, word| {
            fits(word, (1..).zip(line).map(|(n, &c)| n * b.count(&[c])).sum())
        })
    });
}

#[test]
fn aquarium_has_water_that_would_not_move() {
    Kind { rooms: 2, outside: "1 2 3", ..kind("aquarium", (3, 4), SHADING) }.obeys(|b| {
        let is_still = |body: &Vec<At>| {
            let is_held = |c: At, n: At| !b.is_one_room(c, n) || b.is_on(n) || n.0 < body[0].0;
            body.iter().all(|&c| b.neighbours(c).into_iter().all(|n| is_held(c, n)))
        };
        lines_fit(b) && b.parts(|c| b.is_on(c), |c, d| b.is_one_room(c, d)).iter().all(is_still)
    });
}

#[test]
fn shimaguni_has_islands_that_differ_from_their_neighbours() {
    Kind { rooms: 3, marks: "1 2 3 ?", most: 1, ..kind("shimaguni", (3, 4), SHADING) }.obeys(|b| {
        let differ = |c, d| b.is_one_room(c, d) || b.count(&b.room(c)) != b.count(&b.room(d));
        rooms_fit(b) && has_one_group_a_room(b) && b.all_links(differ)
    });
}

#[test]
fn chocona_has_rectangles() {
    Kind { rooms: 3, marks: "0 1 2 3", ..kind("chocona", (3, 4), SHADING) }
        .obeys(|b| rooms_fit(b) && b.groups(true).iter().all(|group| is_rectangle(group)));
}

#[test]
fn kurotto_totals_the_groups_beside_a_circle() {
    Kind { marks: "0 1 2 4 6 ?", ..kind("kurotto", (3, 4), SHADING) }
        .obeys(|b| b.all_marks(|c, word| !b.is_on(c) && fits(word, touching(b, c))));
}

#[test]
fn canal_view_counts_the_straight_runs() {
    Kind { marks: "0 1 2 4 ?", ..kind("canal-view", (3, 4), SHADING) }.obeys(|b| {
        let seen = |c, way| b.ray(c, way).into_iter().take_while(|&n| b.is_on(n)).count();
        b.all_marks(|c, word| !b.is_on(c) && fits(word, WAYS.map(|way| seen(c, way)).iter().sum()))
            && b.has_no_pool()
            && b.groups(true).len() <= 1
    });
}

#[test]
fn yajisan_kazusan_lets_a_shaded_clue_lie() {
    Kind { marks: "0> 1< 1v 2^ 2>", ..kind("yajisan-kazusan", (3, 4), SHADING) }.obeys(|b| {
        is_sparse(b)
            && b.all_marks(|c, word| b.is_on(c) || fits(word, b.count(&b.ray(c, ways_in(word)[0]))))
    });
}

#[test]
fn stostone_fills_the_lower_half_when_its_stones_fall() {
    Kind { rooms: 3, marks: "1 2 3 ?", most: 1, ..kind("stostone", (4, 3), SHADING) }.obeys(|b| {
        let mut stones = b.groups(true);
        let can_fall = |stones: &[Vec<At>], own: usize| {
            let is_free = |c: At| {
                b.has(c) && (0..stones.len()).all(|at| at == own || !stones[at].contains(&c))
            };
            stones[own].iter().all(|c| is_free((c.0 + 1, c.1)))
        };
        while let Some(own) = (0..stones.len()).find(|&own| can_fall(&stones, own)) {
            stones[own].iter_mut().for_each(|c| c.0 += 1);
        }
        sorted(stones.concat()) == b.cells()[6..] && has_one_group_a_room(b) && rooms_fit(b)
    });
}

#[test]
fn choco_banana_has_rectangles_of_just_one_colour() {
    Kind { marks: "1 2 3 4 6 ?", ..kind("choco-banana", (3, 4), SHADING) }.obeys(|b| {
        let is_right = |group: &Vec<At>| {
            is_rectangle(group) == b.is_on(group[0])
                && b.marks_in(group).iter().all(|word| fits(word, group.len()))
        };
        b.groups(true).iter().chain(&b.groups(false)).all(is_right)
    });
}

#[test]
fn nurimaze_has_one_way_through_a_tree() {
    Kind { rooms: 9, always: "S G", marks: "o t", most: 1, ..kind("nurimaze", (3, 4), SHADING) }
        .obeys(|b| {
            let open = b.links().iter().filter(|link| b.count(*link) == 0).count();
            let is_on_the_way = |own: At| {
                let parts = b.parts(|c| c != own && !b.is_on(c), |_, _| true);
                parts
                    .iter()
                    .all(|part| !["S", "G"].iter().all(|end| b.marks_in(part).contains(end)))
            };
            b.all_links(|c, d| !b.is_one_room(c, d) || b.value(c) == b.value(d))
                && b.blocks().iter().all(|block| b.count(block) % 4 != 0)
                && matches!(&b.groups(false)[..], [tree] if tree.len() == open + 1)
                && b.all_marks(|c, word| !b.is_on(c) && is_on_the_way(c) == (word != "t"))
        });
}

#[test]
fn tilepaint_counts_up_to_a_split_cell() {
    Kind {
        rooms: 7,
        marks: "1/ /1 1/2 /",
        most: 1,
        outside: "1 2",
        ..kind("tilepaint", (3, 4), SHADING)
    }
    .obeys(|b| {
        let count = |line: &[At]| b.count(line.split(|&c| b.mark(c) != ".").next().unwrap());
        let is_whole =
            |c: At| b.room(c).iter().all(|&d| b.mark(d) != "." || b.value(d) == b.value(c));
        b.all_outside(|line, word| fits(word, count(line)))
            && b.all_marks(|c, word| {
                let (down, across) = word.split_once('/').unwrap();
                !b.is_on(c)
                    && fits(down, count(&b.ray(c, (1, 0))))
                    && fits(across, count(&b.ray(c, (0, 1))))
            })
            && b.all(|c| b.mark(c) != "." || is_whole(c))
    });
}

#[test]
fn battleships_places_the_fleet_round_the_given_parts() {
    let (keys, marks) = ("parameters = { bank = ['###', '#'] }", "~ o # ? ^ > v <");
    Kind { keys, marks, most: 1, outside: "0 1", ..kind("battleships", (3, 4), SHADING) }.obeys(
        |b| {
            let ships = b.groups(true);
            let is_part = |c: At, word: &str| match word {
                "~" | "?" => b.is_on(c) == (word == "?"),
                "o" | "#" => {
                    b.is_on(c) && b.count(&b.neighbours(c)) == 2 * usize::from(word == "#")
                }
                _ => {
                    b.is_on(c)
                        && b.is_on(go(c, ways_in(word)[0], -1))
                        && b.count(&b.neighbours(c)) == 1
                }
            };
            sorted(ships.iter().map(Vec::len)) == [1, 3]
                && ships.iter().all(|ship| is_rectangle(ship))
                && has_no_corner_contact(b)
                && b.all_marks(is_part)
                && lines_fit(b)
        },
    );
}

#[test]
fn statue_park_places_each_statue_once() {
    let bank = sorted([form(&[(0, 0), (0, 1), (1, 0)]), form(&[(0, 0)]), form(&[(0, 0)])]);
    let keys = "parameters = { bank = ['#', '##/.#', '#'] }";
    Kind { keys, marks: "b w", most: 2, ..kind("statue-park", (3, 4), SHADING) }.obeys(|b| {
        b.all_marks(|c, word| b.is_on(c) == (word == "b"))
            && sorted(b.groups(true).iter().map(|group| form(group))) == bank
            && b.groups(false).len() == 1
    });
}

#[test]
fn snake_is_one_path_that_keeps_its_distance() {
    Kind { marks: "b w", most: 2, outside: "1 2", ..kind("snake", (3, 4), SHADING) }.obeys(|b| {
        let (next_to, groups) = (|c| b.count(&b.neighbours(c)), b.groups(true));
        let [snake] = &groups[..] else { return false };
        let degrees = sorted(snake.iter().map(|&c| next_to(c)));
        matches!(&degrees[..], [1, 1, rest @ ..] if rest.iter().all(|&n| n == 2))
            && has_no_corner_contact(b)
            && b.all_marks(|c, word| b.is_on(c) && (next_to(c) == 1) == (word == "b"))
            && lines_fit(b)
    });
}

#[test]
fn tasquare_totals_the_squares_beside_a_clue() {
    Kind { marks: "1 2 4 5 ?", ..kind("tasquare", (3, 4), SHADING) }.obeys(|b| {
        b.all_marks(|c, word| !b.is_on(c) && touching(b, c) > 0 && fits(word, touching(b, c)))
            && b.groups(true).iter().all(|group| is_square(group))
            && b.groups(false).len() == 1
    });
}

#[test]
fn coral_has_its_runs_in_any_order_and_encloses_nothing() {
    Kind { outside: "1 2 3 1,1 2,1", ..kind("coral", (3, 4), SHADING) }.obeys(|b| {
        let lengths = |word: &str| sorted(word.split(',').map(|it| it.parse::<i32>().unwrap()));
        b.all_outside(|line, word| sorted(runs(&b.values_of(line))) == lengths(word))
            && b.has_no_pool()
            && b.groups(true).len() <= 1
            && b.groups(false).iter().all(|group| group.iter().any(|&c| b.neighbours(c).len() < 4))
    });
}

#[test]
fn kurochute_has_one_shaded_cell_at_each_distance() {
    Kind { marks: "1 2 3 ?", ..kind("kurochute", (3, 4), SHADING) }.obeys(|b| {
        let is_met = |c, steps| b.count(&WAYS.map(|way| go(c, way, steps))) == 1;
        is_sparse(b)
            && b.all_marks(|c, word| !b.is_on(c) && word.parse().map_or(true, |n| is_met(c, n)))
    });
}

#[test]
fn mosaic_counts_blocks_of_nine() {
    Kind { marks: "1 2 3 4 5", most: 5, ..kind("mosaic", (3, 4), SHADING) }.obeys(|b| {
        let near = |c: At| Vec::from_iter((0..9).map(|at| (c.0 + at / 3 - 1, c.1 + at % 3 - 1)));
        b.all_marks(|c, word| fits(word, b.count(&near(c))))
    });
}

#[test]
fn thermometers_fill_from_their_bulbs() {
    let keys = "clues = [{ clue = 'thermometer', cells = 'A1:A3' }, { clue = 'thermometer', cells = 'C1 B1 B2 C2' }]";
    Kind { keys, outside: "0 1 2", ..kind("thermometers", (3, 3), SHADING) }.obeys(|b| {
        let tubes: [&[At]; 2] = [&[(0, 0), (0, 1), (0, 2)], &[(2, 0), (1, 0), (1, 1), (2, 1)]];
        tubes.iter().all(|tube| b.values_of(tube).is_sorted_by(|low, high| low >= high))
            && b.count(&[(1, 2), (2, 2)]) == 0
            && lines_fit(b)
    });
}

#[test]
fn queens_keep_to_rows_columns_and_regions_but_not_to_diagonals() {
    Kind { rooms: 4, ..kind("queens", (4, 4), Answers::Symbols("- Q")) }.obeys(|b| {
        b.values.iter().sum::<i32>() == 4
            && b.rows_and_columns().iter().all(|line| b.count(line) == 1)
            && b.all(|c| b.count(&b.room(c)) == 1)
            && b.blocks().iter().all(|block| b.count(block) <= 1)
    });
}

/// Each cell is four quarters, cut by its diagonals. A white area is a rectangle just if it fills the
/// smallest one round it, upright or aslant.
#[test]
fn shakashaka_leaves_white_rectangles() {
    // For each symbol, its black quarters clockwise from the top.
    const BLACK: [[bool; 4]; 5] = [
        [false; 4],
        [false, true, true, false],
        [false, false, true, true],
        [true, false, false, true],
        [true, true, false, false],
    ];
    Kind {
        marks: "# 0 1 2", most: 2, ..kind("shakashaka", (2, 3), Answers::Symbols("- ◢ ◣ ◤ ◥"))
    }
    .obeys(|b| {
        // In half cells, the corners of each white quarter.
        let mut left: Vec<[At; 3]> = Vec::new();
        for c in b.cells().into_iter().filter(|&c| b.mark(c) == ".") {
            for (way, _) in WAYS.into_iter().zip(BLACK[b.value(c) as usize]).filter(|it| !it.1) {
                let (middle, along) = ((2 * c.0 + 1, 2 * c.1 + 1), (way.1, way.0));
                left.push([
                    middle,
                    go(go(middle, way, 1), along, 1),
                    go(go(middle, way, 1), along, -1),
                ]);
            }
        }
        while let Some(first) = left.pop() {
            let (mut area, mut done) = (vec![first], 0);
            while let Some(&own) = area.get(done) {
                area.extend(
                    left.extract_if(.., |it| it.iter().filter(|p| own.contains(p)).count() == 2),
                );
                done += 1;
            }
            let span = |of: fn(&At) -> i32| {
                let all = sorted(area.concat().iter().map(of));
                (all[all.len() - 1] - all[0]) as usize
            };
            if span(|p| p.0) * span(|p| p.1) != area.len()
                && span(|p| p.0 + p.1) * span(|p| p.0 - p.1) != 2 * area.len()
            {
                return false;
            }
        }
        b.all_marks(|c, word| !b.is_on(c) && fits(word, b.count(&b.neighbours(c))))
    });
}
