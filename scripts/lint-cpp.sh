#!/usr/bin/env bash
# clang-format and clang-tidy on all C++. With --format, rewrites the files instead.
set -euo pipefail

sources() { find engine tests -name '*.cpp' -o -name '*.hpp' | sort; }

if [ "${1:-}" = --format ]; then
  sources | xargs "$CLANG_FORMAT" -i
  exit
fi
sources | xargs "$CLANG_FORMAT" --dry-run --Werror

rm -rf build/lint
mkdir -p build/lint/catch2
cp "$MALPAN_CATCH2_HEADER" build/lint/catch2/

# clang-tidy spends seconds on the standard headers for every file, so it is given many files at a
# time. "UnifiedSource" in the name makes its path analyser look into the included files.
# unit NAME FILE...: prints the unit's path.
unit() {
  local path=build/lint/UnifiedSource-$1.cpp
  shift
  printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' "$@" >"$path"
  echo "$path"
}

units() {
  # The analyser would take minutes over Catch2's macros, which also look like chained comparisons.
  echo "--checks=-clang-analyzer-*,-bugprone-chained-comparison" \
    "$(unit tests tests/engine/*.cpp tests/engine/*/*.cpp)"
  unit fuzz tests/fuzz/*.cpp
  # A unit can hold only one `main`, so the folders are dealt out among the tools.
  local tools=(engine/tools/*.cpp) folders=(engine/*/) files i j
  for i in "${!tools[@]}"; do
    files=("${tools[i]}")
    for ((j = i; j < ${#folders[@]}; j += ${#tools[@]})); do
      case ${folders[j]} in engine/cli/ | engine/tools/) ;; *) files+=("${folders[j]}"*.cpp) ;; esac
    done
    unit "$i" "${files[@]}"
  done
  unit cli engine/cli/*.cpp
}

# Everything is read as wasm: the bindings need Emscripten's headers, and they are the same on every
# machine.
{
  em++ --cflags | tr -s ' ' '\n'
  printf '%s\n' -std=c++20 -msimd128 -fno-caret-diagnostics '-DMALPAN_VERSION=""' -I"$PWD" \
    -I"$PWD/engine" -I"$PWD/tests" -I"$PWD/tests/engine" -isystem"$PWD/build/lint"
  # conda-forge's clang-tidy comes without the compiler's own headers, such as wasm_simd128.h.
  if resources=$("$(em-config LLVM_ROOT)/clang" -print-resource-dir 2>/dev/null); then
    echo "-idirafter$resources/include"
  fi
} >build/lint/compile_flags.txt

units | xargs -L 1 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" "$CLANG_TIDY" --quiet -p build/lint
echo "clang-format and clang-tidy found nothing."
