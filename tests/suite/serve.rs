//! The workbench's server, without a browser: what it refuses, and that every family can be edited.

mod setting;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

struct Server(Child, String);

impl Server {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlec"));
        let mut child = command
            .args(["serve", "--port", "0", "--no-open"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self(child, address.strip_prefix("http://").unwrap().trim_end_matches('/').to_owned())
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        let length = body.len();
        let head = format!(
            "Content-Type: application/json\r\nContent-Length: {length}\r\nConnection: close"
        );
        // A body that is too long is refused before it has all been sent.
        let _ = write!(stream, "{request} HTTP/1.1\r\n{headers}\r\n{head}\r\n\r\n{body}");
        stream
    }

    fn reply(&self, request: &str, headers: &str, body: &str) -> String {
        let mut bytes = Vec::new();
        let _ = self.send(request, headers, body).read_to_end(&mut bytes);
        String::from_utf8(bytes).unwrap()
    }

    fn host(&self) -> String {
        format!("Host: {}", self.1)
    }

    fn ask(&self, name: &str, question: Value) -> Value {
        let reply = self.reply(&format!("POST /api/{name}"), &self.host(), &question.to_string());
        serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn it_answers_only_its_own_page_and_reads_no_file() {
    let server = Server::start();
    let host = server.host();
    assert!(
        server.reply("GET /", &host, "").contains("content-security-policy: default-src 'self'")
    );
    for (request, headers, body, status) in [
        ("GET /", "Host: example.com".into(), "".into(), "403"),
        ("POST /api/view", format!("{host}\r\nOrigin: http://example.com"), "{}".into(), "403"),
        ("POST /api/view", format!("{host}\r\nOrigin: null"), "{}".into(), "403"),
        ("GET /..%2FCargo.toml", host.clone(), "".into(), "404"),
        ("POST /api/view", host.clone(), "{".into(), "400"),
        ("POST /api/view", host.clone(), " ".repeat((3 << 20) + 1), "413"),
    ] {
        assert_eq!(&server.reply(request, &headers, &body)[9..12], status, "{request} {headers}");
    }
    let reply = server.ask("view", json!({ "text": "\nextends = 'data/zebra.toml'" }));
    assert_eq!(
        (&reply["error"], &reply["line"]),
        (&json!("only a file can extend another file"), &json!(2))
    );
}

#[test]
fn a_job_whose_page_has_gone_gives_up_its_place() {
    let server = Server::start();
    // Thirteen pigeons in twelve holes, said so that only search can refute it.
    let slow = "size = [13, 12]\nsymbols = [0, 1]\nrules = [\n{ rule = 'count', each = 'row', of = 1, min = 1 },\n{ rule = 'count', each = 'column', of = 1, max = 1 }]";
    let slow = json!({ "text": slow }).to_string();
    let waiting: Vec<TcpStream> =
        (0..6).map(|_| server.send("POST /api/check", &server.host(), &slow)).collect();
    let quick = json!({ "text": "1.....2..3.....4" });
    assert_eq!(server.ask("view", quick.clone())["place"]["count"], 1);
    drop(waiting);
    let stream = server.send("POST /api/check", &server.host(), &quick.to_string());
    stream.set_read_timeout(Some(std::time::Duration::from_secs(40))).unwrap();
    assert!(std::io::read_to_string(stream).unwrap().contains("unique"));
}

#[test]
fn every_family_has_a_sample_a_blank_board_and_marks_that_come_and_go() {
    let server = Server::start();
    let gallery = server.ask("gallery", json!({}));
    assert_eq!(gallery["items"].as_array().unwrap().len(), puzzlec::families().count());
    for item in gallery["items"].as_array().unwrap() {
        let family = &item["family"];
        assert_eq!(
            server.ask("check", json!({ "text": item["text"] }))["status"],
            "unique",
            "{family}"
        );
        let blank = server.ask("blank", json!({ "family": family }))["text"].clone();
        let outline = server.ask("view", json!({ "text": blank }))["outline"].clone();
        let clues =
            |text: &Value| server.ask("view", json!({ "text": text }))["outline"]["clues"].clone();
        for kind in outline["kinds"].as_array().unwrap_or_else(|| panic!("{family}")) {
            let spot = match kind["place"].as_str().unwrap() {
                "marks" => "B2",
                "corners" => "corner B2",
                "between" => "between B3",
                "outside" => "left 2",
                _ => continue,
            };
            let mark =
                json!({ "mark": [spot, kind["word"].as_str().or(kind["example"].as_str())] });
            let marked =
                server.ask("edit", json!({ "text": blank, "edits": [mark] }))["text"].clone();
            assert_eq!(clues(&marked).as_array().map(Vec::len), Some(1), "{family}: {kind}");
            let inventory = &server.ask("view", json!({ "text": marked }))["inventory"];
            assert_eq!(inventory["clues"][0]["places"], json!([spot]), "{family}: {kind}");
            for name in ["clash", "forced"] {
                let explained = server.ask(name, json!({ "text": marked }));
                assert!(explained["error"].is_null(), "{family}: {explained}");
            }
            let erased =
                server.ask("edit", json!({ "text": marked, "edits": [{ "erase": [spot, "mark"] }, { "erase": [spot, "mark"] }] }));
            assert_eq!(clues(&erased["text"]), json!([]), "{family}: {kind}");
        }
    }
}

const LINES: [&str; 2] = ["1.....2..3.....4\n", "..1.4......2.3..\n"];

#[test]
fn work_without_bound_is_refused() {
    let server = Server::start();
    let error = |name, question| server.ask(name, question)["error"].to_string();
    let large =
        json!({ "text": "https://puzz.link/p?akari/100/100/\n".repeat(2000), "index": 1999 });
    for name in ["view", "edit", "check"] {
        assert!(error(name, large.clone()).contains("250 MB of memory on the page"), "{name}");
    }
    assert!(error("view", json!({ "text": LINES[0].repeat(2001) })).contains("2000 puzzles"));
    let edits = vec![json!({ "given": ["A2", "2"] }); 9];
    assert!(error("edit", json!({ "text": LINES[0], "edits": edits })).contains("8 edits"));
    for (name, family) in [("blank", "heyawake"), ("blank", "sudoku"), ("generate", "sudoku")] {
        for size in [[0, 1u64 << 62], [1 << 62, 0], [0, 0], [1 << 62, 1 << 62]] {
            let error = error(name, json!({ "family": family, "size": size }));
            let is_named = error.contains("at least 1") || error.contains("10,000");
            assert!(is_named, "{name} {family} {size:?}: {error}");
        }
    }
}

#[test]
fn a_bad_line_keeps_its_place_and_hides_no_other_puzzle() {
    let server = Server::start();
    let text = format!("{}{}{}", LINES[0], &LINES[0][1..], LINES[1]);
    let ask = |name, index| server.ask(name, json!({ "text": text, "index": index }));
    let (bad, good) = (ask("view", 1), ask("view", 7));
    assert_eq!((&bad["line"], &bad["place"]), (&json!(2), &json!({ "count": 3, "index": 1 })));
    assert_eq!((&good["mistake"]["line"], &good["place"]["index"]), (&json!(2), &json!(2)));
    assert_eq!(good["alone"], LINES[1]);
    assert_eq!(ask("check", 2)["status"], "unique");
}

#[test]
fn a_change_leaves_the_rest_of_the_text_or_says_that_it_has_not() {
    let server = Server::start();
    let given = |text: &str, index: usize| {
        let edits = json!([{ "given": ["A2", "2"] }]);
        let reply = server.ask("edit", json!({ "text": text, "index": index, "edits": edits }));
        (reply["text"].as_str().unwrap().to_owned(), reply["is_rewritten"] == true)
    };
    let (old, new, other) = (LINES[0], "12....2..3.....4\n", LINES[1]);
    let file = |second| format!("# Mine\n{old}# Twice\n\n{second}{}{other}", &old[1..]);
    assert_eq!(given(&file(old), 1), (file(new), false));
    assert_eq!(given(&file(new), 1), (file(new), false));
    let zeros = format!("# Mine\n\n# Too\n{other}# Zeros\n{}", old.replace('.', "0"));
    assert_eq!(given(&zeros, 1), (format!("# Mine\n\n# Too\n{other}{new}"), true));

    let few = format!("# Mine\n1{}\n{other}", ".".repeat(15));
    let text = server.ask("complete", json!({ "text": few }))["text"].as_str().unwrap().to_owned();
    assert!(text.starts_with("# Mine\n1") && text.ends_with(other), "{text}");
    assert_eq!(server.ask("check", json!({ "text": text }))["status"], "unique");
}

#[test]
fn a_number_on_a_block_is_removed_to_a_plain_block() {
    let edit = json!({ "text": "https://puzz.link/p?akari/3/1/g1g", "edits": [{ "remove": 0 }] });
    assert_eq!(Server::start().ask("edit", edit)["text"], "https://puzz.link/p?akari/3/1/g.g\n");
}

#[test]
fn a_puzzle_has_one_identity_however_it_is_written() {
    let server = Server::start();
    let identity = |text: &str| {
        server.ask("view", json!({ "text": text }))["identity"].as_str().unwrap().to_owned()
    };
    let givens = "extends = 'sudoku'\nsize = 4\ngivens = '''\n1...\n..2.\n.3..\n...4'''";
    assert_eq!(identity(LINES[0]), identity(&format!("# Mine\ntitle = 'A'\n{givens}")));
    assert_ne!(identity(LINES[0]), identity(LINES[1]));
    let cage = |cells, sum| format!("{{ clue = 'cage', cells = '{cells}', value = {sum} }}");
    let with = |a, b| identity(&format!("{givens}\nclues = [{a}, {b}]"));
    let both = with(cage("A1 A2", 3), cage("B1 B2", 7));
    assert_eq!(both, with(cage("B1 B2", 7), cage("A1 A2", 3)));
    assert_ne!(both, with(cage("A1 A2", 7), cage("B1 B2", 3)));
}
