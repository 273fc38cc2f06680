#!/usr/bin/env bash
# Trains the model of human play into engine/human/malpan.human. See docs/dev/human-model.md.
#   scripts/make-human-model.sh --games FILE [OPTIONS]
set -euo pipefail

# shellcheck source=scripts/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools/common.sh"

build/native/train_human_model --cache "$cache/human-model" --model engine/human/malpan.human "$@"
