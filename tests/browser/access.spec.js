import { AxeBuilder } from "@axe-core/playwright";
import { caseFile, expect, test } from "./calculator.js";

for (const [colorScheme, width] of [
  ["light", 1360],
  ["dark", 360],
]) {
  test(`every view, ${colorScheme} at ${width} px: nothing for axe, nothing overflows`, async ({
    closed,
    host,
    page,
  }) => {
    async function inspect() {
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      for (const scheme of new Set([colorScheme, "light", "dark"])) {
        await page.emulateMedia({ colorScheme: scheme });
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    await closed.open(host.url);
    await inspect();
    const long = "a_name_that_goes_on_and_on_".repeat(3);
    const rows = Array.from({ length: 40 }, (_, at) => [
      at * 1e7 + 0.5,
      at % 7,
      at % 3,
      at ? long + (at >> 4) : -1,
      at % 2,
      at >> 3,
    ]);
    await closed.type([[long, "y", "z", "cluster", `${long}_kmeans`, "truth"], ...rows].join("\n"));
    await closed.sweep();
    await closed.button("Check against chance").click();
    await closed.button("Check stability").click();
    for (const tab of ["Choose k", "Steps", "Clusters", "Other indices", "Compare", "Export"]) {
      await closed.tab(tab);
      if (tab === "Export")
        for (const name of ["Show the code", "Make a share link"])
          await closed.button(name).click();
      await inspect();
    }
    await closed.upload(caseFile("typo.csv"));
    for (const name of ["Labels kept separately", "I only have the sums"])
      await page.getByText(name).click();
    await inspect();
  });
}

test("by keyboard alone, with the result announced", async ({ calculator, page }) => {
  async function tabTo(locator) {
    for (let presses = 0; presses < 80; presses++) {
      await page.keyboard.press("Tab");
      if (await locator.evaluate((node) => node === document.activeElement)) return;
    }
    throw new Error(`The Tab key never reached ${locator}`);
  }
  await tabTo(page.locator("#file"));
  await tabTo(calculator.button("Good split"));
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcer")).toHaveText(
    "Calinski–Harabasz index 50, for 4 points in 2 clusters.",
  );
  await tabTo(page.getByRole("tab", { name: "Steps" }));
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Clusters", selected: true })).toBeFocused();
  await tabTo(page.locator("#sweep"));
  await page.keyboard.press("Space");
  await expect(page.locator("#announcer")).toContainText("The indices");
});
