#!/usr/bin/env bash
# npm's `prepare`: builds dist/ before the package is packed, or installed from git.
# The Makefile's own `npm ci` ignores scripts, so it does not come back here.
set -euo pipefail
# Standard output belongs to `npm pack --json`.
exec >&2

if [ "${npm_command:-}" = ci ] && [ "${npm_config_local_prefix:-}" -ef . ]; then
  echo "malpan: Only the packages are installed. Run make to build."
  exit
fi

# npm hands its settings down, and these would keep that `npm ci` from installing our tools here.
export npm_config_dry_run=false npm_config_global=false npm_config_location=user
export npm_config_include=$'dev\n\noptional'

# After `npm install --omit=dev` the packages look up to date to make.
if [ ! -d node_modules/esbuild ]; then rm -f node_modules/.package-lock.json; fi
exec make dist
