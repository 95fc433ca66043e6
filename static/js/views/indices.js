/** The companion indices, each with its working. */
import { html, nothing } from "lit-html";
import { ask } from "../answers.js";
import { count, figure, indexEntry, rowName } from "../format.js";
import { state } from "../state.js";
import { chart } from "./figure.js";
import { clusterName, formula, fraction, pager, score, table, whenAnswered } from "./parts.js";

/** @param {number} value */
const short = (value) => figure(value, 4);
/** @param {number} value */
const width = (value) => value.toFixed(3).replace("-", "−");

/** @param {Partition} partition */
export function indicesView(partition) {
  const clusters = pager("clusters", "Clusters", partition.k, 15);
  const answer = ask(
    "indices",
    "indices",
    { partition: partition.name, clusters: clusters.range },
    "silhouette" in partition.scores,
  );
  /**
   * @param {string} id
   * @param {unknown} [working]
   */
  const section = (id, working = nothing) => {
    const { name, better, range, meaning, citation } = indexEntry(id);
    return html`<section class="index" data-index=${id}>
      <h3>
        ${name}
        <span class="value"
          >${score(partition, id, Boolean(state.jobs.analyse ?? state.jobs.sweep))}</span
        >
        <span class="quiet">${better} is better · ${range}</span>
      </h3>
      <p>${meaning} <span class="quiet">(${citation})</span></p>
      ${partition.undefined[id] ? html`<p class="undefined">Undefined here. ${partition.undefined[id]}</p>` : nothing}
      ${formula(id)} ${working}
    </section>`;
  };
  return whenAnswered(
    answer,
    (/** @type {Companions} */ found) =>
      html` <div class="pagers">${clusters.controls}</div>
        ${section("silhouette", silhouette(found.silhouette))}
        ${section("davies_bouldin", daviesBouldin(found.davies_bouldin, partition))}
        ${section("dunn", dunn(found.dunn, partition))}
        ${section("xie_beni", xieBeni(found.xie_beni, partition))}
        ${section("simplified_silhouette", simplified(found.simplified))}
        ${section("sampled_silhouette", sample(partition))}
        ${found.agreement ? agreement(found.agreement, section) : html`<p class="hint">To compare with known labels, give a column the role “Known labels” in the preview.</p>`}`,
  );
}

/** @param {number | null | undefined} value */
const equals = (value) =>
  typeof value === "number" ? html`<span>= <b>${figure(value)}</b></span>` : nothing;

/** @param {Companions["silhouette"]} found */
function silhouette(found) {
  if (!found) return nothing;
  return html` <p class="worked">
      <span>The mean, <b>${figure(found.mean)}</b>, reads as <b>${found.reading}</b>.</span>
    </p>
    <p class="hint">A rule of thumb: above 0.70 strong, above 0.50 reasonable, above 0.25 weak.</p>
    ${chart("silhouette plot", "Each cluster’s points, from best placed to worst. The dashed line is the mean.", [found], (charts) => charts.silhouette(found, Math.min(state.width, 720)))}
    ${table(
      "Silhouette by cluster",
      ["Cluster", "Points", "Mean", "Lowest", "Highest", "Negative"],
      found.clusters.map((row) => [
        clusterName(row),
        count(row.size),
        ...[row.mean, row.low, row.high].map(width),
        count(row.negative),
      ]),
    )}
    <h4>The worst-placed points</h4>
    ${table(
      "The worst-placed points",
      ["Point", "Cluster", "Nearest other", "a", "b", "s"],
      found.worst.map((row) => [
        rowName(row),
        clusterName(row.cluster),
        clusterName(row.neighbour),
        short(row.a),
        short(row.b),
        width(row.width),
      ]),
      { left: [1, 2] },
    )}`;
}

/**
 * @param {Companions["davies_bouldin"]} rows
 * @param {Partition} partition
 */
function daviesBouldin(rows, { scores, k }) {
  const cells = rows.map((row) => [
    clusterName(row),
    short(row.scatter),
    clusterName(row.rival),
    short(row.distance),
    row.ratio === null
      ? "undefined"
      : html`<span class="quiet"
            >(${short(row.scatter)} + ${short(row.rival_scatter)}) / ${short(row.distance)} =</span
          >
          ${short(row.ratio)}`,
  ]);
  return html`${table("Davies-Bouldin by cluster", ["Cluster", "Scatter", "Worst competitor", "Distance", "Ratio"], cells, { left: [2] })}
  ${scores.davies_bouldin === null ? nothing : html`<p class="worked"><span>DB = the mean of the ${count(k)} ratios</span> ${equals(scores.davies_bouldin)}</p>`}`;
}

/**
 * @param {Companions["dunn"]} found
 * @param {Partition} partition
 */
function dunn(found, { scores }) {
  if (!found || scores.dunn === null) return nothing;
  const { closest, widest } = found;
  /** @param {typeof closest} pair */
  const cells = ({ ends, distance }) => [
    ...ends.map((end) => html`${rowName(end)} in ${clusterName(end.cluster)}`),
    figure(distance),
  ];
  const rows = [
    ["Closest across clusters", ...cells(closest)],
    ["Widest within a cluster", ...cells(widest)],
  ];
  return html`${table("The two pairs that decide Dunn", ["Pair", "From", "To", "Distance"], rows, { left: [1, 2] })}
    <p class="worked">
      <span>D = ${fraction(figure(closest.distance), figure(widest.distance))}</span>
      ${equals(scores.dunn)}
    </p>`;
}

/**
 * @param {Companions["xie_beni"]} found
 * @param {Partition} partition
 */
function xieBeni(found, { scores }) {
  if (!found || scores.xie_beni === null) return nothing;
  const { total, n, squared_gap, closest, fuzzifier } = found;
  return html`<p class="worked">
      <span>XB = ${fraction(figure(total), `${n} × ${figure(squared_gap)}`)}</span>
      ${equals(scores.xie_beni)}
    </p>
    <p class="hint">
      The closest centres are those of “${closest[0]}” and “${closest[1]}”.
      ${fuzzifier ? `From your memberships, with m = ${fuzzifier}.` : "From hard labels, so the top is WGSS."}
    </p>`;
}

/** @param {Companions["simplified"]} rows */
function simplified(rows) {
  const cells = rows.map(({ means: [a, b, s], ...cluster }) => [
    clusterName(cluster),
    short(a),
    short(b),
    width(s),
  ]);
  return table(
    "Simplified silhouette by cluster",
    ["Cluster", "Mean a", "Mean b", "Mean s"],
    cells,
  );
}

/** @param {Partition} partition */
function sample({ sampled_silhouette: found, n }) {
  if (!found) return nothing;
  const note =
    found.drawn === n
      ? `The sample took in all ${count(n)} points, so it has no margin.`
      : `From ${count(found.drawn)} of the ${count(n)} points.`;
  return html`<p class="worked">
      <span>95% interval: <b>${width(found.low)}</b> to <b>${width(found.high)}</b></span>
    </p>
    <p class="hint">${note}</p>`;
}

/**
 * @param {NonNullable<Companions["agreement"]>} found
 * @param {(id: string, working: unknown) => unknown} section
 */
function agreement(
  { classes, rows, pairs, in_found, in_known, in_both, information, entropies },
  section,
) {
  const [m, p, q, t] = [pairs, in_found, in_known, in_both].map(count);
  /** @param {unknown} content */
  const worked = (content) => html`<p class="worked">${content}</p>`;
  return html`<section class="index">
      <h3>Against the known labels in “${state.report?.known_labels}”</h3>
      ${table(
        "Contingency table",
        ["Cluster", ...classes],
        rows.map((row) => [
          clusterName(row),
          ...row.counts.map((cell) => (cell ? count(cell) : html`<span class="quiet">0</span>`)),
        ]),
      )}
    </section>
    ${section("adjusted_rand", worked(`M = ${m}, P = ${p}, Q = ${q}, T = ${t}`))}
    ${section("normalized_mutual_info", worked(html`<span>NMI = ${fraction(figure(information), `(${entropies.map((value) => figure(value)).join(" + ")}) / 2`)}</span>`))}
    ${section("fowlkes_mallows", worked(html`<span>FM = ${fraction(t, `√(${p} × ${q})`)}</span>`))}`;
}
