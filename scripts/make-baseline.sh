#!/usr/bin/env bash
# Reviews a sample of rated games, and rewrites engine/insights/baseline.tsv. See docs/dev/coach.md.
#   scripts/make-baseline.sh --games FILE [OPTIONS]
set -euo pipefail

# shellcheck source=scripts/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools/common.sh"

# Another search, network or coach would review the games otherwise.
coach=$(cat engine/{search,tactics,strategy,coach}/*pp engine/nnue/malpan.nnue | cksum | cut -d' ' -f1)
build/native/make_baseline --cache "$cache/baseline-$coach" --table engine/insights/baseline.tsv "$@"
