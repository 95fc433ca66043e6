/** What each cluster and each feature contributes. */
import { html, nothing } from "lit-html";
import { ask } from "../answers.js";
import { count, figure, percent, rowName } from "../format.js";
import { state } from "../state.js";
import { clusterName, pager, table, whenAnswered } from "./parts.js";

/** @param {Share} share */
const meter = (share) =>
  share === null
    ? html`<span class="quiet">none</span>`
    : html`<span class="meter" style="--share:${share}">${percent(share)}</span>`;

/** @param {RowName[]} rows */
const rowList = (rows) => rows.map((row) => html`<span class="row-name">${rowName(row)}</span>`);

/** @param {Partition} partition */
export function clustersView({ name, k }) {
  const d = state.report?.features.length ?? 0;
  const clusters = pager("clusters", "Clusters", k, 15);
  const features = pager("centroid features", "Features", d, 6);
  const answer = ask("clusters", "clusters", {
    partition: name,
    clusters: clusters.range,
    features: features.range,
  });
  return whenAnswered(
    answer,
    (/** @type {Profiles} */ found) =>
      html` <div class="pagers">${clusters.controls}</div>
        <h3>Clusters</h3>
        <p>
          A large share of WGSS marks a loose cluster, and a large share of BGSS one that stands
          apart. Typical rows lie nearest the centroid, outlying rows farthest.
        </p>
        ${table(
          "Clusters",
          ["Cluster", "Points", "Share of WGSS", "Share of BGSS", "Most typical", "Most outlying"],
          found.clusters.map((row) => [
            clusterName(row),
            count(row.size),
            meter(row.wgss_share),
            meter(row.bgss_share),
            rowList(row.typical),
            rowList(row.outlying),
          ]),
          { left: [4, 5] },
        )}
        <h3>Centroids</h3>
        ${table(
          "Centroids by feature",
          ["Cluster", ...found.features],
          found.clusters.map((row) => [
            clusterName(row),
            ...row.centroid.map((value) => figure(value, found.digits)),
          ]),
        )}
        ${features.controls}
        <h3>Features</h3>
        <p>
          Each feature’s share of the dispersion. The last column is how much of its own spread lies
          between the clusters.
        </p>
        ${table(
          "Features",
          ["Feature", "Share of TSS", "Share of BGSS", "Share of WGSS", "Between clusters"],
          found.dispersion.map((row) => [
            row.name,
            ...[row.tss_share, row.bgss_share, row.wgss_share, row.explained].map(meter),
          ]),
        )}
        ${found.dispersion.length < d ? html`<p class="hint">The ${found.dispersion.length} features with the most dispersion, of ${count(d)}.</p>` : nothing}`,
  );
}
