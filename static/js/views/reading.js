/** How the input was read, with every guess open to change. */
import { html, nothing } from "lit-html";
import { FIELDS } from "../analysis.js";
import { ask } from "../answers.js";
import { capitalised } from "../format.js";
import { changeSettings } from "../input/edits.js";
import { state } from "../state.js";
import { inputField, pager, select } from "./parts.js";

const ROLES = {
  feature: "Feature",
  labeling: "Labels",
  truth: "Known labels",
  membership: "Membership",
  ignored: "Ignored",
};

const TWO_COLUMNS = matchMedia("(min-width: 58.01rem)");

export function readingView() {
  const { reading } = state;
  if (!reading) return nothing;
  // On a phone the settings start folded, so that the answer is near the points.
  return html`<div class="reading ${state.stale ? "outdated" : ""}">
    <p id="summary">${reading.summary && html`<b>Read as</b> ${reading.summary}`}</p>
    <details ?open=${TWO_COLUMNS.matches || Boolean(state.problem?.line)}>
      <summary>Columns, scaling and noise</summary>
      ${FIELDS.map((field) => (reading[field] ? side(field, reading[field]) : nothing))}
      ${preparation()}
    </details>
  </div>`;
}

/**
 * @param {Field} field
 * @param {Preview} first
 */
function side(field, first) {
  const prefix = field === "labels" ? "labels_" : "";
  const fault = state.problem?.field === field ? state.problem : null;
  const columns = pager(`${field} columns`, "Columns", first.width, first.page_size);
  const page = columns.range[0] / first.page_size;
  /** @type {Preview} */
  const preview =
    (page &&
      ask(`${field} preview`, "preview", { field, line: fault?.line ?? null, page }).value) ||
    first;
  const roles = Object.entries(ROLES).filter(([role]) => field === "points" || role !== "feature");
  const width =
    preview.columns.length || Math.max(0, ...preview.rows.map(({ cells }) => cells.length));
  /** @param {number} line */
  const marked = (line) => (line === fault?.line ? "at-fault" : "");

  // The table is turned on its side: a list of columns fits here, however wide the data is.
  /** @param {number} at */
  const column = (at) => {
    const { name, role } = preview.columns[at] ?? { name: `Cell ${at + 1}`, role: null };
    const assign = (/** @type {string} */ chosen) =>
      changeSettings({ [`${prefix}roles`]: { [name]: chosen } });
    const label = html`<span class="unseen">Role of ${name}</span>`;
    return html`<tr data-role=${role ?? nothing}>
      <th scope="row" class="words"><bdi title=${name}>${name}</bdi></th>
      <td class="words">
        ${preview.columns.length ? select(label, role ? roles : [["", "Choose…"], ...roles], role ?? "", assign) : nothing}
      </td>
      ${preview.rows.map(({ line, cells }) => html`<td class=${marked(line)}><bdi title=${cells[at] ?? ""}>${marked(line) && cells[at] === fault?.cell ? html`<mark>${cells[at]}</mark>` : cells[at]}</bdi></td>`)}
    </tr>`;
  };
  return html` <div
      id="${field}-preview"
      class="scrolling preview"
      role="group"
      aria-label="Preview of the ${field}"
      tabindex="0"
    >
      <table>
        <thead>
          <tr>
            <th scope="col" class="words">${field === "labels" ? "Labels column" : "Column"}</th>
            <th scope="col" class="words">Role</th>
            ${preview.rows.map(({ line }) => html`<th scope="col" class=${marked(line)}>line&nbsp;${line}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${Array.from({ length: width }, (_, at) => column(at))}
        </tbody>
      </table>
    </div>
    ${columns.controls}
    <div class="fields">${dialect(prefix, first)}</div>`;
}

/**
 * @param {string} prefix
 * @param {Preview} preview
 */
function dialect(prefix, { separator, header, sheet, sheets, is_text }) {
  const { settings } = state.input;
  /** @param {string} name */
  const set = (name) => (/** @type {string} */ value) => changeSettings({ [name]: value || null });
  const [chosenSeparator, chosenHeader] = [
    settings[`${prefix}separator`],
    settings[`${prefix}header`],
  ];
  const guessedSeparator =
    separator && !chosenSeparator ? ` (${CATALOGUE.separators[separator] ?? separator})` : "";
  const guessedHeader =
    header !== null && chosenHeader === undefined ? ` (${header ? "yes" : "no"})` : "";
  const separators = Object.entries(CATALOGUE.separators).map(
    ([mark, name]) => /** @type {[string, string]} */ ([mark, capitalised(name)]),
  );
  return [
    sheets.length
      ? select(
          "Sheet",
          sheets.map((name) => [name, name]),
          sheet ?? "",
          set(`${prefix}sheet`),
        )
      : nothing,
    is_text
      ? select(
          "Separator",
          [["", `Auto${guessedSeparator}`], ...separators],
          chosenSeparator ?? "",
          set(`${prefix}separator`),
        )
      : nothing,
    select(
      "Header",
      { "": `Auto${guessedHeader}`, true: "Yes", false: "No" },
      String(chosenHeader ?? ""),
      (value) => changeSettings({ [`${prefix}header`]: value ? value === "true" : null }),
    ),
    prefix
      ? select(
          "Match",
          { "": "By a shared key", row: "By row order" },
          settings.join_by_row ? "row" : "",
          (value) => changeSettings({ join_by_row: value ? true : null }),
        )
      : select(
          "Decimal mark",
          { "": "Auto", ".": "Point", ",": "Comma" },
          settings.decimal ?? "",
          set("decimal"),
        ),
  ];
}

function preparation() {
  const { scale = "none", noise = "drop", noise_label = "", fuzzifier = 2 } = state.input.settings;
  const fuzzy =
    state.reading?.summary.includes("Memberships") || "fuzzifier" in state.input.settings;
  return html`<div class="fields">
    ${select("Scaling", { none: "None", zscore: "Z-score", minmax: "Min–max" }, scale, (value) => changeSettings({ scale: value }))}
    ${select("Noise", { drop: "Leave out", cluster: "One cluster", singletons: "Singletons" }, noise, (value) => changeSettings({ noise: value }))}
    ${inputField("Noise label", noise_label, (value) => changeSettings({ noise_label: value.trim() || null }), { placeholder: "−1 or noise" })}
    ${fuzzy ? inputField("Fuzzifier", fuzzifier, (value) => changeSettings({ fuzzifier: value ? Number(value) : null }), { type: "number", min: 1, step: "any" }) : nothing}
  </div>`;
}
