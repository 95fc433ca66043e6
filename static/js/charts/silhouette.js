/** Each cluster's silhouettes, falling from its best-placed point to its worst. */
import * as Plot from "@observablehq/plot";
import { clipped, plot, tick } from "./frame.js";
import { colourOf } from "./palette.js";

/**
 * @param {NonNullable<Companions["silhouette"]>} data
 * @param {number} width
 */
export function silhouette({ clusters, mean }, width) {
  const total = clusters.reduce((sum, { size }) => sum + size, 0);
  const gap = (total / clusters.length) * 0.12;
  let top = 0;
  const bands = clusters.map(({ index, label, size, profile }) => {
    // A small cluster still gets room for its name.
    const depth = Math.max(size, (total / clusters.length) * 0.5);
    const outline = profile.flatMap((x, at) =>
      [at, at + 1].map((edge) => ({ x, y: top + (edge / profile.length) * depth })),
    );
    const middle = top + depth / 2;
    top += depth + gap;
    return { index, label: clipped(label, 14), outline, middle };
  });
  const lowest = Math.min(0, ...clusters.map(({ low }) => low));
  return plot("Silhouette plot; the table below gives each cluster’s mean and range.", {
    width,
    height: Math.min(900, Math.max(220, 50 + clusters.length * 34)),
    marginLeft: 16 + 7 * Math.max(...bands.map(({ label }) => label.length)),
    marginBottom: 38,
    marginTop: 6,
    x: {
      domain: [Math.floor(lowest * 10) / 10, 1],
      label: "Silhouette",
      labelArrow: false,
      grid: true,
      ticks: width / 80,
      tickFormat: tick,
    },
    y: { domain: [top - gap, 0], axis: null },
    marks: [
      ...bands.map(({ index, outline }) =>
        Plot.areaX(outline, { x1: 0, x2: "x", y: "y", fill: colourOf(index) }),
      ),
      Plot.text(bands, {
        y: "middle",
        text: "label",
        frameAnchor: "left",
        textAnchor: "end",
        dx: -8,
      }),
      Plot.ruleX([0]),
      Plot.ruleX([mean], { strokeDasharray: "4 3" }),
    ],
  });
}
