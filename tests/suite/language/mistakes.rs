//! A mistake in a formula points at its word, and a formula that asks too much names its rule.

use crate::shell::Shell;

const HEAD: &str = "format = 2\nsize = 100\n[layers]\ndigit = { on = 'cells', values = '1..3' }\n";

#[track_caller]
fn assert_refused(text: &str, word: &str, says: &str) {
    let error = match puzzlec::read(text) {
        Err(puzzlec::Error::Input(error)) => error,
        other => panic!("{text}\nis read as {other:?}"),
    };
    let shown = error.to_string();
    let lines: Vec<&str> = shown.lines().collect();
    let [source, carets] = lines.array_windows().find(|[_, next]| next.contains('^')).unwrap();
    let marked = source.chars().zip(carets.chars()).filter(|both| both.1 == '^');
    assert_eq!(marked.map(|both| both.0).collect::<String>(), word, "{shown}");
    assert!(shown.contains(says), "{shown}");
}

#[test]
fn in_a_formula() {
    for (formula, word, says) in [
        ("digt[A1] == 1", "digt", "did you mean `digit`?"),
        ("digit[a1] == 1", "a1", "did you mean the cell `A1`?"),
        ("len(cells) == 1", "len", "write `size`"),
        ("digit[A1] = 1", "=", "write `==`"),
        ("digit[A1] & digit[A2]", "&", "write `and`"),
        (
            "digit[A1] + rows == 1",
            "rows",
            "expected a number, but this is a list of lists of cells",
        ),
        ("for c in cells: c == 1", "1", "expected a cell"),
        ("for c in cells: digit[c.rwo]", "rwo", "did you mean `row`?"),
        ("for r in rows: digit[r]", "digit[r]", "expected a truth"),
        ("for a, b in cells: 1", "a", "each item is a cell"),
        ("distinct(digit[rows])", "rows", "this layer is read at a cell"),
        ("digit(A1) == 1", "digit", "square brackets"),
        ("size(cells, rows) == 1", "size", "takes 1 argument, not 2"),
        ("not connected(cells)", "connected", "can only be demanded"),
        ("size(1..digit[A1]) == 1", "digit[A1]", "must be fixed by the puzzle"),
        ("digit[ZZ1] == 1", "ZZ1", "the board runs from A1 to CV100"),
        ("size(regions) == 1", "regions", "this board has no regions"),
        ("digit[here] == 1", "here", "only the `holds` of a kind of clue"),
        ("apart", "apart", "does not work here"),
    ] {
        let text = format!("{HEAD}[rules]\n'my rule' = '{formula}'");
        assert_refused(&text, word, says);
        assert_refused(&text, word, "this is in the rule `my rule`");
    }
}

#[test]
fn in_the_tables_of_a_file() {
    for (rest, word, says) in [
        ("[define]\n'f(n)' = 'g(n)'\n'g(n)' = 'f(n)'", "f", "cannot call itself"),
        ("[define]\nhere = '1'", "here", "is taken"),
        ("x = { on = 'cels' }", "'cels'", "did you mean `cells`?"),
        ("x = { on = 'cells', values = '1..129' }", "'1..129'", "limit of 128"),
        ("x = { on = 'links', values = '0..5' }", "'0..5'", "single or double"),
        ("[rules]\nsize = 4", "size", "go above the first table"),
        (
            "[clue.k]\nmark = 'o'\nholds = 'digit[here] == value'",
            "value",
            "only a named clue has it",
        ),
        ("[clue.a]\nmark = 'N'\n[clue.b]\nmark = 'N'\nholds = '1'", "'N'", "`a` has this mark"),
        ("x = { on = 'links' }\n[rules]\nit = 'x[rows[0]]'", "rows[0]", "as in `[a, b]`"),
        ("x = { on = 'cells', looks = ['star'] }", "['star']", "expected 2 items"),
    ] {
        assert_refused(&format!("{HEAD}{rest}"), word, says);
    }
    assert_refused(&HEAD.replace("format = 2", "format = 1"), "1", "need `format = 2`");
}

#[test]
fn a_formula_that_asks_too_much_is_refused_under_a_cap_on_memory_and_time() {
    let doubling: String =
        (1..=30).map(|n| format!("'f{n}(x)' = 'f{m}(x) + f{m}(x + 1)'\n", m = n - 1)).collect();
    for (formula, defines) in [
        ("(".repeat(9000) + "1" + &")".repeat(9000), ""),
        ("1 + ".repeat(9000) + "1", ""),
        (
            "for a in cells for b in cells for c in cells: digit[a] + digit[b] != digit[c]".into(),
            "",
        ),
        ("for a in cells for b in cells for c in cells if 0: 1".into(), ""),
        ("size(1..99999999999) > 0".into(), ""),
        ("size(pairs(pairs(cells))) > 0".into(), ""),
        ("size(rectangles) > 0".into(), ""),
        (
            "for c in cells: size(area(c, [b for b in cells if digit[b] > 1])) == digit[c]".into(),
            "",
        ),
        ("sum(digit[cells]) * sum(digit[rows[0]]) % 7 == digit[A1]".into(), ""),
        ("runs(digit[cells]) == digit[cells]".into(), ""),
        ("f30(digit[A1]) > 0".into(), &format!("'f0(x)' = 'x'\n{doubling}")),
    ] {
        let text = format!("{HEAD}[rules]\n'my rule' = '{formula}'\n[define]\n{defines}");
        let line = "ulimit -v 2000000; ulimit -t 60; puzzlec check --jobs 1 a.toml";
        let done = Shell::new().write("a.toml", text).run(line);
        let is_named = done.err.contains("limit") && done.err.contains("my rule");
        assert!(done.status == 2 && is_named, "{formula:.80}: {done:?}");
    }
}
