/** The answer: CH, how the dispersion splits, the plot, and what changes the reading. */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { resume } from "../analysis.js";
import { ask } from "../answers.js";
import { COLOURS } from "../charts/palette.js";
import { count, counted, figure, indexEntry, partitionName, percent } from "../format.js";
import { isBlank, openPartition, partitionsOf, state, update } from "../state.js";
import { chart } from "./figure.js";
import {
  datum,
  jobProgress,
  noticeList,
  progressBar,
  score,
  select,
  whenAnswered,
} from "./parts.js";

const SIDE_BY_SIDE = 680;
/** @type {Record<string, string>} */
const SCALINGS = { zscore: "z-scored", minmax: "scaled to 0–1" };

export function headline() {
  const { report, engine, saved, stale, problem } = state;
  if (engine.phase === "failed") return nothing;
  if (engine.phase === "loading") {
    return html`<div class="empty">
      ${progressBar({ task: engine.fraction < 1 ? "Loading Python" : "Starting Python", fraction: Math.min(engine.fraction, 1) * 0.85 })}
      <p>You can paste your points meanwhile. Python runs here, in your browser.</p>
    </div>`;
  }
  if (saved && !stale)
    return html`<h2>Saved report</h2>
      <pre class="saved" tabindex="0">${saved}</pre>`;
  if (!report) {
    if (stale)
      return html`<div class="empty">
        ${progressBar(state.jobs.analyse ?? { task: "Working", fraction: null })}
      </div>`;
    const blank = isBlank(state.input.points);
    return html`<div class="empty">
      <p>
        ${blank || !problem ? "Paste points, choose a file or try an example, and the score appears here." : "No score yet. The message beside your input says what is in the way."}
      </p>
    </div>`;
  }
  const partition = openPartition();
  return html` ${stale ? html`<p class="updating">Updating…</p>` : nothing}
    <div class=${stale ? "outdated" : ""}>
      ${partition ? picker(report, partition) : nothing}
      <div class="answer ${state.width >= SIDE_BY_SIDE ? "beside" : ""}">
        ${partition ? answer(report, partition) : unscored(report)}
        ${partition || problem?.field === "unlabelled" ? scatter(report, partition) : nothing}
      </div>
      ${noticeList([...(partition?.notices ?? []).filter(({ code }) => code !== "zero_wgss"), ...report.notices, ...(partition ? failures(report) : [])])}
    </div>`;
}

/** @param {ScoreReport} report */
const failures = (report) =>
  partitionsOf(report).flatMap(({ name, error }) =>
    error
      ? [{ code: "not_scored", message: `“${name}” is not scored. ${error}`, choices: [] }]
      : [],
  );

/**
 * @param {ScoreReport} report
 * @param {Partition} open
 */
function picker(report, open) {
  const scored = partitionsOf(report).filter(({ error }) => !error);
  if (scored.length < 2) return nothing;
  const options = scored.map(
    (partition) => /** @type {[string, string]} */ ([partition.name, partitionName(partition)]),
  );
  return html`<div class="picker">
    ${select(`Partition (${scored.length} scored)`, options, open.name, (selected) => update({ selected, windows: {}, snippet: null }))}
  </div>`;
}

/** @param {ScoreReport} report */
const unscored = (report) =>
  html`<div class="verdict-less">
    <h2>${count(report.input.rows)} points, no clustering to score yet</h2>
    <p>Give them labels, or use “Compare values of k” below to have them clustered.</p>
  </div>`;

/**
 * @param {ScoreReport} report
 * @param {Partition} partition
 */
function answer(report, partition) {
  const { n, k, wgss, scores, notices, how } = partition;
  const value = Number(scores.calinski_harabasz);
  const running = Boolean(state.jobs[how ? "sweep" : "analyse"]);
  const convention = notices.find(({ code }) => code === "zero_wgss");
  const example = how ? undefined : EXAMPLES.find(({ file }) => file === state.input.example);
  const scale = SCALINGS[state.input.settings.scale];
  const reasons = CATALOGUE.headline.filter((id) => partition.undefined[id]);
  return html`<div>
    <h2 class="score-name">Calinski–Harabasz index</h2>
    <p class="score">
      ${datum("calinski_harabasz", value, wgss ? figure(value, 5) : "1.0")}
      <span>${wgss ? "higher is better" : "by convention"}</span>
    </p>
    ${convention ? noticeList([convention]) : nothing}
    <p class="shape">
      <span><i>N</i> = ${count(n)} points</span>
      <span><i>d</i> = ${counted(report.features.length, "feature")}</span>
      <span><i>k</i> = ${count(k)} clusters</span>${scale ? html`<span>${scale}</span>` : nothing}
    </p>
    ${split(partition)}
    <dl class="companions">
      ${CATALOGUE.headline.slice(1).map(
        (id) =>
          html`<div>
            <dt>${indexEntry(id).name}</dt>
            <dd>${score(partition, id, running)}</dd>
            <dd class="quiet">${indexEntry(id).better} is better</dd>
          </div>`,
      )}
    </dl>
    ${reasons.map((id) => html`<p class="hint">${indexEntry(id).name} is undefined. ${partition.undefined[id]}</p>`)}
    ${state.jobs.analyse?.fraction ? jobProgress("analyse") : nothing}
    ${!running && !how && scores.silhouette === undefined && !state.stale ? html`<button @click=${resume}>Compute the rest</button>` : nothing}
    ${example ? html`<p class="example-note"><b>${example.title}.</b> ${example.note}</p>` : nothing}
  </div>`;
}

/** @param {Partition} partition */
function split({ bgss, wgss, tss }) {
  const [between, within] = [bgss, wgss].map((sum) => (tss ? sum / tss : 0));
  return html`<div class="split">
    <div
      class="bar"
      role="img"
      aria-label="${percent(between)} of the dispersion is between clusters, ${percent(within)} within"
    >
      <span class="between" style="flex-grow:${between}"></span
      ><span class="within" style="flex-grow:${within}"></span>
    </div>
    <dl>
      <div>
        <dt><i class="key between"></i>Between clusters, BGSS</dt>
        <dd>${datum("bgss", bgss)}</dd>
        <dd class="quiet">${percent(between)}</dd>
      </div>
      <div>
        <dt><i class="key within"></i>Within clusters, WGSS</dt>
        <dd>${datum("wgss", wgss)}</dd>
        <dd class="quiet">${percent(within)}</dd>
      </div>
      <div>
        <dt><i class="key"></i>Total, TSS</dt>
        <dd>${datum("tss", tss)}</dd>
        <dd></dd>
      </div>
    </dl>
  </div>`;
}

/**
 * @param {ScoreReport} report
 * @param {Partition | undefined} partition
 */
function scatter({ features }, partition) {
  const width = state.width >= SIDE_BY_SIDE ? state.width - 352 : state.width;
  const found = ask("scatter", "scatter", { partition: partition?.name ?? null, axes: state.axes });
  return whenAnswered(found, (/** @type {Scatter} */ plot) => {
    const caption = [
      plot.shown && `Principal components, showing ${plot.shown} of the variance.`,
      plot.labels.length && "Rings mark centroids.",
      plot.tree && "Lines are the spanning tree; dashed ones are cut.",
      plot.labels.length && plot.codes.at(-1) === -1 && "Grey crosses are noise.",
    ];
    return html` ${features.length > 2 ? axisChoice(features, plot.axes) : nothing}
    ${chart("scatter plot", caption.filter(Boolean).join(" "), [plot], (charts) => charts.scatter(plot, width))}
    ${plot.labels.length > COLOURS.length ? html`<p class="hint">With ${count(plot.labels.length)} clusters the colours repeat. Point at the plot for names.</p>` : nothing}`;
  });
}

/**
 * @param {string[]} features
 * @param {number[] | null} axes
 */
function axisChoice(features, axes) {
  const named = features.map((name, at) => /** @type {[string, string]} */ ([String(at), name]));
  /** @param {number} axis */
  const choose = (axis) => (/** @type {string} */ value) => {
    const pair = [...(axes ?? (value === String(1 - axis) ? [1, 0] : [0, 1]))];
    pair[axis] = Number(value);
    update({ axes: value ? pair : null });
  };
  return html`<div class="axes">
    ${guard([features.join(), axes?.join()], () =>
      ["Across", "Up"].map((label, axis) =>
        select(
          label,
          [["", `PC${axis + 1}`], ...named.slice(0, 2000)],
          String(axes?.[axis] ?? ""),
          choose(axis),
        ),
      ),
    )}
  </div>`;
}
