# shellcheck shell=bash disable=SC2154 # $cache is set by common.sh
# The toolchain: one conda-forge environment.

# conda-forge's Emscripten 4.0.9 cannot link optimised code: its Binaryen is too old for it.
emscripten_version=3.1.58
clang_version=19.1.7
packages=(
  actionlint=1.7.12
  catch2=2.13.9 # Version 2 is one header, so it also serves wasm
  ccache=4.14
  "clang-tools=$clang_version"
  cmake=4.4.4
  "compiler-rt=$clang_version"
  "emscripten=$emscripten_version"
  ninja=1.13.2
  nodejs=22.22.3
)
# The oldest g++ that the library supports. macOS builds with its own compiler.
if [[ $OSTYPE == linux* ]]; then packages+=(binutils gxx=12.4.0); fi

# A change of any version makes a new environment, so clones of different ages do not collide.
environment=$cache/tools-$(echo "${packages[*]}" | cksum | cut -d ' ' -f 1)

# `mamba` and `conda` are often shell functions, which a script cannot see; these variables are set
# beside them.
find_conda() {
  local program
  for program in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
    if have "$program"; then
      echo "$program"
      return
    fi
  done
  return 1
}

# The mark is written last, so an interrupted install is begun again.
create_environment() {
  [ ! -e "$3/.complete" ] || return 0
  say "Installing $2 from conda-forge into $3. This happens once."
  rm -rf "$3"
  "$1" create --yes --quiet --prefix "$3" --override-channels --channel conda-forge "${@:4}" >&2 &&
    touch "$3/.complete"
}

# get_environment WHAT FOLDER PACKAGE...
get_environment() {
  local conda
  [ ! -e "$2/.complete" ] || return 0
  may_use conda && conda=$(find_conda) || return 1
  locked "$cache/conda.lock" create_environment "$conda" "$@"
}

# Exports its folder, if it can be had. It stands alone, so that plain CMake need not fetch the
# toolchain for it, and without conda's C++ runtime, which would hide the compiler's own.
want_uchardet() {
  local version=0.0.8
  get_environment uchardet "$cache/uchardet-$version" --no-deps "uchardet=$version" || return 0
  export MALPAN_UCHARDET=$cache/uchardet-$version
}

use_environment() {
  get_environment "the tools" "$environment" "${packages[@]}" || return 1
  [[ $PATH == "$environment/bin:"* ]] || PATH=$environment/bin:$PATH
}

# has_own TOOL: whether PATH has it, in the pinned version where another would not do.
has_own() {
  local folder folders
  case $1 in
    emscripten) [[ $(em++ --version 2>/dev/null) == *") $emscripten_version"[!0-9]* ]] ;;
    clang-format | clang-tidy) [[ $("$1" --version 2>/dev/null) == *"version ${clang_version%%.*}."* ]] ;;
    c++) have "${CXX:-c++}" ;;
    catch2)
      IFS=: read -ra folders <<<"$PATH"
      for folder in "${folders[@]}"; do
        export MALPAN_CATCH2_HEADER=${folder%/*}/include/catch2/catch.hpp
        [ -e "$MALPAN_CATCH2_HEADER" ] && return
      done
      return 1
      ;;
    *) have "$1" ;;
  esac
}

# Sets `missing` to the first of the tools that PATH lacks.
has_all() {
  for missing in "$@"; do has_own "$missing" || return 1; done
}

# need_toolchain TOOL...
need_toolchain() {
  local missing
  # Someone with the right Emscripten of their own is spared the download.
  if [[ $(command -v em++) != "$environment"/* ]] && has_own emscripten && has_all "$@"; then
    return
  fi
  if use_environment; then
    export MALPAN_CATCH2_HEADER=$environment/include/catch2/catch.hpp
    return
  fi
  has_all "$@" && return

  [ "$missing" != emscripten ] || missing="Emscripten $emscripten_version"
  if ! may_use conda; then
    say "$missing is needed, and MALPAN_INSTALL does not allow conda to fetch it."
  elif find_conda >/dev/null; then
    say "$missing is needed, and conda could not install the tools."
  else
    say "$missing is needed. Install micromamba" \
      "(https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html)" \
      "and run this again to have the tools fetched for you."
  fi
  exit 1
}
