#!/usr/bin/env bash
# Runs libFuzzer on each parser in turn.
#   scripts/fuzz.sh SECONDS [TARGET...]
set -euo pipefail

seconds=$1
shift
[ $# -gt 0 ] || set -- commands fen san pgn uci network review puzzle exercise model book \
  catalogue links pack

# Long traces of where memory came from would take most of the time.
export ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=4}

status=0
for target in "$@"; do
  folder=build/fuzz/runs/$target
  mkdir -p "$folder/corpus"
  [ ! -f "tests/fuzz/$target.js" ] || node tests/fuzz/server.js "$target" "$folder/corpus"
  if build/fuzz/fuzz --target="$target" "$folder/corpus" -max_total_time="$seconds" -max_len=2048 \
    -timeout=20 -print_final_stats=1 -artifact_prefix="$folder/" >"$folder/log" 2>&1; then
    echo "$target: $(grep -a '^Done' "$folder/log"), and nothing found."
  else
    status=1
    grep -av '^#[0-9]' "$folder/log" | tail -n 60
    echo "$target: failed. To try the input again: build/fuzz/fuzz --target=$target FILE"
  fi
done
exit "$status"
