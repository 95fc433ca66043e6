import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browsers.js";
import { CLEAN_CH, caseFile } from "./calculator.js";
import { startHost } from "./host.js";

test("the main job in Firefox, over WebDriver BiDi", async () => {
  test.slow();
  const host = await startHost();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    const page = await browser.newPage();
    const shown = (selector, read) =>
      expect.poll(() => page.$eval(selector, read).catch(() => null), { timeout: 90_000 });
    const score = () =>
      shown("#results[aria-busy=false] [data-score=calinski_harabasz]", (node) =>
        Number(node.value),
      );
    await page.goto(host.url);
    await score().toBeCloseTo(487.3308763749, 9);
    await shown("#results figure", (node) => node.textContent).toContain("setosa");

    await page.$eval("#points", (box) => box.select());
    await page.type("#points", "0,A\n1,A\n5,B\n6,B");
    await score().toBe(50);
    await (await page.$("#file")).uploadFile(caseFile("workbook.xlsx"));
    await score().toBeCloseTo(CLEAN_CH, 9);
    await page.click("#sweep");
    await shown("#sweep-results .verdict", (node) => node.textContent).toContain("prefer");

    await page.waitForSelector("[data-offline=ready]");
    host.close();
    await page.reload();
    await score().toBeCloseTo(CLEAN_CH, 9);
  } finally {
    await browser.close();
    host.close();
  }
});
