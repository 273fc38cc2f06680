#!/usr/bin/env bash
# Configures and builds build/FLAVOUR.
#   scripts/build-engine.sh native|wasm|sanitize|fuzz [--tests | TARGET...]
set -euo pipefail

flavour=$1
folder=build/$flavour
shift
tests=OFF
if [ "${1:-}" = --tests ]; then
  tests=ON
  shift
fi

configure=(cmake)
compiler=${CXX:-c++}
settings=(-DMALPAN_TESTS="$tests" -DMALPAN_WERROR="${MALPAN_WERROR:-OFF}")
case $flavour in
  wasm) configure=(emcmake cmake) compiler=em++ ;;
  sanitize) settings+=(-DMALPAN_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug) ;;
  fuzz) settings+=(-DMALPAN_SANITIZE=ON -DMALPAN_FUZZ=ON -DCMAKE_BUILD_TYPE=Debug) ;;
esac

# CMake holds on to the first toolchain that it saw, so a new one gets a new folder.
toolchain="$PWD $(command -v "$compiler") $(command -v cmake)"
if [ "$(cat "$folder/toolchain" 2>/dev/null)" != "$toolchain" ]; then
  rm -rf "$folder"
  mkdir -p "$folder"
  echo "$toolchain" >"$folder/toolchain"
fi

unset MAKEFLAGS MAKELEVEL
"${configure[@]}" -S . -B "$folder" --log-level=WARNING "${settings[@]}"
cmake --build "$folder" --target "${@:-all}" --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}"
