//! What the workbench is told about a player's grid, and about the places that a player may fill.

use puzzlec::{HintStatus, Options, Puzzle, Standing};

fn read(text: &str) -> Puzzle {
    puzzlec::read(text).unwrap_or_else(|error| panic!("{text}\n{error}")).remove(0)
}

fn standing(text: &str, progress: &str) -> Standing {
    puzzlec::standing(&read(text), &Options::default(), progress).unwrap()
}

fn fixed(text: &str) -> Vec<String> {
    read(text).outline().layers.remove(0).fixed
}

fn picture(text: &str, progress: &str) -> String {
    puzzlec::draw_progress(&read(text), progress).unwrap()
}

#[test]
fn a_wrong_digit_is_told_only_once_the_grid_is_full() {
    let sudoku = "1..3342143122134";
    assert_eq!(standing(sudoku, "A2=4"), Standing::Unfinished);
    assert_eq!(standing(sudoku, "A2=4 A3=2"), Standing::Wrong);
    assert_eq!(standing(sudoku, "A2=2 A3=4"), Standing::Solved);
}

#[test]
fn shading_looks_finished_with_as_many_cells_as_the_solution_has() {
    let nurikabe = "extends = 'nurikabe'\nmarks = '2 . . .'";
    assert_eq!(standing(nurikabe, "A2=#"), Standing::Unfinished);
    assert_eq!(standing(nurikabe, "A2=# A3=#"), Standing::Wrong);
    assert_eq!(standing(nurikabe, "A3=# A4=#"), Standing::Solved);
}

#[test]
fn a_loop_looks_finished_once_it_is_closed() {
    let ring = "extends = 'slitherlink'\nmarks = '3 3'";
    let three_sides = "line(A1,A2)=1 line(A1,B1)=1 line(A2,B2)=1";
    assert_eq!(standing(ring, three_sides), Standing::Unfinished);
    assert_eq!(standing(ring, &format!("{three_sides} line(B1,B2)=1")), Standing::Wrong);
}

#[test]
fn a_mark_fixes_its_cell_only_if_its_kind_stands_for_a_symbol() {
    assert_eq!(fixed("extends = 'nurikabe'\nmarks = '1 . .'"), ["A1"]);
    assert_eq!(fixed("extends = 'kurodoko'\nmarks = '2 . .'"), ["A1"]);
    let maze = "extends = 'nurimaze'\nregions = 'a b c'\nmarks = 'S . G'";
    assert_eq!(fixed(maze), ["A1", "A3"]);
    assert!(fixed("extends = 'hitori'\nmarks = '1 1 2'").is_empty());
    assert!(fixed("extends = 'mosaic'\nmarks = '0 . 1 .'").is_empty());
}

#[test]
fn what_follows_from_a_mark_is_left_to_the_player() {
    let akari = "extends = 'akari'\nmarks = '. 2 .'";
    assert_eq!(fixed(akari), ["A2"]);
    assert_eq!(standing(akari, "A1=*"), Standing::Unfinished);
    assert_eq!(standing(akari, "A1=* A3=*"), Standing::Solved);
}

#[test]
fn a_line_between_two_given_pieces_of_track_need_not_be_drawn() {
    let tracks = "extends = 'train-tracks'\nmarks = 'EW EW . EW'";
    assert_eq!(standing(tracks, "line(A2,A3)=1 line(A3,A4)=1"), Standing::Solved);
}

#[test]
fn a_white_stone_is_no_blank() {
    let stones = "extends = 'yin-yang'\ngivens = '''\n# .\n- .'''";
    assert_eq!(read(stones).outline().layers[0].nothing, None);
    assert_eq!(standing(stones, "A2=#"), Standing::Unfinished);
    assert_eq!(standing(stones, "A2=# B2=-"), Standing::Solved);
}

#[test]
fn a_grid_that_can_still_be_finished_is_not_called_wrong() {
    let hashi = "extends = 'hashi'\nmarks = '1 . 3 . 2'";
    assert_eq!(standing(hashi, "line(A1,A3)=1 line(A3,A5)=1"), Standing::Unfinished);
    assert_eq!(standing(hashi, "line(A1,A3)=2 line(A3,A5)=1"), Standing::Wrong);
}

#[test]
fn areas_are_known_to_be_rectangles_by_the_rules() {
    let has_rectangles = |family: &str| {
        read(&format!("extends = '{family}'\nmarks = '''\n. 2 .\n. . .'''"))
            .outline()
            .has_rectangles
    };
    assert!(["shikaku", "nawabari", "square-jam"].into_iter().all(has_rectangles));
    assert!(!["fillomino", "fivecells", "nurikabe"].into_iter().any(has_rectangles));
}

#[test]
fn sizes_are_drawn_with_their_borders_and_solve_a_puzzle() {
    let fillomino = "extends = 'fillomino'\nmarks = '1 3 . .'";
    assert_eq!(standing(fillomino, "size(A3)=3"), Standing::Solved);
    assert_eq!(standing(fillomino, "size(A3)=3 size(A4)=3"), Standing::Solved);
    assert_eq!(standing(fillomino, "size(A3)=2 size(A4)=2"), Standing::Wrong);
    let svg = picture(fillomino, "size(A3)=2");
    assert!(svg.contains(">\n2\n<") && svg.contains("M48 0L48 48M96 0L96 48"), "{svg}");
    for bad in ["size(A3)=0", "size(A3)=5", "size(B1)=1", "size(A3)=x"] {
        assert!(puzzlec::draw_progress(&read(fillomino), bad).is_err(), "{bad}");
    }
}

#[test]
fn a_bridge_that_is_exactly_one_is_not_hinted_again() {
    let text = "extends = 'hashi'\nmarks = '1 . 3 . 2'";
    let hint = |progress| puzzlec::hint(&read(text), &Options::default(), Some(progress)).unwrap();
    let steps = hint("line(A1,A3)==1").steps;
    assert_eq!(Vec::from_iter(steps.iter().flat_map(|step| &step.places)), ["line(A3,A5)=2"]);
    assert_eq!(hint("line(A3,A5)=1").status, HintStatus::Hint);
    assert_eq!(hint("line(A3,A5)==1").status, HintStatus::Mistake);
    assert_ne!(picture(text, "line(A1,A3)==1"), picture(text, "line(A1,A3)=1"));
}

#[test]
fn two_blank_symbols_look_different_and_no_dot_hides_a_number() {
    let road = "extends = 'country-road'\nregions = '''\na a\nb b'''";
    assert_ne!(picture(road, "A1=+"), picture(road, "A1=-"));
    let hitori = "extends = 'hitori'\nmarks = '1 1 2'";
    assert!(picture(hitori, "A1=-").contains(r#"r="18""#));
    let nurikabe = "extends = 'nurikabe'\nmarks = '1 . .'";
    assert_eq!(picture(nurikabe, "A1=-"), picture(nurikabe, ""));
}
