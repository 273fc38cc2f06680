#!/usr/bin/env bash
# Labels, trains, quantises and scales engine/nnue/malpan.nnue. See docs/dev/network.md.
#   scripts/make-network.sh [--games FILE]
set -euo pipefail

# shellcheck source=scripts/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools/common.sh"

millions=${MILLIONS:-168}
neurons=${NEURONS:-256}
narrow=${NARROW:-128}
epochs=${EPOCHS:-9}
data=(--data "$cache/network/shards")
shape=(--neurons "$neurons" --narrow "$narrow")
name=$cache/network/$millions-$neurons-$narrow-$epochs

build/native/label_positions --engine stockfish "$@" "${data[@]}" --shards "$millions" \
  --concurrency "${JOBS:-$(getconf _NPROCESSORS_ONLN)}"
build/native/train_network "${data[@]}" --positions $((millions * 5000000 / 7)) "${shape[@]}" \
  --epochs "$epochs" --model "$name-first.model"
data+=(--positions $((millions * 1000000)))
build/native/train_network "${data[@]}" "${shape[@]}" --epochs $((epochs > 1 ? epochs / 2 : 1)) \
  --rate 1500 --decays 3 --seed 2 --from "$name-first.model" --model "$name.model"
build/native/quantise_network "${data[@]}" --model "$name.model" --ceiling "${CEILING:-64}" \
  --network "$name.nnue"
build/native/fit_scale --engine "$STOCKFISH_19" "$@" --network "$name.nnue"
cp "$name.nnue" "${NETWORK:-engine/nnue/malpan.nnue}"
