//! Layers with more values than a machine word has bits.

use std::collections::BTreeSet;

use crate::shell::Shell;
use crate::solutions::assert_solutions;

#[test]
fn each_sort_of_rule_sees_all_128_values() {
    type Predicate = fn(i32, i32) -> bool;
    let cases: [(&str, Predicate); 8] = [
        ("n[A1] + n[A2] == 190", |a, b| a + b == 190),
        ("distinct(n[cells]) and sum(n[cells]) == 130", |a, b| a != b && a + b == 130),
        ("distinct(n[cells]) and n[A1] in [1, 65] and n[A2] % 64 == 1", |a, b| {
            a != b && a % 64 == 1 && b % 64 == 1
        }),
        ("n[A1] * n[A2] == 128", |a, b| a * b == 128),
        ("n[A1] == n[A2] + 64", |a, b| a == b + 64),
        ("63 <= n[A1] < 67 and not 2 < n[A2] <= 126", |a, b| {
            (63..67).contains(&a) && !(3..=126).contains(&b)
        }),
        ("times(128, n[cells]) == 1", |a, b| (a == 128) != (b == 128)),
        ("max(n[cells]) == 65", |a, b| a.max(b) == 65),
    ];
    for (seed, (formula, holds)) in (0..).zip(cases) {
        let pairs = (1..=128).flat_map(|a| (1..=128).map(move |b| (a, b)));
        let expected: BTreeSet<_> = pairs
            .filter(|&(a, b)| holds(a, b))
            .map(|(a, b)| (vec![a.to_string(), b.to_string()], Vec::new()))
            .collect();
        let text = format!(
            "format = 2\nsize = [1, 2]\nlayers.n = {{ on = 'cells', values = '1..128' }}\n\
             rules.only = '{formula}'"
        );
        assert_solutions(&text, &expected, false, seed);
    }
}

/// The numbers wind to and fro, and those in the last column are left out. At each of the five
/// bends there, two numbers can change places.
#[test]
fn a_hidato_of_121_cells_is_counted_and_checked() {
    let grid = |shown: usize| -> String {
        let number = |row: usize, column: usize| match row % 2 {
            _ if column >= shown => ".".to_owned(),
            0 => (11 * row + column + 1).to_string(),
            _ => (11 * row + 11 - column).to_string(),
        };
        let row = |row| (0..11).map(|column| number(row, column)).collect::<Vec<_>>().join(" ");
        (0..11).map(|index| row(index) + "\n").collect()
    };
    let shell = Shell::new();
    shell.write("h.toml", format!("extends = 'hidato'\ngivens = '''\n{}'''", grid(10)));
    let right = format!("Puzzle 1\n{}", grid(11));
    shell.write("wrong", right.replace("121", "57")).write("right", right);
    assert_eq!(shell.out("puzzlec count h.toml", 0), "Puzzle 1: 32\n");
    shell.out("puzzlec verify h.toml right", 0);
    assert!(shell.out("puzzlec verify h.toml wrong", 1).contains("57 twice"));
}

#[test]
fn a_tiling_has_at_most_64_symbols() {
    let text = "format = 2\nextends = 'dominosa'\nsize = [65, 66]\n\
                layers.cell = { on = 'cells', values = '0..64' }";
    let error = puzzlec::read(text).unwrap_err().to_string();
    assert!(error.contains("64 symbols for a tiling"), "{error}");
}
