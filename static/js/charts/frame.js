/** What all the charts share. */
import * as Plot from "@observablehq/plot";
import { figure } from "../format.js";
import { colourOf, SHAPES, shapeOf } from "./palette.js";

export const PAPER = "var(--paper, #fff)";
export const FONT = "system-ui, sans-serif";
/** One path for very many marks is slow to paint, and one element for each is slow to build. */
const MARKS_PER_PATH = 100;

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  node.append(...children);
  return node;
}

/**
 * A plot that a screen reader takes as one image with a description.
 * @param {string} description
 * @param {Plot.PlotOptions} options
 */
export function plot(description, options) {
  const node = Plot.plot({ style: { fontFamily: FONT, fontSize: "11.5px" }, ...options });
  for (const part of node.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", description);
  return node;
}

/** @param {number} value */
export const tick = (value) => figure(value, 12);

/** @param {string} text */
export const clipped = (text, longest = 18) =>
  [...text].length > longest ? `${[...text].slice(0, longest - 1).join("")}…` : text;

/**
 * @param {ArrayLike<number> & Iterable<number>} values
 * @param {number} [padding] A share of the range, on each side.
 * @returns {[number, number]}
 */
export function extent(values, padding = 0.06) {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  const margin = (high - low) * padding || Math.abs(high) * 0.1 || 1;
  return [low - margin, high + margin];
}

/**
 * Points at pixel positions, by cluster. Code -1 is noise, or a point with no label.
 * @param {ArrayLike<number>} xs
 * @param {ArrayLike<number>} ys
 * @param {ArrayLike<number>} codes
 * @param {number} size
 * @param {boolean} [labelled]
 */
export function marks(xs, ys, codes, size, labelled = true) {
  /** @type {Map<number, string[]>} */
  const byLook = new Map();
  const looks = SHAPES.length * 10;
  for (let at = 0; at < xs.length; at++) {
    const look = codes[at] % looks;
    if (!byLook.has(look)) byLook.set(look, []);
    byLook.get(look)?.push(`M${Math.round(xs[at] * 10) / 10},${Math.round(ys[at] * 10) / 10}`);
  }
  const group = svg("g", { "fill-opacity": xs.length > 1500 ? 0.65 : 0.85 });
  for (const [look, moves] of byLook) {
    const isNoise = look < 0 && labelled;
    const shape = isNoise
      ? `m${-size},${-size}l${2 * size},${2 * size}m0,${-2 * size}l${-2 * size},${2 * size}`
      : SHAPES[shapeOf(Math.max(look, 0))](size);
    for (let from = 0; from < moves.length; from += MARKS_PER_PATH) {
      const d = moves.slice(from, from + MARKS_PER_PATH).join(shape) + shape;
      group.append(svg("path", { d, [isNoise ? "stroke" : "fill"]: colourOf(look) }));
    }
  }
  return group;
}
