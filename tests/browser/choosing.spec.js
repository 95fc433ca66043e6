import { expect, manyPoints, test } from "./calculator.js";

test("unlabelled points: sweep, cancel, a new sweep, and the working of the chosen k", async ({
  calculator,
  page,
}) => {
  await calculator.upload({ text: manyPoints(6000, 10, 0) });
  await page.getByLabel("To k").fill("60");
  await calculator.button("Cluster them for me").click();
  await expect(page.locator("[data-k='3']")).toBeVisible();
  await calculator.button("Cancel").click();
  await calculator.swept();
  await expect(page.locator("#sweep-results")).toContainText("cancelled");
  expect(await page.locator("[data-k]").count()).toBeLessThan(59);

  await page.getByLabel(/^Method/).selectOption("ward");
  await page.getByLabel("To k").fill("5");
  await calculator.button("Run the sweep").click();
  await calculator.swept();
  await expect(page.locator("[data-k]")).toHaveCount(4);
  await expect(page.locator(".verdict")).toContainText("little structure");
  const inRow = await page
    .locator("[data-k='4'] [data-score=calinski_harabasz]")
    .getAttribute("value");
  await calculator.button("Ward’s method, k = 4").click();
  expect(await calculator.score()).toBe(Number(inRow));
  await expect(page.locator("#panel")).toContainText("(6000 − 4)");
});

test("four blobs: the verdict, chance, stability and the tree", async ({ calculator, page }) => {
  await expect(page.locator("html")).toHaveAttribute("data-workers", "2");
  await calculator.button("Blobs").click();
  await calculator.sweep();
  await expect(page.locator("[data-k]")).toHaveCount(9);
  await expect(page.locator("#sweep-results .verdict")).toContainText(/agree.*prefer k = 4/);
  await calculator.button("Check against chance").click();
  await expect(page.locator("#chance")).toContainText("answers k = 4");
  await expect(page.locator(".chance-band path")).toBeVisible();
  await calculator.button("Check stability").click();
  await expect(page.locator("#stability")).toContainText(
    "All 4 clusters are stable. 50 resamples were re-clustered with k-means",
  );

  await page.getByLabel(/^Method/).selectOption("dendrite");
  await calculator.sweep();
  await expect(page.locator("#sweep-results")).toContainText(
    /every cut tried for k = 2.*exchanging cuts/,
  );
  await calculator.button("dendrite method, k = 4").click();
  await expect(page.locator("#results path.tree")).toBeVisible();
});

test("the range is held with its reason, and WGSS = 0 is unbounded", async ({
  calculator,
  page,
}) => {
  await calculator.type("x\n1.5\n1.5\n2.5\n2.5\n9.5\n9.5");
  await calculator.sweep();
  await expect(page.locator("#sweep-results")).toContainText("only 3 distinct points");
  await expect(page.locator("[data-k='3']")).toContainText("unbounded");
});

test("the worker's memory stays small, and flat over many recalculations", async ({
  calculator,
  page,
}) => {
  const megabytes = () => page.workers()[0].evaluate(() => self.heapBytes() / 1e6);
  await calculator.upload({ text: manyPoints(10_000, 10, 5000) });
  await calculator.upload({ text: manyPoints(10_000, 10, 5) });
  for (const method of ["kmeans", "ward", "dendrite"]) {
    await calculator.tab("Choose k");
    await page.getByLabel(/^Method/).selectOption(method);
    await calculator.sweep();
    await expect(page.locator("#sweep-results .verdict")).toBeVisible();
  }
  const peak = await megabytes();
  expect(peak).toBeLessThan(150);
  for (let round = 0; round < 30; round++)
    await calculator.upload({ text: manyPoints(2000 + round, 10, 5) });
  expect(await megabytes()).toBe(peak);
});
