//! What keeps hard puzzles quick, measured in work and in variables, which no clock affects.

use puzzlec::{Options, Verdict};

use crate::shell::{Shell, root};
use crate::solutions::only;

#[test]
fn large_islands_and_areas_do_not_take_thousands_of_cuts() {
    let mut options = Options::default();
    options.work = Some(20_000_000);
    for name in ["nurikabe", "fillomino"] {
        let text =
            std::fs::read_to_string(root().join(format!("benches/hard/{name}.toml"))).unwrap();
        let verdict = puzzlec::check(&only(&text), &options).unwrap();
        assert!(matches!(verdict, Verdict::Multiple(..)), "{name}");
    }
}

#[test]
fn a_count_that_is_compared_with_others_is_added_up_once() {
    let text = "format = 2\nsize = 12\nlayers.x.on = 'cells'\n\
        rules.r = 'for a, b in pairs(rows): count(x[a]) != count(x[b])'";
    let header = Shell::new().write("a.toml", text).out("puzzlec encode a.toml | grep '^p'", 0);
    let variables: usize = header.split(' ').nth(2).unwrap().parse().unwrap();
    // A count of a row takes under 100, and there are 12 rows but 66 pairs.
    assert!(variables < 12 * 100, "{header}");
}
