#!/usr/bin/env bash
# Runs a command with the tools that it needs, getting those that are missing.
#   scripts/with-tools.sh cmake emscripten -- emcmake cmake -B build/wasm
set -euo pipefail

scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=scripts/tools/routes.sh
source "$scripts/tools/routes.sh"
# shellcheck source=scripts/tools/needs.sh
source "$scripts/tools/needs.sh"

while [ "$1" != -- ]; do
  "need_${1//-/_}"
  shift
done
shift
exec "$@"
