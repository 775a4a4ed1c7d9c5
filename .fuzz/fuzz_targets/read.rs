//! Any bytes give puzzles or printable messages, and so do any answers after a NUL.

#![no_main]

use puzzlec::{Error, Options, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (text, answer) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let mut options = Options::default();
    options.timeout = Some(std::time::Duration::from_millis(20));
    for puzzle in Reader::new(text, "fuzz").take(3) {
        let judged = puzzle.and_then(|puzzle| {
            puzzlec::solve(&puzzle, &options)?;
            puzzlec::verify(&puzzle, &options, &String::from_utf8_lossy(answer))
        });
        match judged {
            Err(Error::Solver(fault)) => panic!("{fault}"),
            Err(error) => assert!(error.to_string().len() < 2000),
            Ok(_) => {}
        }
    }
});
