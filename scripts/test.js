/** Every check, quickest first. Name some to run only those: npm test -- lint native */
import { findChromium, findFirefox } from "./browsers.js";
import { nativePython, run } from "./tools.js";

const python = await nativePython();
/** @type {import("node:child_process").SpawnSyncOptions} */
const shown = { stdio: ["ignore", 1, 2] };

/** @type {Record<string, () => void>} */
const CHECKS = {
  lint() {
    run(python, ["-m", "ruff", "check"], shown);
    run(python, ["-m", "ruff", "format", "--check"], shown);
    run("npx", ["biome", "ci", "--error-on-warnings"], shown);
  },
  types() {
    run(python, ["-m", "mypy"], shown);
    run("npx", ["tsc"], shown);
  },
  native() {
    run(python, ["-m", "pytest"], shown);
  },
  pyodide() {
    run(python, ["tests/py/peer.py"], { env: { ...process.env, PYTHONPATH: "py" } });
    run(process.execPath, ["tests/pyodide/run.js"], shown);
  },
  browser() {
    const env = {
      ...process.env,
      CHROMIUM: findChromium(),
      FIREFOX: findFirefox(),
      PYTHON: python,
    };
    run("npx", ["playwright", "test", "--config", "tests/browser"], { ...shown, env });
  },
};

const chosen = process.argv.slice(2);
for (const name of chosen.length ? chosen : Object.keys(CHECKS)) {
  if (!(name in CHECKS)) throw new Error(`No check “${name}”: ${Object.keys(CHECKS).join(", ")}`);
  console.log(`\n── ${name}`);
  CHECKS[name]();
}
