/** The fixture that the browser tests share, and the ways a user works the page. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT } from "../../scripts/tools.js";
import { startHost } from "./host.js";

export { expect };
export const caseFile = (name) => join(ROOT, "tests", "cases", name);
export const fixture = (name) => join(ROOT, "tests", "fixtures", name);
export const CLEAN_CH = 143.57689822294023;

/** Seeded, overlapping clusters as CSV. With k = 0 there are no labels. */
export function manyPoints(n, d, k) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const row = (at) => [
    ...Array.from({ length: d }, () => (random() * 4 + (at % (k || 1))).toFixed(4)),
    ...(k ? [`c${at % k}`] : []),
  ];
  const header = [...Array.from({ length: d }, (_, at) => `f${at}`), ...(k ? ["cluster"] : [])];
  return [header, ...Array.from({ length: n }, (_, at) => row(at))].join("\n");
}

export function drive(page) {
  const calculator = {
    alert: page.getByRole("alert"),
    settled: () => expect(page.locator("#results")).toHaveAttribute("aria-busy", "false"),
    button: (name) => page.getByRole("button", { name, exact: true }),
    tab: (name) => page.getByRole("tab", { name }).click(),
    async open(url) {
      await page.goto(url);
      await calculator.settled();
    },
    async type(text, box = "#points") {
      await page.fill(box, text);
      await calculator.settled();
    },
    async upload(files) {
      await page.setInputFiles(
        "#file",
        typeof files.text === "string"
          ? { name: "points.csv", mimeType: "text/csv", buffer: Buffer.from(files.text) }
          : files,
      );
      await calculator.settled();
    },
    async score(id = "calinski_harabasz") {
      await calculator.settled();
      return Number(await page.locator(`#results [data-score=${id}]`).getAttribute("value"));
    },
    async sweep() {
      await page.click("#sweep");
      await calculator.swept();
    },
    swept: () => expect(page.locator("#sweep-results")).toHaveAttribute("aria-busy", "false"),
    async saved(locator) {
      const [download] = await Promise.all([page.waitForEvent("download"), locator.click()]);
      return readFile(await download.path());
    },
  };
  return calculator;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async host({}, use) {
    const host = await startHost();
    await use(host);
    host.close();
  },

  /** Not yet opened. Every test also checks that nothing threw and no request left the folder. */
  async closed({ page, context, host }, use) {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("request", (request) => {
      const url = request.url();
      if (/^http/.test(url) && !url.startsWith(host.url) && !url.includes("on-purpose"))
        faults.push(url);
    });
    await use(drive(page));
    expect(faults).toEqual([]);
    expect(host.requests.filter((path) => !path.startsWith(new URL(host.url).pathname))).toEqual(
      [],
    );
  },

  async calculator({ closed, host }, use) {
    await closed.open(host.url);
    await use(closed);
  },
});
