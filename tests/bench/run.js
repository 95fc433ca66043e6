/** Prints the benchmark as Markdown. Name sections to run only those: npm run bench -- files */
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { startHost } from "../browser/host.js";
import { LAUNCH, native, readyPage, SCRATCH, SEED, stopNative } from "./harness.js";
import { files, forms, methods, quick, resources, sweeps } from "./page.js";
import { command, library, reader } from "./python.js";
import { startUp } from "./start-up.js";

const host = await startHost();
const browser = await chromium.launch(LAUNCH);
const inPage = (section) => async () => {
  const page = await readyPage(browser, host.url);
  await section(page);
  await page.close();
};
const SECTIONS = {
  start: () => startUp(host),
  files: inPage(files),
  sweeps: inPage(sweeps),
  resources: inPage(resources),
  library,
  reader,
  forms: inPage(forms),
  methods: inPage(methods),
  command,
};

try {
  console.log(
    `Seed ${SEED}; ${cpus().length} × ${cpus()[0].model}; Chromium ${browser.version()}; ${await native("blas")}.`,
  );
  const chosen = process.argv.slice(2);
  for (const name of chosen.length ? chosen : Object.keys(SECTIONS))
    await { ...SECTIONS, quick: inPage(quick) }[name]();
} finally {
  await browser.close();
  host.close();
  stopNative();
  rmSync(SCRATCH, { recursive: true });
}
