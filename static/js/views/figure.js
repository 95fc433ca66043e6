/** A chart with its caption and its download buttons. */
import { html, nothing } from "lit-html";
import { state, update } from "../state.js";

/** @typedef {NonNullable<typeof state.charts>} Charts */

/** @type {Map<string, {inputs: unknown[], node?: Element}>} */
const drawn = new Map();
/** @type {Map<string, () => void>} */
const waiting = new Map();

/** One chart to a task, so that a view full of them never holds the page up. */
function drawNext() {
  const [[name, draw] = []] = waiting;
  if (!name || !draw) return;
  waiting.delete(name);
  if (waiting.size) setTimeout(drawNext);
  draw();
  update();
}

/**
 * @param {string} name
 * @param {unknown} caption
 * @param {unknown[]} data The chart is drawn again only if one of these changes.
 * @param {(charts: Charts) => Element} draw
 */
export function chart(name, caption, data, draw) {
  const { charts } = state;
  const inputs = [charts, state.width, ...data];
  const entry = drawn.get(name) ?? { inputs: [] };
  drawn.set(name, entry);
  if (charts && inputs.some((input, at) => input !== entry.inputs[at])) {
    entry.inputs = inputs;
    if (!waiting.size) setTimeout(drawNext);
    waiting.set(name, () => {
      entry.node = draw(charts);
    });
  }
  if (state.printing) {
    waiting.get(name)?.();
    waiting.delete(name);
  }
  /** @param {"svg" | "png"} type */
  const button = (type) => {
    const label = type.toUpperCase();
    const save = () => entry.node && charts?.save(entry.node, name, type);
    return html`<button class="plain" aria-label="Save the ${name} as ${label}" @click=${save}>
      ${label}
    </button>`;
  };
  return html`<figure data-chart=${name} aria-busy=${waiting.has(name)}>
    <div class="canvas">${entry.node ?? nothing}</div>
    <figcaption>
      <span>${caption}</span><span class="save">${button("svg")}${button("png")}</span>
    </figcaption>
  </figure>`;
}
