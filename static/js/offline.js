/** Installing the service worker, and offering a new release when one has been downloaded. */
import { inputSaved } from "./input/storage.js";
import { update } from "./state.js";

const HOUR = 3_600_000;

export async function keepOffline() {
  try {
    const { Workbox } = await import("workbox-window");
    const workbox = new Workbox("service-worker.js");
    const reload = () => inputSaved().then(() => location.reload());
    let accepted = false;
    workbox.addEventListener("waiting", () => {
      update({
        acceptUpdate() {
          accepted = true;
          workbox.messageSkipWaiting();
        },
      });
    });
    workbox.addEventListener("controlling", ({ isUpdate, isExternal }) => {
      if (accepted) reload();
      // Another tab took the release. This one still only offers it.
      else if (isUpdate || (isExternal && controlled)) update({ acceptUpdate: reload });
      controlled = true;
    });
    let controlled = Boolean(navigator.serviceWorker.controller);
    await workbox.register();
    setInterval(() => workbox.update().catch(() => {}), HOUR);
    // The worker activates only once every file is in its cache.
    const { active } = await navigator.serviceWorker.ready;
    if (active?.state !== "activated")
      await new Promise((done) => active?.addEventListener("statechange", done));
    update({ offline: "ready" });
  } catch {
    // Browsers allow service workers only on https and on this computer.
    update({ offline: "unavailable" });
  }
}
