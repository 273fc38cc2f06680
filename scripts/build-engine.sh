#!/usr/bin/env bash
# Configures and builds build/FLAVOUR.
#   scripts/build-engine.sh native|wasm|sanitize|fuzz TARGET...
set -euo pipefail

# shellcheck source=scripts/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools/common.sh"

flavour=$1
folder=build/$flavour
shift

configure=(cmake)
compiler=${CXX:-c++}
settings=(-DMALPAN_WERROR="${MALPAN_WERROR:-OFF}")
case $flavour in
  wasm) configure=(emcmake cmake) compiler=em++ ;;
  sanitize) settings+=(-DMALPAN_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug) ;;
  fuzz)
    export CXX=clang++
    compiler=$CXX
    settings+=(-DMALPAN_SANITIZE=ON -DMALPAN_FUZZ=ON -DCMAKE_BUILD_TYPE=Debug)
    ;;
esac

# is_noted NAME VALUE: whether the folder was made with that value.
is_noted() { [ "$(cat "$folder/$1" 2>/dev/null)" = "$2" ]; }

build() {
  # CMake holds on to the first toolchain that it saw, so a new one gets a new folder.
  local toolchain tests=OFF
  toolchain="$PWD $(command -v "$compiler") $(command -v cmake) ${CMAKE_GENERATOR:-}"
  if ! is_noted toolchain "$toolchain"; then
    rm -rf "$folder"
    mkdir -p "$folder"
    echo "$toolchain" >"$folder/toolchain"
  fi

  # Only the tests need Catch2. Once configured they stay, so that no build undoes another.
  if [[ " $* " == *" malpan_tests "* ]] || grep -qs TESTS=ON "$folder/settings"; then tests=ON; fi
  settings+=(-DMALPAN_TESTS="$tests")
  if ! is_noted settings "${settings[*]}"; then
    "${configure[@]}" -S . -B "$folder" --log-level=WARNING "${settings[@]}"
    echo "${settings[*]}" >"$folder/settings"
  fi
  cmake --build "$folder" --target "$@" --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}"
}

unset MAKEFLAGS MAKELEVEL
locked "$folder.lock" build "$@"
