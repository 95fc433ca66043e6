/** Install the npm packages unless they are all there, so that every command works in a fresh clone. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./tools.js";

/** @param {string} folder */
function manifest(folder) {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

const { dependencies, devDependencies } = manifest(ROOT);
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => manifest(join(ROOT, "node_modules", name)).version === version,
);
if (!installed)
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false"]);
