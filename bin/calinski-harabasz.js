#!/usr/bin/env node
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const SITE = fileURLToPath(new URL("../dist", import.meta.url));
const USAGE = `Usage: calinski-harabasz [--port PORT]   serve the page on this computer (default port 8000)
       calinski-harabasz --out DIR       write the site to DIR, to host it yourself`;

/** @param {string | undefined} chosen */
function serve(chosen) {
  const server = createServer(
    sirv(SITE, {
      etag: true,
      setHeaders: (response) => response.setHeader("Cache-Control", "no-cache"),
    }),
  );
  server.on("listening", () => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`The calculator is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
  });
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === "EADDRINUSE" && chosen === undefined) server.listen(0, "127.0.0.1");
    else fail(error);
  });
  server.listen(Number(chosen ?? 8000), "127.0.0.1");
}

/** @param {unknown} error */
function fail(error) {
  console.error(`calinski-harabasz: ${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 2;
}

try {
  const { values } = parseArgs({
    options: {
      out: { type: "string" },
      port: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(USAGE);
  } else if (values.out !== undefined) {
    cpSync(SITE, values.out, { recursive: true });
    console.log(`Wrote the site to ${values.out}`);
  } else {
    serve(values.port ?? process.env.PORT);
  }
} catch (error) {
  fail(error);
}
