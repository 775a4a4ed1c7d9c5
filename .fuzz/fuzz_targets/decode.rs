//! Any formula, and any solver output after a NUL, give a solution or a printable message.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (formula, output) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    if let Err(error) = puzzlec::decode(formula, output) {
        assert!(error.to_string().len() < 2000);
    }
});
