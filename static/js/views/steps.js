/** The working of the index: each formula, then the user's own numbers put into it. */
import { html, nothing } from "lit-html";
import { ask } from "../answers.js";
import { count, counted, figure, rowName } from "../format.js";
import { state, update } from "../state.js";
import { clusterName, formula, fraction, noticeList, pager, table, whenAnswered } from "./parts.js";

const FEATURES_SHOWN = 4;
const CLUSTERS_SHOWN = 15;
const POINTS_SHOWN = 20;
const OPEN_UP_TO = 12;

/** @param {Partition} partition */
export function stepsView({ name, k }) {
  const clusters = pager("clusters", "Clusters", k, CLUSTERS_SHOWN);
  const features = pager(
    "features",
    "Features",
    state.report?.features.length ?? 0,
    FEATURES_SHOWN,
  );
  const window = { partition: name, features: features.range };
  const answer = ask("steps", "steps", { ...window, clusters: clusters.range });
  return whenAnswered(
    answer,
    (/** @type {Steps} */ steps) =>
      html` <div class="pagers">${clusters.controls}${features.controls}</div>
        <ol class="steps">
          <li>${centroids(steps)}</li>
          <li>${between(steps)}</li>
          <li>${within(steps, answer.fresh ? window : null)}</li>
          <li>
            <h3>The index</h3>
            <p>Divide each sum by its degrees of freedom, then one by the other.</p>
            ${indexWorking(steps.index)}
          </li>
          <li class="check">${check(steps)}</li>
        </ol>`,
  );
}

/** @param {Steps} steps */
function centroids({ features, clusters, centre, sum, digits, index, d }) {
  /**
   * @param {number[]} sums
   * @param {number} size
   * @param {number[]} means
   */
  const cells = (sums, size, means) =>
    means.map(
      (mean, at) =>
        html`${d <= FEATURES_SHOWN ? html`<span class="quiet">${figure(sums[at], digits)} / ${size} =</span>` : nothing}
        ${figure(mean, digits)}`,
    );
  const rows = clusters.map((cluster) => [
    clusterName(cluster),
    count(cluster.size),
    ...cells(cluster.sum, cluster.size, cluster.centroid),
  ]);
  return html`<h3>Centroids</h3>
    <p>
      Average each feature over all the points, for <i>c</i>, and over each cluster, for
      <i>c<sub>q</sub></i
      >.
    </p>
    ${formula("centroids")}
    ${table("Centroids", ["Cluster", "Points", ...features], rows, { footer: ["All points", count(index.n), ...cells(sum, index.n, centre)] })}`;
}

/**
 * (a − b)² + (c − d)² + …, with the features out of view as one last term.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number | null} rest
 * @param {Steps} steps
 */
function squaredDistance(from, to, rest, { digits, d }) {
  /** @param {number} value */
  const subtracted = (value) => (value < 0 ? `(${figure(value, digits)})` : figure(value, digits));
  const terms = from.map((value, at) => `(${figure(value, digits)} − ${subtracted(to[at])})²`);
  if (rest !== null) terms.push(`${figure(rest)} from ${count(d - from.length)} more`);
  return html`<span class="terms"
    >${terms.map((term, at) => html`<span>${at ? "+ " : ""}${term}</span> `)}</span
  >`;
}

/**
 * @param {string} name
 * @param {number[]} terms
 * @param {number} total
 * @param {number} k
 */
function totalLine(name, terms, total, k) {
  const added =
    terms.length === k && k <= 8
      ? terms.map((term) => figure(term)).join(" + ")
      : `the sum over all ${count(k)} clusters`;
  return html`<p class="worked">${name} = ${added} = <b>${figure(total)}</b></p>`;
}

/** @param {Steps} steps */
function between(steps) {
  const { clusters, centre, index } = steps;
  const rows = clusters.map((cluster) => [
    clusterName(cluster),
    squaredDistance(cluster.centroid, centre, cluster.rest, steps),
    html`<span class="quiet">${count(cluster.size)} × ${figure(cluster.square)} =</span>
      ${figure(cluster.bgss)}`,
  ]);
  return html`<h3>Between clusters: BGSS</h3>
    <p>
      Square each centroid’s distance from the overall one, and count it once for every point in the
      cluster.
    </p>
    ${formula("bgss")}
    ${table("BGSS by cluster", ["Cluster", "Squared distance", "Times its points"], rows, { left: [1] })}
    ${totalLine(
      "BGSS",
      clusters.map(({ bgss }) => bgss),
      index.bgss,
      index.k,
    )}`;
}

/**
 * @param {Steps} steps
 * @param {object | null} window What to ask for points with; null while the steps are outdated.
 */
function within(steps, window) {
  const { clusters, index } = steps;
  /** @param {ClusterStep} cluster */
  const row = (cluster) => {
    const open = state.opened[cluster.index] ?? index.n <= OPEN_UP_TO;
    /** @param {Event} event */
    const toggle = (event) => {
      event.preventDefault();
      update({ opened: { ...state.opened, [cluster.index]: !open } });
    };
    return html`<details class="by-point" .open=${open}>
      <summary @click=${toggle}>
        ${clusterName(cluster)}
        <span class="quiet">${counted(cluster.size, "point")}</span>
        <span class="sum">${figure(cluster.wgss)}</span>
      </summary>
      ${open ? points(cluster, steps, window) : nothing}
    </details>`;
  };
  return html`<h3>Within clusters: WGSS</h3>
    <p>
      Square each point’s distance from its own centroid, and add them up. Open a cluster to see it
      point by point.
    </p>
    ${formula("wgss")} ${clusters.map(row)}
    ${totalLine(
      "WGSS",
      clusters.map(({ wgss }) => wgss),
      index.wgss,
      index.k,
    )}`;
}

/**
 * @param {ClusterStep} cluster
 * @param {Steps} steps
 * @param {object | null} window
 */
function points(cluster, steps, window) {
  const slot = `points ${cluster.index}`;
  const { range, controls } = pager(slot, "Points", cluster.size, POINTS_SHOWN);
  const answer = ask(
    slot,
    "points",
    window && { ...window, cluster: cluster.index, points: range },
  );
  return whenAnswered(answer, (/** @type {PointStep[]} */ found) => {
    const rows = found.map((row) => [
      rowName(row),
      squaredDistance(
        row.point.slice(0, cluster.centroid.length),
        cluster.centroid,
        row.rest,
        steps,
      ),
      figure(row.square),
    ]);
    return [
      table(`Points of ${cluster.label}`, ["Point", "Squared distance", "Equals"], rows, {
        left: [1],
      }),
      controls,
    ];
  });
}

/**
 * @param {IndexStep} step
 * @param {(text: string) => unknown} [mark] Wraps the result.
 */
export function indexWorking(
  { n, k, bgss, wgss, between, within, score, notices },
  mark = (text) => text,
) {
  return html`${formula("calinski_harabasz")}
    <p class="worked">
      <span
        >CH = ${fraction(`${figure(bgss)} / (${k} − 1)`, `${figure(wgss)} / (${n} − ${k})`)}</span
      >
      <span>= ${fraction(figure(between), figure(within))}</span>
      <span>${wgss ? "=" : "is taken as"} <b>${mark(wgss ? figure(score) : "1.0")}</b></span>
    </p>
    <p class="hint">
      Degrees of freedom: <i>k</i> − 1 = ${count(k - 1)} between clusters, <i>N</i> − <i>k</i> =
      ${count(n - k)} within.
    </p>
    ${noticeList(notices)}`;
}

/** @param {Steps} steps */
function check({ index, check: { sum, tss, holds } }) {
  return html`<h3>Check</h3>
    <p>
      The total is worked out on its own, without the clusters. The two parts must add up to it.
    </p>
    ${formula("tss")}
    <p class="worked">
      <span
        >BGSS + WGSS = ${figure(index.bgss)} + ${figure(index.wgss)} = <b>${figure(sum)}</b></span
      >
      <span>and TSS = <b>${figure(tss)}</b></span>
      ${holds ? html`<span class="holds">✓ They agree</span>` : html`<span class="fails">✗ They differ: do not trust these sums</span>`}
    </p>`;
}
