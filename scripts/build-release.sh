#!/usr/bin/env bash
# Builds the site of an earlier commit, with that commit's own Makefile, and prints its folder.
#   scripts/build-release.sh ac5f5ad
set -euo pipefail

commit=$(git rev-parse --short=12 --verify "$1^{commit}")
root=build/releases/$commit
if [ ! -f "$root/built" ]; then
  rm -rf "$root"
  mkdir -p "$root"
  git archive "$commit" | tar -x -C "$root"
  # The flags of the make that runs this are not meant for that one.
  MAKEFLAGS='' make -C "$root" dist >&2
  touch "$root/built"
fi
echo "$root/dist/site"
