//! The kinds that draw loops and paths.

use super::Answers::{Fences, Loops, Paths};
use super::board::{At, Board, WAYS, fits, go, ways_in};
use super::{Kind, kind};

fn is_full_loop(b: &Board) -> bool {
    b.all(|c| b.degree(c) == 2) && b.is_one_loop()
}

/// How often lines cross the walls of a cell's room.
fn crossings(b: &Board, own: At) -> usize {
    let crosses =
        |&&[c, d]: &&[At; 2]| b.has_line(c, d) && b.is_one_room(own, c) != b.is_one_room(own, d);
    b.links().iter().filter(crosses).count()
}

/// The cells and the turns of the way from a cell, which goes straight over a crossing.
fn follow(b: &Board, start: At, first: At) -> (Vec<At>, Vec<At>) {
    let (mut cells, mut turns, mut way) = (vec![start], Vec::new(), first);
    loop {
        let c = go(cells[cells.len() - 1], way, 1);
        cells.push(c);
        if !b.exits(c).contains(&way) {
            let Some(next) = b.exits(c).into_iter().find(|&it| go(it, way, 1) != (0, 0)) else {
                break;
            };
            way = next;
            turns.push(c);
        }
        if (c, way) == (start, first) {
            break;
        }
    }
    (cells, turns)
}

/// The cells of the only path, from its first end.
fn only_path(b: &Board) -> Option<Vec<At>> {
    let start =
        b.cells().into_iter().find(|&c| b.degree(c) == 1).filter(|_| b.webs().len() == 1)?;
    Some(follow(b, start, b.exits(start)[0]).0)
}

#[test]
fn castle_wall_has_white_inside_and_black_outside() {
    Kind { marks: "w b # w1> b2v 1< 0^", most: 2, ..kind("castle-wall", (4, 4), Loops) }.obeys(
        |b| {
            b.is_one_loop()
                && b.all_marks(|c, word| {
                    let is_inside =
                        b.ray(c, (1, 0)).iter().filter(|&&d| b.has_line(d, (d.0, d.1 + 1))).count()
                            % 2
                            == 1;
                    let length = |way| {
                        b.ray(c, way).iter().filter(|&&d| b.has_line(d, go(d, way, 1))).count()
                    };
                    b.degree(c) == 0
                        && !word.starts_with(if is_inside { 'b' } else { 'w' })
                        && ways_in(word).into_iter().all(|way| fits(word, length(way)))
                })
        },
    );
}

#[test]
fn geradeweg_measures_the_stretches_at_a_circle() {
    Kind { marks: "1 2 3 ?", most: 2, ..kind("geradeweg", (4, 4), Loops) }.obeys(|b| {
        let stretch = |c, way: At| b.arm(c, way) + b.arm(c, (-way.0, -way.1));
        b.is_one_loop()
            && b.all_marks(|c, word| matches!(b.exits(c)[..], [d, e] if stretch(c, d) == stretch(c, e) && fits(word, stretch(c, d))))
    });
}

#[test]
fn balance_loop_compares_the_arms_of_a_circle() {
    Kind { marks: "w b w2 w4 b3 b4", most: 2, ..kind("balance-loop", (4, 4), Loops) }.obeys(|b| {
        b.is_one_loop()
            && b.all_marks(|c, word| {
                let [d, e] = b.exits(c)[..] else { return false };
                (b.arm(c, d) == b.arm(c, e)) == word.starts_with('w')
                    && fits(word, b.arm(c, d) + b.arm(c, e))
            })
    });
}

#[test]
fn moon_or_sun_takes_them_by_turns() {
    Kind { rooms: 2, always: "M S", marks: "M S", ..kind("moon-or-sun", (4, 4), Loops) }.obeys(
        |b| {
            let taken = |c| {
                b.room(c)
                    .into_iter()
                    .find(|&d| b.degree(d) > 0 && b.mark(d) != ".")
                    .map(|d| b.mark(d))
            };
            b.is_one_loop()
                && b.all_marks(|c, word| (b.degree(c) > 0) == (taken(c) == Some(word)))
                && b.all(|c| taken(c).is_some() && crossings(b, c) == 2)
                && b.all_links(|c, d| {
                    !b.has_line(c, d) || b.is_one_room(c, d) || taken(c) != taken(d)
                })
        },
    );
}

#[test]
fn double_back_visits_each_room_twice() {
    Kind { rooms: 3, ..kind("double-back", (4, 4), Loops) }
        .obeys(|b| is_full_loop(b) && b.all(|c| crossings(b, c) == 4));
}

#[test]
fn koburin_shades_what_the_loop_misses() {
    Kind { marks: "0 1 2 ?", most: 2, ..kind("koburin", (4, 4), Loops) }.obeys(|b| {
        let shaded =
            |cells: &[At]| cells.iter().filter(|&&c| b.degree(c) == 0 && b.mark(c) == ".").count();
        b.is_one_loop()
            && b.all_links(|c, d| shaded(&[c, d]) < 2)
            && b.all_marks(|c, word| b.degree(c) == 0 && fits(word, shaded(&b.neighbours(c))))
    });
}

#[test]
fn detour_counts_the_turns_in_a_room() {
    Kind { rooms: 4, marks: "1 2 3 4", most: 1, ..kind("detour", (4, 5), Loops) }.obeys(|b| {
        let turns =
            |c| follow(b, (0, 0), (0, 1)).1.into_iter().filter(|&d| b.is_one_room(c, d)).count();
        is_full_loop(b) && b.all_marks(|c, word| fits(word, turns(c)))
    });
}

#[test]
fn midloop_has_a_dot_halfway_between_two_turns() {
    Kind { marks: "o", most: 2, are_between: true, ..kind("midloop", (4, 4), Loops) }.obeys(|b| {
        let Some(start) = b.cells().into_iter().find(|&c| b.degree(c) > 0) else { return false };
        let turns = follow(b, start, (0, 1)).1;
        let middles = Vec::from_iter(
            turns.iter().zip(turns.iter().cycle().skip(1)).map(|(&c, &d)| go(c, d, 1)),
        );
        b.is_one_loop() && b.all_marks(|dot, _| middles.contains(&dot))
    });
}

#[test]
fn pipelink_is_one_loop_that_may_cross_itself() {
    Kind { marks: "NESW NS EW NE SW", most: 1, ..kind("pipelink", (4, 5), Loops) }.obeys(|b| {
        b.all(|c| b.degree(c) > 0)
            && follow(b, (0, 0), (0, 1)).0.len() == b.lines.count_ones() as usize + 1
            && b.all_marks(|c, word| b.exits(c) == ways_in(word))
    });
}

#[test]
fn ringring_has_only_loops_with_four_turns() {
    Kind { marks: "#", most: 4, ..kind("ringring", (4, 5), Loops) }.obeys(|b| {
        b.all(|c| (b.degree(c) == 0) == (b.mark(c) == "#"))
            && b.all(|c| b.exits(c).into_iter().all(|way| follow(b, c, way).1.len() == 4))
    });
}

#[test]
fn myopia_points_to_the_nearest_lines() {
    Kind { marks: "^ > v< ^v ^>v<", most: 2, ..kind("myopia", (3, 3), Fences) }.obeys(|b| {
        let is_side = |c: At, way: At| {
            let corner = (c.0 + way.0.max(0), c.1 + way.1.max(0));
            b.has_line(corner, go(corner, (way.1.abs(), way.0.abs()), 1))
        };
        let nearest = |c| {
            (0..3).map(move |steps| {
                Vec::from_iter(WAYS.into_iter().filter(|&way| is_side(go(c, way, steps), way)))
            })
        };
        b.is_one_loop()
            && b.all_marks(|c, word| {
                nearest(c).find(|ways| !ways.is_empty()) == Some(ways_in(word))
            })
    });
}

#[test]
fn numberlink_joins_pairs_and_need_not_fill_the_board() {
    Kind { always: "1 1 2 2", ..kind("numberlink", (3, 4), Paths) }.obeys(|b| {
        b.all(|c| (b.degree(c) == 1) == (b.mark(c) != "."))
            && b.webs()
                .iter()
                .all(|path| matches!(b.marks_in(path)[..], [one, other] if one == other))
    });
}

#[test]
fn train_tracks_joins_the_pieces_that_leave_the_board() {
    Kind {
        always: "EW NS",
        marks: "NE SW EW",
        most: 1,
        outside: "1 2 3",
        ..kind("train-tracks", (3, 3), Paths)
    }
    .obeys(|b| {
        let on_board = |c, word: &str| {
            Vec::from_iter(ways_in(word).into_iter().filter(|&way| b.has(go(c, way, 1))))
        };
        b.all_marks(|c, word| b.exits(c) == on_board(c, word))
            && only_path(b)
                .is_some_and(|path| b.marks_in(&[path[0], path[path.len() - 1]]).len() == 2)
            && b.all_outside(|line, word| {
                fits(word, line.iter().filter(|&&c| b.degree(c) > 0).count())
            })
    });
}

#[test]
fn zip_takes_the_numbers_in_order_and_crosses_no_wall() {
    Kind { always: "1 2 3 4", keys: "walls = ['B2 B3']", ..kind("zip", (3, 4), Paths) }.obeys(
        |b| {
            let Some(path) = b.all(|c| b.degree(c) > 0).then(|| only_path(b)).flatten() else {
                return false;
            };
            let order = b.marks_in(&path).concat();
            (order == "1234" || order == "4321")
                && b.marks_in(&[path[0], path[11]]).len() == 2
                && !b.has_line((1, 1), (1, 2))
        },
    );
}
