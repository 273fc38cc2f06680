#!/usr/bin/env bash
# clang-format and clang-tidy on all C++. With --format, rewrites the files instead.
# The path analyser takes minutes, so without MALPAN_FULL=1 it reads one folder, picked by MALPAN_SEED.
set -euo pipefail

sources() { find engine tests -name '*.cpp' -o -name '*.hpp' | sort; }

if [ "${1:-}" = --format ]; then
  sources | xargs clang-format -i
  exit
fi
sources | xargs clang-format --dry-run --Werror

rm -rf build/lint
mkdir -p build/lint/catch2
cp "$MALPAN_CATCH2_HEADER" build/lint/catch2/

# clang-tidy spends many seconds on the standard headers, so it is given many files at a time.
# "UnifiedSource" in the name makes its path analyser look into the included files.
# unit NAME CHECKS FILE...: prints the arguments that check it.
unit() {
  local path=build/lint/UnifiedSource-${1//\//-}.cpp file count=0
  for file in "${@:3}"; do
    # A unit can hold only one `main`.
    printf '#define main main%d  // NOLINT\n#include "%s"  // NOLINT\n#undef main\n' $((count++)) "$file"
  done >"$path"
  echo "--checks=$2 $path"
}

units() {
  local folders folder
  unit engine '-clang-analyzer-*' engine/*/*.cpp engine/*/*/*.cpp
  # Catch2's macros look like chained comparisons. Its `main` is none of our code.
  unit tests '-clang-analyzer-*,-bugprone-chained-comparison' \
    tests/engine/support.cpp tests/engine/*_test.cpp tests/engine/*/*.cpp tests/fuzz/*.cpp

  read -ra folders <<<"$(find engine tests/fuzz -name '*.cpp' -exec dirname {} + | sort -u | xargs)"
  if [ "${MALPAN_FULL:-}" != 1 ]; then folders=("${folders[${MALPAN_SEED:-1} % ${#folders[@]}]}"); fi
  echo "The path analyser reads ${folders[*]}." >&2
  for folder in "${folders[@]}"; do unit "$folder" '-*,clang-analyzer-*' "$folder"/*.cpp; done
}

# Everything is read as wasm: the bindings need Emscripten's headers, and they are the same on every
# machine.
{
  em++ --cflags | tr -s ' ' '\n'
  printf '%s\n' -std=c++20 -msimd128 -fno-caret-diagnostics '-DMALPAN_VERSION=""' -I"$PWD" \
    -I"$PWD/engine" -I"$PWD/tests" -I"$PWD/tests/engine" -isystem"$PWD/build/lint" \
    -isystem"$PWD/third_party/utfcpp" -DMALPAN_EMIT_TYPES
  # conda-forge's clang-tidy comes without the compiler's own headers, such as wasm_simd128.h.
  if resources=$("$(em-config LLVM_ROOT)/clang" -print-resource-dir 2>/dev/null); then
    echo "-idirafter$resources/include"
  fi
} >build/lint/compile_flags.txt

units | xargs -L 1 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" clang-tidy --quiet -p build/lint
echo "clang-format and clang-tidy found nothing."
