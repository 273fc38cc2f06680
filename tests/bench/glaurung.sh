#!/usr/bin/env bash
# The shipped wasm against Glaurung. Arguments go on to the match runner, and override these.
exec build/native/match \
  --engine "node tests/bench/wasm-uci.js" --name "Malpan wasm" \
  --engine glaurung --name Glaurung \
  --option Threads=1 --option OwnBook=false --option Ponder=false --option Hash=16 \
  --movetime 100 --games 200 --concurrency 2 --pgn build/glaurung.pgn "$@"
