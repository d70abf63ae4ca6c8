// A static file server on loopback, for `scripts/serve`, the tests and the benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

export const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".xml": "application/xml",
  ".webmanifest": "application/manifest+json",
};

/**
 * The reply for one path of a folder.
 * @returns {Promise<{ status?: number, headers?: Record<string, string>, body: string | Buffer }>}
 */
export async function fileReply(folder, path) {
  try {
    const file = join(folder, normalize(decodeURIComponent(path)), path.endsWith("/") ? "index.html" : "");
    const headers = {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "cache-control": "no-cache",
      // Other origins and sandboxed iframes need this to load the element.
      "access-control-allow-origin": "*",
    };
    return { headers, body: await readFile(file) };
  } catch {
    return { status: 404, headers: { "access-control-allow-origin": "*" }, body: "Not found" };
  }
}

/** Serves what `reply(path, request)` gives, on the port or else on any free one. */
export async function serve(reply, port = 0) {
  const server = createServer(async (request, response) => {
    const path = URL.canParse(request.url, "http://localhost") ? new URL(request.url, "http://localhost").pathname : "/";
    const { status = 200, headers, body } = await reply(path, request);
    response.writeHead(status, headers).end(body);
  });
  const listen = (on) => new Promise((resolve, reject) => server.once("error", reject).listen(on, "127.0.0.1", resolve));
  await listen(port).catch(() => listen(0));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

export const serveFolder = (folder, port) => serve((path) => fileReply(folder, path), port);

/** The release site, with the example host page under /example/. */
export function siteReply(path) {
  if (path === "/example") return { status: 302, headers: { location: "/example/" } };
  return path.startsWith("/example/") ? fileReply("examples/host", path.slice("/example".length)) : fileReply("dist", path);
}
