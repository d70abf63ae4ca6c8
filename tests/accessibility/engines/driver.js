// As much of W3C WebDriver as the game needs. Playwright drives only its own builds of Firefox and WebKit.
import { serve } from "../../../scripts/site/server.js";
import { Session, until } from "../session.js";

export const ENGINES = {
  Firefox: { command: "geckodriver", capabilities: { "moz:firefoxOptions": { prefs: { "network.dns.disabled": true } } } },
  // With no options, the driver starts the MiniBrowser that it was built with.
  WebKit: { command: "WebKitWebDriver", capabilities: {} },
};

const KEYS = { Space: " ", Enter: "\ue007", Tab: "\ue004", Escape: "\ue00c", ArrowLeft: "\ue012", ArrowRight: "\ue014", ArrowDown: "\ue015" };

async function freePort() {
  const server = await serve(() => ({ body: "" }));
  await server.close();
  return new URL(server.url).port;
}

export async function startDriver({ command, capabilities }) {
  const session = await Session.open();
  const port = await freePort();
  let address = `http://127.0.0.1:${port}`;
  async function call(method, path, body) {
    const reply = await fetch(address + path, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${command} refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  // There is no session bus here, and so no accessibility bus to wait for.
  Object.assign(session.env, { NO_AT_BRIDGE: "1", DBUS_SESSION_BUS_ADDRESS: "disabled:" });
  session.start("openbox");
  session.start(command, `--port=${port}`);
  await until(command, () => call("GET", "/status").catch(() => false));
  const started = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  address += `/session/${started.sessionId}`;
  await call("POST", "/window/rect", { width: 1100, height: 950 });

  const act = (source) => call("POST", "/actions", { actions: [source] });
  const evaluate = (run, ...args) => call("POST", "/execute/sync", { script: `return (${run})(...arguments)`, args });
  return {
    version: started.capabilities.browserVersion,
    goto: (url) => call("POST", "/url", { url }),
    enterFrame: () => call("POST", "/frame", { id: 0 }),
    evaluate,
    screenshot: async () => Buffer.from(await call("GET", "/screenshot"), "base64"),
    key: (name) => act({ type: "key", id: "keyboard", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] ?? name })) }),
    /** Clicks the element that `find` returns in the page. */
    async click(find, ...args) {
      const origin = await evaluate(find, ...args);
      await evaluate((element) => element.scrollIntoView({ block: "nearest" }), origin);
      await act({ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", origin, x: 0, y: 0 }, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }))] });
    },
    async stop() {
      await call("DELETE", "").finally(() => session.stop());
    },
  };
}
