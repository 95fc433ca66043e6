/** Write the site to dist/. A file's address changes only when its content does. */
import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import * as esbuild from "esbuild";
import temml from "temml";
import { licences } from "./build/licences.js";
import { buildRuntime } from "./build/runtime.js";
import { digest, ROOT } from "./tools.js";

const DIST = join(ROOT, "dist");
/** @type {string[]} */
const bundled = [];

/**
 * @param {string} path
 * @param {string | Uint8Array} data
 */
function write(path, data) {
  mkdirSync(dirname(join(DIST, path)), { recursive: true });
  writeFileSync(join(DIST, path), data);
  return path;
}

/**
 * Bundle one entry point, and return the address of its output.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {esbuild.BuildOptions} [options]
 */
async function bundle(entry, constants, options = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const { metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: join(DIST, "assets"),
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    external: ["node:*", "ws"],
    loader: { ".woff2": "file" },
    define: { ...define, "process.env.NODE_ENV": '"production"' },
    ...options,
    metafile: true,
  });
  bundled.push(...Object.keys(metafile.inputs));
  const output = Object.keys(metafile.outputs).find(
    (path) => metafile.outputs[path].entryPoint === entry,
  );
  return relative(DIST, join(ROOT, String(output))).replaceAll("\\", "/");
}

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

// Node would otherwise quote the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(`The build failed: ${error.message}`);
  process.exit(1);
});

rmSync(DIST, { recursive: true, force: true });
const { runtime, formulas, catalogue } = await buildRuntime((name, data) =>
  write(`runtime/${digest(data)}/${name}`, data),
);
const typeset = Object.fromEntries(
  Object.entries(formulas).map(([id, latex]) => [
    id,
    temml.renderToString(`\\displaystyle ${latex}`, { throwOnError: true }),
  ]),
);
const examples = JSON.parse(read("static/examples/index.json")).map(
  (/** @type {{file: string}} */ example) => ({
    ...example,
    text: read(`static/examples/${example.file}.csv`),
  }),
);

const WORKER = await bundle("static/js/engine/worker.js", { RUNTIME: runtime });
const app = await bundle(
  "app.js",
  { WORKER, CATALOGUE: catalogue, FORMULAS: typeset, EXAMPLES: examples },
  { splitting: true },
);
const styles = await bundle("static/css/main.css", {});

const source = read("index.html");
const guard = String(source.match(/<script>(.*?)<\/script>/s)?.[1]);
const hash = `'sha256-${createHash("sha256").update(guard).digest("base64")}'`;
if (!source.includes(hash))
  throw new Error(`The policy in index.html must allow its script: ${hash}`);
write(
  "index.html",
  source
    .replace('"app.js"', `"${app}"`)
    .replace('"static/css/main.css"', `"${styles}"`)
    .replaceAll('"static/app/', '"'),
);
cpSync(join(ROOT, "static/app"), DIST, { recursive: true });
// The service worker lists every file, this one too, so its own libraries are named here.
write("licences.txt", await licences([...bundled, "node_modules/workbox-precaching"]));

const PRECACHE = readdirSync(DIST, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(DIST, path)).isFile())
  .sort()
  .map((path) => ({
    url: path.replaceAll("\\", "/"),
    revision: /^(assets|runtime)/.test(path) ? null : digest(readFileSync(join(DIST, path))),
  }));
await bundle(
  "static/js/service-worker.js",
  { PRECACHE },
  { outdir: DIST, entryNames: "[name]", format: "iife" },
);
write(".nojekyll", "");
console.error("Built dist/");
