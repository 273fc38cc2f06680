#!/usr/bin/env bash
# Each rating against the one 200 points below it.
#   tests/bench/ratings.sh [GAMES]
set -euo pipefail

# player RATING SEED: a rating ends its own search, long before the time is up.
player() {
  players+=(--engine "build/native/malpan uci" --name "$1" --option UCI_LimitStrength=true
    --option UCI_Elo="$1" --option Seed="$2")
}

for ((rating = 600; rating <= 2400; rating += 200)); do
  players=()
  player "$rating" 1
  player $((rating - 200)) 2
  build/native/match --movetime 60000 --games "${1:-400}" --concurrency 2 "${players[@]}" | sed -n 1p
done
