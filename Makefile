.PHONY: build test test-external test-browser test-firefox lint lint-bench lint-page bench

build:
	cargo build --release --locked

# Needs only Rust and a C compiler.
test:
	cargo test --locked

# Needs cadical, minisat, picosat, cryptominisat5, z3, rate and GNU parallel, and fails without them.
test-external:
	cargo test --locked --test external

# Needs Node.js, npm and Chromium.
test-browser: web/node_modules
	cargo build --locked --profile test
	cd web && node --test --test-concurrency=1 tests/*.test.js

# Needs Node.js, npm and Firefox.
test-firefox: web/node_modules
	cargo build --locked --profile test
	cd web && PLAY_IN=firefox node --test --test-concurrency=1 tests/families.test.js tests/gestures.test.js tests/advice.test.js

web/node_modules: web/package-lock.json
	cd web && npm ci
	touch $@

lint:
	cargo fmt --check
	cargo check --locked --no-default-features
	cargo check --locked --no-default-features --package puzzlec
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --test external -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib --document-private-items

# Needs Node.js and npm.
lint-page: web/node_modules
	cd web && npx biome ci --error-on-warnings && npx tsc

# Needs clang-tidy.
lint-bench:
	clang-tidy --quiet --warnings-as-errors='*' benches/backtracker.cpp -- -std=c++17 -Wall -Wextra

# Needs cadical, minisat, qqwing and a C++ compiler.
bench:
	cargo bench --locked --bench compare
