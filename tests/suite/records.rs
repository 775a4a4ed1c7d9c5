//! Puzzles as JSON, out and in again.

use puzzlec::{Error, Format, Options, Puzzle};
use serde_json::{Value, json};

use crate::shell::{Shell, gallery, root};

/// One puzzle of every kind.
pub fn samples() -> Vec<(String, Puzzle)> {
    let own = |(name, text): (String, String)| (name, puzzlec::read(&text).unwrap().remove(0));
    let mut samples: Vec<_> = gallery().into_iter().map(own).collect();
    for path in std::fs::read_dir(root().join("data")).unwrap().map(|file| file.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension != "out") {
            let puzzle = puzzlec::Reader::open(&path).unwrap().next().unwrap().unwrap();
            samples.push((path.display().to_string(), puzzle));
        }
    }
    assert!(samples.len() > 100);
    samples
}

#[test]
fn a_sheet_alone_is_the_same_puzzle_for_every_kind() {
    let options = Options::default();
    for (name, puzzle) in samples() {
        let record = json!(puzzle);
        let solution = json!(puzzlec::solve(&puzzle, &options).unwrap());
        assert!(record["rules"][0].is_string(), "{name}");
        for line in [json!({ "sheet": record["sheet"] }), record.clone()] {
            let read = puzzlec::read(&line.to_string()).unwrap_or_else(|it| panic!("{name}: {it}"));
            assert_eq!(json!(read[0].sheet()), record["sheet"], "{name}");
            let verdict = json!(puzzlec::check(&read[0], &options).unwrap());
            assert_eq!(verdict["status"], "unique", "{name}");
            assert_eq!(verdict["solutions"][0]["grid"], solution["grid"], "{name}");
            assert_eq!(verdict["solutions"][0]["lines"], solution["lines"], "{name}");
        }
    }
}

#[test]
fn a_generated_record_has_the_usual_text_and_every_command_reads_it() {
    let shell = Shell::new();
    for order in ["sudominoku", "chocolate-fix", "sudoku", "masyu --size 6 --to puzz.link"] {
        let generate = format!("puzzlec generate {order} --seed 1");
        shell.out(&format!("{generate} > a.txt && {generate} --json > a.jsonl"), 0);
        let record: Value = serde_json::from_str(&shell.out("cat a.jsonl", 0)).unwrap();
        assert_eq!(record["text"], shell.out("cat a.txt", 0));
        for command in
            "solve,check,count,explain,hint,grade,draw,encode,convert --to toml".split(',')
        {
            let [text, json] =
                ["a.txt", "a.jsonl"].map(|it| shell.out(&format!("puzzlec {command} {it}"), 0));
            assert_eq!(text, json, "{command} on {order}");
        }
        assert_eq!(shell.out("puzzlec verify a.txt a.jsonl", 0), "Puzzle 1: correct\n");
    }
}

#[test]
fn records_are_read_as_programs_save_them() {
    let puzzles = puzzlec::read("1.....2..3.....4\n1..4..1..14....1").unwrap();
    let records = json!(puzzles);
    let lines = puzzlec::convert(&puzzles, Format::Json).unwrap();
    let texts = [
        records.to_string(),
        format!("{records:#}"),
        format!("{:#}\n{:#}", records[0], records[1]),
        format!("\u{feff}My puzzles\r\n\r\n{}", lines.replace('\n', "\r\n\r\n")),
        lines.replace("\"sheet\":{", "\"id\":\"}{\",\"sheet\":{\"marks\":null,"),
    ];
    for text in texts {
        assert_eq!(json!(puzzlec::read(&text).unwrap()), records, "{text}");
    }
}

#[test]
fn a_bad_record_names_its_cause_and_hides_no_other() {
    let good = json!(puzzlec::read("1.....2..3.....4").unwrap()[0]).to_string();
    let mistakes = [
        (good.replace("\"1....", "\"12..."), "`text` and `sheet` are different puzzles"),
        (good[..good.len() / 2].into(), "not valid JSON"),
        (good[..good.find("\"rules\"").unwrap()].into(), "not valid JSON"),
        (json!({ "id": 3 }).to_string(), "no `text` and no `sheet`"),
        (json!({ "text": "extends = 'latim'" }).to_string(), "in `text`: "),
        (json!({ "text": good }).to_string(), "cannot hold further JSON"),
        (json!({ "text": "1.....2..3.....4\n1.....2..3.....4" }).to_string(), "more than one"),
        (json!({ "sheet": { "extends": "data/zebra.toml" } }).to_string(), "file"),
        (json!({ "sheet": { "extends": "latin", "a = 1\nsize": 2 } }).to_string(), "key"),
        (
            json!({ "sheet": { "extends": "fillomino", "marks": [[12], [12]] } }).to_string(),
            "has 1 cell",
        ),
        (
            json!({ "sheet": { "extends": "fillomino", "marks": [["1 2"]] } }).to_string(),
            "has 1 cell",
        ),
        ("1..4..1..14....1".into(), "began in another format"),
    ];
    for (bad, words) in mistakes {
        let text = format!("{good}\n{bad}\n{good}\n");
        let items: Vec<_> = puzzlec::Reader::new(text.as_bytes(), "a.jsonl").collect();
        let [Ok(_), Err(Error::Input(mistake)), Ok(last)] = &items[..] else { panic!("{bad}") };
        assert!(mistake.message().contains(words), "{bad}: {mistake}");
        assert_eq!((mistake.line(), last.number()), (Some(2), 3), "{bad}");
    }
}

#[test]
fn a_limit_on_work_ends_a_call_at_the_same_point_every_time() {
    let (blank, mut options) = (puzzlec::family("sudoku").unwrap(), Options::default());
    options.work = Some(300_000);
    let found = [(); 2].map(|()| {
        let mut found = 0;
        let count = puzzlec::enumerate(&blank, &options, u64::MAX, |_| found += 1);
        assert!(matches!(count, Err(Error::Timeout)));
        found
    });
    assert!(found[0] > 0 && found[0] == found[1]);
    let recipe = Default::default();
    assert!(matches!(
        puzzlec::generate(&puzzlec::family("killer").unwrap(), &options, &recipe),
        Err(Error::Timeout)
    ));
}
