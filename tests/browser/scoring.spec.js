import { expect, manyPoints, test } from "./calculator.js";

const typed = (split) =>
  split
    .split("|")
    .flatMap((cluster, at) => cluster.split(",").map((x) => `${x},${"ABC"[at]}`))
    .join("\n");

test("it opens on iris, with its plot and its working", async ({ calculator, page }) => {
  const right = {
    bgss: 592.0732,
    wgss: 89.2974,
    calinski_harabasz: 487.3308763749,
    davies_bouldin: 0.7513707095,
    silhouette: 0.5034774407,
    dunn: 0.0584805321,
  };
  for (const [id, value] of Object.entries(right))
    expect(await calculator.score(id)).toBeCloseTo(value, 9);
  await expect(page.locator("#results figure")).toContainText("97.8% of the variance");
  await expect(page.locator("#panel")).toContainText(
    "BGSS = 350.949 + 17.9598 + 223.164 = 592.073",
  );
  await expect(page.locator("#panel")).toContainText("They agree");
  await page.getByLabel("Across").selectOption("petal length");
  await expect(page.getByRole("img", { name: /petal length and sepal width/ })).toBeVisible();
  await page.locator(".pointable").press("ArrowRight");
  await expect(page.locator(".tip")).toHaveText("line 2 · setosa");
  const point = await page.locator(".tip").boundingBox();
  await page.keyboard.press("Escape");
  await page.mouse.move(point.x, point.y);
  await expect(page.locator(".tip")).toHaveText("line 2 · setosa");
});

test("each reference row", async ({ calculator, page }) => {
  for (const [split, ...right] of [
    ["0,1|5,6", 25, 1, 50],
    ["0,5|1,6", 1, 25, 0.08],
    ["0,2|8,10", 64, 4, 32],
    ["0,1,2,3|7,8", 48, 5.5, 384 / 11],
    ["0,2|8|10", 66, 2, 16.5],
  ]) {
    await calculator.type(typed(split));
    for (const [at, id] of ["bgss", "wgss", "calinski_harabasz"].entries())
      expect(await calculator.score(id)).toBeCloseTo(right[at], 10);
  }
  await expect(page.locator(".by-point").first()).toContainText("(0 − 1)²");
});

test("the sums alone", async ({ calculator, page }) => {
  await page.getByText("I only have the sums").click();
  for (const [name, value] of Object.entries({ n: "10", k: "2", bgss: "90", wgss: "20" }))
    await page.fill(`#sums [name=${name}]`, value);
  await expect(page.locator("#sums [data-score]")).toHaveAttribute("value", "36");
  await expect(page.locator("#sums")).toContainText("20 / (10 − 2)");
  await page.fill("#sums [name=k]", "1");
  await expect(calculator.alert).toContainText("1 < k < N, but k = 1");
  await page.reload();
  await expect(calculator.alert).toContainText("1 < k < N, but k = 1");
});

test("both k errors stand beside the input, with no score", async ({ calculator, page }) => {
  for (const [text, found] of [
    ["0,A\n1,A\n5,A", "k = 1"],
    ["0,A\n1,B\n5,C", "k = 3"],
  ]) {
    await calculator.type(text);
    await expect(page.locator("#points + * [role=alert]")).toContainText(`1 < k < N, but ${found}`);
    await expect(page.locator("[data-score]")).toHaveCount(0);
    await expect(page.locator("#points")).toHaveValue(text);
  }
});

test("WGSS = 0 is 1.0, flagged, and an undefined index says why", async ({ calculator, page }) => {
  await calculator.type(typed(".1,.1,.1|.7,.7,.7"));
  await expect(page.locator(".score")).toHaveText("1.0 by convention");
  await expect(page.locator("#results")).toContainText("scikit-learn’s convention");
  await expect(page.locator("#results")).toContainText(
    "Dunn is undefined. Every cluster has a diameter of 0",
  );
  await expect(page.locator("[data-score=dunn]")).toHaveCount(0);
});

test("the cap", async ({ calculator, page }) => {
  await calculator.upload({ text: manyPoints(10_001, 1, 2) });
  await expect(calculator.alert).toContainText(/limit of 10,000 rows.*Python package/);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(50_000_001)], "big.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(calculator.alert).toContainText(/limit of 50 MB.*Python package/);
});

test("a score for earlier input is never offered as current", async ({ calculator, page }) => {
  const seen = await page.evaluate(async () => {
    const box = document.querySelector("#points");
    box.value = "0,A\n1,A\n5,B\n6,B";
    box.dispatchEvent(new Event("input"));
    await null;
    return [
      document.querySelectorAll("[data-score]").length,
      document.querySelector("#results").ariaBusy,
    ];
  });
  expect(seen).toEqual([0, "true"]);
  await page.locator("#points").press("Control+End");
  await page.keyboard.type("\n7,B");
  expect(await calculator.score("bgss")).toBeCloseTo(36.3, 10);
});

test("what is typed while Python loads is scored, and outlives a reload", async ({
  closed,
  host,
  page,
}) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  host.tamper = (path) => path.endsWith(".wasm") && held;
  await page.goto(host.url);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.fill("#points", typed("0,1|5,6"));
  release();
  expect(await closed.score()).toBe(50);
  await page.reload();
  expect(await closed.score()).toBe(50);
});

test("every example scores, and the user's own input can be brought back", async ({
  calculator,
  page,
}) => {
  await calculator.type(typed("0,3|7,9"));
  const chips = await page.locator(".examples button").all();
  expect(chips).toHaveLength(12);
  for (const chip of chips) {
    await chip.click();
    expect(await calculator.score()).toBeGreaterThan(0);
  }
  const before = await calculator.score();
  await calculator.button("Z-score the features").click();
  expect(await calculator.score()).toBeGreaterThan(100 * before);
  await calculator.button("Bring back my previous input").click();
  await expect(page.locator("#points")).toHaveValue(typed("0,3|7,9"));
});

test("the working stays short at 10,000 points, 200 features and 500 clusters", async ({
  calculator,
  page,
}) => {
  await page.setInputFiles("#file", {
    name: "big.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(manyPoints(10_000, 199, 500)),
  });
  await expect(page.locator("#results [data-score=calinski_harabasz]")).toBeVisible();
  await expect(page.locator("#panel")).toContainText("Clusters 1–15 of 500");
  await calculator.button("Next Features").click();
  await expect(page.locator("#panel th", { hasText: "f4" })).toBeVisible();
  expect(await page.locator("#panel *").count()).toBeLessThan(2000);
  expect(await calculator.score("silhouette")).toBeGreaterThan(0);
});

test("the slow indices can be cancelled and taken up again", async ({ calculator, page }) => {
  await page.setInputFiles("#file", {
    name: "big.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(manyPoints(10_000, 120, 2)),
  });
  await calculator.button("Cancel").click();
  expect(await calculator.score()).toBeGreaterThan(0);
  await expect(page.locator(".companions")).toContainText("not computed");
  await calculator.button("Compute the rest").click();
  expect(await calculator.score("dunn")).toBeGreaterThan(0);
});
