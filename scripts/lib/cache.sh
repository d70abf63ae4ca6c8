# shellcheck shell=bash
# Messages, version checks, and installs into the tool cache.

setup_say() { printf 'setup: %s\n' "$*" >&2; }

# setup_cannot WHAT COMMAND
setup_cannot() {
  setup_say "Cannot install $1. Install it with this command, then try again:"
  printf '\n    %s\n\n' "$2" >&2
  return 1
}

setup_has() { command -v "$1" >/dev/null 2>&1; }

# Moves a folder to the front of PATH, or adds it there.
setup_prefer() {
  local rest=":$PATH:"
  rest=${rest//":$1:"/:}
  export PATH="$1${rest%:}"
}

# Prints the first number in what `COMMAND --version` says.
setup_version() {
  local said number='[ v]([0-9]+(\.[0-9]+)*)'
  # Without the variable, rustup's cargo would download a missing toolchain.
  said=$(RUSTUP_AUTO_INSTALL=0 "$@" --version 2>/dev/null </dev/null) || return 1
  [[ " $said" =~ $number ]] && echo "${BASH_REMATCH[1]}"
}

# setup_at_least VERSION COMMAND...
setup_at_least() {
  local found have want index
  found=$(setup_version "${@:2}") || return 1
  IFS=. read -ra have <<<"$found"
  IFS=. read -ra want <<<"$1"
  for index in 0 1 2; do
    ((10#${have[index]:-0} >= 10#${want[index]:-0})) || return 1
    ((10#${have[index]:-0} == 10#${want[index]:-0})) || return 0
  done
}

# setup_in_range RANGE COMMAND...: RANGE is in npm's notation, as ^VERSION and >=VERSION joined by ||.
setup_in_range() {
  local found term
  found=$(setup_version "${@:2}") || return 1
  for term in ${1//||/ }; do
    [[ $term == '>='* || $term == "^${found%%.*}".* ]] && setup_at_least "${term//[^0-9.]/}" "${@:2}" && return
  done
  return 1
}

# setup_run SECONDS WHAT COMMAND...
setup_run() {
  setup_say "Installing $2: ${*:3}"
  "$BASH" "$SETUP_LIB/limit.sh" "${LIGHTS_OUT_TIME_LIMIT:-$1}" "${@:2}"
}

# A conda prefix cannot be built elsewhere and then moved, so tools are installed in place.
# A claim file, FOLDER.installing, marks the folder as incomplete until the install ends.
setup_is_installed() { [[ -d $LIGHTS_OUT_TOOLS/$1 && ! -e $LIGHTS_OUT_TOOLS/$1.installing ]]; }

# setup_use FOLDER [BIN]: puts a finished install on PATH.
setup_use() { setup_is_installed "$1" && setup_prefer "$LIGHTS_OUT_TOOLS/$1/${2:-bin}"; }

# Whether the script that wrote a claim file is still installing. A process id can be
# reused, so the file must also be recent; limit.sh touches it during the install.
setup_is_live() {
  local owner
  owner=$(cat "$1" 2>/dev/null) && [[ $owner != "$$" ]] && kill -0 "$owner" 2>/dev/null &&
    [[ -z $(find "$1" -mmin +2 2>/dev/null) ]]
}

# setup_install FOLDER SECONDS WHAT COMMAND...: runs a command that fills a folder of the cache.
setup_install() {
  local folder=$LIGHTS_OUT_TOOLS/$1 claim=$LIGHTS_OUT_TOOLS/$1.installing status=0
  if ! mkdir -p "$LIGHTS_OUT_TOOLS" || [[ ! -w $LIGHTS_OUT_TOOLS ]]; then
    setup_say "Cannot write to $LIGHTS_OUT_TOOLS. Set LIGHTS_OUT_TOOLS to another folder."
    return 1
  fi
  if setup_is_live "$claim"; then
    setup_say "Waiting for another script, which is installing $3"
    while setup_is_live "$claim"; do sleep 1; done
  fi
  setup_is_installed "$1" && return
  echo $$ >"$claim"
  rm -rf "$folder"
  SETUP_CLAIM=$claim setup_run "${@:2}" || status=$?
  ((status == 0)) || rm -rf "$folder"
  rm -f "$claim"
  return "$status"
}

# setup_conda FOLDER SPEC...: installs from conda-forge, if there is a client for it.
setup_conda() {
  local client
  # `conda init` and its like make the client a shell function, which scripts do not
  # inherit, and export the program's path.
  for client in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}"; do
    setup_has "$client" || continue
    setup_install "$1" 600 "${*:2}" \
      "$client" create -y -p "$LIGHTS_OUT_TOOLS/$1" --override-channels -c conda-forge "${@:2}" &&
      setup_use "$1"
    return
  done
  return 1
}

# setup_from_conda CHECK NAME SPEC...: makes the command CHECK succeed, if conda-forge can.
setup_from_conda() {
  { setup_use "conda-$2" || setup_conda "conda-$2" "${@:3}"; } && "$1" "$2"
}

need_conda_tool() {
  setup_has "$1" || setup_from_conda setup_has "$@" ||
    setup_cannot "$1" "conda install -c conda-forge ${*:2}"
}
