/** A plain static host on loopback that serves the site from a sub-path and sets no headers. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "../../scripts/tools.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};
export const DIST = join(ROOT, "dist");

/** `host.tamper(path, reply)` may change a reply's status, type, body and headers. */
export async function startHost(root = DIST, folder = "/some/folder/") {
  const host = { root, requests: [], tamper: () => {} };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    host.requests.push(pathname);
    const path = pathname.slice(folder.length) || "index.html";
    const body = pathname.startsWith(folder)
      ? await readFile(join(host.root, path)).catch(() => null)
      : null;
    const reply = {
      status: body ? 200 : 404,
      type: TYPES[extname(path)] ?? "application/octet-stream",
      body,
      headers: {},
    };
    await host.tamper(path, reply);
    response
      .writeHead(reply.status, { "Content-Type": reply.type, ...reply.headers })
      .end(reply.body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}${folder}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
