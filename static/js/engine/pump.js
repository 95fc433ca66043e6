/**
 * Runs `step` over and over while `busy`, going back to the event loop in between, so that
 * messages get in. A MessageChannel is not throttled as timers are.
 * @param {() => boolean} busy
 * @param {() => void} step
 * @returns {() => void} Call it whenever there may be new work.
 */
export function pump(busy, step) {
  const { port1, port2 } = new MessageChannel();
  let scheduled = false;
  const wake = () => {
    if (scheduled || !busy()) return;
    scheduled = true;
    port2.postMessage(null);
  };
  port1.onmessage = () => {
    scheduled = false;
    if (busy()) step();
    wake();
  };
  return wake;
}
