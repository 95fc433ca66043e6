/** Several partitions of the same points: one table of every index, and their plots side by side. */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ask } from "../answers.js";
import { count, partitionName } from "../format.js";
import { openPartition, partitionsOf, state, update } from "../state.js";
import { chart } from "./figure.js";
import { noticeList, score, scrolling, whenAnswered } from "./parts.js";

/** @type {Record<string, string>} */
const SHORT_NAMES = { calinski_harabasz: "CH", normalized_mutual_info: "NMI" };

/** @param {string} name */
function openWorking(name) {
  update({ selected: name, tab: "steps", windows: {}, snippet: null });
  document.getElementById("results")?.focus();
}

/** @param {ScoreReport} report */
export function compareView(report) {
  return html`<p>Every labeling is scored on its own. Choose one to open its full working.</p>
    ${comparison(report)}${thumbnails(report)}`;
}

/** @param {ScoreReport} report */
export function comparison(report) {
  const indices = CATALOGUE.indices.filter(({ needs }) => needs !== "truth" || report.known_labels);
  const open = openPartition();
  /** @param {Partition} partition */
  const cells = (partition) =>
    indices.map(({ id }) => {
      if (id === "calinski_harabasz" && partition.wgss === 0)
        return html`<td title="WGSS = 0">unbounded</td>`;
      const value = score(partition, id, Boolean(state.jobs[partition.how ? "sweep" : "analyse"]));
      const isBest =
        report.best[id]?.includes(partition.name) && (!report.sweep || report.sweep.finished);
      return isBest
        ? html`<td class="best">
            <span aria-hidden="true">★ </span><span class="unseen">best: </span>${value}
          </td>`
        : html`<td>${value}</td>`;
    });
  /** @param {Partition} partition */
  const row = (partition) =>
    partition.error
      ? html`<tr>
          <th scope="row" class="words">${partition.name}</th>
          <td class="words quiet prose" colspan=${indices.length + 2}>
            Not scored. ${partition.error}
          </td>
        </tr>`
      : html`<tr
          data-k=${partition.how ? partition.k : nothing}
          class=${partition === open ? "open" : ""}
        >
          <th scope="row" class="words">
            <button
              class="plain"
              aria-current=${partition === open}
              @click=${() => openWorking(partition.name)}
            >
              ${partitionName(partition)}
            </button>
          </th>
          <td>${count(partition.k)}</td>
          <td>${count(partition.n)}</td>
          ${cells(partition)}
        </tr>`;
  const heading = (/** @type {IndexEntry} */ { id, name, better }) =>
    html`<th scope="col" title="${name}: ${better} is better">
      ${SHORT_NAMES[id] ?? name}&nbsp;<span aria-hidden="true"
        >${better === "higher" ? "↑" : "↓"}</span
      ><span class="unseen">${better} is better</span>
    </th>`;
  return html` ${scrolling(
    "Comparison of partitions",
    html`<table class="comparison">
        <thead>
          <tr>
            <th scope="col" class="words">Partition</th>
            <th scope="col">k</th>
            <th scope="col">N</th>
            ${indices.map(heading)}
          </tr>
        </thead>
        <tbody>
          ${guard([report, open, state.stale, Object.keys(state.jobs).join()], () => partitionsOf(report).map(row))}
        </tbody>
      </table>`,
  )}
    <p class="hint">★ marks the best of each column; ↑ means that higher is better, ↓ lower.</p>
    ${noticeList(report.notices.filter(({ code }) => code === "different_rows"))}`;
}

/** @param {ScoreReport} report */
export function thumbnails(report) {
  const scored = partitionsOf(report).filter(({ error }) => !error);
  const answer = ask("thumbnails", "thumbnails", {}, scored.length);
  return whenAnswered(answer, (/** @type {Thumbnails} */ found) => {
    const titles = new Map(scored.map((partition) => [partition.name, partitionName(partition)]));
    const drawn = found.coordinates[0].length;
    const caption = [
      "The partitions on the same axes.",
      drawn < found.of && `${count(drawn)} of the ${count(found.of)} points are drawn.`,
      found.partitions.length < scored.length && `These are the first ${found.partitions.length}.`,
    ];
    return chart("partition plots", caption.filter(Boolean).join(" "), [found], (charts) =>
      charts.sideBySide(found, titles, state.width, openWorking),
    );
  });
}
