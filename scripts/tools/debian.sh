# shellcheck shell=bash disable=SC2154 # $cache is set by common.sh
# What conda-forge lacks: browsers, and chess programs to measure or check against.

is_debian_tool() {
  local browsers="chromium chromium-headless-shell firefox-esr webkit2gtk-driver xvfb"
  [[ " $browsers pgn-extract stockfish glaurung ethereal-chess " == *" $1 "* ]]
}

# find_browser VARIABLE PROGRAM...: exports the path of the first that runs.
find_browser() {
  local browser
  for browser in "${!1:-}" "${@:2}"; do
    if have "$browser" && "$browser" --version >/dev/null 2>&1; then
      export "$1=$(command -v "$browser")"
      return
    fi
  done
  return 1
}

chromiums=(chromium chromium-browser google-chrome
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")

can_install() { may_use apt && grep -qsx ID=debian /etc/os-release; }

is_installed() {
  case $1 in
    chromium) find_browser MALPAN_CHROMIUM "${chromiums[@]}" ;;
    chromium-headless-shell)
      # It runs the tests twice as fast. Where it cannot be had, the whole browser will do.
      find_browser MALPAN_CHROMIUM "$1" || { ! can_install && is_installed chromium; }
      ;;
    firefox-esr)
      find_browser MALPAN_FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox
      ;;
    webkit2gtk-driver) have WebKitWebDriver ;;
    xvfb) have Xvfb ;;
    *) have "$1" ;;
  esac
}

apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    have sudo || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing Debian's packages, as root, with apt-get: $*"
  "${as_root[@]}" apt-get update -qq >&2 || say "apt-get update failed; trying the lists at hand."
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >&2
}

# need_debian PACKAGE...
need_debian() {
  local package missing=()
  PATH=$PATH:/usr/games
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  [ ${#missing[@]} -gt 0 ] || return 0

  if may_use apt && have apt-get; then
    locked "$cache/apt.lock" apt_install "${missing[@]}" || true
  fi
  for package in "${missing[@]}"; do
    is_installed "$package" && continue
    say "$package is needed. Install it (on Debian: apt-get install $package)."
    exit 1
  done
}
