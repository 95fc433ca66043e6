/** What the benchmark's sections share: data, the native process, a page, and printing. */
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CHROMIUM_ARGUMENTS, findChromium } from "../../scripts/browsers.js";
import { nativePython, ROOT } from "../../scripts/tools.js";

export const SEED = Number(process.env.SEED ?? Math.floor(Math.random() * 1e6));
export const SCRATCH = mkdtempSync(join(tmpdir(), "calinski-harabasz-bench-"));
export const LAUNCH = { executablePath: findChromium(), args: CHROMIUM_ARGUMENTS };

// Without these two, OpenBLAS picks its fastest kernels for this processor.
const { OPENBLAS_CORETYPE: _kernels, OPENBLAS_L2_SIZE: _cache, ...environment } = process.env;
const python = spawn(await nativePython(), [join(ROOT, "tests/bench/native.py")], {
  env: { ...environment, PYTHONPATH: join(ROOT, "py") },
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();

export async function native(...request) {
  python.stdin.write(`${JSON.stringify(request)}\n`);
  return JSON.parse((await answers.next()).value);
}
export const stopNative = () => python.stdin.end();

/** A shape is [kind, rows, features, clusters]. */
export const describe = ([kind, n, d, k]) => `${n.toLocaleString("en")} × ${d}, k = ${k}, ${kind}`;

export async function dataFile(shape) {
  const path = join(SCRATCH, `${shape.join("-")}.csv`);
  if (!existsSync(path)) await native("write", path, [SEED, ...shape]);
  return path;
}

export async function median(repeats, measure) {
  const values = [];
  for (let run = 0; run < repeats; run++) values.push(await measure());
  return middle(values);
}
export const middle = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const ms = (value) =>
  value >= 1000 ? `${(value / 1000).toFixed(2)} s` : `${Number(value.toPrecision(3))} ms`;
export const versus = (ours, theirs) => [ms(ours), ms(theirs), `${(theirs / ours).toFixed(1)}×`];
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function heading(title, ...columns) {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row("---", ...columns.slice(1).map(() => "--:"));
}

/** A page that has finished starting and caching, and that records its longest task. */
export async function readyPage(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
  page.setDefaultTimeout(600_000);
  await page.goto(url);
  await page.waitForSelector("html[data-workers] [data-offline=ready]");
  // The browser goes on optimising Python for a few seconds, about as long as choosing a file takes.
  await pause(5000);
  await page.evaluate(() => {
    window.longest = 0;
    const note = (tasks) => {
      window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration));
    };
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  return page;
}

/** Milliseconds from the user's event until `finished` matches and the browser has drawn it. */
export async function timeInPage(page, event, act, finished) {
  await pause(400);
  await page.evaluate(
    ([event, finished]) => {
      window.elapsed = new Promise((resolve) => {
        const begin = () => {
          const start = performance.now();
          const observer = new MutationObserver(() => {
            if (!document.querySelector(finished)) return;
            observer.disconnect();
            requestAnimationFrame(() => resolve(performance.now() - start));
          });
          observer.observe(document.body, { subtree: true, attributes: true, childList: true });
        };
        addEventListener(event, begin, { capture: true, once: true });
      });
    },
    [event, finished],
  );
  await act();
  return page.evaluate(() => window.elapsed);
}

export const timeUpload = (page, path) =>
  timeInPage(
    page,
    "change",
    () => page.setInputFiles("#file", path),
    "#results[aria-busy=false] [data-score=silhouette]",
  );
export const timeSweep = (page) =>
  timeInPage(page, "click", () => page.click("#sweep"), "#sweep-results[aria-busy=false] .verdict");
