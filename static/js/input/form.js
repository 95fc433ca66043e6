/** The form's own elements: typing, pasting, choosing and dropping all end in the same edits. */
import { engine, FIELDS, sweep } from "../analysis.js";
import { state, update } from "../state.js";
import {
  attach,
  LONGEST_SHOWN,
  openExample,
  replaceInput,
  revealText,
  setInput,
  setSource,
  typeText,
} from "./edits.js";
import { isShareLink, openLink } from "./share.js";
import { clearAbandoned, loadInput, loadSums, saveSums } from "./storage.js";

const LONGEST_EDITED = 3_000_000;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {Field} field */
const box = (field) => /** @type {HTMLTextAreaElement} */ (element(field));

export function bindForm() {
  for (const field of FIELDS) {
    const area = box(field);
    area.addEventListener("input", () => {
      shown[field] = area.value;
      typeText(field, area.value);
    });
    area.addEventListener("paste", (event) => pasteLarge(field, event));
    const picker = /** @type {HTMLInputElement} */ (
      element(field === "points" ? "file" : "labels-file")
    );
    const takeFiles = () => {
      attach(field, [...(picker.files ?? [])]);
      picker.value = "";
    };
    picker.addEventListener("change", takeFiles);
    // Whatever was typed or chosen before this script arrived.
    if (area.value) area.dispatchEvent(new Event("input"));
    if (picker.files?.length) takeFiles();
  }
  bindDrop();
  const sums = loadSums();
  for (const field of element("sums").querySelectorAll("input"))
    field.value ||= sums[field.name] ?? "";
  element("sums").toggleAttribute("open", Object.values(sums).some(Boolean));
  element("sums").addEventListener("input", scoreSums);
  scoreSums();
  window.addEventListener("hashchange", followLink);
}

/**
 * @param {Field} field
 * @param {ClipboardEvent} event
 */
function pasteLarge(field, event) {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  const files = [...(event.clipboardData?.files ?? [])];
  const { value, selectionStart, selectionEnd } = box(field);
  if (pasted.length > LONGEST_SHOWN) {
    setSource(field, {
      name: "",
      blob: new Blob([value.slice(0, selectionStart), pasted, value.slice(selectionEnd)]),
    });
  } else if (files.length && !pasted) {
    attach(field, files);
  } else {
    return;
  }
  event.preventDefault();
}

function bindDrop() {
  /** @param {DragEvent} event */
  const claim = (event) => {
    const hasFiles = Boolean(event.dataTransfer?.types.includes("Files"));
    if (hasFiles) event.preventDefault();
    document.body.classList.toggle("dropping", hasFiles && event.type === "dragover");
    return hasFiles;
  };
  document.addEventListener("dragover", claim);
  document.addEventListener("dragleave", claim);
  document.addEventListener("drop", (event) => {
    const onLabels = element("labels-box").contains(/** @type {Node} */ (event.target));
    if (claim(event))
      attach(onLabels ? "labels" : "points", [...(event.dataTransfer?.files ?? [])]);
  });
}

export function scoreSums() {
  const values = Object.fromEntries(
    [...element("sums").querySelectorAll("input")].map(({ name, value }) => [name, value]),
  );
  saveSums(values);
  engine.cancel((channel) => channel === "sums");
  const waiting = Object.values(values).every((value) => value.trim());
  update({ sums: { waiting } });
  if (!waiting) return;
  engine.request("sums", "sums", values, {
    done: (step) => update({ sums: { step } }),
    error: (problem) => update({ sums: { problem } }),
  });
}

export async function restoreInput() {
  const untouched = state.input;
  const stored = await loadInput();
  if (
    state.input === untouched &&
    !untouched.points.blob &&
    !untouched.points.text &&
    !untouched.labels.text
  ) {
    if (stored) setInput(stored);
    else openExample(EXAMPLES.find(({ file }) => file === "iris") ?? EXAMPLES[0]);
  }
  await followLink();
  setTimeout(() => clearAbandoned().catch(() => {}), 5000);
}

async function followLink() {
  if (!isShareLink()) return;
  const fragment = location.hash;
  // Off the address bar, the data stays out of bookmarks, and a reload keeps later edits.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const shared = await openLink(fragment);
    replaceInput(shared.input);
    update({ selected: shared.selected });
    if (shared.sweep) {
      update({ sweep: shared.sweep, tab: "choose" });
      sweep();
    }
  } catch (error) {
    update({ banner: /** @type {Error} */ (error).message });
  }
}

/** What each box holds, so that it is written to only when the input changes from elsewhere. */
const shown = { points: "", labels: "" };
const revealed = new WeakSet();
let lastLabels = state.input.labels;

export function syncForm() {
  for (const field of FIELDS) {
    const { text = "", blob } = state.input[field];
    if (shown[field] !== text) {
      shown[field] = text;
      box(field).value = text;
    }
    const attached = Boolean(blob) && !text;
    box(field).classList.toggle("attached", attached);
    box(field).dataset.sample ??= box(field).placeholder;
    box(field).placeholder = attached
      ? "Type or paste to replace it"
      : String(box(field).dataset.sample);
    box(field).setAttribute("aria-invalid", String(!state.stale && state.problem?.field === field));
    if (
      blob &&
      blob.size <= LONGEST_SHOWN &&
      !state.stale &&
      state.reading?.[field]?.is_text &&
      !revealed.has(state.input[field])
    ) {
      revealed.add(state.input[field]);
      revealText(field, LONGEST_SHOWN);
    }
  }
  const { labels } = state.input;
  if (
    (labels !== lastLabels && (labels.blob || labels.text)) ||
    state.problem?.field === "labels"
  ) {
    element("labels-box").setAttribute("open", "");
  }
  lastLabels = labels;
}

/** @param {Field} field */
export const editAsText = (field) => revealText(field, LONGEST_EDITED);

/**
 * Take the user to a line: in the preview always, and in the text box if the input has a text.
 * @param {Field} field
 * @param {number} line
 * @param {string | null} [cell]
 */
export async function goToLine(field, line, cell) {
  await editAsText(field);
  syncForm();
  const area = box(field);
  const lines = area.value.split("\n");
  if (line > lines.length || !area.value) return element(`${field}-preview`)?.focus();
  const text = lines[line - 1];
  const start = lines.slice(0, line - 1).reduce((length, before) => length + before.length + 1, 0);
  const within = cell ? text.indexOf(cell) : -1;
  area.focus();
  if (cell && within >= 0) area.setSelectionRange(start + within, start + within + cell.length);
  else area.setSelectionRange(start, start + text.length);
  area.scrollTop = ((line - 0.5) / lines.length) * area.scrollHeight - area.clientHeight / 2;
}
