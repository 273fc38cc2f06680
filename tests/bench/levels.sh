#!/usr/bin/env bash
# Each level against the one below, and some against outside opponents. Arguments pick the levels.
set -euo pipefail

# play LEVEL GAMES OPPONENT_ARGUMENTS...: a level ends its own search, long before this time is up.
play() {
  local level=$1 games=$2
  shift 2
  build/native/match --movetime 60000 --games "$games" --concurrency 2 \
    --engine "build/native/malpan uci" --name "Level $level" \
    --option Level="$level" --option Seed=1 "$@" | sed -n 1p
}

against_level_below() {
  play "$1" "$2" --engine "build/native/malpan uci" --name "level $(($1 - 1))" \
    --option Level=$(($1 - 1)) --option Seed=2 "${@:3}"
}

# against_stockfish LEVEL GAMES SKILL: it chooses its move at depth SKILL + 1, so 20 ms is plenty.
against_stockfish() {
  play "$1" "$2" --engine stockfish --name "Stockfish at Skill Level $3" \
    --option "Skill Level=$3" --movetime 20
}

[ $# -gt 0 ] || set -- {1..12}
for level in "$@"; do
  case $level in
    1) play 1 400 --engine random ;;
    10) against_level_below 10 200 ;;
    11) against_level_below 11 100 --adjudicate 700 ;;
    12) against_level_below 12 40 --adjudicate 700 ;;
    *) against_level_below "$level" 600 ;;
  esac
  case $level in
    1 | 6) against_stockfish "$level" 100 0 ;;
    9) against_stockfish 9 100 3 ;;
  esac
done
