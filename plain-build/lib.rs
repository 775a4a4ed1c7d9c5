//! This crate only asks for the feature `cli`. So `cargo build --no-default-features` gives the binary
//! without its C code, while a program that uses the library alone builds nothing of the binary's.
