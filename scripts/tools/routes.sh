# shellcheck shell=bash
# The ways to get a missing tool: conda-forge into a cache that all clones share, then Debian.

cache=${MALPAN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/malpan}
export MALPAN_INSTALL=${MALPAN_INSTALL:-conda,apt,playwright}

say() { printf 'malpan: %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
may_use() { [[ ",$MALPAN_INSTALL," == *",$1,"* ]]; }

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

# conda_install PREFIX SPECS. The mark is written last, so an interrupted install is begun again.
conda_install() {
  local prefix=$1 specs=$2 conda
  [ -e "$prefix/.complete" ] && return
  may_use conda && conda=$(find_conda) && mkdir -p "$cache" || return 1
  (
    if have flock; then flock 9; fi
    [ -e "$prefix/.complete" ] && exit
    say "Installing $specs from conda-forge into $prefix. This happens once."
    rm -rf "$prefix"
    # shellcheck disable=SC2086 # a list of words
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      $specs >&2 && touch "$prefix/.complete"
  ) 9>"$cache/install.lock"
}

apt_install() {
  may_use apt && have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    have sudo || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing Debian's packages, as root, with apt-get: $*"
  "${as_root[@]}" apt-get update -qq >&2 || say "apt-get update failed; trying the lists at hand."
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >&2
}

# provide CHECK CONDA_PACKAGES DEBIAN_PACKAGES WHAT: makes the function CHECK succeed, or exits.
provide() {
  local check=$1 specs=$2 packages=$3 what=$4
  local prefix=$cache/${specs//[= ]/-} path=$PATH
  "$check" && return

  if conda_install "$prefix" "$specs"; then
    PATH=$prefix/bin:$path
    "$check" && return
    PATH=$path
  fi

  # shellcheck disable=SC2086 # a list of words
  apt_install $packages && hash -r && "$check" && return

  say "$what is needed. Install it (on Debian: apt-get install $packages), or install micromamba" \
    "and run this again to have it fetched for you."
  exit 1
}
