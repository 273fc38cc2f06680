# The front door. Each target gets the tools that it needs; see docs/building.md.

WITH := scripts/with-tools.sh
NATIVE := $(WITH) cmake compiler --
WASM := $(WITH) cmake emscripten --
NODE := $(WITH) node --
PACKAGES := node_modules/.package-lock.json
PEER := tests/bench/node_modules/.package-lock.json
DATA ?= ../shared/data
OPPONENT ?= glaurung
FUZZ_SECONDS ?= 300

.PHONY: all native wasm dist run test test-native test-wasm test-lib test-scripts test-browser \
        test-firefox test-install test-programs test-sanitize budgets conformance fuzz \
        tools bench match endings levels weights network \
        lint lint-cpp lint-js lint-workflows format screenshot clean
.NOTPARALLEL:

all: native dist

native:
	@$(NATIVE) scripts/build-engine.sh native

wasm:
	@$(WASM) scripts/build-engine.sh wasm

dist: wasm $(PACKAGES)
	@$(NODE) node scripts/pack.js

run: dist
	@$(NODE) node bin/malpan.js serve $(if $(PORT),--port $(PORT))

$(PACKAGES): package.json package-lock.json
	@$(NODE) npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

test: test-native test-wasm test-lib test-programs test-scripts test-browser test-firefox test-install

test-native test-sanitize: test-%:
	@$(NATIVE) scripts/build-engine.sh $* --tests
	@$(NATIVE) ctest --test-dir build/$* --verbose --no-tests=error

test-wasm:
	@$(WASM) scripts/build-engine.sh wasm --tests
	@$(WASM) ctest --test-dir build/wasm --verbose --no-tests=error

test-lib: dist
	@$(NODE) node --test --test-reporter=spec tests/lib/*.test.js

test-programs: tools dist
	@$(WITH) node pgn-extract -- node --test --test-reporter=spec tests/programs/*.test.js

test-scripts: $(PACKAGES)
	@$(NODE) node --test --test-reporter=spec tests/scripts/*.test.js

test-browser: dist
	@$(WITH) node chromium -- npx playwright test --config tests/browser --grep-invert @size $(ARGS)

test-firefox: dist
	@$(WITH) node firefox -- node --test --test-reporter=spec tests/firefox/*.test.js

test-install: native dist
	@$(WITH) node cmake compiler -- node --test --test-concurrency=1 --test-reporter=spec \
	  tests/install/*.test.js

budgets: dist
	@$(WITH) node chromium -- npx playwright test --config tests/browser --grep @size

conformance: native dist
	@MALPAN_DATA="$(DATA)" $(NODE) node --test --test-reporter=spec tests/conformance/*.test.js

fuzz: dist
	@$(WITH) cmake fuzzer -- scripts/build-engine.sh fuzz fuzz
	@$(NODE) scripts/fuzz.sh $(FUZZ_SECONDS) $(ARGS)

tools: native
	@$(NATIVE) scripts/build-engine.sh native match fit_weights \
	  label_positions train_network quantise_network

$(PEER): tests/bench/package-lock.json
	@$(NODE) npm ci --prefix tests/bench --ignore-scripts --no-audit --no-fund --loglevel=error

bench: dist $(PEER)
	@$(NODE) node tests/bench/speed.js
	@$(NODE) node tests/bench/review.js
	@MALPAN_DATA="$(DATA)" $(NODE) node --expose-gc tests/bench/pgn.js
	@MALPAN_DATA="$(DATA)" $(WITH) node chromium -- node tests/bench/library.js
	@$(WITH) node chromium -- node tests/bench/phone.js

match: tools dist $(if $(filter stockfish,$(OPPONENT)),$(PEER))
	@$(WITH) node $(filter glaurung ethereal,$(OPPONENT)) -- \
	  tests/bench/strength.sh $(OPPONENT) $(ARGS)

endings: dist $(PEER)
	@$(NODE) node tests/bench/endings.js

levels: tools
	@$(WITH) stockfish -- tests/bench/levels.sh $(ARGS)

weights: tools
	@$(WITH) stockfish -- build/native/fit_weights stockfish 600000 >build/weights.hpp
	mv build/weights.hpp engine/search/weights.hpp

network: tools
	@$(WITH) stockfish -- scripts/make-network.sh

lint: lint-js lint-workflows lint-cpp

lint-js: $(PACKAGES)
	@$(NODE) npx biome ci --error-on-warnings
	@for project in web web/offline bin scripts; do \
	  $(NODE) npx tsc --checkJs --strict --project $$project || exit; done

lint-workflows:
	@$(WITH) actionlint -- actionlint .github/workflows/*.yml

lint-cpp:
	@$(WITH) catch2 emscripten clang-tools -- scripts/lint-cpp.sh

format: $(PACKAGES)
	@$(NODE) npx biome check --write
	@$(WITH) clang-tools -- scripts/lint-cpp.sh --format

screenshot: dist
	@$(WITH) node chromium -- node scripts/screenshots.js $(ARGS)

clean:
	rm -rf build dist
