/** Finding the browsers for the tests and the benchmark, and getting them where that is possible. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { run } from "./tools.js";

/** Nothing here needs the network, and a closed one answers these with noise. */
export const CHROMIUM_ARGUMENTS = ["--disable-gpu", "--disable-quic"];

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = names.flatMap((name) => [name, `${name}.exe`]);
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

/** @param {string} name */
function fromDebian(name) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", name], { env });
  return onPath(name);
}

export function findChromium() {
  const found =
    process.env.CHROMIUM ??
    onPath("chromium", "chromium-browser", "google-chrome") ??
    fromDebian("chromium");
  if (found) return found;
  if (!existsSync(chromium.executablePath())) run("npx", ["playwright", "install", "chromium"]);
  return chromium.executablePath();
}

export function findFirefox() {
  const usual = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ];
  const found =
    process.env.FIREFOX ??
    onPath("firefox-esr", "firefox") ??
    usual.find(existsSync) ??
    fromDebian("firefox-esr");
  if (!found)
    throw new Error("One test needs Firefox. Install it, or name its executable in FIREFOX.");
  return found;
}
