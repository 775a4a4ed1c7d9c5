//! Streams of puzzles: threads, pipes and disks.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use crate::shell::{Shell, data};

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let shell = Shell::new();
    let blank = ".".repeat(81);
    shell
        .write("mixed.txt", format!("{}{blank}\n{}\n", data("sudoku.txt"), &blank[1..]).repeat(40));
    let outputs =
        [1, 2, 7].map(|jobs| shell.out(&format!("puzzlec solve --jobs {jobs} mixed.txt 2>&1"), 2));
    assert!(
        outputs[0].starts_with(&data("sudoku.out"))
            && outputs.iter().all(|output| *output == outputs[0])
    );
}

#[test]
fn long_lists_of_parallel_puzzles_do_not_interleave() {
    let shell = Shell::new();
    shell.write("empty.in", "3\n0\n0\n0\n");
    let done = shell.run(
        "puzzlec solve --all --limit 30000 --jobs 3 empty.in | grep Puzzle | uniq -c | tr -d ' '",
    );
    assert_eq!(done.out, "30000Puzzle#1:\n30000Puzzle#2:\n30000Puzzle#3:\n");
    assert_eq!(done.err.matches("stopped at the limit of 30000").count(), 3);
}

#[test]
fn a_puzzle_is_answered_while_the_input_stays_open() {
    let first_lines = |name, count| {
        data(name).lines().take(count).map(|line| format!("{line}\n")).collect::<String>()
    };
    let grid = "1...\n..2.\n.3..\n...4\n".to_owned();
    for text in [
        first_lines("sudominoku.in", 12),
        first_lines("chocolate-fix.in", 14),
        first_lines("sudoku.txt", 1),
        grid,
    ] {
        let shell = Shell::new();
        let mut child = shell
            .command("puzzlec check")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        child.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        let (output, (sender, receiver)) =
            (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || sender.send(output.lines().next().unwrap().unwrap()));
        assert_eq!(
            receiver.recv_timeout(Duration::from_secs(30)).as_deref(),
            Ok("Puzzle 1: unique"),
            "{text}"
        );
        child.wait().unwrap();
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for command in [
        "yes 1..4..1..14....1 | puzzlec solve",
        "puzzlec encode --puzzle 1 data/sudominoku.in",
        "puzzlec generate sudoku --seed 1 --count 9999999",
    ] {
        let done = Shell::new().run(&format!("{command} | head -n 1"));
        assert_eq!((done.out.lines().count(), done.err.as_str()), (1, ""), "{command}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for command in [
        "solve data/zebra.toml >",
        "encode data/zebra.toml -o",
        "convert --to toml data/zebra.toml >",
        "families >",
    ] {
        Shell::new().says(&format!("puzzlec {command} /dev/full"), 2, "No space left");
    }
}
