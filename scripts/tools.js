/** Running other programs. This file needs nothing installed. */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CACHE = join(ROOT, ".cache");
const WINDOWS = process.platform === "win32";

/** @param {...(string | Uint8Array)} parts */
export function digest(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/**
 * Output goes to standard error unless told otherwise, so that `npm pack` prints only its file.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  const shell = WINDOWS && ["npm", "npx"].includes(command);
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: ["ignore", 2, 2],
    shell,
    ...options,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed`, { cause: error });
}

/**
 * A folder under .cache, filled once for each value of `key`.
 * @param {string} name
 * @param {string} key
 * @param {(folder: string) => unknown} fill
 */
export async function cached(name, key, fill) {
  const folder = join(CACHE, name);
  const stamp = join(CACHE, `${name}.stamp`);
  if (existsSync(folder) && existsSync(stamp) && readFileSync(stamp, "utf8") === key) return folder;
  for (const path of [stamp, folder]) rmSync(path, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await fill(folder);
  writeFileSync(stamp, key);
  return folder;
}

function systemPython() {
  const check = ["-c", "import sys; sys.exit(sys.version_info < (3, 11))"];
  const names = process.env.PYTHON ? [process.env.PYTHON] : ["python3", "python", "py"];
  const found = names.find((name) => spawnSync(name, check).status === 0);
  if (!found)
    throw new Error("Python 3.11 or later is needed. Put it on PATH, or name it in PYTHON.");
  return found;
}

/**
 * The interpreter of a virtual environment.
 * @param {string} name
 * @param {string} [requirements] A file to install into it.
 */
export async function virtualPython(name, requirements) {
  /** @param {string} folder */
  const inside = (folder) => join(folder, WINDOWS ? "Scripts/python.exe" : "bin/python");
  const key = digest(ROOT, requirements ? readFileSync(requirements) : "");
  const folder = await cached(name, key, (folder) => {
    run(systemPython(), ["-m", "venv", folder]);
    if (requirements) run(inside(folder), ["-m", "pip", "install", "--quiet", "-r", requirements]);
  });
  return inside(folder);
}

/** @param {string} name */
export const requirementsFile = (name) => join(ROOT, "scripts", "requirements", `${name}.txt`);

/** The interpreter that has the checks and the peers. */
export const nativePython = () => virtualPython("native", requirementsFile("native"));

/**
 * A folder of wheels for Pyodide, each verified against its pinned hash.
 * @param {string} name
 */
export function pyodideWheels(name) {
  const requirements = requirementsFile(name);
  return cached(`wheels-${name}`, digest(readFileSync(requirements)), async (folder) => {
    console.error(`Downloading the wheels in scripts/requirements/${name}.txt`);
    run(await virtualPython("pip"), [
      ...[
        "-m",
        "pip",
        "download",
        "--quiet",
        "--no-deps",
        "--require-hashes",
        "--only-binary",
        ":all:",
      ],
      ...["--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"],
      ...["--dest", folder, "-r", requirements],
    ]);
  });
}
