import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/tools.js";
import { expect, fixture, test } from "./calculator.js";
import { DIST } from "./host.js";

test.use({ serviceWorkers: "block" });

const missing = { status: 404 };
const FAULTS = [
  [/\.wasm$/, missing, "pyodide.asm.wasm is missing"],
  [/\.wasm$/, { type: "text/plain" }, "pyodide.asm.wasm with the MIME type “text/plain”"],
  [/\.wasm$/, { body: "junk" }, "pyodide.asm.wasm does not compile"],
  [/pyodide\.asm\.js$/, missing, "pyodide.asm.js is missing"],
  [/pyodide\.asm\.js$/, { type: "text/plain" }, "pyodide.asm.js with the MIME type"],
  [/start\.pack$/, missing, "start.pack is missing"],
  [/package\.pack$/, { body: "<html>" }, "package.pack arrived damaged"],
  [/\/worker-/, missing, /worker-\w+\.js is missing/],
];

for (const [file, change, words] of FAULTS) {
  test(`a failed start says ${words}, and can be retried`, async ({ closed, host, page }) => {
    host.tamper = (path, reply) => file.test(path) && Object.assign(reply, change);
    await closed.open(host.url);
    await expect(closed.alert).toContainText(words);
    await page.fill("#points", "0,A\n1,A\n5,B\n6,B");
    host.tamper = () => {};
    await closed.button("Try again").click();
    expect(await closed.score()).toBe(50);
  });
}

test("a missing workbook reader is named, and can be retried", async ({ calculator, host }) => {
  host.tamper = (path, reply) => path.includes("calamine") && Object.assign(reply, missing);
  await calculator.upload(fixture("sheets.xlsx"));
  await expect(calculator.alert).toContainText(/python_calamine.* is missing/);
  host.tamper = () => {};
  await calculator.button("Try again").click();
  expect(await calculator.score()).toBeCloseTo(143.5769);
});

test("a download that stalls ends in a message", async ({ closed, host, page }) => {
  host.tamper = (path) => path.endsWith(".wasm") && new Promise(() => {});
  await page.clock.install();
  await page.goto(host.url);
  await expect(async () => {
    await page.clock.fastForward(46_000);
    await expect(closed.alert).toContainText("no progress", { timeout: 500 });
  }).toPass();
});

test("a dead worker is noticed, and the input survives it", async ({ calculator, page }) => {
  await calculator.type("0,A\n1,A\n5,B\n6,B");
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await expect(calculator.alert).toContainText("worker stopped");
  await expect(page.locator("[data-score]")).toHaveCount(0);
  await calculator.button("Try again").click();
  expect(await calculator.score()).toBe(50);
});

test("a missing script", async ({ closed, host }) => {
  host.tamper = (path, reply) => path.includes("/app-") && Object.assign(reply, missing);
  await closed.open(host.url);
  await expect(closed.alert).toContainText(/app-\w+\.js is missing/);
});

test("a browser that is too old", async ({ closed, host, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await closed.open(host.url);
  await expect(closed.alert).toContainText(/too old.*lacks WebAssembly/);
});

for (const folder of [DIST, ROOT]) {
  test(`file:// in ${folder === DIST ? "the built site" : "the source"}`, async ({ closed }) => {
    await closed.open(pathToFileURL(join(folder, "index.html")).href);
    await expect(closed.alert).toContainText(/file:\/\/.*npm start/);
  });
}
