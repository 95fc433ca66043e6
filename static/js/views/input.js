/** Around the text boxes: attachments, errors, examples and the sums form's result. */
import { html, nothing } from "lit-html";
import { analyse } from "../analysis.js";
import { fileSize } from "../format.js";
import { openExample, setSource, undoReplace } from "../input/edits.js";
import { editAsText, goToLine } from "../input/form.js";
import { state } from "../state.js";
import { showSweep } from "./choose.js";
import { alert, choiceButtons } from "./parts.js";
import { indexWorking } from "./steps.js";

/** @param {Field} field */
export function attachment(field) {
  const { name, blob, text } = state.input[field];
  if (!blob) return nothing;
  const editable = text === undefined && state.reading?.[field]?.is_text && blob.size < 3e6;
  return html`<p class="attachment">
    <span
      ><bdi>${name || "Pasted text"}</bdi> <span class="quiet">${fileSize(blob.size)}</span></span
    >
    ${editable ? html`<button class="plain" @click=${() => editAsText(field)}>Edit as text</button>` : nothing}
    <button
      class="plain"
      aria-label="Remove the ${field} file"
      @click=${() => setSource(field, { text: "" })}
    >
      Remove
    </button>
  </p>`;
}

/** @param {Field} field */
export function inputProblem(field) {
  const { problem, stale, report } = state;
  if (!problem || stale || (problem.field === "labels") !== (field === "labels")) return nothing;
  const { line, cell, choices, message } = problem;
  if (problem.field === "unlabelled") {
    return report?.sweep || state.jobs.sweep
      ? nothing
      : alert(message, html`<button @click=${showSweep}>Cluster them for me</button>`);
  }
  return alert(message, [
    line
      ? html`<button @click=${() => goToLine(field, line, cell)}>Go to line ${line}</button>`
      : nothing,
    problem.field === "runtime"
      ? html`<button @click=${() => analyse()}>Try again</button>`
      : nothing,
    choiceButtons(choices),
  ]);
}

export function examples() {
  const groups = [...new Set(EXAMPLES.map(({ group }) => group))];
  /** @param {Example} example */
  const button = (example) =>
    html`<button
      class="chip"
      aria-pressed=${example.file === state.input.example}
      @click=${() => openExample(example)}
    >
      ${example.title}
    </button>`;
  return html` ${state.replaced ? html`<p class="hint"><button class="plain" @click=${undoReplace}>Bring back my previous input</button></p>` : nothing}
    <div class="examples" role="group" aria-labelledby="examples-title">
      <b id="examples-title">Examples</b>
      ${groups.map((name) => html`<span class="quiet">${name}</span><span>${EXAMPLES.filter(({ group }) => group === name).map(button)}</span>`)}
    </div>`;
}

export function sumsResult() {
  const { step, problem, waiting } = state.sums;
  if (problem) return alert(problem.message);
  if (!step)
    return html`<p class="hint">
      ${waiting ? "Waiting for Python…" : "Fill in all four to get the index."}
    </p>`;
  return html`<div role="status">
    ${indexWorking(step, (text) => html`<data data-score="calinski_harabasz" value=${step.score}>${text}</data>`)}
  </div>`;
}
