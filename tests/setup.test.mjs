// Runs the set-up library on a scratch PATH, where every tool and installer is a stub.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const BASICS = ["bash", "cat", "chmod", "cp", "dirname", "find", "ln", "mkdir", "rm", "sed", "sleep", "touch"].map((name) => [
  name,
  execFileSync("bash", ["-c", `type -P ${name}`], { encoding: "utf8" }).trim(),
]);

/** Finds the folder after an installer's `-p`, `--root`, `--prefix` or `--path`. */
const DESTINATION = `for word; do case $last in -p | --root | --prefix | --path) to=$word ;; esac; last=$word; done`;
/** An installer that never ends. Its child ignores SIGTERM, and adds to the file `pulse` while it lives. */
const HANG = `(trap '' TERM; while :; do echo >>"$HOME/pulse"; sleep 0.05; done) & wait`;

const cargo = (version, install = `mkdir -p "$to/bin"; cp "$HOME/$2"/* "$to/bin"`) =>
  `${DESTINATION}
  case $1 in --version | fmt | clippy) echo "cargo ${version} (abc 2026-01-01)" ;; install) ${install} ;; esac`;
const CONDA = `${DESTINATION}; mkdir -p "$to/bin"; cp "$HOME/conda-forge"/* "$to/bin"`;
const RUST = { cargo: cargo("1.96.0"), rustc: `echo "$HOME/with wasm"`, cc: "" };
/** Rust as conda-forge has it, where the compiler goes by a longer name than `cc`. */
const CONDA_RUST = {
  cargo: RUST.cargo,
  rustc: RUST.rustc,
  "x86_64-conda-linux-gnu-cc": "echo conda cc",
  "x86_64-conda-linux-gnu-ar": "echo conda ar",
};
const NO_TARGET = { ...RUST, rustc: `echo "$HOME/target"` };
const BINDGEN = {
  "wasm-bindgen": "echo wasm-bindgen 0.2.130",
  "wasm-bindgen-test-runner": "echo wasm-bindgen-test-runner 0.2.130",
};
const SITE = { trunk: "echo trunk 0.21.14", "wasm-opt": "echo 'wasm-opt version 121 (version_121)'" };
const node = (version) => ({ node: `[ "$1" = --version ] && echo v${version} || exec "${process.execPath}" "$@"`, npm: "" });
const NODE = node("20.19.0");
const BROWSER = { chromium: "echo Chromium 140.0.1", chromedriver: "echo ChromeDriver 140.0.1" };
const chrome = (version) => ({ "google-chrome": `echo Google Chrome ${version}` });
/** A Mac. Its npm writes the requested chromedriver to the path that @puppeteer/browsers would use. */
const MAC = {
  ...NODE,
  uname: "echo Darwin",
  npm: `${DESTINATION}; for word; do case $word in chromedriver@*) version=\${word#*@}.9 ;; esac; done
  to=$to/chromedriver/mac_arm-$version/chromedriver-mac-arm64; mkdir -p "$to"
  printf '#!/bin/sh\\necho ChromeDriver %s' "$version" >"$to/chromedriver"; chmod +x "$to/chromedriver"`,
};

/** A checkout and a home, both with spaces in their paths, and these commands on PATH. */
function machine(t, commands) {
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "set up ")));
  t.after(() => fs.rmSync(home, { recursive: true }));
  const path = (name) => join(home, name);
  const read = (name) => (fs.existsSync(path(name)) ? fs.readFileSync(path(name), "utf8") : "");
  const write = (name, text) => {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), text, { mode: 0o755 });
  };
  const stub = (folder, stubs) => {
    for (const [name, body] of Object.entries(stubs)) {
      write(`${folder}/${name}`, `#!/bin/sh\necho "${name} $*" >>"$HOME/calls"\n${body}\n`);
    }
  };
  fs.cpSync(new URL("../scripts/lib", import.meta.url), path("repo/scripts/lib"), { recursive: true });
  write("repo/Cargo.toml", 'rust-version = "1.88"\n');
  write("repo/Cargo.lock", 'name = "wasm-bindgen"\nversion = "0.2.130"\n\nname = "wasm-bindgen-test"\nversion = "0.3.1"\n');
  write("with wasm/libcore-1.rlib", "");
  stub("bin", { id: "echo 1000", uname: "echo Linux", ...commands });
  stub("conda-forge", { ...CONDA_RUST, ...SITE, ...NODE, geckodriver: "", shellcheck: "" });
  stub("wasm-bindgen-cli", BINDGEN);
  stub("trunk", { trunk: SITE.trunk });
  for (const [name, target] of BASICS) fs.symlinkSync(target, path(`bin/${name}`));

  const start = (script, env) =>
    spawn(path("bin/bash"), ["-c", `set -euo pipefail; . scripts/lib/setup.sh; ${script}`], {
      cwd: path("repo"),
      env: { HOME: home, PATH: path("bin"), ...env },
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });
  const run = async (script, env) => {
    const child = start(script, env);
    const result = { out: "", err: "" };
    child.stdout.on("data", (data) => (result.out += data));
    child.stderr.on("data", (data) => (result.err += data));
    const [status] = await once(child, "close");
    return { status, ...result };
  };
  const succeeds = async (script, env) => {
    const { status, out, err } = await run(script, env);
    assert.equal(status, 0, err);
    return { out: out.trim().replaceAll(home, "~"), err };
  };
  const fails = async (script, message, env) => {
    const { status, err } = await run(script, env);
    assert.equal(status, 1, err);
    assert.match(err, message);
    return err;
  };
  const hangs = async () => {
    while (!read("pulse")) await sleep(20);
  };
  const assertStopped = async () => {
    const pulse = read("pulse");
    await sleep(300);
    assert.ok(pulse && pulse === read("pulse"), "the installer's child is still running");
  };
  return { path, read, write, stub, start, succeeds, fails, hangs, assertStopped };
}

describe("set-up", { concurrency: 4, timeout: 120_000 }, () => {
  test("with every tool present it installs and says nothing", async (t) => {
    const m = machine(t, { ...RUST, ...SITE, ...BINDGEN, ...NODE, ...BROWSER, shellcheck: "", micromamba: "" });
    const result = await m.succeeds("need_site_tools; need_linters; need_node; need_browser");
    assert.deepEqual(result, { out: "", err: "" });
    assert.doesNotMatch(m.read("calls"), /install|create/);
  });

  test("conda-forge is tried before rustup, and only once", async (t) => {
    const m = machine(t, { ...NO_TARGET, rustup: "", mamba: CONDA });
    const first = await m.succeeds("need_site_tools; command -v cargo trunk wasm-bindgen");
    assert.deepEqual(first.out.split("\n"), [
      "~/.cache/lights-out/conda/bin/cargo",
      "~/.cache/lights-out/conda/bin/trunk",
      "~/.cache/lights-out/wasm-bindgen-0.2.130/bin/wasm-bindgen",
    ]);
    assert.match(first.err, /Installing rust=1.96.0 /);
    assert.doesNotMatch(m.read("calls"), /rustup/);
    assert.equal((await m.succeeds("need_site_tools")).err, "");
  });

  test("conda's compiler stands in for a missing cc, and for no other", async (t) => {
    const m = machine(t, { micromamba: CONDA });
    assert.equal((await m.succeeds("need_rust; cc; ar")).out, "conda cc\nconda ar");
    assert.deepEqual(await m.succeeds("need_rust; cc"), { out: "conda cc", err: "" });
    m.stub("bin", { cc: "echo system cc" });
    assert.equal((await m.succeeds("need_rust; cc")).out, "system cc");
  });

  test("where conda brings no compiler, the system's is asked for", async (t) => {
    const m = machine(t, { micromamba: `${CONDA}; rm "$to"/bin/*-cc` });
    await m.fails("need_rust", /Cannot install cc[^]*install build-essential/);
  });

  test("without conda it uses rustup, cargo install and npm, and only once", async (t) => {
    const m = machine(t, {
      ...NO_TARGET,
      ...NODE,
      "wasm-opt": "echo wasm-opt version 108",
      rustup: `cp -R "$HOME/with wasm" "$HOME/target"`,
      npm: `${DESTINATION}; mkdir -p "$to/node_modules/.bin"; cp "$HOME/conda-forge/wasm-opt" "$to/node_modules/.bin"`,
    });
    const env = { LIGHTS_OUT_TOOLS: m.path("my tools") };
    const { out } = await m.succeeds("need_site_tools; command -v trunk wasm-opt", env);
    assert.equal(out, "~/my tools/trunk-0.21.14/bin/trunk\n~/my tools/binaryen-121/node_modules/.bin/wasm-opt");
    assert.match(m.read("calls"), /rustup target add wasm32-unknown-unknown/);
    assert.equal((await m.succeeds("need_site_tools", env)).err, "");
  });

  test("the build hands trunk a NO_COLOR that it accepts, with the same meaning", async (t) => {
    const trunk = 'case ${NO_COLOR-false} in true | false) echo "trunk 0.21.14 ${NO_COLOR-unset}" ;; *) exit 2 ;; esac';
    const idleNode = '[ "$1" != --version ] || echo v20.19.0';
    const m = machine(t, { ...RUST, ...SITE, ...BINDGEN, ...NODE, node: idleNode, trunk });
    m.write("repo/scripts/build", fs.readFileSync(new URL("../scripts/build", import.meta.url)));
    for (const [given, passed] of [["1", "true"], ["0", "true"], ["no thanks", "true"], ["true", "true"], ["", "unset"], [undefined, "unset"]]) {
      const { out } = await m.succeeds("bash scripts/build", { NO_COLOR: given });
      assert.equal(out, `trunk 0.21.14 ${passed}`, `NO_COLOR=${given}`);
    }
    assert.doesNotMatch(m.read("calls"), /cargo install/);
  });

  test("an old Rust gets a newer toolchain beside it", async (t) => {
    const m = machine(t, {
      ...RUST,
      cargo: 'echo "cargo ${RUSTUP_TOOLCHAIN:-1.9.0}"',
      rustup: `case $2 in install) echo "$3-host" >"$HOME/toolchains" ;; list) cat "$HOME/toolchains" ;; esac`,
    });
    assert.equal((await m.succeeds("need_rust; cargo")).out, "cargo 1.96.0");
    assert.deepEqual(await m.succeeds("need_rust; cargo"), { out: "cargo 1.96.0", err: "" });
  });

  test("what cannot be installed is named, with the command that would", async (t) => {
    const m = machine(t, { node: "echo v20.9.0", npm: "" });
    await m.fails("need_site_tools", /Cannot install Rust 1.88 or later[^]*sh.rustup.rs/);
    await m.fails("need_npm_packages", /Cannot install Node [^]*install node/);
    await m.fails("need_conda_tool geckodriver geckodriver", /conda install -c conda-forge geckodriver/);
    await m.fails("need_system_packages no-such-reader orca xvfb", /apt-get install orca xvfb/);
  });

  test("a Node that jsdom supports is kept, and any other is replaced from conda-forge", async (t) => {
    const m = machine(t, { micromamba: CONDA });
    const nodeInUse = async (version) => {
      m.stub("bin", node(version));
      return (await m.succeeds("need_node; command -v node")).out;
    };
    for (const version of ["20.19.0", "20.20.2", "22.12.0", "22.21.1", "24.0.0", "25.1.0", "100.0.0"]) {
      assert.equal(await nodeInUse(version), "~/bin/node", version);
    }
    for (const version of ["18.20.8", "20.18.3", "21.0.0", "21.7.3", "22.0.0", "22.11.0", "23.0.0", "23.11.1"]) {
      assert.equal(await nodeInUse(version), "~/.cache/lights-out/conda-node/bin/node", version);
    }
  });

  test("where an unsupported Node cannot be replaced, the message gives jsdom's range", async (t) => {
    const { packages } = JSON.parse(fs.readFileSync(new URL("../package-lock.json", import.meta.url)));
    const err = await machine(t, node("23.11.1")).fails("need_node", /Cannot install Node/);
    assert.equal(err.match(/Cannot install Node (.*), with npm/)[1], packages["node_modules/jsdom"].engines.node);
  });

  test("a rustup that hangs is stopped, with all its children", async (t) => {
    const m = machine(t, { ...NO_TARGET, rustup: HANG });
    await m.fails("need_rust", /Gave up[^]*\n {4}rustup target add wasm32/, { LIGHTS_OUT_TIME_LIMIT: "1" });
    await m.assertStopped();
  });

  test("Ctrl-C stops the installer and the script", async (t) => {
    const m = machine(t, { ...NO_TARGET, micromamba: HANG, rustup: "" });
    const child = m.start("need_rust");
    await m.hangs();
    process.kill(-child.pid, "SIGINT");
    assert.deepEqual(await once(child, "close"), [null, "SIGINT"]);
    await m.assertStopped();
    assert.doesNotMatch(m.read("calls"), /rustup/);
  });

  test("an install that was killed half-way is done again", async (t) => {
    const m = machine(t, { micromamba: `${CONDA}; touch "$to/half"; ${HANG}` });
    const child = m.start("need_rust");
    await m.hangs();
    child.kill("SIGKILL");
    await once(child, "close");
    await m.assertStopped();
    m.stub("bin", { micromamba: CONDA });
    assert.match((await m.succeeds("need_rust")).err, /Installing/);
    assert.ok(!fs.existsSync(m.path(".cache/lights-out/conda/half")));
  });

  test("a second script waits for an install that is under way", async (t) => {
    const m = machine(t, { conda: `echo >"$HOME/pulse"; sleep 1; ${CONDA}` });
    const first = m.succeeds("need_conda_tool geckodriver geckodriver");
    await m.hangs();
    await Promise.all([first, m.succeeds("need_conda_tool geckodriver geckodriver; geckodriver")]);
    assert.equal(m.read("calls").match(/conda create/g).length, 1);
  });

  test("a wasm-bindgen of another version is replaced, unlocked if need be", async (t) => {
    const install = `[ "$last" != --locked ] || exit 101; mkdir -p "$to/bin"; cp "$HOME/$2"/* "$to/bin"`;
    const m = machine(t, { ...RUST, ...SITE, ...BINDGEN, "wasm-bindgen": "echo wasm-bindgen 0.2.131" });
    m.stub("bin", { cargo: cargo("1.96.0", "exit 101") });
    await m.fails("need_site_tools", /\n {4}cargo install wasm-bindgen-cli --version 0.2.130/);
    m.stub("bin", { cargo: cargo("1.96.0", install) });
    assert.equal((await m.succeeds("need_site_tools; wasm-bindgen")).out, "wasm-bindgen 0.2.130");
  });

  test("npm packages are installed when they differ from the lock file, without scripts", async (t) => {
    const m = machine(t, NODE);
    const lock = (version) => JSON.stringify({ packages: { "node_modules/axe-core": { version } } });
    const installs = async () => (await m.succeeds("need_npm_packages")).err.includes("npm ci --ignore-scripts");
    m.write("repo/package-lock.json", lock("4.0.0"));
    assert.equal(await installs(), true);
    m.write("repo/node_modules/.package-lock.json", lock("4.0.0"));
    m.write("repo/package-lock.json", lock("4.0.0"));
    assert.equal(await installs(), false);
    m.write("repo/package-lock.json", lock("4.1.0"));
    assert.equal(await installs(), true);
  });

  test("a browser that is already named is kept, and must run", async (t) => {
    const m = machine(t, { ...BROWSER, "my-chrome": "echo Google Chrome 139.0.1" });
    const { out, err } = await m.succeeds(`need_browser; bash -c 'echo "$CHROMIUM:$CHROMEDRIVER"'`, { CHROMIUM: "my-chrome" });
    assert.equal(out, "~/bin/my-chrome:~/bin/chromedriver");
    assert.match(err, /version 139.0.1 but its driver is 140.0.1/);
    await m.fails("need_browser", /CHROMEDRIVER is set to \/nowhere/, { CHROMEDRIVER: "/nowhere" });
  });

  test("on macOS the driver is downloaded to match Chrome, once for each build", async (t) => {
    const m = machine(t, { ...MAC, ...chrome("140.0.7339.81"), chromedriver: "echo ChromeDriver 139.0.1.1", brew: "" });
    const driver = () => m.succeeds('need_browser; "$CHROMEDRIVER"');
    assert.equal((await driver()).out, "ChromeDriver 140.0.7339.9");
    assert.deepEqual(await driver(), { out: "ChromeDriver 140.0.7339.9", err: "" });
    m.stub("bin", chrome("141.0.7390.55"));
    assert.equal((await driver()).out, "ChromeDriver 141.0.7390.9");
    m.stub("bin", chrome("139.0.1.2"));
    assert.deepEqual(await driver(), { out: "ChromeDriver 139.0.1.1", err: "" });
    assert.doesNotMatch(m.read("calls"), /^brew/m);
  });

  test("on macOS a driver that cannot be downloaded is named, with the command that would", async (t) => {
    const m = machine(t, { ...MAC, ...chrome("140.0.7339.81"), npm: "exit 1" });
    await m.fails("need_browser", /\n {4}npx @puppeteer\/browsers@[\d.]+ install chromedriver@140.0.7339 /);
  });

  test("Homebrew is asked for Chrome, and not for a driver", async (t) => {
    const m = machine(t, { ...MAC, brew: "" });
    await m.succeeds("setup_system true Chromium chromium chromium-driver");
    assert.match(m.read("calls"), /^brew install google-chrome$/m);
  });

  test("without a terminal, sudo is never left to ask for a password", async (t) => {
    const m = machine(t, { "apt-get": "", sudo: "exit 1" });
    await m.fails("need_system_packages no-such-browser chromium", /sudo apt-get install chromium/);
    const calls = m.read("calls").match(/^sudo .*/gm);
    assert.ok(calls.every((call) => call.startsWith("sudo -n ")), calls.join("\n"));
  });

  test("each package manager is given its own names", async (t) => {
    const names = { dnf: /dnf install .* chromedriver/, pacman: /pacman -S .* chromium\n/ };
    for (const [manager, call] of Object.entries(names)) {
      const m = machine(t, { id: "echo 0", chromium: BROWSER.chromium, [manager]: `cp "$HOME/packages"/* "$HOME/bin"` });
      m.stub("packages", BROWSER);
      assert.equal((await m.succeeds('need_browser; echo "$CHROMEDRIVER"')).out, "~/bin/chromedriver");
      assert.match(m.read("calls"), call);
    }
  });
});
