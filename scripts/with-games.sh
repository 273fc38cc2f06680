#!/usr/bin/env bash
# Runs a training tool with `--games` and the games of some PGN files, gzipped or not.
#   scripts/with-games.sh [FILE...] -- COMMAND...
set -euo pipefail

games=$(mktemp)
trap 'rm -f "$games"' EXIT
while [ $# -gt 0 ]; do
  file=$1
  shift
  [ "$file" != -- ] || break
  gzip --decompress --stdout --force -- "$file" >>"$games"
done
if [ -s "$games" ]; then set -- "$@" --games "$games"; fi
"$@"
