/** Choosing k: the sweep, its verdict, and the checks for chance and stability. */
import { html, nothing } from "lit-html";
import { check, sweep } from "../analysis.js";
import { capitalised, count, figure, indexEntry, partitionName } from "../format.js";
import { openPartition, state, update } from "../state.js";
import { comparison, thumbnails } from "./compare.js";
import { chart } from "./figure.js";
import {
  alert,
  clusterName,
  formula,
  inputField,
  jobProgress,
  pager,
  select,
  table,
} from "./parts.js";

export function showSweep() {
  update({ tab: "choose" });
  sweep();
  queueMicrotask(() => document.getElementById("details")?.scrollIntoView({ block: "start" }));
}

export function chooseView() {
  const { report, jobs, sweepProblem } = state;
  return html` ${controls()} ${sweepProblem ? alert(sweepProblem.message) : nothing}
    <div
      id="sweep-results"
      aria-busy=${Boolean(jobs.sweep) || (state.stale && Boolean(report?.sweep))}
    >
      ${jobProgress("sweep")} ${report?.sweep ? results(report, report.sweep) : nothing}
    </div>
    ${!report?.sweep && !jobs.sweep ? html`<p>Cluster these points for each <i>k</i> and see which partition each index prefers. Labels are not needed; any that you have appear beside the results.</p>` : nothing}
    ${report?.sweep?.finished ? chance(report.sweep.chance) : nothing}
    ${jobs.sweep ? nothing : stability()}`;
}

function controls() {
  const { method, first, last } = state.sweep;
  /** @param {Partial<typeof state.sweep>} changes */
  const change = (changes) => update({ sweep: { ...state.sweep, ...changes } });
  const methods = Object.entries(CATALOGUE.methods).map(
    ([id, name]) =>
      /** @type {[string, string]} */ ([id, name.startsWith("the") ? capitalised(name) : name]),
  );
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    sweep();
  };
  return html`<form class="fields sweep-form" novalidate @submit=${submit}>
    ${select("Method", methods, method, (value) => change({ method: value }))}
    ${inputField("From k", first, (value) => change({ first: Math.round(Number(value)) }), { type: "number", min: 2 })}
    ${inputField("To k", last, (value) => change({ last: Math.round(Number(value)) }), { type: "number", min: 2 })}
    <button>Run the sweep</button>
  </form>`;
}

/**
 * @param {ScoreReport} report
 * @param {SweepSummary} summary
 */
function results(report, { finished, verdict, held, method_name, chance }) {
  const made = report.partitions;
  const searches = [...new Set(made.map(({ how }) => how))].map((how) => {
    const ks = made.filter((partition) => partition.how === how).map(({ k }) => k);
    return ks.length === made.length
      ? how
      : `${how} for k = ${ks.length > 2 && ks.length === ks[ks.length - 1] - ks[0] + 1 ? `${ks[0]} to ${ks.at(-1)}` : ks.join(", ")}`;
  });
  return html` ${
    finished
      ? html`<div class="verdict">
          <p>${verdict[0]}</p>
          <ul>
            ${verdict.slice(1).map((sentence) => html`<li>${sentence}</li>`)}
          </ul>
        </div>`
      : nothing
  }
  ${!finished && !state.jobs.sweep ? html`<p class="undefined">The sweep was cancelled before it finished, so there is no verdict.</p>` : nothing}
  ${held ? html`<p class="undefined">${held}</p>` : nothing}
  ${finished ? curves(report, chance) : nothing} ${comparison(report)}
  ${made.length ? html`<p class="hint">Made by ${method_name}: ${searches.join("; ")}. Choose a partition to open its working.</p>` : nothing}
  ${finished ? thumbnails(report) : nothing}`;
}

/**
 * @param {ScoreReport} report
 * @param {Chance | null} chance
 */
function curves(report, chance) {
  const made = report.partitions;
  const own = (report.labelings ?? []).filter(({ error }) => !error);
  /** @param {number} across */
  const share = (across) => Math.floor((state.width - 24 * (across - 1)) / across);
  const [large, small] = state.width >= 640 ? [share(2), share(3)] : [state.width, state.width];
  const inputs = [state.epoch, Boolean(chance)];
  /**
   * @param {string} id
   * @param {string} caption
   * @param {number} width
   * @param {number} height
   */
  const curve = (id, caption, width, height) =>
    chart(`${indexEntry(id).name} plot`, caption, inputs, (charts) =>
      charts.indexCurve(
        indexEntry(id),
        {
          made,
          own,
          best: report.sweep?.prefers[id],
          band: id === "calinski_harabasz" ? chance?.band : undefined,
        },
        width,
        height,
      ),
    );
  const caption = [
    "The ring marks the maximum.",
    own.length && "Diamonds are your labels.",
    chance && "The band is structureless data.",
  ];
  return html`<div class="charts" style="--chart:${large}px">
      ${curve("calinski_harabasz", caption.filter(Boolean).join(" "), large, 250)}
      ${chart("dispersion plot", "WGSS (below) and BGSS (above) add up to TSS.", inputs, (charts) => charts.dispersion(made, own, large, 250))}
    </div>
    <div class="charts" style="--chart:${small}px">
      ${CATALOGUE.headline.slice(1).map((id) => curve(id, `${capitalised(indexEntry(id).better)} is better.`, small, 160))}
    </div>`;
}

/** @param {Chance | null} found */
function chance(found) {
  const rows = found?.gaps.map(({ k, gap, error }) => {
    const band = found.band.find((row) => row.k === k);
    return [
      k === found.k ? html`<b>${k} (its answer)</b>` : k,
      gap === null ? "unbounded" : gap.toFixed(3).replace("-", "−"),
      error.toFixed(3),
      band ? `${figure(band.low, 4)} to ${figure(band.high, 4)}` : "",
    ];
  });
  return html`<section class="index" id="chance" aria-busy=${Boolean(state.jobs.chance)}>
    <h3>Is it more than chance?</h3>
    <p>
      Even structureless points can be cut into clusters. This cuts uniform points of the same
      extent by the same method, and compares (the gap statistic; Tibshirani, Walther and Hastie
      2001).
    </p>
    ${found || state.jobs.chance ? jobProgress("chance") : html`<button @click=${() => check("chance")}>Check against chance</button>`}
    ${
      found && rows
        ? html`<div class="verdict"><p>${found.message}</p></div>
            ${formula("gap")}
            ${chart("gap plot", `The gap, with one standard error, from ${found.references} reference sets in a box along the ${found.box}.`, [state.epoch], (charts) => charts.gapCurve(found, Math.min(state.width, 560)))}
            ${table("Gap statistic", ["k", "Gap", "Standard error", "CH of structureless data"], rows)}`
        : nothing
    }
  </section>`;
}

function stability() {
  const partition = openPartition();
  if (!partition) return nothing;
  const method = partition.how ? String(state.report?.sweep?.method) : state.sweep.method;
  const found = partition.stability;
  const { range, controls } = pager("stability", "Clusters", partition.k, 15);
  const rows = found?.clusters
    .map((row, index) => [
      clusterName({ ...row, index }),
      count(row.size),
      row.jaccard.toFixed(2),
      row.reading === "stable" ? row.reading : html`<b>${row.reading}</b>`,
    ])
    .slice(...range);
  return html`<section class="index" id="stability" aria-busy=${Boolean(state.jobs.stability)}>
    <h3>Is it stable?</h3>
    <p>
      Real clusters come back when the points are resampled. This re-clusters resamples with
      ${CATALOGUE.methods[method]} and matches them to “${partitionName(partition)}” (Hennig 2007).
    </p>
    ${state.jobs.stability ? jobProgress("stability") : html`<button @click=${() => check("stability", { partition: partition.name, method })}>Check stability</button>`}
    ${
      found && rows
        ? html`<div class="verdict"><p>${found.message}</p></div>
            ${table("Stability by cluster", ["Cluster", "Points", "Mean Jaccard agreement", "Reading"], rows, { left: [3] })}
            ${controls}
            <p class="hint">From 0.75 a cluster counts as stable; below 0.6 it dissolves.</p>`
        : nothing
    }
  </section>`;
}
