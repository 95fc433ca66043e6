/** Every way that the input changes. */
import { analyse, engine, sendSources } from "../analysis.js";
import { once } from "../answers.js";
import { isBlank, state, update } from "../state.js";
import { saveInput } from "./storage.js";

/** A text box with more than this takes the browser too long to lay out. */
export const LONGEST_SHOWN = 60_000;
const TYPING_PAUSE = 150;
/** These say how to prepare any data. All other settings are about one table's columns or lines. */
const GENERAL = ["scale", "noise", "noise_label", "fuzzifier", "seed"];

/**
 * @param {Input} input
 * @param {number} [delay]
 */
export function setInput(input, delay = 0) {
  update({ input, banner: null });
  analyse(delay);
  saveInput(input, (banner) => update({ banner }));
}

/**
 * Put something in the place of the user's own input, which can then be brought back.
 * @param {Input} input
 */
export function replaceInput(input) {
  const { example, points } = state.input;
  const worthKeeping = !example && !isBlank(points) && points !== input.points;
  update({ replaced: worthKeeping ? state.input : state.replaced, selected: null, axes: null });
  setInput(input);
}

export function undoReplace() {
  const { replaced } = state;
  update({ replaced: null });
  if (replaced) replaceInput(replaced);
}

/** @param {Example} example */
export const openExample = ({ file, text }) =>
  replaceInput({ points: { text }, labels: { text: "" }, settings: {}, example: file });

/** @param {Field} field */
function settingsForNew(field) {
  const { settings, example } = state.input;
  if (example && field === "points") return {};
  /** @param {string} name */
  const stays = (name) =>
    GENERAL.includes(name) ||
    (name !== "join_by_row" && name.startsWith("labels_") === (field === "points"));
  return Object.fromEntries(Object.entries(settings).filter(([name]) => stays(name)));
}

/**
 * @param {Field} field
 * @param {string} text
 */
export function typeText(field, text) {
  const before = state.input[field];
  const old = before.text ?? "";
  const typing = Math.abs(text.length - old.length) <= 1;
  const sameTable = typing || text.split("\n", 1)[0] === old.split("\n", 1)[0];
  const { exclude_lines: _movedByEditing, ...settings } = sameTable
    ? state.input.settings
    : settingsForNew(field);
  if (before.blob && !old) update({ replaced: state.input });
  setInput(
    { ...state.input, [field]: { text }, settings, example: undefined },
    typing ? TYPING_PAUSE : 0,
  );
}

/**
 * @param {Field} field
 * @param {Source} source
 */
export function setSource(field, source) {
  replaceInput({
    ...state.input,
    [field]: source,
    settings: settingsForNew(field),
    example: undefined,
  });
}

/**
 * @param {Field} field
 * @param {File[]} files
 */
export function attach(field, files) {
  const [first, second] = files.map((blob) => ({ name: blob.name, blob }));
  if (files.length > 2)
    return update({
      banner: `That is ${files.length} files. Give one, or two: the points and their labels.`,
    });
  if (!second) return first && setSource(field, first);
  const input = { points: first, labels: second, settings: {} };
  replaceInput(input);
  if (sendSources()) return;
  // Hold the analysis back until Python has said which file is which.
  analyse(60_000);
  engine.request(
    "order",
    "labels_first",
    {},
    {
      done: (swap) => setInput(swap ? { ...input, points: second, labels: first } : input),
      error: () => analyse(),
    },
  );
}

/** @param {Settings} changes A null takes a setting back to its default. */
export function changeSettings(changes) {
  const settings = { ...state.input.settings };
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) delete settings[name];
    else settings[name] = name.endsWith("roles") ? { ...settings[name], ...value } : value;
  }
  setInput({ ...state.input, settings });
}

/**
 * Show an attached file's text in its box, if it has a text of at most `longest` characters.
 * @param {Field} field
 * @param {number} longest
 */
export async function revealText(field, longest) {
  const source = state.input[field];
  if (!source.blob || source.text !== undefined) return;
  const text = await once("text", { field, longest });
  if (text !== null) update({ input: { ...state.input, [field]: { ...source, text } } });
}
