/** The library and the command line under CPython, and the reader in both runtimes. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { pyodideWheels, ROOT } from "../../scripts/tools.js";
import { dataFile, describe, heading, ms, native, row, SEED, versus } from "./harness.js";

export async function library() {
  heading("Library under CPython", "Function and data", "Ours", "scikit-learn", "Ratio");
  const compare = async (name, shape, repeats) =>
    row(
      `${name}, ${describe(shape)}`,
      ...versus(...(await native("library", `${name}_score`, [SEED, ...shape], repeats))),
    );
  for (const [n, d] of [
    [5000, 2],
    [5000, 10],
    [20_000, 2],
    [20_000, 10],
  ]) {
    for (const kind of ["blobs", "overlapping"])
      await compare("silhouette", [kind, n, d, 5], n > 5000 ? 3 : 9);
  }
  for (const name of ["calinski_harabasz", "davies_bouldin"]) {
    for (const [n, d, repeats] of [
      [150, 4, 201],
      [5000, 10, 201],
      [1_000_000, 10, 3],
    ])
      await compare(name, ["blobs", n, d, 3], repeats);
  }
  await compare("silhouette", ["overlapping", 1000, 1536, 5], 9);
  await compare("silhouette", ["blobs", 10_000, 10, 500], 3);
  for (const name of ["adjusted_rand", "normalized_mutual_info", "fowlkes_mallows"])
    await compare(name, ["blobs", 1_000_000, 1, 5], 3);
  for (const [name, n] of [
    ["dunn", 20_000],
    ["sampled_silhouette", 100_000],
    ["simplified_silhouette", 1_000_000],
    ["xie_beni", 1_000_000],
  ]) {
    const shape = ["overlapping", n, 10, 5];
    row(
      `${name}, ${describe(shape)}`,
      ms((await native("library", `${name}_score`, [SEED, ...shape], 3, false))[0]),
      "",
      "",
    );
  }
}

export async function command() {
  heading(
    "Command line, start-up included (one run each)",
    "Data and options",
    "Time",
    "Peak memory",
  );
  for (const [shape, ...options] of [
    [["blobs", 150, 4, 3]],
    [["overlapping", 10_000, 10, 5]],
    ...["kmeans", "ward", "dendrite"].map((method) => [
      ["overlapping", 10_000, 10, 5],
      "--sweep",
      method,
    ]),
    [["overlapping", 100_000, 10, 5]],
    [
      ["overlapping", 1_000_000, 10, 5],
      "--indices",
      "davies_bouldin,xie_beni,simplified_silhouette",
    ],
  ]) {
    const [time, megabytes] = await native("command", [await dataFile(shape), ...options]);
    row([describe(shape), ...options].join(" "), ms(time), `${Math.round(megabytes)} MB`);
  }
}

export async function reader() {
  heading("Reading 5,000 × 10", "Runtime", "Our reader", "np.loadtxt", "Times as long");
  const text = readFileSync(await dataFile(["blobs", 5000, 10, 5]), "utf8");
  const wheels = await pyodideWheels("site");
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  await pyodide.loadPackage(
    join(
      wheels,
      readdirSync(wheels).find((name) => name.startsWith("numpy")),
    ),
    { messageCallback() {} },
  );
  pyodide.mountNodeFS("/project", ROOT);
  pyodide.pyimport("sys").path.extend(["/project/py", "/project/tests/bench"]);
  for (const [runtime, result] of [
    ["CPython", await native("compare", text)],
    ["Pyodide under Node", pyodide.pyimport("reader").compare(text)],
  ]) {
    const [ours, bare] = JSON.parse(result);
    row(runtime, ms(ours), ms(bare), (ours / bare).toFixed(1));
  }
}
