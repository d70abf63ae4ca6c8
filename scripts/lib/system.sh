# shellcheck shell=bash
# System packages, which are the only thing that may need sudo, and the browser.

SETUP_PUPPETEER_BROWSERS=2.13.2

# setup_package_names MANAGER PACKAGE...: that manager's names for these Debian packages.
setup_package_names() {
  local package
  for package in "${@:2}"; do
    case $1:$package in
      dnf:chromium-driver) echo chromedriver ;;
      dnf:build-essential) echo gcc ;;
      dnf:shellcheck) echo ShellCheck ;;
      dnf:xvfb) echo xorg-x11-server-Xvfb ;;
      dnf:xauth) echo xorg-x11-xauth ;;
      dnf:webkit2gtk-driver) echo webkitgtk6.0 ;;
      pacman:chromium-driver) echo chromium ;;
      pacman:build-essential) echo base-devel ;;
      pacman:xvfb) echo xorg-server-xvfb ;;
      pacman:xauth) echo xorg-xauth ;;
      pacman:dbus-x11) echo dbus ;;
      pacman:speech-dispatcher-espeak-ng) echo espeak-ng ;;
      pacman:webkit2gtk-driver) echo webkitgtk-6.0 ;;
      pacman:sgt-puzzles) echo puzzles ;;
      brew:chromium) echo google-chrome ;;
      brew:chromium-driver) ;; # See setup_driver_for_chrome.
      dnf:firefox-esr | pacman:firefox-esr | brew:firefox-esr) echo firefox ;;
      *) echo "$package" ;;
    esac
  done
}

# Runs a command as root. sudo may ask for a password only where someone can answer.
setup_as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@" </dev/null >&2
  elif ! setup_has sudo; then
    return 1
  elif [[ -t 0 && -t 2 ]]; then
    sudo "$@" >&2
  else
    sudo -n "$@" </dev/null >&2
  fi
}

# setup_system CHECK WHAT PACKAGE...: installs packages, after which `CHECK WHAT` must succeed.
#
# Killing a package manager can damage the system, so those that run as root are
# left to their own network time-outs.
setup_system() {
  local manager name names=() advice
  for manager in apt-get dnf pacman brew ''; do
    setup_has "$manager" && break
  done
  while read -r name; do names+=("$name"); done < <(setup_package_names "$manager" "${@:3}")
  [[ -z $manager || $manager == brew ]] || setup_say "Installing ${names[*]} with $manager, as root"
  case $manager in
    apt-get)
      advice="sudo apt-get update && sudo apt-get install"
      local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -y -o Acquire::Retries=1
        -o Acquire::http::Timeout=20 -o Acquire::https::Timeout=20 -o DPkg::Lock::Timeout=120)
      # One broken source fails the update, yet the packages may still install.
      setup_as_root "${apt[@]}" update || true
      setup_as_root "${apt[@]}" install --no-install-recommends "${names[@]}" || true
      ;;
    dnf)
      advice="sudo dnf install"
      setup_as_root dnf install -y --setopt=timeout=20 --setopt=retries=2 "${names[@]}" || true
      ;;
    pacman)
      advice="sudo pacman -S"
      setup_as_root pacman -S --needed --noconfirm "${names[@]}" || true
      ;;
    brew)
      advice="brew install"
      setup_run 900 "$2" brew install "${names[@]}" || true
      ;;
    *)
      advice="sudo apt-get install"
      setup_say "Found no apt-get, dnf, pacman or brew. The command below is Debian's."
      ;;
  esac
  hash -r
  "$1" "$2" || setup_cannot "$2" "$advice ${names[*]}"
}

# Debian keeps games, Flip among them, in a folder that is not always on PATH.
setup_has_system_command() {
  setup_has "$1" || { [[ -x /usr/games/$1 ]] && export PATH="$PATH:/usr/games"; }
}

need_system_packages() {
  setup_has_system_command "$1" || setup_system setup_has_system_command "$@"
}

# setup_locate VARIABLE COMMAND...: exports the full path of the first command that runs.
setup_locate() {
  local candidate found
  for candidate in "${@:2}"; do
    found=$(command -v "$candidate") || continue
    # Ubuntu's chromium-browser can be a stub that only says to install a snap.
    setup_version "$found" >/dev/null || continue
    [[ $found == /* ]] || found=$PWD/$found
    export "$1=$found"
    return
  done
  return 1
}

setup_has_chromium() {
  setup_locate CHROMIUM chromium chromium-browser google-chrome google-chrome-stable \
    {,"$HOME"}"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    {,"$HOME"}/Applications/Chromium.app/Contents/MacOS/Chromium
}

setup_has_chromedriver() { setup_locate CHROMEDRIVER chromedriver chromium.chromedriver; }

# Whether CHROMEDRIVER is of the same major version as CHROMIUM.
setup_driver_matches() {
  local browser driver
  browser=$(setup_version "$CHROMIUM") && driver=$(setup_version "$CHROMEDRIVER") &&
    [[ ${browser%%.*} == "${driver%%.*}" ]]
}

# Homebrew has no usable driver, and Chrome on macOS updates itself. So the driver comes from
# Chrome for Testing, which has one for each build: a version without its last number.
setup_driver_for_chrome() {
  local build folder
  setup_has_chromedriver && setup_driver_matches && return
  build=$(setup_version "$CHROMIUM")
  build=${build%.*}
  folder=chromedriver-$build
  local download=("@puppeteer/browsers@$SETUP_PUPPETEER_BROWSERS" install "chromedriver@$build")
  setup_is_installed "$folder" || {
    need_node && setup_install "$folder" 300 "chromedriver $build" \
      npm exec --yes --ignore-scripts --no-dry-run --no-global -- "${download[@]}" --path "$LIGHTS_OUT_TOOLS/$folder"
  } || true
  setup_locate CHROMEDRIVER "$LIGHTS_OUT_TOOLS/$folder"/chromedriver/*/*/chromedriver ||
    setup_cannot "chromedriver $build" "npx ${download[*]}    # then set CHROMEDRIVER to the path that it prints"
}

setup_need_driver() {
  if [[ $(uname) == Darwin ]]; then
    setup_driver_for_chrome
  else
    setup_has_chromedriver || setup_system setup_has_chromedriver chromedriver chromium-driver
  fi
}

need_browser() {
  local variable
  for variable in CHROMIUM CHROMEDRIVER; do
    if [[ -n ${!variable:-} ]] && ! setup_locate "$variable" "${!variable}"; then
      setup_say "$variable is set to ${!variable}, which does not run. Correct it or unset it."
      return 1
    fi
  done
  [[ -n ${CHROMIUM:-} ]] || setup_has_chromium ||
    setup_system setup_has_chromium Chromium chromium chromium-driver || return 1
  [[ -n ${CHROMEDRIVER:-} ]] || setup_need_driver || return 1
  setup_driver_matches ||
    setup_say "The browser is version $(setup_version "$CHROMIUM") but its driver is $(setup_version "$CHROMEDRIVER"). If the driver refuses it, set CHROMIUM and CHROMEDRIVER to a matching pair."
}
