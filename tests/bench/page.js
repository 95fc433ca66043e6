/** The built site in Chromium. */
import { join } from "node:path";
import {
  dataFile,
  describe,
  heading,
  median,
  ms,
  native,
  pause,
  row,
  SCRATCH,
  timeInPage,
  timeSweep,
  timeUpload,
  versus,
} from "./harness.js";

const HEADLINE = [
  ["blobs", 5000, 2, 5],
  ["blobs", 5000, 5, 8],
  ["blobs", 5000, 10, 5],
  ["blobs", 5000, 10, 3],
  ["overlapping", 5000, 2, 5],
  ["overlapping", 5000, 10, 5],
  ["structureless", 5000, 10, 5],
];
const OTHERS = [
  ["blobs", 150, 4, 3],
  ["blobs", 1000, 10, 5],
  ["blobs", 10_000, 10, 5],
  ["overlapping", 5000, 50, 5],
  ["overlapping", 1000, 1536, 5],
];
const LARGE = ["overlapping", 10_000, 10, 5];

export async function files(
  page,
  shapes = [...HEADLINE, ...OTHERS, ["blobs", 10_000, 10, 500], ["blobs", 10_000, 10, 5000]],
) {
  heading(
    "File chosen to all internal indices shown",
    "Data",
    "Page",
    "pandas and scikit-learn",
    "Ratio",
  );
  for (const shape of shapes) {
    const path = await dataFile(shape);
    row(
      describe(shape),
      ...versus(await median(7, () => timeUpload(page, path)), await native("peer_file", path)),
    );
  }
}

export async function sweeps(page, shapes = [...HEADLINE, ...OTHERS]) {
  heading("k-means sweep, k = 2…10", "Data", "Page", "scikit-learn", "Ratio");
  for (const shape of shapes) {
    const path = await dataFile(shape);
    await timeUpload(page, path);
    row(
      describe(shape),
      ...versus(await median(3, () => timeSweep(page)), await native("peer_sweep", path)),
    );
  }
}

export const quick = async (page) => {
  await files(page, HEADLINE);
  await sweeps(page, HEADLINE);
};

export async function forms(page) {
  heading("File forms, 5,000 × 10", "Form", "File chosen to CH shown");
  for (const name of await native("forms", await dataFile(HEADLINE[2]), SCRATCH)) {
    const upload = () => page.setInputFiles("#file", join(SCRATCH, name));
    row(
      name,
      ms(
        await median(3, () =>
          timeInPage(page, "change", upload, "#results [data-score=calinski_harabasz]"),
        ),
      ),
    );
  }
}

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const openTab = (page, name) => page.getByRole("tab", { name }).click();

async function sweepWith(page, method) {
  await openTab(page, "Choose k");
  await page.getByLabel(/^Method/).selectOption(method);
  return timeSweep(page);
}
const timeCheck = (page, name, id) =>
  timeInPage(page, "click", () => click(page, name), `#${id}[aria-busy=false] table`);

async function timeDownload(page, locator) {
  await pause(300);
  const start = performance.now();
  await Promise.all([page.waitForEvent("download"), locator.dispatchEvent("click")]);
  return performance.now() - start;
}

async function slowest(page, selector) {
  const times = [];
  for (const button of await page.locator(selector).all())
    times.push(await timeDownload(page, button));
  return Math.max(...times);
}

export async function methods(page) {
  heading(
    "Other work in the page (one run each)",
    "Data",
    "Ward",
    "Dendrite",
    "Chance",
    "Stability",
    "Slowest export",
    "Slowest chart file",
  );
  for (const shape of [OTHERS[0], OTHERS[1], LARGE, OTHERS[4]]) {
    await timeUpload(page, await dataFile(shape));
    const times = [await sweepWith(page, "ward"), await sweepWith(page, "dendrite")];
    await sweepWith(page, "kmeans");
    times.push(
      await timeCheck(page, "Check against chance", "chance"),
      await timeCheck(page, "Check stability", "stability"),
    );
    const charts = await slowest(page, ".save button");
    await openTab(page, "Export");
    row(describe(shape), ...[...times, await slowest(page, "[data-export]"), charts].map(ms));
  }
}

export async function resources(page) {
  const path = await dataFile(LARGE);
  heading("Main thread and memory at 10,000 × 10", "Measure", "Value");
  const longest = async (name, act) => {
    await page.evaluate(() => {
      window.longest = 0;
    });
    await act();
    await pause(700);
    const time = await page.evaluate(() => window.longest);
    row(`Longest task: ${name}`, time ? ms(time) : "under 50 ms");
  };
  await longest("upload, steps and scatter plot", () => timeUpload(page, path));
  for (const tab of ["Clusters", "Other indices", "Export"])
    await longest(tab, () => openTab(page, tab));
  await longest("sweep", () => sweepWith(page, "kmeans"));
  await sweepWith(page, "ward");
  await sweepWith(page, "dendrite");
  await longest("spanning tree", () => click(page, "dendrite method, k = 5"));

  const heaps = async () =>
    (await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.heapBytes()))))
      .map((bytes) => `${Math.round(bytes / 1e6)} MB`)
      .join(" + ");
  row("Heaps of both workers, after every method", await heaps());
  for (let round = 0; round < 200; round++) {
    await page.setInputFiles("#file", path);
    await page.waitForSelector("#results[aria-busy=false]");
  }
  row("After 200 recalculations more", await heaps());
  await timeUpload(page, await dataFile(["blobs", 10_000, 10, 5000]));
  row("After k = 5,000", await heaps());
}
