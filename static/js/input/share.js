/** Share links: #share=FORMAT.DATA, where DATA is JSON, deflated, in URL-safe base64. */
import { count } from "../format.js";

const FORMAT = 1;
const LONGEST_LINK = 200_000;
const LARGEST_CONTENT = 5_000_000;
const DAMAGED =
  "This share link is damaged, perhaps cut short on its way to you. Ask for it again.";

/** @typedef {{input: Input, selected: string | null, sweep: typeof import("../state.js").state.sweep | null}} Shared */

export const isShareLink = () => location.hash.startsWith("#share=");

/** @param {ArrayBuffer} buffer */
function toBase64(buffer) {
  const text = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join("");
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
const fromBase64 = (text) =>
  new Blob([
    Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0)),
  ]);

/** @param {Source} source */
async function pack({ name, blob, text }) {
  if (!blob) return { text };
  const bytes = await blob.arrayBuffer();
  // Text deflates far better than its base64 does.
  const decoded = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return decoded.includes("\ufffd") ? { name, base64: toBase64(bytes) } : { name, text: decoded };
}

/**
 * @param {any} packed
 * @returns {Source}
 */
function unpack({ name, text, base64 }) {
  if (typeof (text ?? base64) !== "string") throw new TypeError("no content");
  if (name === undefined) return { text };
  return { name: String(name), blob: text === undefined ? fromBase64(base64) : new Blob([text]) };
}

/** @param {Shared} shared */
export async function makeLink({ input, selected, sweep }) {
  const tooMuch = new Error(
    `This is too much data for a link, which holds ${count(LONGEST_LINK)} characters. Send the file and the JSON report instead.`,
  );
  const sizes = [input.points, input.labels].map(
    ({ blob, text }) => blob?.size ?? text?.length ?? 0,
  );
  if (sizes[0] + sizes[1] > LARGEST_CONTENT / 5) throw tooMuch;
  const content = {
    points: await pack(input.points),
    labels: await pack(input.labels),
    settings: input.settings,
    selected,
    sweep,
  };
  const deflated = new Blob([JSON.stringify(content)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const link = `${location.origin}${location.pathname}#share=${FORMAT}.${toBase64(await new Response(deflated).arrayBuffer())}`;
  if (link.length - location.origin.length - location.pathname.length > LONGEST_LINK) throw tooMuch;
  return link;
}

/**
 * @param {string} fragment
 * @returns {Promise<Shared>}
 */
export async function openLink(fragment) {
  const oversized = new Error(
    "This share link holds more data than a link may, so it was not opened.",
  );
  const [, format, data] = fragment.match(/^#share=(\d+)\.(.*)$/) ?? [];
  if (Number(format) > FORMAT)
    throw new Error(
      `This share link has format ${format}, from a newer release of the calculator. Update the page to open it.`,
    );
  if (fragment.length > LONGEST_LINK) throw oversized;
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LARGEST_CONTENT) throw oversized;
      controller.enqueue(chunk);
    },
  });
  try {
    const inflated = fromBase64(data)
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(bounded);
    const { points, labels, settings, selected, sweep } = await new Response(inflated).json();
    const sweepIsSound =
      !sweep ||
      (Object.hasOwn(CATALOGUE.methods, sweep.method) &&
        [sweep.first, sweep.last].every(Number.isInteger));
    if (settings?.constructor !== Object || !sweepIsSound) throw new TypeError("no settings");
    return { input: { points: unpack(points), labels: unpack(labels), settings }, selected, sweep };
  } catch (cause) {
    throw size > LARGEST_CONTENT ? oversized : new Error(DAMAGED, { cause });
  }
}
