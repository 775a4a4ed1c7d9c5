//! Hints as a learner reads them: names that can be found, all of it lit, and the working shown.

use std::collections::BTreeSet;

use puzzlec::{Options, Step};

use crate::shell::{data, pencil_gallery, sample};
use crate::solutions::{cell_name, only};

fn walk(text: &str) -> Vec<Step> {
    let puzzle = &puzzlec::read(text).unwrap()[0];
    puzzlec::hint_all(puzzle, &Options::default(), None).unwrap().steps
}

fn hint(text: &str, progress: &str) -> String {
    let hints = puzzlec::hint(&only(text), &Options::default(), Some(progress)).unwrap();
    hints.to_string()
}

fn is_a_cell(word: &&str) -> bool {
    let digits = word.trim_start_matches(|c: char| c.is_ascii_uppercase());
    digits.len() < word.len() && digits.parse::<usize>().is_ok()
}

#[test]
fn every_step_is_new_and_lights_all_that_it_names_on_the_board() {
    let gallery = pencil_gallery().into_iter().map(|file| file.1);
    for text in gallery.chain(["sudominoku.in", "killer.toml", "dominosa.txt"].map(data)) {
        let outline = puzzlec::read(&text).unwrap()[0].outline();
        let board: Vec<String> = (0..outline.rows * outline.columns)
            .map(|cell| cell_name(cell, outline.columns))
            .collect();
        let mut told = BTreeSet::new();
        for step in walk(&text) {
            let words = format!("{step} {}", step.details.join(" "));
            for name in words.split(|c: char| !c.is_alphanumeric()).filter(is_a_cell) {
                assert!(step.cells.iter().any(|cell| cell == name), "{name} is not lit: {words}");
            }
            assert!(step.cells.iter().all(|cell| board.contains(cell)), "{step:?}");
            // The labels of regions are not printed, and corners have no coordinates.
            for (before, after) in words.split(' ').zip(words.split(' ').skip(1)) {
                assert!(before != "corner" || !is_a_cell(&after), "{words}");
                assert!(before != "region" || after.len() > 1, "{words}");
            }
            assert!(told.insert(step.conclusion), "told twice: {words}");
        }
    }
}

#[test]
fn sides_and_corners_go_by_a_cell_and_facts_keep_their_names() {
    let steps = walk("extends = 'slitherlink'\nmarks = '''\n. . .\n3 . 0\n'''");
    assert_eq!(steps[0].conclusion, "All four sides of B3 have no line.");
    assert!(steps[0].removes.contains(&"line(C3,C4)=1".into()), "{:?}", steps[0]);
    let end = steps.iter().find(|step| step.removes == ["line(C2,C3)=1"]).unwrap();
    assert_eq!(end.conclusion, "The bottom of B2 has no line.");
    assert!(
        end.reason.starts_with("Otherwise the loop would end at the bottom left corner of B3"),
        "{end}"
    );
    assert_eq!(end.premises, ["line(B3,C3)=0", "line(C3,C4)=0"]);
}

#[test]
fn the_primitives_show_their_working() {
    for (text, working) in [
        (sample("kakuro"), "For the 7 across from B3, 7 in three cells is 1+2+4."),
        (sample("kakuro"), "The 5 down from D2 has 4, which leaves 1."),
        (data("killer.toml"), "23 in three cells is 6+8+9"),
        (data("dominosa.txt"), "the 1-2 domino is already laid, at E5-E6"),
        (data("dominosa.txt"), "the 3-4 domino can only be at A1-A2"),
        (sample("kakuro"), "D4 is 5 or 8. The 12 across from D2 has 1"),
        (sample("sudoku"), "In box 6, the 1 has no other place: see those at B6 and E3."),
        (sample("tapa"), "Otherwise A6 and B6 would be cut off from the rest"),
        (sample("kurotto"), "The 5 at E1 is complete."),
        (sample("queens"), "the region of F1 would have no queens"),
        (
            sample("hashi"),
            "The 4 at A5 needs 3 more, and there is just room for that at A5-A7 and A5-C5.",
        ),
        (sample("nonogram"), "lies within"),
        (sample("skyscrapers"), "could see only"),
        (sample("shikaku"), "E7, F7 and G7 make up one whole area."),
        (sample("slant"), "a loop would close through"),
        (sample("simple-loop"), "a loop would close too early"),
        (sample("fillomino"), "would have room for only"),
        (sample("nurikabe"), "no clue could reach it"),
    ] {
        let steps: Vec<String> = walk(&text).iter().map(Step::to_string).collect();
        assert!(steps.iter().any(|step| step.contains(working)), "{working}: {steps:#?}");
    }
}

#[test]
fn a_kind_of_ones_own_gets_the_working_too() {
    let kind = |layer: &str, rule: &str, marks: &str| {
        format!("format = 2\nmarks = '''\n{marks}\n'''\n[layers]\n{layer}\n{rule}")
    };
    let (wet, digit) = ("wet = { on = 'cells' }", "digit = { on = 'cells', values = '1..9' }");
    let clue = |holds: &str| format!("[clue.well]\nmark = 'N'\nhole = true\nholds = '{holds}'\n");
    let ponds = kind(wet, &clue("count(wet[neighbours(here)]) == value"), ". 2 .");
    assert_eq!(
        hint(&ponds, ""),
        "Step 1: A1 and A3 are wet. The 2 at A2 needs 2, and those are the only places left.\n"
    );
    let row = "digit[stretch(here, right)]";
    let sums = kind(digit, &clue(&format!("distinct({row}) and sum({row}) == value")), "4 . .");
    assert!(
        hint(&sums, "A2=1").contains("The 4 at A1 has 1, which leaves 3."),
        "{}",
        hint(&sums, "A2=1")
    );
    let river = kind(wet, "[rules]\n'the water is one river' = 'connected(wet)'", ". . .");
    assert_eq!(
        hint(&river, "A1=# A3=#"),
        "Step 1: A2 is wet. Otherwise A1 would be cut off from A3 (the water is one river).\n"
    );
}

#[test]
fn a_count_that_is_not_the_printed_number_only_quotes_its_rule() {
    let count = "count(wet[neighbours(here)])";
    for (holds, marks) in [
        (format!("size(neighbours(here)) - {count} == value"), ". 0 ."),
        (format!("2 * {count} == value"), ". 4 ."),
        (format!("{count} < value"), ". 1 ."),
    ] {
        let clue = format!("[clue.well]\nmark = 'N'\nhole = true\nholds = '{holds}'");
        let steps = walk(&format!(
            "format = 2\nmarks = '{marks}'\n[layers]\nwet = {{ on = 'cells' }}\n{clue}"
        ));
        assert!(steps[0].reason.starts_with("Anything else would break the "), "{}", steps[0]);
    }
}

#[test]
fn a_run_from_one_clue_or_one_cell_is_one_step() {
    let island = "extends = 'nurikabe'\nmarks = '''\n. . .\n. 1 .\n. . .\n'''";
    let steps: Vec<String> = walk(island).iter().map(Step::to_string).collect();
    let run = "A2, B1, B3 and C2 are shaded. The 1 at B2 is complete.";
    assert!(steps.iter().any(|step| step == run), "{steps:#?}");
    assert_eq!(
        hint(
            "extends = 'heyawake'\nregions = '''\na a a\na a a\na a a\n'''\nmarks = '''\n2 . .\n. . .\n. . .\n'''",
            "A2=#"
        ),
        "Step 1: A1, A3 and B2 are not shaded. Shaded cells share no side. So far, A2 is shaded.\n"
    );
}

#[test]
fn a_long_chain_is_cut_short_and_its_details_have_it_all() {
    let steps = walk(&sample("geradeweg"));
    let long = steps.iter().find(|step| step.reason.contains(" later, ")).unwrap();
    let end = long.reason.rsplit(" later, ").next().unwrap();
    assert!(long.reason.len() <= 400 && long.details[0].len() > 380, "{long:?}");
    assert!(long.details[0].ends_with(end) && !long.details[0].contains(" later, "), "{long:?}");
}

#[test]
fn the_last_cell_of_a_sum_is_settled_in_one_step() {
    for step in walk(&sample("kakuro")).iter().filter(|step| step.reason.contains("which leaves")) {
        let digit = step.reason.trim_end_matches('.').chars().last().unwrap();
        assert!(
            step.conclusion.ends_with(&format!(" is {digit}.")) && step.places.len() == 1,
            "{step}"
        );
    }
}

#[test]
fn a_step_beyond_any_one_chain_gives_its_cases() {
    let beyond =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let (mut all, mut whole) = (0, 0);
    for text in [beyond.into(), sample("geradeweg"), sample("fivecells"), sample("doppelblock")] {
        for step in walk(&text).iter().filter(|step| step.reason.contains("every case")) {
            assert!(step.reason.matches(" If ").count() >= 2, "{step}");
            assert_eq!(step.details.len(), step.reason.matches("in the end").count(), "{step:?}");
            all += 1;
            whole += usize::from(!step.reason.contains("further cases"));
        }
    }
    assert!(all >= 4 && 2 * whole > all, "{whole} of {all}");
}
