/** Plots against k. */
import * as Plot from "@observablehq/plot";
import { figure } from "../format.js";
import { clipped, PAPER, plot } from "./frame.js";
import { COLOURS, NEUTRAL } from "./palette.js";

const [LINE, OWN] = COLOURS;

/**
 * @param {number[]} ks
 * @param {number} width
 * @param {number} height
 * @param {string} label
 * @returns {Plot.PlotOptions}
 */
function againstK(ks, width, height, label) {
  const [low, high] = [Math.min(...ks), Math.max(...ks)];
  const step = Math.ceil((high - low + 1) / (width / 28));
  const ticks = Array.from(
    { length: Math.floor((high - low) / step) + 1 },
    (_, at) => low + at * step,
  );
  return {
    width,
    height,
    marginLeft: 50,
    marginRight: 10,
    marginTop: 28,
    marginBottom: 32,
    x: { domain: [low - 0.6, high + 0.6], ticks, tickFormat: "d", label: "k", labelArrow: false },
    y: {
      label,
      labelArrow: false,
      grid: true,
      nice: true,
      ticks: height / 50,
      tickFormat: (value) =>
        Math.abs(value) >= 1e5 ? value.toExponential(1).replace("+", "") : figure(value, 4),
    },
  };
}

/**
 * The user's own labelings, unless their k is so far off that it would squash the sweep.
 * @param {Partition[]} made
 * @param {Partition[]} own
 */
const nearby = (made, own) => own.filter(({ k }) => k <= 3 * made[made.length - 1].k + 10);

/**
 * @param {{k: number, value: number, name: string}[]} points
 * @param {boolean} named
 */
const ownMarks = (points, named) => [
  Plot.dot(points, { x: "k", y: "value", symbol: "diamond2", r: 5, fill: OWN, stroke: PAPER }),
  Plot.text(named ? points : [], {
    x: "k",
    y: "value",
    text: ({ name }) => clipped(name, 14),
    dx: 8,
    dy: 6,
    textAnchor: "start",
    fill: "currentColor",
    stroke: PAPER,
  }),
];

/** @param {{k: number}[]} points */
const ring = (points, y = "value") =>
  Plot.dot(points, { x: "k", y, r: 8, stroke: "currentColor", strokeWidth: 1.5 });

/**
 * @param {IndexEntry} index
 * @param {{made: Partition[], own: Partition[], best?: number, band?: Chance["band"]}} data
 * @param {number} width
 * @param {number} height
 */
export function indexCurve({ id, name }, { made, own, best, band = [] }, width, height) {
  const isUnbounded = (/** @type {Partition} */ { wgss }) =>
    id === "calinski_harabasz" && wgss === 0;
  /** @param {Partition[]} partitions */
  const values = (partitions) =>
    partitions.map((p) => ({
      k: p.k,
      name: p.name,
      value: isUnbounded(p) ? NaN : (p.scores[id] ?? NaN),
    }));
  const [curve, mine] = [values(made), values(nearby(made, own))];
  return plot(
    `${name} against k${best ? `, best at k = ${best}` : ""}. The table below has the values.`,
    {
      ...againstK(
        [...curve, ...mine].map(({ k }) => k),
        width,
        height,
        name,
      ),
      marks: [
        Plot.areaY(band, {
          x: "k",
          y1: "low",
          y2: "high",
          fill: NEUTRAL,
          fillOpacity: 0.3,
          stroke: NEUTRAL,
          strokeWidth: 0.7,
          className: "chance-band",
        }),
        Plot.line(curve, { x: "k", y: "value", stroke: LINE, strokeWidth: 2 }),
        Plot.dot(curve, { x: "k", y: "value", fill: LINE, r: made.length > 30 ? 1.5 : 3 }),
        ring(curve.filter(({ k }) => k === best)),
        Plot.text(made.filter(isUnbounded), {
          x: "k",
          frameAnchor: "top",
          textAnchor: "end",
          dx: 6,
          text: () => "unbounded ↑",
        }),
        ...ownMarks(mine, height > 200),
      ],
    },
  );
}

/**
 * @param {Partition[]} made
 * @param {Partition[]} own
 * @param {number} width
 * @param {number} height
 */
export function dispersion(made, own, width, height) {
  const mine = nearby(made, own).map(({ k, name, wgss }) => ({ k, name, value: wgss }));
  const bar = {
    x1: (/** @type {Partition} */ { k }) => k - 0.38,
    x2: (/** @type {Partition} */ { k }) => k + 0.38,
  };
  return plot(
    `WGSS and BGSS stacked to TSS. WGSS by k: ${made.map(({ k, wgss }) => `${k}, ${figure(wgss, 4)}`).join("; ")}.`,
    {
      ...againstK(
        [...made, ...mine].map(({ k }) => k),
        width,
        height,
        "WGSS + BGSS",
      ),
      marks: [
        Plot.rect(made, { ...bar, y1: 0, y2: "wgss", fill: "var(--within, #c9ced6)" }),
        Plot.rect(made, { ...bar, y1: "wgss", y2: "tss", fill: "var(--between, #34527a)" }),
        ...ownMarks(mine, false),
      ],
    },
  );
}

/**
 * @param {Chance} chance
 * @param {number} width
 */
export function gapCurve({ gaps, k: answer }, width) {
  const finite = gaps.flatMap(({ k, gap, error }) =>
    gap === null ? [] : [{ k, gap, low: gap - error, high: gap + error }],
  );
  return plot(
    `The gap statistic against k, answering k = ${answer}. The table below has the values.`,
    {
      ...againstK(
        gaps.map(({ k }) => k),
        width,
        220,
        "Gap",
      ),
      marks: [
        Plot.ruleX(finite, { x: "k", y1: "low", y2: "high" }),
        Plot.line(finite, { x: "k", y: "gap", stroke: LINE, strokeWidth: 2, marker: "dot" }),
        ring(
          finite.filter(({ k }) => k === answer),
          "gap",
        ),
      ],
    },
  );
}
