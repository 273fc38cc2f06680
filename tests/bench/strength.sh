#!/usr/bin/env bash
# The shipped wasm against another engine. Further arguments go on to the match runner, and override
# these.
#   tests/bench/strength.sh glaurung|ethereal|stockfish [ARGUMENT...]
set -euo pipefail

name=$1
shift
case $name in
  glaurung) opponent=(glaurung --option Threads=1 --option OwnBook=false --option Ponder=false) ;;
  ethereal) opponent=(ethereal-chess --option Threads=1) ;;
  stockfish) opponent=("node tests/bench/node_modules/stockfish/bin/stockfish-19-lite-single.js") ;;
  *)
    echo "The opponent is glaurung, ethereal or stockfish." >&2
    exit 2
    ;;
esac

exec build/native/match \
  --engine "node tests/bench/wasm-uci.js" --name "Malpan wasm" \
  --engine "${opponent[@]}" --name "$name" --option Hash=16 \
  --movetime 100 --games 200 --concurrency 2 --pgn "build/$name.pgn" "$@"
