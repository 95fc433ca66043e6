import { CLEAN_CH, caseFile, expect, test } from "./calculator.js";
import { startHost } from "./host.js";

const offlineReady = (page) => expect(page.locator("[data-offline=ready]")).toBeVisible();

for (const reloaded of [false, true]) {
  test(`with the host gone, ${reloaded ? "after a reload" : "in the first visit"}`, async ({
    calculator,
    host,
    page,
  }) => {
    await offlineReady(page);
    host.close();
    if (reloaded) await page.reload();
    await calculator.upload(caseFile("workbook.xlsx"));
    expect(await calculator.score()).toBeCloseTo(CLEAN_CH, 9);
    await calculator.button("Wine").click();
    await calculator.sweep();
    await expect(page.locator("[data-chart='dispersion plot'] svg")).toBeVisible();
  });
}

test("caching waits for the first score", async ({ closed, host, page }) => {
  let scoreWasUp;
  host.tamper = async (path) => {
    if (path === "service-worker.js")
      scoreWasUp ??= await page.locator("#results [data-score=silhouette]").isVisible();
  };
  await closed.open(host.url);
  await offlineReady(page);
  expect(scoreWasUp).toBe(true);
});

test("a new release is offered, keeps the input and fetches no runtime", async ({
  calculator,
  host,
  page,
}) => {
  await offlineReady(page);
  await page.reload();
  await calculator.type("0,A\n1,A\n5,B\n6,B");
  await offlineReady(page);
  await page.evaluate(() => caches.open("a neighbour's cache"));
  host.requests.length = 0;
  host.tamper = (path, reply) => {
    const change = {
      "index.html": ["<title>", "<title>New "],
      "service-worker.js": [/(url:"index.html",revision:")/, "$1new"],
    }[path];
    if (change) reply.body = reply.body.toString().replace(...change);
  };
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(calculator.button("Update now")).toBeVisible();
  await expect(page).toHaveTitle(/^Calinski/);
  await calculator.button("Update now").click();
  await expect(page).toHaveTitle(/^New /);
  expect(await calculator.score()).toBe(50);
  expect(host.requests.filter((path) => path.includes("runtime"))).toEqual([]);
  expect(await page.evaluate(() => caches.has("a neighbour's cache"))).toBe(true);
});

test("it can be installed", async ({ calculator, page, context }) => {
  await calculator.settled();
  await offlineReady(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  // A test's browser context is a private one, which is the only thing that may stand in the way.
  expect(
    installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito"),
  ).toEqual([]);
});

test("the policy stops requests to another host, from the page and from both workers", async ({
  calculator,
  page,
}) => {
  await calculator.settled();
  await expect(page.locator("html")).toHaveAttribute("data-workers", "2");
  const other = await startHost();
  const attempt = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "sent",
      () => "blocked",
    );
  const outcomes = await Promise.all(
    [page, ...page.workers()].map((scope) => scope.evaluate(attempt, `${other.url}on-purpose`)),
  );
  expect(outcomes).toEqual(["blocked", "blocked", "blocked"]);
  expect(other.requests).toEqual([]);
  expect(await attempt(other.url)).toBe("sent");
  other.close();
});
