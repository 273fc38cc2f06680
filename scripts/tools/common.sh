# shellcheck shell=bash
# What the scripts that get tools share.

# One cache serves every clone.
cache=${MALPAN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/malpan}

say() { printf 'malpan: %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
may_use() { [[ ",${MALPAN_INSTALL:-conda,apt}," == *",$1,"* ]]; }

# locked FILE COMMAND...: waits for whoever else holds FILE. macOS has no flock, and does not wait.
locked() {
  mkdir -p "$(dirname "$1")" && (
    if have flock; then flock 9; fi
    "${@:2}"
  ) 9>"$1"
}
