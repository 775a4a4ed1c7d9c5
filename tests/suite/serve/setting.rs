//! What the server does for a setter.

use serde_json::{Value, json};

use super::Server;

impl Server {
    fn blank(&self, family: &str, size: Value) -> Value {
        self.ask("blank", json!({ "family": family, "size": size }))["text"].clone()
    }

    fn edited(&self, text: &Value, edit: Value) -> Value {
        let reply = self.ask("edit", json!({ "text": text, "edits": [edit] }));
        assert!(reply["error"].is_null(), "{reply}");
        reply["text"].clone()
    }

    fn inventory(&self, text: &Value) -> Value {
        self.ask("view", json!({ "text": text }))["inventory"].clone()
    }
}

fn singles(cells: &str) -> String {
    let single =
        |(cell, digit)| format!("{{ rule = 'single', cells = '{cell}', holds = [{digit}] }}");
    let clues: Vec<String> = cells.split(' ').zip(1..).map(single).collect();
    format!("extends = 'sudominoku'\nclues = [{}]\n", clues.join(", "))
}

#[test]
fn walls_stay_until_they_close_a_room_and_an_opening_merges_two() {
    let server = Server::start();
    let blank = server.blank("heyawake", json!([2, 3]));
    let wall = |text, name, is_built| server.edited(text, json!({ "walls": [[name], is_built] }));
    let begun = wall(&blank, "corner A2-B2", true);
    assert_eq!(server.inventory(&begun)["walls"]["loose"], json!(["corner A2-B2"]));
    let closed = wall(&begun, "corner B2-C2", true);
    let walls = &server.inventory(&closed)["walls"];
    assert_eq!((&walls["loose"], &walls["rooms"]), (&json!([]), &json!({ "1": "A1", "2": "A2" })));
    assert_eq!(wall(&closed, "corner B2-C2", false), begun);
    assert_eq!(wall(&begun, "corner A2-B2", false), blank);
}

#[test]
fn walls_make_no_rooms_where_no_rule_has_any() {
    let server = Server::start();
    let across = json!({ "walls": [["corner A2-B2", "corner B2-C2"], true] });
    let text = server.edited(&server.blank("zip", json!([2, 3])), across);
    assert!(!text.as_str().unwrap().contains("regions"), "{text}");
    assert_eq!(server.inventory(&text)["walls"]["standing"].as_array().unwrap().len(), 2);
}

#[test]
fn a_puzzle_takes_its_contest_format_unless_that_would_lose_something() {
    let server = Server::start();
    let card = json!({ "add": "{ rule = 'window', pattern = ['RC __'] }" });
    let blank = server.blank("chocolate-fix", Value::Null);
    let reply = server.ask("edit", json!({ "text": blank, "edits": [card] }));
    assert_eq!(reply, json!({ "text": "1\n1\n1 2\nRC __\n", "index": 0, "is_rewritten": false }));
    let with_given = server.edited(&reply["text"], json!({ "given": ["A1", "RC"] }));
    assert!(with_given.as_str().unwrap().contains("givens"));
    assert_eq!(server.edited(&with_given, json!({ "erase": ["A1", "given"] })), reply["text"]);
    let titled = server.edited(&json!("title = 'Mine'\nextends = 'chocolate-fix'"), card);
    assert!(titled.as_str().unwrap().contains("Mine"));

    let domino = json!({ "add": "{ rule = 'domino', cells = 'I1 I2', holds = [1, 2] }" });
    let text = server.edited(&json!(singles("A1 A2 A3 A4 A5 A6 A7 A8 A9")), domino);
    assert_eq!(text, "1\n1 I1 2 I2\nA1 A2 A3 A4 A5 A6 A7 A8 A9\n0\n");
}

#[test]
fn too_many_singles_on_one_colour_are_counted() {
    let text = singles("A2 B3 C6 E4 G8 A5 D4 F6 I9");
    let clash = &Server::start().ask("clash", json!({ "text": text }))["clash"];
    assert_eq!(clash["clues"].as_array().unwrap().len(), 5);
    let reason = clash["reason"].as_str().unwrap();
    assert!(reason.ends_with("A2 has room for 4 of the 9 singles, and it has 5"), "{reason}");

    let small = singles("A1 B2 C3").replace("clues", "size = 4\nclues");
    let explanation = puzzlec::explain(&puzzlec::read(&small).unwrap()[0], &Default::default());
    assert!(explanation.unwrap().to_string().ends_with("2 of the 4 singles, and it has 3.\n"));
}

#[test]
fn the_rounds_find_just_the_facts_that_explain_leaves_closed() {
    let options = puzzlec::Options::default();
    for text in [
        "1.....2..3......",
        "extends = 'nonogram'\nsize = 4\nleft = [3, '.', [1, 1], 0]",
        "extends = 'slitherlink'\nmarks = '''\n3 . .\n. . 0\n. . .'''",
        "extends = 'nurikabe'\nmarks = '''\n2 . . .\n. . . .\n. . 4 .\n. . . .'''",
    ] {
        let puzzle = &puzzlec::read(text).unwrap()[0];
        let mut round = puzzlec::forced(puzzle, Default::default(), &options).unwrap();
        while round.open.is_none() {
            let next = puzzlec::forced(puzzle, round.backbone, &options).unwrap();
            assert!(next.facts.starts_with(&round.facts), "{text}");
            round = next;
        }
        let explanation = puzzlec::explain(puzzle, &options).unwrap();
        let open = [explanation.open, explanation.open_lines].concat();
        assert!(round.open.unwrap()[0].starts_with(&format!("{} ", open.len())), "{text}");
        for (place, _) in open {
            let place = place.replace('-', ",");
            assert!(!round.facts.iter().any(|fact| fact.contains(&place)), "{text}: {place}");
        }
    }
}

#[test]
fn a_backbone_of_another_puzzle_does_no_harm() {
    let backbone = json!({ "rounds": u32::MAX, "forced": [[9999, 0], [0, 999]], "open": [9999] });
    let question = json!({ "text": "1.....2..3.....4", "backbone": backbone });
    assert_eq!(Server::start().ask("forced", question)["open"], json!([]));
}

#[test]
fn a_blank_board_has_the_fleet_and_the_tiles_that_fit_it() {
    let server = Server::start();
    for (family, size) in [
        ("battleships", [6, 6]),
        ("battleships", [4, 4]),
        ("statue-park", [5, 5]),
        ("dominosa", [4, 5]),
        ("sudominoku", [6, 6]),
    ] {
        let text = server.blank(family, json!(size));
        assert_eq!(server.ask("check", json!({ "text": text }))["status"], "multiple", "{text}");
    }
}

#[test]
fn a_family_of_one_size_says_so() {
    let server = Server::start();
    for (family, size) in [("samurai", "21×21"), ("chocolate-fix", "3×3")] {
        let reply = server.ask("blank", json!({ "family": family, "size": [5, 5] }));
        assert_eq!(reply["error"], format!("its rules are only for {size}"));
    }
}

#[test]
fn a_contests_kind_is_generated_at_other_sizes_too() {
    let server = Server::start();
    for (size, start) in [(9, "10\n"), (4, "format = 1\n")] {
        let made = server.ask("generate", json!({ "family": "sudominoku", "size": [size, size] }));
        assert!(made["text"].as_str().is_some_and(|text| text.starts_with(start)), "{made}");
        assert_eq!(server.ask("check", made)["status"], "unique");
    }
}

#[test]
fn a_bare_game_id_is_read_once_its_game_is_chosen() {
    let server = Server::start();
    let text = "# 3:x\n3:_aba_3a,s1m3a7m3 # mine\n";
    let refusal = server.ask("view", json!({ "text": text }));
    assert_eq!(refusal["asks"], "game");
    assert!(!refusal["report"].as_str().unwrap().contains("--format"));
    let games = server.ask("games", json!({ "text": text }));
    let fits = games["games"].as_array().unwrap().iter().filter(|game| game["title"].is_string());
    assert_eq!(Vec::from_iter(fits.map(|game| &game["game"])), ["keen"]);
    let named = server.ask("reread", json!({ "text": text, "choice": "keen" }));
    assert!(named["text"].as_str().unwrap().starts_with("# 3:x\nhttps://"));
    assert_eq!(server.ask("view", named)["title"], "Keen");
}

#[test]
fn each_site_gives_its_own_true_reason_for_refusing_a_link() {
    let server = Server::start();
    for (text, label, reason) in [
        ("extends = 'sudominoku'", "SudokuPad", "dominoes"),
        ("extends = 'sudominoku'", "Contest file", "all nine singles and at least one domino"),
        ("extends = 'kakuro'\nmarks = '''\n# 70/\n/3 .'''", "puzz.link", "sums 70/ at A2"),
        ("extends = 'tatamibari'\nmarks = '? +'", "puzz.link", "unknown at A1"),
    ] {
        let reply = server.ask("formats", json!({ "text": text }));
        let offer = reply["offers"].as_array().unwrap().iter().find(|it| it["label"] == label);
        assert!(offer.unwrap()["refusal"].as_str().unwrap().ends_with(reason), "{reply}");
    }
}
