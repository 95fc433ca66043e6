/** One colour and one shape for each cluster, everywhere. */

/** After Okabe and Ito and Paul Tol: told apart with colour blindness, on light and on dark. */
export const COLOURS = [
  "#2a83c5",
  "#e08a00",
  "#009e73",
  "#cc6fa5",
  "#8a72e0",
  "#d55e00",
  "#4fb3d9",
  "#999933",
  "#b0506e",
  "#8d7b68",
];
export const NEUTRAL = "#868b94";

/** @param {number} value */
const r = (value) => Math.round(value * 10) / 10;

/**
 * Each gives the path of a mark of about this radius, relative to its centre.
 * @type {((size: number) => string)[]}
 */
export const SHAPES = [
  (s) => `m${-s},0a${s},${s} 0 1,0 ${2 * s},0a${s},${s} 0 1,0 ${-2 * s},0`,
  (s) => `m0,${r(-1.3 * s)}l${r(1.25 * s)},${r(2.2 * s)}h${-2 * r(1.25 * s)}z`,
  (s) => `m${r(-0.9 * s)},${r(-0.9 * s)}h${r(1.8 * s)}v${r(1.8 * s)}h${r(-1.8 * s)}z`,
  (s) =>
    `m0,${r(-1.3 * s)}l${r(1.2 * s)},${r(1.3 * s)}l${r(-1.2 * s)},${r(1.3 * s)}l${r(-1.2 * s)},${r(-1.3 * s)}z`,
  (s) => `m0,${r(1.3 * s)}l${r(1.25 * s)},${r(-2.2 * s)}h${-2 * r(1.25 * s)}z`,
  (s) => `m${r(1.3 * s)},0l${r(-2.2 * s)},${r(1.25 * s)}v${-2 * r(1.25 * s)}z`,
  (s) => `m${r(-1.3 * s)},0l${r(2.2 * s)},${r(1.25 * s)}v${-2 * r(1.25 * s)}z`,
];

/** @param {number} cluster */
export const colourOf = (cluster) => (cluster < 0 ? NEUTRAL : COLOURS[cluster % COLOURS.length]);
/** @param {number} cluster */
export const shapeOf = (cluster) => cluster % SHAPES.length;
