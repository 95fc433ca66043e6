/** Keeps every file of the site. Workbox names the cache after this folder, so neighbours are safe. */
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") /** @type {any} */ (self).skipWaiting();
});
