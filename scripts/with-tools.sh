#!/usr/bin/env bash
# Runs a command with the tools that it needs, getting those that are missing.
#   scripts/with-tools.sh node chromium -- node scripts/screenshots.js
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/tools/common.sh
source "$root/scripts/tools/common.sh"
# shellcheck source=scripts/tools/conda.sh
source "$root/scripts/tools/conda.sh"
# shellcheck source=scripts/tools/debian.sh
source "$root/scripts/tools/debian.sh"

from_conda=()
from_debian=()
while [ "$1" != -- ]; do
  if [ "$1" = uchardet ]; then
    want_uchardet
  elif is_debian_tool "$1"; then
    from_debian+=("$1")
  else
    from_conda+=("$1")
  fi
  shift
done
shift
if [ ${#from_conda[@]} -gt 0 ]; then need_toolchain "${from_conda[@]}"; fi
if [ ${#from_debian[@]} -gt 0 ]; then need_debian "${from_debian[@]}"; fi

if have ninja; then export CMAKE_GENERATOR=Ninja; fi
if have ccache; then
  # Paths within the clone are hashed as relative ones, so that all clones share the results.
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
  export CCACHE_DIR=${CCACHE_DIR:-$cache/ccache}
fi
exec "$@"
