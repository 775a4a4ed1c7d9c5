//! A small file cannot ask for work without bound: it is refused, under a cap on memory and time.

use crate::shell::Shell;

const BOARD: &str = "size = 100\nsymbols = ['#', '-']\n";
const CAPS: &str = "ulimit -v 2000000; ulimit -t 120";

fn marks(word: &str) -> String {
    format!("marks = '''\n{}'''\n", format!("{}\n", format!("{word} ").repeat(100)).repeat(100))
}

#[track_caller]
fn assert_refused(command: &str, text: &str, words: &str) {
    Shell::new().write("a.toml", text).says(
        &format!("{CAPS}; puzzlec {command} --jobs 1 a.toml"),
        2,
        words,
    );
}

#[test]
fn a_rule_is_charged_even_if_it_selects_nothing() {
    let count = |keys: &str| format!("{{ rule = 'count', of = '#', {keys} }},");
    let at_marks =
        |word, rules: String| format!("{}[clue.k]\nmark = 'N'\nrules = [{rules}]", marks(word));
    let named = |clue: &str, times, rules: String| {
        format!("clues = [{}]\n[clue.k]\nrules = [{rules}]", clue.repeat(times))
    };
    let one_region = marks("a").replace("marks", "regions");
    for text in [
        named("'k',", 2000, count("each = 'equal marks', max = 1").repeat(200)),
        named("{ clue = 'k', cells = 'A1:CV100' },", 20_000, String::new()),
        at_marks("?", count("over = 'cross', max = 'value'").repeat(5000)),
        at_marks("?", count(&format!("not = ['value', {}]", "1,".repeat(100_000)))),
        at_marks("1", count("unless = 'k', max = 1")),
        format!(
            "holes = 'A1:CV100'\n{one_region}{}",
            at_marks("1", count("over = 'region', max = 1"))
        ),
    ] {
        assert_refused("count", &format!("{BOARD}{text}"), "the limit");
    }
}

#[test]
fn names_are_limited() {
    let kinds: String = (0..300).map(|number| format!("[clue.k{number}]\n")).collect();
    assert_refused("count", &format!("{BOARD}{kinds}"), "limit of 256 kinds of clue");
    assert_refused(
        "count",
        &format!("{BOARD}[clue.{}]", "k".repeat(300)),
        "limit of 256 characters",
    );
    let each = |form: fn(usize) -> String| (0..300).map(form).collect::<Vec<_>>().join(",");
    let (stated, used) = (each(|n| format!("p{n} = 1")), each(|n| format!("'p{n}'")));
    let rule = format!("{{ rule = 'count', each = 'row', of = '#', not = [{used}] }}");
    let text = format!("{BOARD}parameters = {{ {stated} }}\nrules = [{rule}]");
    assert_refused("count", &text, "limit of 256 parameters");
}

#[test]
fn a_picture_that_would_be_huge_is_refused() {
    let everywhere = "{ clue = 'k', cells = 'A1:CV100' },";
    let long_list = "1,".repeat(50_000);
    for text in [
        format!(
            "{BOARD}clues = [{}]\n[clue.k]\nlook = [{}]",
            everywhere.repeat(100),
            "'circle',".repeat(50)
        ),
        format!(
            "{BOARD}clues = [{everywhere}]\n[clue.k]\nlook = {{ shape = 'number', text = '{long_list}' }}"
        ),
        format!(
            "{BOARD}{}[clue.k]\nmark = 'N,N'",
            marks(".").replacen('.', &format!("{long_list}1"), 1)
        ),
        format!("extends = 'nonogram'\ntop = [1]\nleft = [[{long_list}]]"),
    ] {
        for command in ["draw", "draw -o a.svg", "draw -o a.html"] {
            assert_refused(command, &text, "in a picture");
        }
    }
}

#[test]
fn the_largest_board_with_a_mark_in_every_cell_is_read_and_drawn() {
    let shell = Shell::new();
    for family in ["nurimisaki", "minesweeper", "yajilin"] {
        let word = if family == "yajilin" { "0>" } else { "2" };
        shell.write("a.toml", format!("extends = '{family}'\n{}", marks(word)));
        shell.out("puzzlec draw a.toml -o a.svg", 0);
    }
}

#[test]
fn a_booklet_of_many_large_puzzles_is_refused() {
    let shell = Shell::new();
    shell.write("a.txt", "https://puzz.link/p?akari/100/100/\n".repeat(2000));
    shell.says(
        &format!("{CAPS}; puzzlec draw a.txt -o a.html"),
        2,
        "250 MB of memory in a booklet",
    );
}
