/** The charts load after the first score. Each takes data and a width, and returns a node. */
export { dispersion, gapCurve, indexCurve } from "./curves.js";
export { save } from "./save.js";
export { scatter } from "./scatter.js";
export { sideBySide } from "./side-by-side.js";
export { silhouette } from "./silhouette.js";
