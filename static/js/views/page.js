/** Drawing the state into the page's regions. */
import { html, nothing, render } from "lit-html";
import { restart } from "../analysis.js";
import { count, figure } from "../format.js";
import { element, scoreSums, syncForm } from "../input/form.js";
import { openPartition, state, update } from "../state.js";
import { details, prefetchTabs } from "./details.js";
import { headline } from "./headline.js";
import { attachment, examples, inputProblem, sumsResult } from "./input.js";
import { alert } from "./parts.js";
import { readingView } from "./reading.js";

const PRINT_WIDTH = 700;
const LINGER = 200;
let idleTimer = 0;
let lingerTimer = 0;

const REGIONS = {
  results: headline,
  details,
  banners,
  offline,
  examples,
  announcer: announcement,
  reading: readingView,
  "points-file": () => attachment("points"),
  "labels-attachment": () => attachment("labels"),
  "points-problem": () => inputProblem("points"),
  "labels-problem": () => inputProblem("labels"),
  "sums-result": sumsResult,
};

export function drawPage() {
  syncForm();
  for (const [id, view] of Object.entries(REGIONS)) render(view(), element(id));
  const busy = state.engine.phase === "loading" || state.stale || Boolean(state.jobs.analyse);
  element("results").setAttribute("aria-busy", String(busy && state.engine.phase !== "failed"));
  dimIfLingering();
  clearTimeout(idleTimer);
  if (!busy && !state.jobs.sweep) idleTimer = window.setTimeout(prefetchTabs, 150);
}

function dimIfLingering() {
  if (document.querySelector(".outdated")) {
    lingerTimer ||= window.setTimeout(() => document.body.classList.add("lingering"), LINGER);
  } else {
    clearTimeout(lingerTimer);
    lingerTimer = 0;
    document.body.classList.remove("lingering");
  }
}

export function bindPage() {
  const measure = () =>
    state.printing || update({ width: Math.floor(element("results").clientWidth) });
  // Measured a frame later, because redrawing inside the observer would resize what it watches.
  new ResizeObserver(([{ contentRect }]) => {
    if (Math.floor(contentRect.width) !== state.width) requestAnimationFrame(measure);
  }).observe(element("results"));
  window.addEventListener("beforeprint", () => {
    update({ printing: true, width: PRINT_WIDTH });
    drawPage();
  });
  window.addEventListener("afterprint", () => {
    update({ printing: false, printAll: false });
    measure();
  });
}

function retry() {
  restart();
  scoreSums();
}

function banners() {
  const { engine, banner, acceptUpdate } = state;
  return [
    engine.phase === "failed"
      ? alert(
          `Python is not running. ${engine.message.replace(/\.?$/, ".")} Your input is safe.`,
          html`<button @click=${retry}>Try again</button>`,
        )
      : nothing,
    banner
      ? alert(banner, html`<button @click=${() => update({ banner: null })}>Dismiss</button>`)
      : nothing,
    acceptUpdate
      ? html`<p class="offer" role="status">
          A new release is ready. Your input will be kept.
          <button id="update" @click=${acceptUpdate}>Update now</button>
          <button class="plain" @click=${() => update({ acceptUpdate: null })}>Later</button>
        </p>`
      : nothing,
  ];
}

function offline() {
  return state.offline === "ready"
    ? html`<span data-offline="ready">· Ready to work offline</span>`
    : nothing;
}

/** What a screen reader says when work ends. Errors are alerts, and speak for themselves. */
function announcement() {
  const partition = openPartition();
  if (state.stale || Object.keys(state.jobs).length || !partition) return "";
  const sweep = state.report?.sweep;
  const value = partition.wgss
    ? figure(Number(partition.scores.calinski_harabasz), 5)
    : "1.0 by convention";
  const findings = [partition.stability?.message, sweep?.chance?.message, sweep?.verdict[0]];
  const notices = partition.notices.length ? ` Notices: ${partition.notices.length}.` : "";
  const result = `Calinski–Harabasz index ${value}, for ${count(partition.n)} points in ${count(partition.k)} clusters.${notices}`;
  return (state.tab === "choose" && findings.filter(Boolean).join(" ")) || result;
}
