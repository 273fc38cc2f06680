# shellcheck shell=bash disable=SC2154 # $cache is set by routes.sh
# Each tool: how to tell that it works, and what it is called in conda-forge and in Debian.

# is_at_least WANTED FOUND
is_at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n | head -n 1)" = "$1" ]; }
version_of() { "$@" --version 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+' | head -n 1; }

# builds COMPILER FLAGS...: whether it links a C++20 program. Success is remembered.
builds() {
  have "$1" || return 1
  local mark scratch status=0
  mark=$cache/works/$({ command -v "$1"; "$1" --version 2>/dev/null; } | cksum | tr ' ' -)
  [ -e "$mark" ] && return
  scratch=$(mktemp -d)
  printf '#include <bit>\n#include <span>\nint main() { return std::popcount(0U); }\n' \
    >"$scratch/probe.cpp"
  say "Checking that $(command -v "$1") works."
  if (cd "$scratch" && "$@" -std=c++20 -O2 probe.cpp) >"$scratch/log" 2>&1; then
    { mkdir -p "$cache/works" && touch "$mark"; } 2>/dev/null || true
  else
    say "It cannot build a C++20 program: $(tail -n 1 "$scratch/log")"
    status=1
  fi
  rm -rf "$scratch"
  return "$status"
}

compiler_works() { builds "${CXX:-c++}"; }
# Without binutils, conda-forge's compiler has no `ar` under that name.
need_compiler() { provide compiler_works "cxx-compiler binutils" g++ "A C++20 compiler"; }

fuzzer_works() {
  export CXX=clang++
  echo 'extern "C" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }' |
    clang++ -std=c++20 -fsanitize=fuzzer,address,undefined -x c++ - -o /dev/null 2>/dev/null
}
need_fuzzer() {
  provide fuzzer_works "clangxx=19 compiler-rt=19" "clang libclang-rt-dev" "clang with libFuzzer"
}

cmake_works() { is_at_least 3.21 "$(version_of cmake)"; }
need_cmake() { provide cmake_works cmake cmake "CMake 3.21 or later"; }

node_works() { have npm && is_at_least 18.0 "$(version_of node)"; }
need_node() { provide node_works nodejs=22 "nodejs npm" "Node.js 18 or later, with npm,"; }

emscripten_works() { have emcmake && builds em++ --bind; }
need_emscripten() {
  # Debian's Emscripten keeps its Node modules here, where only Debian's own Node looks.
  export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
  # conda-forge's 4.0.9 cannot link optimised code: its Binaryen is too old for it.
  provide emscripten_works emscripten=3.1.58 emscripten "Emscripten 3.1.6 or later"
}

# Version 2 is one header, so it also serves wasm. It is looked for beside each folder on PATH.
catch2_works() {
  local folder folders
  IFS=: read -ra folders <<<"$PATH"
  for folder in "${folders[@]}"; do
    export MALPAN_CATCH2_HEADER=${folder%/*}/include/catch2/catch.hpp
    [ -e "$MALPAN_CATCH2_HEADER" ] && return
  done
  return 1
}
need_catch2() { provide catch2_works catch2=2.13.9 catch2 "Catch2 2.13"; }

# Versions format and warn differently, so everyone uses one.
clang_tools_work() {
  local suffix
  for suffix in -19 ""; do
    export CLANG_FORMAT=clang-format$suffix CLANG_TIDY=clang-tidy$suffix
    [[ $(version_of "$CLANG_FORMAT") == 19.* && $(version_of "$CLANG_TIDY") == 19.* ]] && return
  done
  return 1
}
need_clang_tools() {
  provide clang_tools_work clang-tools=19 "clang-format-19 clang-tidy-19" \
    "Version 19 of clang-format and clang-tidy"
}

chromium_works() {
  local browser
  for browser in "${MALPAN_CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(node -p 'require("@playwright/test").chromium.executablePath()' 2>/dev/null)"; do
    if have "$browser" && "$browser" --version >/dev/null 2>&1; then
      MALPAN_CHROMIUM=$(command -v "$browser")
      export MALPAN_CHROMIUM
      return
    fi
  done
  return 1
}
# conda-forge has no Chromium, and Ubuntu's is a snap; Playwright's download is the last resort.
need_chromium() {
  chromium_works && return
  apt_install chromium && chromium_works && return
  if may_use playwright; then
    say "Asking Playwright to download Chromium."
    npx playwright install chromium >&2 && chromium_works && return
  fi
  say "Chromium or Chrome is needed for the browser tests. Install it (on Debian: apt-get install" \
    "chromium), or set MALPAN_CHROMIUM to its path."
  exit 1
}

firefox_works() {
  local browser
  for browser in "${MALPAN_FIREFOX:-}" firefox-esr firefox \
    /Applications/Firefox.app/Contents/MacOS/firefox; do
    if have "$browser" && is_at_least 128.0 "$(version_of "$browser")"; then
      MALPAN_FIREFOX=$(command -v "$browser")
      export MALPAN_FIREFOX
      return
    fi
  done
  return 1
}
need_firefox() {
  firefox_works && return
  apt_install firefox-esr && firefox_works && return
  say "Firefox 128 or later is needed for its tests. Install it (on Debian: apt-get install" \
    "firefox-esr), or set MALPAN_FIREFOX to its path."
  exit 1
}

# Debian does not package it.
need_actionlint() {
  have actionlint && return
  conda_install "$cache/actionlint" actionlint && PATH=$cache/actionlint/bin:$PATH && return
  say "actionlint is needed. Install it, or install micromamba and run this again."
  exit 1
}

# Programs to measure or check against. Figures are comparable only with Debian's versions.
need_peer() {
  PATH=$PATH:/usr/games
  have "$1" || { apt_install "$1" && have "$1"; } || {
    say "The chess program $1 is needed. Install it (on Debian: apt-get install $1)."
    exit 1
  }
}
need_glaurung() { need_peer glaurung; }
need_ethereal() { need_peer ethereal-chess; }
need_stockfish() { need_peer stockfish; }
need_pgn_extract() { need_peer pgn-extract; }
