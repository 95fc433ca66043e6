/** The Python tests inside Pyodide, on the files that the site ships. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { pyodideWheels, ROOT } from "../../scripts/tools.js";
import { install, LIBRARY, unpack } from "../../static/js/engine/packs.js";

process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const runtime = join(ROOT, "dist", "runtime");
const shipped = readdirSync(runtime, { recursive: true }).map((path) => join(runtime, path));
const inFolder = (folder) => readdirSync(folder).map((name) => join(folder, name));

const pyodide = await loadPyodide({
  env: { PYTHONPATH: LIBRARY },
  async fsInit(FS) {
    for (const name of ["start", "package", "more", "rest"]) {
      const pack = shipped.find((path) => path.endsWith(`${name}.pack`));
      install(FS, unpack(new Uint8Array(gunzipSync(readFileSync(pack)))));
    }
  },
});
const calamine = shipped.find((path) => path.includes("calamine"));
for (const wheel of [calamine, ...inFolder(await pyodideWheels("pyodide-tests"))]) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel", {
    extractDir: `${LIBRARY}/site-packages`,
  });
}
pyodide.mountNodeFS("/project", ROOT);
pyodide.pyimport("sys").path.append("/project/tests/pyodide");
process.exit(pyodide.pyimport("inside").run(pyodide.toPy(process.argv.slice(2))));
