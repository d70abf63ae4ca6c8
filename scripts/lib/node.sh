# shellcheck shell=bash
# Node, and the npm packages of the checkout.

# The versions that jsdom supports, which is the narrowest range among the npm packages.
# It is not `engines` in package.json, because that would also bind everyone who installs
# the built element, which runs in a browser.
SETUP_NODE='^20.19.0 || ^22.12.0 || >=24.0.0'

setup_has_node() { setup_in_range "$SETUP_NODE" node && setup_has npm; }

setup_find_node() { setup_has_node || setup_from_conda setup_has_node node nodejs=22; }

need_node() {
  setup_find_node ||
    setup_cannot "Node $SETUP_NODE, with npm (see https://nodejs.org/en/download)" \
      "brew install node    # or: nvm install 22, or: conda install -c conda-forge nodejs=22"
}

# npm records what it installed in node_modules/.package-lock.json, as its last step.
# This compares versions and not file dates, because npm saves the lock file after that record.
setup_has_npm_packages() {
  node -e '
    const packages = (file) => require(path.join(process.argv[1], file)).packages;
    const installed = packages("node_modules/.package-lock.json");
    const isMissing = ([name, { version, optional }]) =>
      name && !optional && installed[name]?.version !== version;
    process.exit(Number(Object.entries(packages("package-lock.json")).some(isMissing)));
  ' "$SETUP_ROOT" 2>/dev/null
}

need_npm_packages() {
  need_node || return 1
  setup_has_npm_packages && return
  # Without --ignore-scripts, npm would run `prepare`, which builds the site and calls this again.
  # The last flags undo what an enclosing `npm pack --dry-run` or `npm install -g` passes down.
  (cd "$SETUP_ROOT" && setup_run 300 "the npm packages" \
    npm ci --ignore-scripts --include=dev --no-audit --no-fund --no-dry-run --no-global) ||
    setup_cannot "the npm packages" "npm ci --ignore-scripts"
}
