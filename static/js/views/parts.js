/** Pieces that many views share. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { cancel } from "../analysis.js";
import { colourOf, SHAPES, shapeOf } from "../charts/palette.js";
import { aligned, count, figure } from "../format.js";
import { changeSettings } from "../input/edits.js";
import { state, update } from "../state.js";

const MOST_PRINTED = 500;

/**
 * The MathML comes from the build, never from a user.
 * @param {string} id
 */
export const formula = (id) => scrolling("Formula", unsafeHTML(FORMULAS[id]), "formula");

/**
 * What is too wide scrolls by itself, and a keyboard can reach it to do so.
 * @param {string} label
 * @param {unknown} content
 */
export const scrolling = (label, content, kind = "") =>
  html`<div class="scrolling ${kind}" role="group" aria-label=${label} tabindex="0">
    ${content}
  </div>`;

/**
 * The first cell of each row heads it.
 * @param {string} label
 * @param {unknown[]} headings
 * @param {unknown[][]} rows
 * @param {{left?: number[], footer?: unknown[]}} [options] `left` lists the columns of words.
 */
export function table(label, headings, rows, { left = [], footer } = {}) {
  /** @param {number} at */
  const side = (at) => (at === 0 || left.includes(at) ? "words" : "");
  /** @param {unknown[]} cells */
  const row = ([first, ...rest]) =>
    html`<tr>
      <th scope="row" class="words">${first}</th>
      ${rest.map((cell, at) => html`<td class=${side(at + 1)}>${cell}</td>`)}
    </tr>`;
  return scrolling(
    label,
    html`<table>
      <thead>
        <tr>
          ${headings.map((heading, at) => html`<th scope="col" class=${side(at)}>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
      ${
        footer
          ? html`<tfoot>
              ${row(footer)}
            </tfoot>`
          : nothing
      }
    </table>`,
  );
}

/** @param {Cluster} cluster */
export const clusterName = ({ index, label }) =>
  html`<span class="cluster"
    ><svg viewBox="-6 -6 12 12" aria-hidden="true">
      <path d=${`M0,0${SHAPES[shapeOf(index)](4.2)}`} fill=${colourOf(index)}></path></svg
    ><bdi title=${label}>${label}</bdi></span
  >`;

/**
 * A number that scripts can find. An outdated one is only text.
 * @param {string} id
 * @param {number} value
 * @param {string} [text]
 */
export const datum = (id, value, text = figure(value, 5)) =>
  state.stale ? text : html`<data data-score=${id} value=${value}>${text}</data>`;

/**
 * @param {Partition} partition
 * @param {string} id
 * @param {boolean} running Whether the job that fills in a missing score is under way.
 */
export function score({ scores, undefined: reasons }, id, running) {
  const value = scores[id];
  if (value === undefined)
    return html`<span class="quiet">${running ? "working…" : "not computed"}</span>`;
  return value === null
    ? html`<span class="quiet" title=${reasons[id]}>undefined</span>`
    : datum(id, value, aligned(value, id === "calinski_harabasz" ? 2 : 3));
}

/** @param {Choice[]} choices */
export const choiceButtons = (choices) =>
  choices.map(
    ({ label, settings }) =>
      html`<button @click=${() => changeSettings(settings)}>${label}</button>`,
  );

/** @param {Notice[]} notices */
export const noticeList = (notices) =>
  notices.length
    ? html`<ul class="notices">
        ${notices.map(({ code, message, choices }) => html`<li data-notice=${code}><span>${message}</span> ${choiceButtons(choices)}</li>`)}
      </ul>`
    : nothing;

/**
 * @param {string} message
 * @param {unknown} [actions]
 */
export const alert = (message, actions = nothing) =>
  html`<div class="problem" role="alert">
    <p>${message}</p>
    ${actions}
  </div>`;

/**
 * @param {Progress} progress
 * @param {unknown} [action]
 */
export const progressBar = ({ task, fraction }, action = nothing) =>
  html`<div class="progress">
    <label>${task}… <progress value=${fraction ?? 0}></progress></label>${action}
  </div>`;

/** @param {import("../analysis.js").JobName} name */
export function jobProgress(name) {
  const progress = state.jobs[name];
  return progress
    ? progressBar(progress, html`<button @click=${() => cancel(name)}>Cancel</button>`)
    : nothing;
}

/**
 * A window onto a long list, and the buttons that move it.
 * @param {string} name
 * @param {string} noun
 * @param {number} total
 * @param {number} size
 */
export function pager(name, noun, total, size) {
  const step = state.printAll && noun === "Clusters" ? MOST_PRINTED : size;
  const start = step === size && state.windows[name] < total ? state.windows[name] : 0;
  const stop = Math.min(total, start + step);
  /** @param {number} to */
  const move = (to) => update({ windows: { ...state.windows, [name]: to } });
  const lastStart = Math.floor((total - 1) / step) * step;
  const controls = html`<p class="pager">
    <span>${noun} ${count(start + 1)}–${count(stop)} of ${count(total)}</span>
    <button aria-label="Previous ${noun}" @click=${() => move(start ? start - step : lastStart)}>
      ‹
    </button>
    <button aria-label="Next ${noun}" @click=${() => move(stop < total ? stop : 0)}>›</button>
  </p>`;
  return { range: [start, stop], controls: total > step ? controls : nothing };
}

/**
 * An answer that is being replaced is dimmed until the new one comes.
 * @template T
 * @param {{value: T | undefined, fresh: boolean}} answer
 * @param {(value: T) => unknown} view
 */
export const whenAnswered = ({ value, fresh }, view) =>
  html`<div class=${fresh ? "" : "outdated"} aria-busy=${!fresh}>
    ${value ? view(value) : nothing}
  </div>`;

/**
 * @param {unknown} label
 * @param {Record<string, string> | [string, string][]} options The text for each value.
 * @param {string} value
 * @param {(value: string) => void} onChoice
 */
export function select(label, options, value, onChoice) {
  const entries = Array.isArray(options) ? options : Object.entries(options);
  return html`<label
    >${label}<select
      @change=${(/** @type {Event} */ event) => onChoice(/** @type {HTMLSelectElement} */ (event.target).value)}
    >
      ${entries.map(([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`)}
    </select></label
  >`;
}

/**
 * @param {string} label
 * @param {string | number} value
 * @param {(value: string) => void} onChange
 * @param {{type?: string, placeholder?: string, min?: number, step?: string}} [attributes]
 */
export const inputField = (
  label,
  value,
  onChange,
  { type = "text", placeholder, min, step } = {},
) =>
  html`<label
    >${label}<input
      type=${type}
      placeholder=${placeholder ?? nothing}
      min=${min ?? nothing}
      step=${step ?? nothing}
      .value=${String(value)}
      @change=${(/** @type {Event} */ event) => onChange(/** @type {HTMLInputElement} */ (event.target).value)}
  /></label>`;

/**
 * @param {string} top
 * @param {string} bottom
 */
export const fraction = (top, bottom) =>
  html`<math displaystyle="true"
    ><mfrac><mn>${top}</mn><mn>${bottom}</mn></mfrac></math
  >`;
