import { readFileSync } from "node:fs";
import { CLEAN_CH, caseFile, expect, fixture, manyPoints, test } from "./calculator.js";

test("every one-file case, on only the files that a visit loads", async ({ calculator, page }) => {
  const cases = JSON.parse(readFileSync(caseFile("expected.json"), "utf8")).filter(
    ({ args, name }) => args.length === 1 && !/second|workbook/.test(name),
  );
  expect(cases.length).toBeGreaterThan(50);
  for (const { name, args, scores = {}, error_mentions = [] } of cases) {
    await test.step(name, async () => {
      await calculator.upload(caseFile(args[0]));
      for (const words of error_mentions)
        await expect(calculator.alert).toContainText(words, { ignoreCase: true });
      for (const id of ["calinski_harabasz", "davies_bouldin", "silhouette", "dunn"].filter(
        (id) => scores[id],
      )) {
        expect((await calculator.score(id)) / scores[id]).toBeCloseTo(1, 9);
      }
    });
  }
  const fetched = await Promise.all(
    page
      .workers()
      .map((worker) =>
        worker.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name)),
      ),
  );
  expect(fetched.flat().join()).toContain("more.pack");
  expect(fetched.flat().join()).not.toContain("rest.pack");
});

test("workbooks, with a choice of sheet that outlives a reload", async ({ calculator, page }) => {
  for (const kind of ["xlsx", "xls", "ods"]) {
    await calculator.upload(fixture(`sheets.${kind}`));
    expect(await calculator.score()).toBeCloseTo(CLEAN_CH, 9);
  }
  await page.getByLabel("Sheet").selectOption("Small");
  expect(await calculator.score()).toBe(50);
  await page.reload();
  expect(await calculator.score()).toBe(50);
  await expect(page.locator(".attachment")).toContainText("sheets.ods");
});

test("labels in the second box, and a count that differs", async ({ calculator, page }) => {
  await calculator.type(readFileSync(caseFile("points-array.txt"), "utf8"));
  await expect(calculator.alert).toContainText("no labels");
  await page.getByText("Labels kept separately").click();
  await calculator.type("0 0 0 0 1 1 1 2 2", "#labels");
  await expect(page.locator("#labels-box [role=alert]")).toContainText("10 points but 9 labels");
  await calculator.type("[0 0 0 0 1 1 1 2 2 2]", "#labels");
  expect(await calculator.score()).toBeCloseTo(CLEAN_CH, 9);
});

test("two files dropped together, labels first", async ({ calculator, page }) => {
  const files = ["clusters.csv", "projection.csv"].map((name) => [
    name,
    readFileSync(caseFile(name), "utf8"),
  ]);
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
  expect(await calculator.score()).toBeCloseTo(CLEAN_CH, 9);
  await expect(page.locator("#summary")).toContainText("matched by Barcode");
});

test("a click goes to the typo, which can be mended in place", async ({ calculator, page }) => {
  await calculator.upload(caseFile("typo.csv"));
  await expect(page.locator(".preview mark")).toHaveText("8.5.1");
  await calculator.button("Go to line 7").click();
  await expect(page.locator("#points")).toBeFocused();
  await page.keyboard.type("8.5");
  expect(await calculator.score()).toBeCloseTo(CLEAN_CH, 9);
});

test("roles, separator and header change in a click", async ({ calculator, page }) => {
  await calculator.upload(caseFile("id-and-text-columns.csv"));
  await expect(page.locator("#summary")).toContainText(
    "Set aside: StoreID (an identifier) and Name",
  );
  await page.getByLabel("Role of StoreID").selectOption("Feature");
  await expect(page.locator(".shape")).toContainText("3 features");
  await calculator.type("0;0\n1;0\n2;0\n8;1\n9;1");
  await page.getByLabel("Header").selectOption("Yes");
  await expect(page.locator(".shape")).toContainText("4 points");
  await page.getByLabel("Separator").selectOption("Tab");
  await expect(calculator.alert).toContainText("no column is a feature");
});

test("an ambiguous file is asked about", async ({ calculator }) => {
  await calculator.type("x\tcluster\n1,000\tA\n2,000\tA\n6,000\tB\n7,000\tB");
  await calculator.button("A thousands separator").click();
  expect(await calculator.score("wgss")).toBe(1e6);
});

test("several labelings are compared, and one that fails says why", async ({
  calculator,
  page,
}) => {
  await calculator.upload(caseFile("several-labelings.csv"));
  await expect(page.locator("#results")).toContainText(
    "“dbscan” is not scored. All 10 points are labelled as noise",
  );
  await calculator.tab("Compare");
  await expect(
    page.locator(".comparison tr", { hasText: "kmeans_3" }).locator(".best").first(),
  ).toContainText("143.58");
  await calculator.button("kmeans_2").click();
  expect(await calculator.score()).toBeCloseTo(16.974132895947513, 9);
});

test("known labels and memberships reach their indices", async ({ calculator, page }) => {
  await calculator.upload(caseFile("truth.csv"));
  await calculator.tab("Other indices");
  await expect(page.locator("[data-score=adjusted_rand]")).toHaveText("0.353");
  await expect(page.getByLabel("Contingency table")).toBeVisible();
  await calculator.upload(caseFile("fuzzy.csv"));
  await expect(page.locator("[data-score=xie_beni]")).toHaveText("0.040");
  await page.getByLabel("Fuzzifier").fill("3");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-index=xie_beni]")).toContainText("m = 3");
});

test("pasting: a little goes in the box, a lot is attached", async ({
  calculator,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.locator("#points").press("Control+a");
    await page.keyboard.press("Control+v");
  };
  await paste("x\tcluster\n0\tA\n1\tA\n5\tB\n6\tB");
  expect(await calculator.score()).toBe(50);
  await paste(manyPoints(10_000, 10, 4));
  await expect(page.locator(".attachment")).toContainText("Pasted text");
  const score = await calculator.score();
  await expect(page.locator("#points")).toHaveValue("");
  await page.reload();
  expect(await calculator.score()).toBe(score);
});
