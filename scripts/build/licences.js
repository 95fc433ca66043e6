/** The licences of everything that the site bundles, as one text. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, digest, pyodideWheels, ROOT, virtualPython } from "../tools.js";

const NAMED = /^(licen[cs]e|copying|notice)|licen[cs]e\.\w+$/i;

/**
 * @param {string} title
 * @param {string} text
 */
const section = (title, text) =>
  `${"=".repeat(78)}\n${title}\n${"=".repeat(78)}\n\n${text.trim()}\n`;

/** @param {string} name */
function npmLicence(name) {
  const folder = join(ROOT, "node_modules", name);
  const file = readdirSync(folder).find((entry) => NAMED.test(entry));
  if (!file) throw new Error(`${name} is bundled but has no licence file`);
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return section(`${name} ${version}`, readFileSync(join(folder, file), "utf8"));
}

async function wheelLicences() {
  const wheels = await pyodideWheels("site");
  const names = readdirSync(wheels).sort();
  const folder = await cached("licences", digest(...names), async (out) => {
    const python = await virtualPython("pip");
    for (const name of names)
      execFileSync(python, ["-m", "zipfile", "-e", join(wheels, name), out]);
  });
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter(
      (path) =>
        path.includes(".dist-info") &&
        NAMED.test(String(path.split(/[\\/]/).pop())) &&
        !path.endsWith("licenses"),
    )
    .sort()
    .map((path) =>
      section(
        path.replaceAll("\\", "/").replace(".dist-info/licenses", ""),
        readFileSync(join(folder, path), "utf8"),
      ),
    );
}

/** @param {string[]} inputs The files that the bundler read. */
export async function licences(inputs) {
  const packages = new Set(
    inputs.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.slice(1) ?? []),
  );
  // Pyodide's package has no licence file: its terms are in runtime-licences.txt.
  packages.delete("pyodide");
  const wheels = await wheelLicences();
  return [
    section("Calinski–Harabasz Index Calculator", readFileSync(join(ROOT, "LICENSE"), "utf8")),
    section(
      "Pyodide, CPython and the example data",
      readFileSync(join(ROOT, "scripts/build/runtime-licences.txt"), "utf8"),
    ),
    ...wheels,
    ...[...packages, "temml"].sort().map(npmLicence),
  ].join("\n");
}
