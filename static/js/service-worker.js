/** Keeps every file of the site. Workbox names the cache after this folder, so neighbours are safe. */
import { clientsClaim } from "workbox-core";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";

/**
 * The browser keeps optimised machine code beside its own cached copy of a WebAssembly file, and
 * starts from that far sooner than from ours. This never goes to the network while we have one.
 * @param {Request} request
 */
async function wasmFor(request) {
  const own = await fetch(request, { cache: "only-if-cached", mode: "same-origin" }).catch(
    () => null,
  );
  if (own?.ok && own.headers.get("Content-Type") === "application/wasm") return own;
  return (await matchPrecache(request.url)) ?? fetch(request);
}

self.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.url.endsWith(".wasm")) event.respondWith(wasmFor(event.request));
});
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") /** @type {any} */ (self).skipWaiting();
});
