/** The Python side of the site: Pyodide, and packs of bytecode that Pyodide itself compiles. */
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { LIBRARY } from "../../static/js/engine/packs.js";
import {
  cached,
  digest,
  pyodideWheels,
  ROOT,
  requirementsFile,
  run,
  virtualPython,
} from "../tools.js";

const PYODIDE = join(ROOT, "node_modules", "pyodide");
const HERE = join(ROOT, "scripts", "build");

/**
 * @param {string} folder
 * @param {string} name
 */
export const wheelIn = (folder, name) =>
  join(folder, String(readdirSync(folder).find((file) => file.startsWith(`${name}-`))));

/**
 * @param {Record<string, string>} mounts
 * @param {string} [library] A folder to start on, in place of Pyodide's own standard library.
 */
async function boot(mounts, library) {
  const pyodide = await loadPyodide({
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: `${LIBRARY}:/build:/py` },
    async fsInit(FS) {
      const all = {
        "/build": HERE,
        "/py": join(ROOT, "py"),
        ...mounts,
        ...(library && { [LIBRARY]: library }),
      };
      for (const [inside, root] of Object.entries(all)) {
        FS.mkdirTree(inside);
        FS.mount(/** @type {any} */ (FS).filesystems.NODEFS, { root }, inside);
      }
    },
  });
  return pyodide;
}

/** @param {string} folder */
function compress(folder) {
  for (const name of readdirSync(folder)) {
    writeFileSync(join(folder, name), gzipSync(readFileSync(join(folder, name)), { level: 9 }));
  }
}

/** @param {string} folder */
function sourcesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".py"),
  );
  return names.sort().flatMap((name) => [name, readFileSync(join(folder, name))]);
}

/** @param {(name: string, data: Uint8Array) => string} emit Writes a file and returns its address. */
export async function buildRuntime(emit) {
  const wheels = await pyodideWheels("site");
  const pinned = digest(
    readFileSync(requirementsFile("site")),
    readFileSync(join(PYODIDE, "package.json")),
    ...sourcesIn(HERE),
  );

  const tree = await cached("tree", pinned, async (out) => {
    const archives = [
      join(PYODIDE, "python_stdlib.zip"),
      wheelIn(wheels, "numpy"),
      wheelIn(wheels, "chardet"),
    ];
    run(await virtualPython("pip"), [join(HERE, "tree.py"), out, ...archives]);
  });
  const own = await cached(
    "package",
    digest(pinned, ...sourcesIn(join(ROOT, "py"))),
    async (out) => {
      const pyodide = await boot({ "/out": out }, tree);
      const survey = pyodide.pyimport("survey").survey(LIBRARY);
      pyodide.pyimport("packs").pack_package(LIBRARY);
      compress(out);
      writeFileSync(join(out, "survey.json"), survey);
    },
  );
  const { imported, formulas, catalogue } = JSON.parse(
    readFileSync(join(own, "survey.json"), "utf8"),
  );

  const shared = await cached("runtime", digest(pinned, JSON.stringify(imported)), async (out) => {
    console.error("Compiling the Python runtime to bytecode");
    const pyodide = await boot({ "/out": out, "/tree": tree });
    pyodide
      .pyimport("packs")
      .pack_runtime(LIBRARY, pyodide.toPy(imported[0]), pyodide.toPy(imported[1]));
    compress(out);
  });

  /** @param {string} path */
  const ship = (path, name = String(path.split(/[\\/]/).pop())) => emit(name, readFileSync(path));
  const files = {
    wasm: ship(join(PYODIDE, "pyodide.asm.wasm")),
    glue: ship(join(PYODIDE, "pyodide.asm.mjs"), "pyodide.asm.js"),
    start: ship(join(shared, "start"), "start.pack"),
    more: ship(join(shared, "more"), "more.pack"),
    rest: ship(join(shared, "rest"), "rest.pack"),
    package: ship(join(own, "package"), "package.pack"),
    micropip: ship(wheelIn(wheels, "micropip")),
    calamine: ship(wheelIn(wheels, "python_calamine")),
  };
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const startBytes =
    statSync(join(PYODIDE, "pyodide.asm.wasm")).size + statSync(join(shared, "start")).size;
  return { runtime: { files, startBytes, lock: { info, packages: {} } }, formulas, catalogue };
}
