// How the tests, the audit and the benchmarks start Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const ON_MACOS = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

function findChromium() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? [...onPath, ...ON_MACOS].find(existsSync);
  if (!found) throw new Error("Chromium was not found. Run scripts/test to install it, or set CHROMIUM to its path.");
  return found;
}

/** The environment that gives Chromium the tests' fonts in place of the machine's. It has no effect on macOS. */
export const ownFonts = { FONTCONFIG_FILE: fileURLToPath(new URL("../../tests/fonts.conf", import.meta.url)) };

/**
 * The first two would start a renderer for the address bar in each new window, which costs more than most tests do.
 * Chromium reads only the last such list, so the rest repeat those of Playwright's that steady a page or stop a request.
 */
const DISABLED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose PaintHolding HttpsUpgrades HttpsFirstBalancedModeAutoEnable
  AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch`.split(/\s+/);

/** Playwright's launch options. It already turns background networking off. */
export const launchOptions = { executablePath: findChromium(), args: ["--disable-quic", `--disable-features=${DISABLED_FEATURES}`], env: { ...process.env, ...ownFonts } };
