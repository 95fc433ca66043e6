/** Taking the results away. */
import { html, nothing } from "lit-html";
import { once } from "../answers.js";
import { download } from "../download.js";
import { partitionName } from "../format.js";
import { makeLink } from "../input/share.js";
import { state, update } from "../state.js";
import { alert } from "./parts.js";

/**
 * @param {Partition} partition
 * @param {() => void} print
 */
export function exportsView(partition, print) {
  const busy = Object.keys(state.jobs).length > 0;
  /** @param {string} kind */
  const fetchExport = (kind) => once("export", { kind, partition: partition.name });
  /**
   * @param {string} kind
   * @param {string} label
   */
  const button = (kind, label) => {
    const save = async () => {
      const { filename, type, text } = await fetchExport(kind);
      download(filename, new Blob([text], { type: `${type};charset=utf-8` }));
    };
    return html`<button data-export=${kind} ?disabled=${busy} @click=${save}>${label}</button>`;
  };
  const showSnippet = async () => update({ snippet: (await fetchExport("python")).text });
  return html` ${busy ? html`<p class="hint">Files are ready once the work under way has finished.</p>` : nothing}
    <div class="exports">
      <div>
        <h3>The working</h3>
        <p>Every step for “${partitionName(partition)}”, with your numbers.</p>
      </div>
      <div>
        ${button("markdown", "Markdown")}${button("latex", "LaTeX")}<button
          ?disabled=${busy}
          @click=${print}
        >
          Print or PDF
        </button>
      </div>
      <div>
        <h3>Tables</h3>
        <p>
          The scores of every partition, or your rows with cluster, distance to centroid and
          silhouette.
        </p>
      </div>
      <div>${button("scores", "Scores CSV")}${button("rows", "Rows CSV")}</div>
      <div>
        <h3>The report</h3>
        <p>
          All the scores with the features, settings, seed and versions behind them. This page opens
          it again.
        </p>
      </div>
      <div>${button("json", "JSON report")}</div>
      <div>
        <h3>Reproduce it</h3>
        <p>A few lines of pandas and scikit-learn that make the same choices.</p>
      </div>
      <div>
        <button ?disabled=${busy} @click=${showSnippet}>Show the code</button
        >${button("python", "Python file")}
      </div>
      ${state.snippet ? html`<pre class="wide" tabindex="0">${state.snippet}</pre>` : nothing}
      <div>
        <h3>Share</h3>
        <p>The link contains your data, so anyone who has it can read them. Nothing is uploaded.</p>
      </div>
      <div><button id="share" @click=${() => share(partition)}>Make a share link</button></div>
      ${shareResult()}
    </div>
    <p class="hint">Each chart has SVG and PNG buttons beneath it.</p>`;
}

/** @param {Partition} partition */
async function share({ name }) {
  const done = state.report?.sweep;
  const sweep = done ? { method: done.method, first: done.k[0], last: done.k[1] } : null;
  try {
    update({ share: { link: await makeLink({ input: state.input, selected: name, sweep }) } });
  } catch (error) {
    update({ share: { problem: /** @type {Error} */ (error).message } });
  }
}

function shareResult() {
  const { link, problem, copied } = state.share;
  if (problem) return html`<div class="wide">${alert(problem)}</div>`;
  if (!link) return nothing;
  const copy = async () => {
    /** @type {HTMLInputElement} */ (document.getElementById("share-link")).select();
    await navigator.clipboard?.writeText(link).then(
      () => update({ share: { link, copied: true } }),
      () => {}, // The link is selected, so Ctrl+C still works.
    );
  };
  return html`<div class="wide link">
    <label>Link, with your data in it <input id="share-link" readonly .value=${link} /></label>
    <button @click=${copy}><span role="status">${copied ? "Copied" : "Copy"}</span></button>
  </div>`;
}
