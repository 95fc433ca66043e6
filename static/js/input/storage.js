/**
 * The input outlives a reload of its tab, and no more. Small things go in sessionStorage. Files do
 * not fit there and go in IndexedDB, from which a later visit clears those of closed tabs.
 */
import { createStore, del, entries, get, set } from "idb-keyval";

const KEY = `calinski-harabasz ${new URL(".", document.baseURI).pathname}`;
const LONGEST_TEXT = 500_000;
const GRACE = 10 * 60_000;
const files = createStore(KEY, "files");

/** @type {Map<Blob, string>} */
const ids = new Map();
let pending = Promise.resolve();

export const inputSaved = () => pending;

/**
 * @param {Blob} blob
 * @param {string} id
 */
function hold(blob, id) {
  ids.set(blob, id);
  navigator.locks?.request(`${KEY} ${id}`, { mode: "shared" }, () => new Promise(() => {}));
}

/**
 * @param {Input} input
 * @param {(message: string) => void} onFailure
 */
export function saveInput(input, onFailure) {
  const failed = () =>
    onFailure("This browser would not store your input, so a reload will lose it.");
  const kept = new Set();
  /** @param {Source} source */
  function shelve({ name, blob, text = "" }) {
    if (!blob && text.length <= LONGEST_TEXT) return { text };
    const data = blob ?? new Blob([text]);
    if (data.size > CATALOGUE.limits.megabytes * 1e6 && name) return { text: "" };
    kept.add(data);
    if (!ids.has(data)) {
      const id = `${Date.now()}-${Math.random()}`;
      hold(data, id);
      pending = pending.then(() => set(id, { data, time: Date.now() }, files)).catch(failed);
    }
    return { name: name ?? "", id: ids.get(data) };
  }
  try {
    sessionStorage.setItem(
      KEY,
      JSON.stringify({ ...input, points: shelve(input.points), labels: shelve(input.labels) }),
    );
  } catch {
    failed();
  }
  for (const [blob, id] of [...ids].filter(([blob]) => !kept.has(blob))) {
    ids.delete(blob);
    pending = pending.then(() => del(id, files)).catch(() => {});
  }
}

/** @returns {Promise<Input | undefined>} */
export async function loadInput() {
  /** @param {{text: string} | {name: string, id: string}} shelved */
  async function unshelve(shelved) {
    if ("text" in shelved) return shelved;
    const { data } = await get(shelved.id, files);
    hold(data, shelved.id);
    return { name: shelved.name, blob: data };
  }
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    return stored
      ? { ...stored, points: await unshelve(stored.points), labels: await unshelve(stored.labels) }
      : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Record<string, string>} values */
export function saveSums(values) {
  try {
    sessionStorage.setItem(`${KEY} sums`, JSON.stringify(values));
  } catch {
    // Saving the input reports a browser that stores nothing.
  }
}

/** @returns {Record<string, string>} */
export function loadSums() {
  try {
    return JSON.parse(sessionStorage.getItem(`${KEY} sums`) ?? "{}");
  } catch {
    return {};
  }
}

/** Delete the files that no open tab holds. Without locks to ask, those more than a day old. */
export async function clearAbandoned() {
  const held = (await navigator.locks?.query())?.held?.map((lock) => lock.name);
  for (const [id, { time }] of await entries(files)) {
    const abandoned = held
      ? !held.includes(`${KEY} ${id}`) && Date.now() - time > GRACE
      : Date.now() - time > 144 * GRACE;
    if (abandoned && ![...ids.values()].includes(String(id))) await del(id, files);
  }
}
