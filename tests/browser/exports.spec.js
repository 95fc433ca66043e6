import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { CLEAN_CH, caseFile, drive, expect, fixture, manyPoints, test } from "./calculator.js";

test("each file", async ({ calculator, page }) => {
  await calculator.tab("Export");
  const text = async (kind) =>
    String(await calculator.saved(page.locator(`[data-export=${kind}]`)));
  expect(await text("markdown")).toContain("| setosa | 50 | 5.006 |");
  expect(await text("latex")).toContain("= 487.331 \\]");
  expect(await text("scores")).toMatch(/"species",150,3,592\.07/);
  expect((await text("rows")).trim().split("\n")).toHaveLength(151);
  expect(await text("python")).toContain("metrics.silhouette_score(X, labels)");
  expect(JSON.parse(await text("json"))).toMatchObject({
    format: 1,
    settings: { scale: "none", seed: 0 },
    versions: { numpy: "2.6.0" },
  });
});

test("each chart as SVG and PNG", async ({ calculator, page }) => {
  await calculator.sweep();
  await calculator.button("Check against chance").click();
  await expect(page.locator("#chance figure")).toBeVisible();
  const saved = new Set();
  for (const tab of ["Choose k", "Other indices"]) {
    await calculator.tab(tab);
    await expect(page.locator("#panel figure svg").first()).toBeVisible();
    for (const figure of await page.locator("figure").all()) {
      saved.add(await figure.getAttribute("data-chart"));
      const svg = String(await calculator.saved(figure.getByRole("button", { name: "as SVG" })));
      expect(svg).toMatch(/^<svg [^>]*xmlns=.*<path/s);
      expect(svg).not.toContain("var(");
      const png = await calculator.saved(figure.getByRole("button", { name: "as PNG" }));
      expect(png.toString("latin1", 1, 4)).toBe("PNG");
      expect(png.length).toBeGreaterThan(5000);
      // Chromium drops downloads that come faster than ten a second.
      await page.waitForTimeout(250);
    }
  }
  expect(saved.size).toBe(9);
});

test("printing takes in every view and every cluster", async ({ calculator, page }) => {
  await calculator.upload({ text: manyPoints(200, 2, 40) });
  await calculator.tab("Export");
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await calculator.button("Print or PDF").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  await expect(page.locator(".part")).toHaveText(["Steps", "Clusters", "Other indices"]);
  await expect(page.locator(".by-point")).toHaveCount(40);
  expect((await page.pdf()).length).toBeGreaterThan(50_000);
  await expect(page.locator(".part")).toHaveCount(0);
});

test("a share link's round trip", async ({ calculator, page, browser, host }) => {
  await calculator.upload(caseFile("workbook.xlsx"));
  await page.getByLabel("Scaling").selectOption("minmax");
  await calculator.sweep();
  await calculator.button("k-means, k = 4").click();
  const score = await calculator.score();
  await calculator.tab("Export");
  expect(page.url()).toBe(host.url);
  await page.click("#share");
  const link = await page.getByLabel("Link, with your data in it").inputValue();
  expect(link).toContain(`${host.url}#share=1.`);

  const friend = drive(await browser.newPage());
  await friend.open(link);
  await friend.swept();
  expect(await friend.score()).toBe(score);

  await calculator.upload({ text: manyPoints(9000, 10, 3) });
  await page.click("#share");
  await expect(calculator.alert).toContainText("too much data");
});

test("a link and a report of format 1 open whole", async ({ closed, host, page }) => {
  await closed.open(host.url + readFileSync(fixture("link-format-1.txt"), "utf8").trim());
  await closed.swept();
  await expect(page.locator("[data-k]")).toHaveCount(3);
  await expect(page.getByLabel("Noise", { exact: false }).first()).toHaveValue("singletons");
  await expect(page.locator("#summary")).toContainText("matched by Barcode");
  expect(await closed.score()).toBeCloseTo(CLEAN_CH, 9);

  await closed.upload(fixture("report-format-1.json"));
  await expect(page.locator("#results")).toContainText(/dbscan: N = 122.*1715\.7.*ward k=4/s);
});

test("a bad link is explained, and the input stays", async ({ calculator, host, page }) => {
  await calculator.type("0,A\n1,A\n5,B\n6,B");
  const packed = (text) => `1.${deflateSync(text).toString("base64url")}`;
  for (const [fragment, words] of [
    ["2.abc", "newer release"],
    [
      packed('{"points": {"text": "1,A"}, "labels": {"text": ""}, "settings": {}}').slice(0, -9),
      "damaged",
    ],
    [packed(" ".repeat(20_000_000)), "more data than a link may"],
    [packed('{"points": 7}'), "damaged"],
  ]) {
    await page.goto(`${host.url}#share=${fragment}`);
    await expect(calculator.alert).toContainText(words);
    await calculator.button("Dismiss").click();
    expect(await calculator.score()).toBe(50);
  }
});

test("markup and formulas in the user's text stay text", async ({ calculator, page }) => {
  const markup = "<img src=x class=planted>";
  const rows = ["=1+1", "=1+1", "=1+1", markup, markup, "</svg><b class=planted>"].map(
    (label, at) => `${markup}${at},${at * at}.5,${at % 2}.5,7,${label}`,
  );
  await calculator.type([`name,${markup},@y,</text>,<u class=planted>cluster`, ...rows].join("\n"));
  await calculator.sweep();
  for (const tab of ["Steps", "Clusters", "Other indices", "Choose k"]) {
    await calculator.tab(tab);
    await expect(page.locator("#panel")).toContainText("class=planted>");
    await expect(page.locator(".planted")).toHaveCount(0);
  }
  const svg = String(
    await calculator.saved(page.locator("#results").getByRole("button", { name: "as SVG" })),
  );
  expect(svg).toContain("&lt;img");
  expect(svg).not.toContain("<img");
  await calculator.tab("Export");
  const csv = String(await calculator.saved(page.locator("[data-export=rows]")));
  expect(csv).toContain(`"'=1+1"`);
  expect(csv).not.toMatch(/(^|,)"?[=@]/m);
});
