/** The points by cluster, with centroids. One feature is drawn as a strip for each cluster. */
import * as Plot from "@observablehq/plot";
import { count, rowName } from "../format.js";
import { clipped, extent, marks, PAPER, plot, svg, tick } from "./frame.js";
import { COLOURS, colourOf } from "./palette.js";

const MOST_NAMED = COLOURS.length + 2;

/**
 * @param {Scatter} data
 * @param {number} width
 */
export function scatter(data, width) {
  const { coordinates, codes, centroids, labels, titles } = data;
  const isStrip = coordinates.length === 1;
  const lanes = labels.length <= MOST_NAMED ? Math.max(labels.length, 1) : 1;
  const lane = (/** @type {number} */ code) => -Math.max(0, code % lanes);
  // Spread by the golden ratio, points in a strip do not hide each other.
  const spread = (/** @type {number} */ at) =>
    codes.length > 30 ? ((at * 0.618034) % 1) * 0.4 - 0.2 : 0;
  const [xs, ys = codes.map((code, at) => lane(code) + spread(at))] = coordinates;
  const centres = labels.map((label, code) => ({
    label,
    code,
    x: centroids[0][code],
    y: isStrip ? lane(code) : centroids[1][code],
  }));

  const height = isStrip
    ? Math.max(150, 60 + 48 * Math.min(lanes, 6))
    : Math.round(Math.min(360, Math.max(250, width * 0.66)));
  const longest = Math.max(...extent(ys).map((value) => tick(Number(value.toPrecision(2))).length));
  const margins = {
    marginLeft: isStrip ? 12 : Math.max(40, 16 + longest * 7),
    marginRight: 16,
    marginTop: isStrip ? 8 : 26,
    marginBottom: 38,
  };
  const [across, up] = [
    width - margins.marginLeft - margins.marginRight,
    height - margins.marginTop - margins.marginBottom,
  ];
  const [xDomain, yDomain] = isStrip
    ? [extent(xs), [0.5 - lanes, 0.7]]
    : toScale(extent(xs), extent(ys), across / up);
  const pixels = {
    x: xs.map((x) => margins.marginLeft + ((x - xDomain[0]) / (xDomain[1] - xDomain[0])) * across),
    y: ys.map((y) => margins.marginTop + ((yDomain[1] - y) / (yDomain[1] - yDomain[0])) * up),
  };
  const size = codes.length > 3000 ? 1.4 : codes.length > 500 ? 2 : codes.length > 30 ? 2.8 : 4.5;
  const named = labels.length <= MOST_NAMED;

  const clusters = labels.length
    ? ` in ${count(labels.length)} clusters; the Clusters tab lists each one`
    : "";
  const node = plot(
    `Scatter plot of ${titles.join(" and ")} for ${count(codes.length)} points${clusters}.`,
    {
      width,
      height,
      ...margins,
      x: {
        domain: xDomain,
        label: clipped(titles[0], 40),
        ticks: Math.max(2, width / (Math.abs(xDomain[1]) > 1e5 ? 150 : 80)),
        tickFormat: tick,
        labelArrow: false,
      },
      y: {
        domain: yDomain,
        axis: isStrip ? null : "left",
        label: clipped(titles[1] ?? "", 40),
        ticks: 5,
        tickFormat: tick,
        labelArrow: false,
      },
      marks: [
        Plot.frame({ strokeOpacity: 0.18 }),
        () =>
          svg(
            "g",
            {},
            ...treeLines(data, pixels),
            marks(pixels.x, pixels.y, codes, size, labels.length > 0),
          ),
        Plot.dot(centres.slice(0, 500), {
          x: "x",
          y: "y",
          r: named ? 7 : 3,
          stroke: "currentColor",
          strokeWidth: named ? 1.5 : 0.6,
          fill: ({ code }) => colourOf(code),
          fillOpacity: 0.3,
        }),
        Plot.text(named ? centres : [], {
          x: "x",
          y: "y",
          text: ({ label }) => clipped(label),
          dy: -16,
          fontWeight: 600,
          fontSize: 12.5,
          fill: "currentColor",
          stroke: PAPER,
          strokeWidth: 3.5,
        }),
      ],
    },
  );
  return withPointer(node, data, pixels, width);
}

/**
 * Equal units on both axes keep distances true, unless that would flatten the points to a line.
 * @param {number[]} x
 * @param {number[]} y
 * @param {number} aspect
 */
function toScale(x, y, aspect) {
  const stretch = (x[1] - x[0]) / (y[1] - y[0]) / aspect;
  /**
   * @param {number[]} range
   * @param {number} by
   */
  const widen = ([low, high], by) => [
    low - ((high - low) * (by - 1)) / 2,
    high + ((high - low) * (by - 1)) / 2,
  ];
  if (stretch > 4 || stretch < 1 / 4) return [x, y];
  return stretch > 1 ? [x, widen(y, stretch)] : [widen(x, 1 / stretch), y];
}

/**
 * @param {Scatter} data
 * @param {{x: Float64Array, y: Float64Array}} pixels
 */
function treeLines({ tree, codes }, { x, y }) {
  if (!tree) return [];
  const [kept, cut] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  tree.forEach((parent, at) => {
    (codes[at] === codes[parent] ? kept : cut).push(
      `M${x[at].toFixed(1)},${y[at].toFixed(1)}L${x[parent].toFixed(1)},${y[parent].toFixed(1)}`,
    );
  });
  return [
    svg("path", {
      d: kept.join(""),
      class: "tree",
      stroke: "currentColor",
      "stroke-opacity": 0.35,
      "stroke-width": 0.8,
    }),
    svg("path", {
      d: cut.join(""),
      stroke: "currentColor",
      "stroke-dasharray": "4 3",
      "stroke-width": 1.3,
    }),
  ];
}

/**
 * Pointing at a point, or stepping to it with the arrow keys, names its row.
 * @param {Element} node
 * @param {Scatter} data
 * @param {{x: Float64Array, y: Float64Array}} pixels
 * @param {number} width
 */
function withPointer(node, { lines, names, labels, codes }, { x, y }, width) {
  const holder = Object.assign(document.createElement("div"), {
    className: "pointable",
    tabIndex: 0,
    role: "group",
  });
  holder.setAttribute("aria-label", "Plot. The arrow keys step through its points.");
  const tip = Object.assign(document.createElement("div"), { className: "tip", role: "status" });
  holder.append(node, tip);
  let current = -1;
  /** @param {number} at */
  const show = (at) => {
    current = at;
    const cluster = labels.length ? ` · ${labels[codes[at]] ?? "noise"}` : "";
    tip.replaceChildren(
      ...(at < 0
        ? []
        : [
            Object.assign(document.createElement("span"), {
              textContent: rowName({ line: lines[at], name: names?.[at] ?? null }) + cluster,
            }),
          ]),
    );
    tip.classList.toggle("leftward", x[at] > width / 2);
    if (at >= 0) Object.assign(tip.style, { left: `${x[at]}px`, top: `${y[at]}px` });
  };
  /** @param {PointerEvent} event */
  const point = ({ clientX, clientY }) => {
    const { left, top } = node.getBoundingClientRect();
    let [nearest, least] = [-1, 20 ** 2];
    for (let at = 0; at < x.length; at++) {
      const square = (x[at] - clientX + left) ** 2 + (y[at] - clientY + top) ** 2;
      if (square < least) [nearest, least] = [at, square];
    }
    if (nearest !== current) show(nearest);
  };
  holder.addEventListener("pointermove", point);
  holder.addEventListener("pointerdown", point);
  holder.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && show(-1));
  holder.addEventListener("blur", () => show(-1));
  holder.addEventListener("keydown", (event) => {
    const to = {
      ArrowRight: (current + 1) % x.length,
      ArrowLeft: (Math.max(current, 0) - 1 + x.length) % x.length,
      Escape: -1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    show(to);
  });
  return holder;
}
