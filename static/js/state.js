/** All that the page shows. Change it through `update`, and the page is drawn again. */

/** What belongs to one analysis, and goes when the next begins. */
export const NO_RESULTS = {
  report: /** @type {ScoreReport | null} */ (null),
  reading: /** @type {Reading | null} */ (null),
  problem: /** @type {Problem | null} */ (null),
  saved: /** @type {string | null} */ (null),
  sweepProblem: /** @type {Problem | null} */ (null),
  /** The first item shown by each pager, and which clusters are open point by point. */
  windows: /** @type {Record<string, number>} */ ({}),
  opened: /** @type {Record<string, boolean>} */ ({}),
};

export const state = {
  input: /** @type {Input} */ ({ points: { text: "" }, labels: { text: "" }, settings: {} }),
  /** The user's own input, when an example, a file or a link has taken its place. */
  replaced: /** @type {Input | null} */ (null),
  engine: /** @type {EngineStatus} */ ({ phase: "loading", fraction: 0 }),
  ...NO_RESULTS,
  /** True from a change of input until the first answer for it. */
  stale: true,
  /** Counts analyses and sweeps: an answer from an earlier one is out of date. */
  epoch: 0,
  jobs: /** @type {Partial<Record<"analyse" | "sweep" | "chance" | "stability", Progress>>} */ ({}),
  selected: /** @type {string | null} */ (null),
  tab: "steps",
  axes: /** @type {number[] | null} */ (null),
  sweep: { method: "kmeans", first: 2, last: 10 },
  sums: /** @type {{step?: IndexStep, problem?: Problem, waiting?: boolean}} */ ({}),
  share: /** @type {{link?: string, problem?: string, copied?: boolean}} */ ({}),
  snippet: /** @type {string | null} */ (null),
  banner: /** @type {string | null} */ (null),
  offline: /** @type {"pending" | "ready" | "unavailable"} */ ("pending"),
  acceptUpdate: /** @type {(() => void) | null} */ (null),
  charts: /** @type {typeof import("./charts/index.js") | null} */ (null),
  width: 800,
  printing: false,
  /** The Print button waits for every cluster; Ctrl+P cannot wait, and prints those in view. */
  printAll: false,
};

let draw = () => {};
let scheduled = false;

/** @param {() => void} listener */
export function onChange(listener) {
  draw = listener;
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    draw();
  });
}

/** @param {Source} source */
export const isBlank = (source) => !source.blob && !/\S/.test(source.text);

/** @param {ScoreReport | null} report */
export const partitionsOf = (report) =>
  report ? [...(report.labelings ?? []), ...report.partitions] : [];

/** The chosen partition, or else the likeliest labeling, or else a sweep's best by CH. */
export function openPartition() {
  const scored = partitionsOf(state.report).filter((partition) => !partition.error);
  const sweep = state.report?.sweep;
  return (
    scored.find((partition) => partition.name === state.selected) ??
    scored.find((partition) => !partition.how) ??
    (sweep?.finished
      ? (scored.find(({ k }) => k === sweep.prefers.calinski_harabasz) ?? scored[0])
      : undefined)
  );
}
