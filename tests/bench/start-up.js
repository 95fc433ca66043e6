/** Opening the page, beside the stock recipe: load Pyodide, install NumPy with micropip, import it. */
import { cpSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { pyodideWheels, ROOT } from "../../scripts/tools.js";
import { startHost } from "../browser/host.js";
import { heading, LAUNCH, middle, pause, row, SCRATCH, versus } from "./harness.js";

async function stockSite() {
  const folder = join(SCRATCH, "stock");
  const wheels = await pyodideWheels("site");
  for (const source of [join(ROOT, "node_modules/pyodide"), wheels])
    cpSync(source, folder, { recursive: true });
  cpSync(join(ROOT, "tests/bench/stock.html"), join(folder, "index.html"));
  const query = ["numpy", "micropip"].map(
    (name) => `${name}=${readdirSync(wheels).find((file) => file.startsWith(name))}`,
  );
  return { host: await startHost(folder), query: `?${query.join("&")}` };
}

/** A first and a repeat visit in a new profile, and the files asked for before the first was ready. */
async function visit({ host, query = "" }) {
  const context = await chromium.launchPersistentContext(
    mkdtempSync(join(SCRATCH, "profile-")),
    LAUNCH,
  );
  await context.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector("[data-score=calinski_harabasz]"))
        window.readyAt ??= performance.now();
    }).observe(document, { subtree: true, childList: true });
  });
  const asked = [];
  host.tamper = (path, reply) => {
    asked.push({ path, at: Date.now() });
    if (path.endsWith(".mjs")) reply.type = "text/javascript";
    reply.headers = { "Cache-Control": "max-age=600" };
  };
  await pause(1000);
  const visits = [];
  for (const _ of ["first", "repeat"]) {
    const page = await context.newPage();
    await page.goto(host.url + query);
    await page.waitForFunction(() => window.readyAt, null, { polling: 200 });
    visits.push(await page.evaluate(() => [window.readyAt, performance.timeOrigin]));
    await pause(4000);
    await page.close();
  }
  await context.close();
  const [[first, origin], [repeat]] = visits;
  const files = new Set(asked.filter(({ at }) => at < origin + first).map(({ path }) => path));
  return { first, repeat, files };
}

export async function startUp(host) {
  const sites = [{ host }, await stockSite()];
  const runs = [[], []];
  for (let round = 0; round < 5; round++) {
    for (const [at, site] of sites.entries()) runs[at].push(await visit(site));
  }
  heading("Start-up", "To the first score", "This page", "Stock recipe", "Ratio");
  for (const kind of ["first", "repeat"])
    row(`${kind} visit`, ...versus(...runs.map((run) => middle(run.map((one) => one[kind])))));
  const [ours, theirs] = sites.map(({ host }, at) =>
    [...runs[at][0].files]
      .filter((path) => path)
      .reduce((sum, path) => sum + gzipSync(readFileSync(join(host.root, path))).length, 0),
  );
  row(
    "bytes, gzipped",
    ...[ours, theirs].map((bytes) => `${(bytes / 1e6).toFixed(2)} MB`),
    `${(theirs / ours).toFixed(1)}×`,
  );
  sites[1].host.close();
  host.tamper = () => {};
}
