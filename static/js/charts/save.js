/** A chart as a file: dark ink on white, whatever the page's theme. */
import { download } from "../download.js";
import { svg } from "./frame.js";

const PNG_SCALE = 3;

/**
 * @param {Element} node
 * @param {string} name
 * @param {"svg" | "png"} type
 */
export async function save(node, name, type) {
  const copy = /** @type {Element} */ (
    (node.querySelector(":scope > svg") ?? node).cloneNode(true)
  );
  copy.setAttribute("color", "#1b2430");
  copy.prepend(
    svg("title", {}, copy.getAttribute("aria-label") ?? name),
    svg("rect", { width: "100%", height: "100%", fill: "#fff" }),
  );
  const text = new XMLSerializer()
    .serializeToString(copy)
    // Drawing programs know no CSS variables, and XML allows no control characters.
    .replace(/="var\(--[\w-]+, (#\w+)\)"/g, '="$1"')
    .replace(/[^\P{Cc}\n\t]/gu, "");
  const drawing = new Blob([text], { type: "image/svg+xml" });
  download(
    `${name.toLowerCase().replace(/\W+/g, "-")}.${type}`,
    type === "svg" ? drawing : await toPng(drawing),
  );
}

/**
 * @param {Blob} drawing
 * @returns {Promise<Blob>}
 */
async function toPng(drawing) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(drawing) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
