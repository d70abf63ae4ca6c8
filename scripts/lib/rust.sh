# shellcheck shell=bash
# Rust for the browser, and the tools that build and lint the site.

# The versions that are installed when nothing suitable is there.
SETUP_RUST_VERSION=1.96.0
SETUP_TRUNK=0.21.14
SETUP_BINARYEN=121
SETUP_TARGET=wasm32-unknown-unknown

setup_oldest_rust() { sed -n 's/^rust-version *= *"\(.*\)".*/\1/p' "$SETUP_ROOT/Cargo.toml"; }

setup_has_cargo() { setup_at_least "$(setup_oldest_rust)" cargo; }

setup_has_rust() {
  local libraries
  setup_has_cargo && libraries=$(rustc --print target-libdir --target "$SETUP_TARGET") || return 1
  set -- "$libraries"/libcore-*.rlib
  [[ -e $1 ]]
}

setup_rust_from_conda() {
  setup_conda conda "rust=$SETUP_RUST_VERSION" "rust-std-$SETUP_TARGET=$SETUP_RUST_VERSION" \
    "trunk=$SETUP_TRUNK" "binaryen=$SETUP_BINARYEN" && setup_has_rust
}

# A default toolchain that is too old is left as it is, and a newer one is used beside it.
setup_use_rustup_toolchain() {
  setup_has rustup && [[ $(RUSTUP_AUTO_INSTALL=0 rustup toolchain list 2>/dev/null) == *"$SETUP_RUST_VERSION-"* ]] &&
    export RUSTUP_TOOLCHAIN=$SETUP_RUST_VERSION
}

setup_rust_from_rustup() {
  setup_has rustup || return 1
  if setup_has_cargo; then
    setup_run 120 "the $SETUP_TARGET target" rustup target add "$SETUP_TARGET"
  else
    setup_run 300 "Rust $SETUP_RUST_VERSION" rustup toolchain install "$SETUP_RUST_VERSION" --no-self-update \
      --profile minimal --component clippy,rustfmt --target "$SETUP_TARGET" &&
      setup_use_rustup_toolchain
  fi && setup_has_rust
}

setup_cannot_install_rust() {
  if ! setup_has rustup; then
    setup_cannot "Rust $(setup_oldest_rust) or later, with the $SETUP_TARGET target" \
      "curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --target $SETUP_TARGET"
  elif setup_has_cargo; then
    setup_cannot "the $SETUP_TARGET target" "rustup target add $SETUP_TARGET"
  else
    setup_cannot "Rust $SETUP_RUST_VERSION" "rustup toolchain install $SETUP_RUST_VERSION --target $SETUP_TARGET"
  fi
}

# Build scripts and native tests need `cc`, and crates with C in them need `ar` too. On Linux the
# conda set brings both, but under long names such as x86_64-conda-linux-gnu-cc.
setup_use_conda_compiler() {
  local compiler links=$LIGHTS_OUT_TOOLS/conda/short-names
  setup_is_installed conda || return 1
  for compiler in "$LIGHTS_OUT_TOOLS"/conda/bin/*-conda-*-cc; do
    [[ -x $compiler ]] && mkdir -p "$links" || return 1
    [[ -e $links/ar ]] || ln -sf "${compiler%cc}ar" "$links/ar"
    [[ -e $links/cc ]] || ln -sf "$compiler" "$links/cc"
  done
  setup_prefer "$links"
}

need_rust() {
  # rustup's folder reaches PATH only in shells that start after it is installed.
  local rustup_bin=${CARGO_HOME:-$HOME/.cargo}/bin
  [[ ! -d $rustup_bin || :$PATH: == *":$rustup_bin:"* ]] || export PATH="$PATH:$rustup_bin"
  # The conda set, once there, always wins, so that every script builds with one compiler.
  setup_use conda || setup_has_cargo || setup_use_rustup_toolchain || true
  setup_has_rust || setup_rust_from_conda || setup_rust_from_rustup ||
    setup_cannot_install_rust || return 1
  setup_has cc || setup_use_conda_compiler || need_system_packages cc build-essential
}

# setup_cargo_install FOLDER CRATE VERSION
setup_cargo_install() {
  local status=0 install=(cargo install "$2" --version "$3" --root "$LIGHTS_OUT_TOOLS/$1")
  setup_say "Compiling $2 takes a few minutes, once."
  # Light optimisation compiles much sooner, and these tools run only briefly.
  local -x CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off
  local -x CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 CARGO_HTTP_TIMEOUT=20 CARGO_NET_RETRY=1
  setup_install "$1" 1800 "$2 $3" "${install[@]}" --locked || status=$?
  # A mirror may lack one of the pinned crates. 101 is cargo's own status for an error.
  if ((status == 101)); then
    setup_install "$1" 1800 "$2 $3, with newer dependencies" "${install[@]}" || return 1
  fi
  setup_use "$1"
}

setup_has_trunk() { setup_at_least "${SETUP_TRUNK%.*}" trunk; }

setup_need_trunk() {
  setup_has_trunk || { setup_use "trunk-$SETUP_TRUNK" && setup_has_trunk; } ||
    setup_from_conda setup_has_trunk trunk "trunk=$SETUP_TRUNK" ||
    { setup_cargo_install "trunk-$SETUP_TRUNK" trunk "$SETUP_TRUNK" && setup_has_trunk; } ||
    setup_cannot trunk "cargo install trunk --version $SETUP_TRUNK --locked"
}

setup_has_wasm_opt() { setup_at_least "$SETUP_BINARYEN" wasm-opt; }

setup_need_wasm_opt() {
  local folder=binaryen-$SETUP_BINARYEN
  setup_has_wasm_opt && return
  if setup_is_installed "$folder" || ! setup_from_conda setup_has_wasm_opt wasm-opt "binaryen=$SETUP_BINARYEN"; then
    need_node && setup_install "$folder" 300 wasm-opt npm install --prefix "$LIGHTS_OUT_TOOLS/$folder" \
      --ignore-scripts --no-audit --no-fund --no-dry-run --no-global "binaryen@$SETUP_BINARYEN" &&
      setup_use "$folder" node_modules/.bin
  fi || true
  setup_has_wasm_opt ||
    setup_cannot "wasm-opt $SETUP_BINARYEN or later" "npm install --global binaryen@$SETUP_BINARYEN"
}

setup_has_wasm_bindgen() {
  [[ $(setup_version wasm-bindgen) == "$1" && $(setup_version wasm-bindgen-test-runner) == "$1" ]]
}

setup_need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"/{n;s/^version = "\(.*\)".*/\1/p;}' "$SETUP_ROOT/Cargo.lock")
  if [[ -z $version ]]; then
    setup_say "Cargo.lock names no wasm-bindgen. Restore it with: git checkout Cargo.lock"
    return 1
  fi
  setup_has_wasm_bindgen "$version" && return
  setup_use "wasm-bindgen-$version" ||
    setup_cargo_install "wasm-bindgen-$version" wasm-bindgen-cli "$version" || true
  setup_has_wasm_bindgen "$version" ||
    setup_cannot "wasm-bindgen $version" "cargo install wasm-bindgen-cli --version $version"
}

# `trunk --offline` keeps cargo offline too, so the crates must be there first.
setup_need_crates() {
  local fetch=(cargo fetch --manifest-path "$SETUP_ROOT/Cargo.toml")
  "${fetch[@]}" --offline >/dev/null 2>&1 ||
    CARGO_HTTP_TIMEOUT=20 setup_run 300 "the crates" "${fetch[@]}" ||
    setup_cannot "the crates" "cargo fetch"
}

need_site_tools() {
  # Any NO_COLOR but an empty one asks for no colour. trunk refuses all but true and false.
  if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi
  need_rust && setup_need_crates && setup_need_trunk && setup_need_wasm_opt && setup_need_wasm_bindgen
}

setup_has_rust_linters() { setup_version cargo fmt >/dev/null && setup_version cargo clippy >/dev/null; }

need_linters() {
  need_rust || return 1
  setup_has_rust_linters ||
    { setup_has rustup && setup_run 120 "rustfmt and clippy" rustup component add rustfmt clippy &&
      setup_has_rust_linters; } ||
    { setup_rust_from_conda && setup_has_rust_linters; } ||
    setup_cannot "rustfmt and clippy" "rustup component add rustfmt clippy" || return 1
  setup_has shellcheck || setup_from_conda setup_has shellcheck shellcheck ||
    need_system_packages shellcheck shellcheck
}
