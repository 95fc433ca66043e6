/** A worker's entry point. Its first message says whether it calculates or assists. */
import { calculator } from "./calculator.js";
import { assist } from "./partner.js";
import { Python } from "./python.js";

/** @param {Reply} message */
const reply = (message) => postMessage(message);
/** @param {any} error */
const fail = (error) => reply({ kind: "failed", value: String(error?.message ?? error) });

/** @param {any[]} waiting The messages so far. More are added until `onmessage` is replaced. */
export async function start(waiting) {
  while (!waiting.length) await new Promise((resolve) => setTimeout(resolve));
  /** @type {{site: string, lock?: string, port?: MessagePort}} */
  const { site, lock, port } = waiting.shift();
  // The browser frees this lock when the worker dies, which is how the page hears of it.
  if (lock) navigator.locks?.request(lock, () => new Promise(() => reply({ kind: "locked" })));
  try {
    let told = 0;
    const python = await Python.start(site, (fraction) => {
      if (performance.now() < told + 100 && fraction < 1) return;
      told = performance.now();
      reply({ kind: "loading", value: fraction });
    });
    if (port) {
      await python.addMore();
      assist(python.pyodide, port);
    } else {
      const handle = calculator(python, reply);
      self.onmessage = ({ data }) => handle(data).catch(fail);
      for (const command of waiting) handle(command).catch(fail);
    }
    // Python starts with its collector off, and what is imported by now is there for good.
    const collector = python.pyodide.pyimport("gc");
    collector.freeze();
    collector.enable();
    reply({ kind: "ready" });
  } catch (error) {
    fail(error);
  }
}
