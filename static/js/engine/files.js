/** Fetching the runtime's files, with errors that name the file and the cause. */
import { unpack } from "./packs.js";

/** @param {string} url */
export const fileName = (url) => String(url.split("/").pop());

/** @param {string} url */
export async function fetchFile(url) {
  const response = await fetch(url).catch(async () => {
    // On a first visit this worker is older than the service worker, and bypasses it.
    const kept = await globalThis.caches?.match(url);
    if (kept) return kept;
    throw new Error(`${fileName(url)} could not be downloaded. Check the connection.`);
  });
  if (!response.ok) {
    throw new Error(`${fileName(url)} is missing from this site (HTTP ${response.status}).`);
  }
  return response;
}

/**
 * @param {string} url
 * @param {RegExp} type
 * @param {string} example
 */
export async function fetchTyped(url, type, example) {
  const response = await fetchFile(url);
  const served = response.headers.get("Content-Type") ?? "no type";
  if (!type.test(served)) {
    throw new Error(
      `The host serves ${fileName(url)} with the MIME type “${served}”, where the browser needs ${example}.`,
    );
  }
  return response;
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} [onBytes]
 * @returns {Promise<[string, Uint8Array][]>}
 */
export async function fetchPack(url, onBytes = () => {}) {
  const body = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ ((await fetchFile(url)).body);
  try {
    const unzipped = counted(body, onBytes).pipeThrough(new DecompressionStream("gzip"));
    return unpack(new Uint8Array(await new Response(unzipped).arrayBuffer()));
  } catch (cause) {
    throw new Error(`${fileName(url)} arrived damaged or cut short.`, { cause });
  }
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {(bytes: number) => void} onBytes
 * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
 */
export function counted(stream, onBytes) {
  return stream.pipeThrough(
    new TransformStream({
      transform(chunk, controller) {
        onBytes(chunk.length);
        controller.enqueue(chunk);
      },
    }),
  );
}
