/** The two packages, installed as a user would install them. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { nativePython, ROOT } from "../../scripts/tools.js";
import { caseFile, drive } from "./calculator.js";

function scratch() {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  return {
    cwd,
    run: (command, ...args) =>
      execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" }),
  };
}

test("the npm package serves the page and writes the site", async ({ page }) => {
  const { cwd, run } = scratch();
  // Packed from a copy, so that its build does not replace the dist/ that other tests are using.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const folder of manifest.files)
    cpSync(join(ROOT, folder), join(cwd, "copy", folder), { recursive: true });
  writeFileSync(join(cwd, "copy", "package.json"), JSON.stringify(manifest));
  writeFileSync(join(cwd, "package.json"), "{}");
  run("npm", "install", `./${run("npm", "pack", "--silent", "./copy").trim()}`);

  const command = join(cwd, "node_modules", ".bin", "calinski-harabasz");
  run(command, "--out", "site");
  const licences = readFileSync(join(cwd, "site", "licences.txt"), "utf8");
  for (const name of [
    "numpy",
    "micropip",
    "calamine",
    "chardet",
    "Pyodide",
    "lit-html",
    "plot",
    "workbox",
    "stix",
  ])
    expect(licences).toContain(name);

  const server = spawn(command, ["--port", "0"]);
  try {
    const [line] = await once(server.stdout, "data");
    const calculator = drive(page);
    await calculator.open(String(line).match(/http:\/\/127\.0\.0\.1:\d+\//)[0]);
    expect(await calculator.score()).toBeCloseTo(487.33, 2);
  } finally {
    server.kill();
  }
});

test("the wheel gives the command, the library and its types", async () => {
  const { cwd, run } = scratch();
  const python = await nativePython();
  run(python, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT);
  const wheel = readdirSync(cwd).find((name) => name.endsWith(".whl"));
  run(python, "-m", "venv", "environment");
  run(join(cwd, "environment/bin/pip"), "install", "--quiet", wheel);
  expect(run(join(cwd, "environment/bin/cluster-validity"), caseFile("workbook.xlsx"))).toMatch(
    /Calinski–Harabasz +143\.577/,
  );
  const folder = run(
    join(cwd, "environment/bin/python"),
    "-c",
    "import cluster_validity as c; print(c.__path__[0])",
  );
  expect(existsSync(join(folder.trim(), "py.typed"))).toBe(true);
});
