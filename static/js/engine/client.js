/** The page's side of the workers: starting them, asking them, and noticing when they die. */
import { fetchTyped } from "./files.js";

const SITE = new URL(".", document.baseURI).href;
const SCRIPT = new URL(WORKER, SITE).href;
const SILENCE_SECONDS = 45;

/**
 * A worker loaded from a blob inherits the page's content security policy; one from a URL would
 * not. The import is dynamic because Firefox takes a blob's static ones past the service worker.
 */
function spawn() {
  const source = `const early = [];
    onmessage = ({ data }) => early.push(data);
    import(${JSON.stringify(SCRIPT)}).then(({ start }) => start(early), reportError);`;
  const blob = new Blob([source], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(blob), { type: "module" });
}

/** @typedef {{update?: (value: any) => void, progress?: (value: Progress) => void, done: (value: any) => void, error: (problem: Problem) => void}} Listener */

export class Engine {
  /** @type {Worker[]} */
  #workers = [];
  /** @type {Map<string, {id: number, listener: Listener}>} */
  #open = new Map();
  #lastId = 0;
  #ready = false;
  #watchdog = 0;

  /** @param {(status: EngineStatus) => void} onStatus */
  constructor(onStatus) {
    this.onStatus = onStatus;
  }

  start() {
    this.#stop();
    const worker = spawn();
    const lock = `calculator-${Math.random()}`;
    const current = () => this.#workers[0] === worker;
    this.#workers = [worker];
    worker.postMessage({ site: SITE, lock });
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if (data.kind !== "locked") return this.#receive(data);
      navigator.locks.request(lock, () => {
        if (current())
          this.#fail("The Python worker stopped. The browser may have run out of memory.");
      });
    };
    worker.onerror = async (event) => {
      event.preventDefault();
      const missing = this.#ready
        ? null
        : await fetchTyped(SCRIPT, /javascript/, "text/javascript").catch((error) => error);
      const cause = event.message ?? "this browser may be too old for module workers";
      if (current()) this.#fail(missing?.message ?? `The Python worker stopped (${cause}).`);
    };
    this.onStatus({ phase: "loading", fraction: 0 });
    this.#watch();
  }

  /** Once the first score is up: load the file reader, and start a second worker to share long work. */
  prepare() {
    const [worker, second] = this.#workers;
    if (!worker || second) return;
    worker.postMessage({ type: "prepare" });
    if (navigator.hardwareConcurrency < 2) return;
    const assistant = spawn();
    const { port1, port2 } = new MessageChannel();
    assistant.postMessage({ site: SITE, port: port1 }, [port1]);
    assistant.onmessage = ({ data }) => {
      if (data.kind !== "ready") return;
      worker.postMessage({ type: "partner", port: port2 }, [port2]);
      document.documentElement.dataset.workers = "2";
    };
    // The first worker never waits for the second, so its failure only costs speed.
    assistant.onerror = (event) => event.preventDefault();
    this.#workers.push(assistant);
  }

  /**
   * @param {Field} field
   * @param {string} name
   * @param {string | Blob | undefined} data
   */
  setSource(field, name, data) {
    this.#workers[0]?.postMessage({ type: "source", field, name, data });
  }

  /**
   * A request takes the place of the one before on its channel, which is then never answered.
   * @param {string} channel
   * @param {string} method
   * @param {object} parameters
   * @param {Listener} listener
   */
  request(channel, method, parameters, listener) {
    const id = ++this.#lastId;
    this.#open.set(channel, { id, listener });
    this.#workers[0]?.postMessage({ type: "start", channel, id, method, parameters });
    this.#watch();
  }

  /** @param {(channel: string) => boolean} chosen */
  cancel(chosen) {
    for (const channel of [...this.#open.keys()].filter(chosen)) {
      this.#open.delete(channel);
      this.#workers[0]?.postMessage({ type: "cancel", channel });
    }
    this.#watch();
  }

  /** @param {Reply} message */
  #receive({ id, kind, value }) {
    const [channel, request] = [...this.#open].find(([, open]) => open.id === id) ?? [];
    if (kind === "failed") return this.#fail(value);
    if (kind === "loading") this.onStatus({ phase: "loading", fraction: value });
    else if (kind === "ready") {
      this.#ready = true;
      this.onStatus({ phase: "ready" });
    } else if (channel && request && kind !== "locked") {
      if (kind === "done" || kind === "error") this.#open.delete(channel);
      request.listener[kind]?.(value);
    }
    this.#watch();
  }

  /** Loading and long work both report all the time, so silence means that they have stalled. */
  #watch() {
    clearTimeout(this.#watchdog);
    if (!this.#workers.length || (this.#ready && !this.#open.size)) return;
    const what = this.#ready
      ? "The Python worker has not answered"
      : "Loading Python has made no progress";
    this.#watchdog = window.setTimeout(
      () => this.#fail(`${what} for ${SILENCE_SECONDS} seconds.`),
      SILENCE_SECONDS * 1000,
    );
  }

  /** @param {string} message */
  #fail(message) {
    this.#stop();
    this.onStatus({ phase: "failed", message });
  }

  #stop() {
    for (const worker of this.#workers.splice(0)) worker.terminate();
    this.#open.clear();
    this.#ready = false;
    clearTimeout(this.#watchdog);
    delete document.documentElement.dataset.workers;
  }
}
