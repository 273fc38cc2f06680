# The front door. Each target gets the tools that it needs; see docs/dev/building.md.

WITH := scripts/with-tools.sh
NATIVE := $(WITH) cmake c++ --
WASM := $(WITH) cmake emscripten --
NODE := $(WITH) node --
PACKAGES := node_modules/.package-lock.json
PEER := tests/bench/node_modules/.package-lock.json
DATA ?= ../shared/data
# DATA may also be a PGN file, or a folder of them.
GAMES ?= $(or $(sort $(wildcard $(DATA)/games/rated-*.pgn.gz)), \
  $(sort $(wildcard $(DATA)/*.pgn $(DATA)/*.pgn.gz)),$(filter %.pgn %.gz,$(DATA)))
export STOCKFISH_19 := node tests/bench/node_modules/stockfish/bin/stockfish-19-lite-single.js
OPPONENT ?= glaurung
# The commit that `test-upgrade` starts from: 0.1.0.
RELEASE ?= ac5f5ad
FUZZ_SECONDS ?= 300
MALPAN_SEED ?= 1
export MALPAN_SEED
CHROMIUM := $(if $(filter 1,$(MALPAN_FULL)),chromium,chromium-headless-shell)
# WebKitGTK and its driver are made for Linux alone.
WEBKIT := $(if $(filter Linux,$(shell uname)),webkit2gtk-driver xvfb)
IN_PARALLEL := --jobs=$(or $(JOBS),$(shell getconf _NPROCESSORS_ONLN)) \
  $(if $(filter output-sync,$(.FEATURES)),--output-sync=target)
MAKEFLAGS += --no-print-directory

.PHONY: all native wasm types dist run test test-native test-wasm test-lib test-scripts test-browser \
        test-page test-firefox test-webkit test-install test-programs test-sanitize test-upgrade budgets \
        conformance fuzz native-tests sanitize-tests wasm-tests debian-packages check-release \
        tools bench match endings exercises sets levels weights network human-model human-figures baseline puzzles \
        rating-book lint lint-cpp lint-js lint-workflows format screenshot clean

all: native dist

native:
	@$(NATIVE) scripts/build-engine.sh native malpan malpan_library

wasm:
	@$(WASM) scripts/build-engine.sh wasm malpan_wasm malpan_page

types:
	@$(WASM) scripts/build-engine.sh wasm malpan_types

dist: dist/built.js

# Ninja knows whether the wasm is stale. The folders are listed so that a deleted file counts.
WASM_FILES := build/wasm/malpan.wasm build/wasm/page-first.wasm
$(WASM_FILES): wasm ;
dist/built.js: $(WASM_FILES) $(PACKAGES) engine/nnue/malpan.nnue engine/human/malpan.human \
               engine/explorer/ratings.book index.html CREDITS.md LICENSE scripts/pack.js $(shell find web locales bin scripts/pack third_party)
	@$(NODE) node scripts/pack.js

run: dist
	@$(NODE) node bin/malpan.js serve $(if $(PORT),--port $(PORT))

$(PACKAGES): package.json package-lock.json
	@$(NODE) npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

# The second lot have clocks in them, so nothing runs beside them.
test:
	@echo "Slow checks run $(if $(filter 1,$(MALPAN_FULL)),in full,on a sample), with MALPAN_SEED=$(MALPAN_SEED)."
	@$(MAKE) $(IN_PARALLEL) test-lib test-page test-install test-sanitize test-wasm test-scripts
	@$(MAKE) --jobs=1 test-programs test-browser test-firefox $(if $(WEBKIT),test-webkit)

check-release:
	@MALPAN_FULL=1 .ci/run

native-tests sanitize-tests: %-tests:
	@$(NATIVE) scripts/build-engine.sh $* malpan_tests

wasm-tests:
	@$(WASM) scripts/build-engine.sh wasm malpan_tests

# The wasm's run has the slow ones.
test-sanitize: CTEST_ARGS := $(if $(filter 1,$(MALPAN_FULL)),,--exclude-regex slow)
test-native test-sanitize test-wasm: test-%: %-tests
	@$(WITH) ctest -- ctest --test-dir build/$* --verbose --no-tests=error $(CTEST_ARGS)

debian-packages:
	@$(WITH) $(CHROMIUM) firefox-esr $(WEBKIT) pgn-extract -- true

test-lib: dist
	@$(NODE) node --test --test-reporter=spec tests/lib/*.test.js

test-page: dist
	@$(NODE) node --import ./tests/page/hooks.js --test --test-reporter=spec "tests/page/**/*.test.js"

test-programs: tools dist
	@$(WITH) node pgn-extract -- node --test --test-reporter=spec tests/programs/*.test.js

test-scripts: $(PACKAGES)
	@$(NODE) node --test --test-reporter=spec tests/scripts/*.test.js

test-browser: dist
	@$(WITH) node $(CHROMIUM) -- npx playwright test --config tests/browser --grep-invert @size $(ARGS)

test-upgrade: dist
	@site=$${MALPAN_RELEASED:-$$(scripts/build-release.sh $(RELEASE))} && MALPAN_RELEASED=$$site \
	  $(WITH) node $(CHROMIUM) -- npx playwright test --config tests/browser upgrade.spec $(ARGS)

test-firefox: dist
	@$(WITH) node firefox-esr -- node --test --test-reporter=spec tests/firefox/*.test.js

test-webkit: dist
	@$(WITH) node webkit2gtk-driver xvfb -- node --test --test-reporter=spec tests/webkit/*.test.js

test-install: native dist
	@$(WITH) node cmake c++ -- node --test --test-concurrency=1 --test-reporter=spec \
	  tests/install/*.test.js

budgets: dist
	@$(WITH) node $(CHROMIUM) -- npx playwright test --config tests/browser --grep @size

conformance: native dist
	@MALPAN_DATA="$(DATA)" $(NODE) node --test --test-reporter=spec tests/conformance/*.test.js

fuzz: dist
	@$(WITH) cmake clang++ -- scripts/build-engine.sh fuzz fuzz
	@$(NODE) scripts/fuzz.sh $(FUZZ_SECONDS) $(ARGS)

tools: native
	@$(NATIVE) scripts/build-engine.sh native match fit_scale fit_weights find_multipliers \
	  label_positions train_network quantise_network train_human_model measure_human_model \
	  format_messages make_baseline make_rating_book

$(PEER): tests/bench/package-lock.json
	@$(NODE) npm ci --prefix tests/bench --ignore-scripts --no-audit --no-fund --loglevel=error

bench: dist $(PEER)
	@$(NODE) node tests/bench/speed.js
	@$(NODE) node tests/bench/review.js
	@MALPAN_DATA="$(DATA)" $(NODE) node tests/bench/accuracy.js
	@MALPAN_DATA="$(DATA)" $(NODE) node --expose-gc tests/bench/pgn.js
	@MALPAN_DATA="$(DATA)" $(WITH) node chromium -- node tests/bench/library.js
	@MALPAN_DATA="$(DATA)" $(WITH) node chromium -- node tests/bench/report.js
	@MALPAN_DATA="$(DATA)" $(WITH) node chromium -- node --expose-gc tests/bench/explorer.js
	@$(WITH) node chromium -- node tests/bench/study.js
	@$(WITH) node chromium -- node tests/bench/repertoire.js
	@$(WITH) node chromium -- node tests/bench/phone.js
	@$(WITH) node chromium -- node tests/bench/puzzles.js

match: tools dist $(if $(filter stockfish,$(OPPONENT)),$(PEER))
	@$(WITH) node $(subst ethereal,ethereal-chess,$(filter glaurung ethereal,$(OPPONENT))) -- \
	  tests/bench/strength.sh $(OPPONENT) $(ARGS)

endings: dist $(PEER)
	@$(NODE) node tests/bench/endings.js

exercises: dist $(PEER)
	@MALPAN_DATA="$(DATA)" $(NODE) node tests/bench/exercises.js $(ARGS)

sets: dist
	@MALPAN_DATA="$(DATA)" $(NODE) node tests/bench/sets.js $(ARGS)

levels: tools
	@$(WITH) stockfish -- tests/bench/levels.sh $(ARGS)

weights: tools $(PEER)
	@$(WITH) stockfish -- build/native/fit_weights stockfish 600000 >build/weights.hpp
	mv build/weights.hpp engine/search/weights.hpp
	@$(MAKE) tools
	@$(NODE) scripts/with-games.sh $(GAMES) -- build/native/fit_scale --engine "$(STOCKFISH_19)" >build/scale.hpp
	mv build/scale.hpp engine/search/hand_written_scale.hpp

network: tools $(PEER)
	@$(WITH) node stockfish -- scripts/with-games.sh $(GAMES) -- scripts/make-network.sh

human-model: tools
	@$(NATIVE) scripts/with-games.sh $(GAMES) -- scripts/make-human-model.sh $(ARGS)

baseline: tools
	@$(NATIVE) scripts/with-games.sh $(GAMES) -- scripts/make-baseline.sh $(ARGS)

rating-book:
	@$(NATIVE) scripts/build-engine.sh native make_rating_book
	@scripts/with-games.sh $(GAMES) -- build/native/make_rating_book engine/explorer/ratings.book

puzzles: dist
	@$(NODE) node scripts/make-puzzles.js $(or $(PUZZLES),$(DATA)/tactics/lichess-puzzles.csv.gz)

human-figures: tools
	@$(WITH) stockfish -- scripts/with-games.sh $(GAMES) -- \
	  build/native/measure_human_model --engine stockfish
	@tests/bench/ratings.sh

lint: lint-js lint-workflows lint-cpp

lint-js: types $(PACKAGES)
	@$(NODE) npx biome ci --error-on-warnings
	@for project in web web/app/offline bin scripts; do \
	  $(NODE) npx tsc --checkJs --strict --project $$project || exit; done

lint-workflows:
	@$(WITH) actionlint -- actionlint .github/workflows/*.yml

lint-cpp:
	@$(WITH) catch2 emscripten clang-format clang-tidy -- scripts/lint-cpp.sh

format: $(PACKAGES)
	@$(NODE) npx biome check --write
	@$(WITH) clang-format -- scripts/lint-cpp.sh --format

screenshot: dist
	@$(WITH) node chromium -- node scripts/screenshots.js $(ARGS)

clean:
	rm -rf build dist
