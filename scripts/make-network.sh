#!/usr/bin/env bash
# Labels, trains, quantises and scales, and rewrites engine/nnue/malpan.nnue. See docs/network.md.
#   scripts/make-network.sh [--games FILE]
set -euo pipefail

# shellcheck source=scripts/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools/common.sh"

millions=${MILLIONS:-120}
neurons=${NEURONS:-256}
narrow=${NARROW:-128}
epochs=${EPOCHS:-9}
data=(--data "$cache/network/shards")
positions=(--positions $((millions * 1000000)))
name=$cache/network/$millions-$neurons-$narrow-$epochs

build/native/label_positions --engine stockfish "$@" "${data[@]}" --shards "$millions" \
  --concurrency "${JOBS:-$(getconf _NPROCESSORS_ONLN)}"
build/native/train_network "${data[@]}" "${positions[@]}" --model "$name.model" \
  --neurons "$neurons" --narrow "$narrow" --epochs "$epochs"
build/native/quantise_network "${data[@]}" "${positions[@]}" --model "$name.model" \
  --ceiling "${CEILING:-64}" --network "$name.nnue"
build/native/fit_scale --engine "$STOCKFISH_19" "$@" --network "$name.nnue"
cp "$name.nnue" "${NETWORK:-engine/nnue/malpan.nnue}"
