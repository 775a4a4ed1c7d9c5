.PHONY: build test test-external lint lint-bench bench

build:
	cargo build --release --locked

# Needs only Rust and a C compiler.
test:
	cargo test --locked

# Needs cadical, minisat, picosat, cryptominisat5, z3, rate and GNU parallel, and fails without them.
test-external:
	cargo test --locked --test external

lint:
	cargo fmt --check
	cargo check --locked --no-default-features
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --test external -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib --document-private-items

# Needs clang-tidy.
lint-bench:
	clang-tidy --quiet --warnings-as-errors='*' benches/backtracker.cpp -- -std=c++17 -Wall -Wextra

# Needs cadical, minisat, qqwing and a C++ compiler.
bench:
	cargo bench --locked --bench compare
