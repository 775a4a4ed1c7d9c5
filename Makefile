.PHONY: build site test test-external test-browser test-firefox test-site test-python
.PHONY: lint lint-bench lint-page lint-site lint-python bench bench-site

TARGET = $(shell cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
WASM = wasm32-unknown-unknown
VENV = .venv

build:
	cargo build --release --locked

# Needs Rust's target wasm32-unknown-unknown. The files of web/site replace those of the page.
site:
	cargo build --profile wasm --locked --package puzzlec-wasm --target $(WASM)
	rm -rf "$(TARGET)/site"
	cargo run --quiet --locked --package puzzlec-wasm --example bind -- \
	  "$(TARGET)/$(WASM)/wasm/puzzlec_wasm.wasm" "$(TARGET)/site"
	cp web/page/* LICENSE-* "$(TARGET)/site"
	cp web/site/* "$(TARGET)/site"

# Needs only Rust and a C compiler. It runs what `cargo test` does, but does not optimise the library a
# second time for the few tests inside it.
test:
	cargo test --locked --package puzzlec --lib --config profile.test.package.puzzlec.opt-level=0
	cargo test --locked --package puzzlec --test suite
	cargo test --locked --package puzzlec --doc

# Needs cadical, minisat, picosat, cryptominisat5, z3, rate and GNU parallel, and fails without them.
test-external:
	cargo test --locked --test external

# Needs Node.js, npm and Chromium.
test-browser: web/node_modules
	cargo build --locked --profile test
	cd web && node --test --test-concurrency=1 tests/*.test.js

# Needs `make site` first. It runs the tests of `test-browser` on those files, and the tests of the module.
test-site: web/node_modules
	cargo build --locked --profile test
	cd web && SITE="$(TARGET)/site" node --test --test-concurrency=1 tests/*.test.js tests/site/*.test.js

# Needs Node.js, npm and Firefox.
test-firefox: web/node_modules
	cargo build --locked --profile test
	cd web && PLAY_IN=firefox node --test --test-concurrency=1 tests/families.test.js tests/gestures.test.js tests/advice.test.js

# Needs Python 3.10 or later, with venv.
test-python: $(VENV)
	CARGO_TARGET_DIR="$(TARGET)" $(VENV)/bin/pip install --quiet --force-reinstall .
	$(VENV)/bin/pytest --quiet

$(VENV):
	python3 -m venv $@
	$@/bin/pip install --quiet mypy pytest ruff || { rm -r $@; false; }

web/node_modules: web/package-lock.json
	cd web && npm ci
	touch $@

lint:
	cargo fmt --all --check
	cargo check --locked --no-default-features
	cargo check --locked --no-default-features --package puzzlec
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --test external -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib --document-private-items

# Needs Node.js and npm.
lint-page: web/node_modules
	cd web && npx biome ci --error-on-warnings && npx tsc

# Needs what `site` does.
lint-site:
	cargo clippy --locked --package puzzlec-wasm --target $(WASM) -- -D warnings
	cargo clippy --locked --package puzzlec-wasm --all-targets -- -D warnings

# Needs what `test-python` does.
lint-python: $(VENV)
	cargo clippy --locked --package puzzlec-python -- -D warnings
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy

# Needs clang-tidy.
lint-bench:
	clang-tidy --quiet --warnings-as-errors='*' benches/backtracker.cpp -- -std=c++17 -Wall -Wextra

# Needs cadical, minisat, qqwing and a C++ compiler.
bench:
	cargo bench --locked --bench compare

# Needs what `test-site` does.
bench-site: web/node_modules build
	cd web && SITE="$(TARGET)/site" PUZZLEC="$(TARGET)/release/puzzlec" node tests/site/bench.js
