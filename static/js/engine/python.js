/** Starting Python on the files that the build wrote, and adding to it on demand. */
import { loadPyodide } from "pyodide";
import { counted, fetchFile, fetchPack, fetchTyped, fileName } from "./files.js";
import { install, LIBRARY } from "./packs.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/**
 * Pyodide only logs a failure to load its WebAssembly, and then waits for ever. Taking over that
 * one step reports the cause, and lets compiling start before Pyodide's own script has arrived.
 * @param {string} url
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<never>} Rejects if the module cannot be had.
 */
function superviseWasm(url, onBytes) {
  const compiled = fetchTyped(url, /^application\/wasm$/, "application/wasm").then((response) => {
    const copy = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.clone().body);
    counted(copy, onBytes)
      .pipeTo(new WritableStream())
      .catch(() => {});
    return WebAssembly.compileStreaming(response).catch((error) => {
      throw new Error(
        `${fileName(url)} does not compile: it is damaged, or this browser is too old (${error.message}).`,
      );
    });
  });
  // Pyodide asks for the file too; the answer is not used.
  const realFetch = globalThis.fetch;
  globalThis.fetch = (resource, options) => {
    if (String(resource) !== url) return realFetch(resource, options);
    globalThis.fetch = realFetch;
    return Promise.resolve(new Response());
  };
  return new Promise((_, reject) => {
    compiled.catch(reject);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

export class Python {
  /** @type {Map<string, Promise<unknown>>} */
  #added = new Map();

  /**
   * @param {Pyodide} pyodide
   * @param {Runtime["files"]} urls
   */
  constructor(pyodide, urls) {
    this.pyodide = pyodide;
    this.urls = urls;
  }

  /**
   * @param {string} site The address of the site's folder.
   * @param {(fraction: number) => void} [onProgress]
   */
  static async start(site, onProgress = () => {}) {
    const entries = Object.entries(RUNTIME.files).map(([name, path]) => [
      name,
      new URL(path, site).href,
    ]);
    const urls = /** @type {Runtime["files"]} */ (Object.fromEntries(entries));
    let received = 0;
    /** @param {number} bytes */
    const onBytes = (bytes) => {
      received += bytes;
      onProgress(received / RUNTIME.startBytes);
    };
    const wasmFailure = superviseWasm(urls.wasm, onBytes);
    const packs = Promise.all([fetchPack(urls.start, onBytes), fetchPack(urls.package)]);
    const glue = import(urls.glue).catch(async (error) => {
      await fetchTyped(urls.glue, /javascript/, "text/javascript");
      throw new Error(
        `${fileName(urls.glue)} does not run: it is damaged, or this browser is too old (${error.message}).`,
      );
    });
    const loading = loadPyodide({
      indexURL: new URL(".", urls.wasm).href,
      lockFileContents: RUNTIME.lock,
      packageBaseUrl: site,
      // The standard library is in the packs, as bytecode.
      stdLibURL: URL.createObjectURL(new Blob()),
      env: { PYTHONPATH: LIBRARY },
      createPyodideModule: async (settings) => (await glue).default(settings),
      fsInit: async (FS) => install(FS, (await packs).flat()),
    });
    const [pyodide] = await Promise.race([Promise.all([loading, packs, glue]), wasmFailure]);
    // For the tests and the benchmark: a worker's memory cannot be read from outside it.
    Object.assign(self, { heapBytes: () => /** @type {any} */ (pyodide)._module.HEAPU8.length });
    return new Python(pyodide, urls);
  }

  /** Add everything that the page's work needs beyond the first score. */
  addMore() {
    return this.#once("more", () => this.#addPack(this.urls.more));
  }

  /** Add the rest of the standard library, then python-calamine through micropip. */
  async addWorkbooks() {
    await Promise.all([this.addMore(), this.#once("rest", () => this.#addPack(this.urls.rest))]);
    await this.#once("workbooks", () => this.#installCalamine());
  }

  /**
   * @param {string} name
   * @param {() => Promise<unknown>} add
   */
  async #once(name, add) {
    if (!this.#added.has(name)) this.#added.set(name, add());
    try {
      await this.#added.get(name);
    } catch (error) {
      this.#added.delete(name);
      throw error;
    }
  }

  /** @param {string} url */
  async #addPack(url) {
    install(this.pyodide.FS, await fetchPack(url));
    // Python remembers which files each folder had.
    this.pyodide.pyimport("sys").path_importer_cache.clear();
  }

  async #installCalamine() {
    const { pyodide, urls } = this;
    /** @param {string} url */
    const download = async (url) => new Uint8Array(await (await fetchFile(url)).arrayBuffer());
    const [micropip, calamine] = await Promise.all([urls.micropip, urls.calamine].map(download));
    const wheel = `/tmp/${fileName(urls.calamine)}`;
    pyodide.FS.writeFile(wheel, calamine);
    try {
      // Python started without its event loop. Asking for a name of the module brings it in.
      const webloop = pyodide.pyimport("pyodide.webloop");
      if (webloop.WebLoop) webloop._initialize_event_loop();
      pyodide.unpackArchive(micropip, "wheel", { extractDir: `${LIBRARY}/site-packages` });
      await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
    } catch (cause) {
      const message = `The workbook reader did not install: ${fileName(urls.calamine)} or micropip is damaged.`;
      throw new Error(message, { cause });
    }
  }
}
