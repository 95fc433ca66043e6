/** The details that views ask Python for, a window at a time. */
import { engine } from "./analysis.js";
import { state, update } from "./state.js";

/** @type {Map<string, {asked?: string, answered?: string, value?: any}>} */
const slots = new Map();

/**
 * The latest answer in a slot, asking for a new one if the question has changed. Until that
 * comes, the old one is returned as not `fresh`, which keeps the page from jumping.
 * @param {string} slot
 * @param {string} method
 * @param {object | null} parameters Null while the question cannot be put yet.
 * @param {unknown} [stage] Anything else that the answer depends on.
 * @returns {{value: any, fresh: boolean}}
 */
export function ask(slot, method, parameters, stage) {
  const entry = slots.get(slot) ?? {};
  slots.set(slot, entry);
  const question = JSON.stringify([state.epoch, parameters, stage]);
  // Drawing competes with Python for the processor, so a short analysis finishes first.
  const waiting = state.stale || state.jobs.analyse?.fraction === null;
  if (parameters && !waiting && entry.asked !== question) {
    entry.asked = question;
    /** @param {unknown} value */
    const done = (value) => {
      Object.assign(entry, { answered: question, value });
      update();
    };
    engine.request(`view ${slot}`, method, parameters, {
      done,
      error({ message }) {
        done(undefined);
        update({ banner: message });
      },
    });
  }
  return { value: entry.value, fresh: !state.stale && entry.answered === question };
}

export const allAnswered = () =>
  [...slots.values()].every(
    ({ asked, answered }) => asked === answered || !asked?.startsWith(`[${state.epoch},`),
  );

/**
 * One answer, for an action. The promise never settles if the input changes first.
 * @param {string} method
 * @param {object} parameters
 * @returns {Promise<any>}
 */
export function once(method, parameters) {
  return new Promise((done) => {
    engine.request(`${method} ${JSON.stringify(parameters)}`, method, parameters, {
      done,
      error: ({ message }) => update({ banner: message }),
    });
  });
}
