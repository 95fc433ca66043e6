/** A small plot of each partition, on the same axes. */
import { clipped, extent, FONT, marks, svg } from "./frame.js";

const GAP = 12;
const TITLE = 22;

/**
 * @param {Thumbnails} data
 * @param {Map<string, string>} titles
 * @param {number} width
 * @param {(name: string) => void} onChoice A shortcut for the buttons in the table above.
 */
export function sideBySide({ coordinates, partitions }, titles, width, onChoice) {
  const columns = Math.max(2, Math.min(partitions.length, Math.floor(width / 155)));
  const wide = Math.min(320, (width + GAP) / columns - GAP);
  const tall = Math.round(wide * 0.72);
  /**
   * @param {Float64Array} values
   * @param {number} length
   */
  const place = (values, length) => {
    const [low, high] = extent(values);
    return values.map((value) => ((value - low) / (high - low)) * length);
  };
  const xs = place(coordinates[0], wide);
  const ys = coordinates[1]
    ? place(coordinates[1], tall).map((y) => tall - y)
    : xs.map(() => tall / 2);
  const panels = partitions.map(({ name, codes }, at) => {
    const [left, top] = [
      (at % columns) * (wide + GAP),
      Math.floor(at / columns) * (tall + TITLE + GAP) + TITLE,
    ];
    const panel = svg(
      "g",
      { transform: `translate(${left + 0.5},${top + 0.5})`, cursor: "pointer" },
      svg("text", { y: -7, fill: "currentColor" }, clipped(titles.get(name) ?? name, wide / 6.5)),
      svg("rect", {
        width: wide - 1,
        height: tall,
        fill: "transparent",
        stroke: "currentColor",
        "stroke-opacity": 0.18,
      }),
      marks(xs, ys, codes, xs.length > 30 ? 1.8 : 3.5),
    );
    panel.addEventListener("click", () => onChoice(name));
    return panel;
  });
  const height = Math.ceil(partitions.length / columns) * (tall + TITLE + GAP) - GAP + 2;
  const label = `Scatter plots of ${partitions.length} partitions; the table above scores each one.`;
  return svg(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": label,
      "font-family": FONT,
      "font-size": 12,
    },
    ...panels,
  );
}
