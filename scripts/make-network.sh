#!/usr/bin/env bash
# Labels, trains and quantises, and rewrites engine/nnue/malpan.nnue. See docs/network.md.
set -euo pipefail

# shellcheck source=scripts/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools/common.sh"

millions=${MILLIONS:-50}
neurons=${NEURONS:-256}
epochs=${EPOCHS:-12}
data=(--data "$cache/network/positions")
positions=(--positions $((millions * 1000000)))
model=(--model "$cache/network/$millions-$neurons-$epochs.model")

# An engine is idle while its answer is read, so there is one more than there are cores.
build/native/label_positions --engine stockfish "${data[@]}" --shards "$millions" \
  --concurrency "${JOBS:-$(($(getconf _NPROCESSORS_ONLN) + 1))}"
build/native/train_network "${data[@]}" "${positions[@]}" "${model[@]}" \
  --neurons "$neurons" --epochs "$epochs"
build/native/quantise_network "${data[@]}" "${positions[@]}" "${model[@]}" \
  --ceiling "${CEILING:-48}" --network "${NETWORK:-engine/nnue/malpan.nnue}"
