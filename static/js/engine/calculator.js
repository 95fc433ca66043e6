/** The first worker's job: pass the page's requests to Python, and Python's answers back. */
import { connect } from "./partner.js";
import { pump } from "./pump.js";

/**
 * Long arrays leave Python as base64.
 * @param {string} _key
 * @param {any} value
 */
function revive(_key, value) {
  if (typeof value?.$floats !== "string") return value;
  const text = atob(value.$floats);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Float64Array(bytes.buffer);
}

/**
 * @param {import("./python.js").Python} python
 * @param {(message: Reply) => void} reply
 * @returns {(command: Command) => Promise<void>}
 */
export function calculator(python, reply) {
  const { pyodide } = python;
  const session = pyodide.pyimport("cluster_validity.page.session").Session();
  /** @type {Map<string, StartCommand & {provided: string[]}>} */
  const latest = new Map();

  /** @param {StartCommand} request */
  function start({ channel, id, method, parameters }) {
    session.start(channel, id, method, JSON.stringify(parameters));
    wake();
  }

  /**
   * Python stopped at a module that is not there yet: add it, and run the request again.
   * @param {number} id
   * @param {string} module
   */
  async function retry(id, module) {
    const request = [...latest.values()].find((candidate) => candidate.id === id);
    if (!request) return;
    try {
      if (request.provided.includes(module))
        throw new Error(`The Python module ${module} is missing from this site.`);
      request.provided.push(module);
      reply({ id, kind: "progress", value: { task: "Loading the file reader", fraction: null } });
      await python.provide(module);
      if (latest.get(request.channel) === request) start(request);
    } catch (error) {
      reply({
        id,
        kind: "error",
        value: { message: /** @type {Error} */ (error).message, field: "runtime", choices: [] },
      });
    }
  }

  const wake = pump(
    () => session.busy(),
    () => {
      /** @type {string | undefined} */
      const text = session.advance();
      if (!text) return;
      const message = JSON.parse(text, text.includes('"$floats"') ? revive : undefined);
      if (message.kind === "needs") retry(message.id, message.value);
      else reply(message);
    },
  );

  return async (command) => {
    if (command.type === "start") {
      latest.set(command.channel, { ...command, provided: [] });
      start(command);
    } else if (command.type === "cancel") {
      latest.delete(command.channel);
      session.cancel(command.channel);
    } else if (command.type === "source") {
      const { field, name, data } = command;
      const content = data instanceof ArrayBuffer ? pyodide.toPy(new Uint8Array(data)) : data;
      session.set_source(field, name, content);
      content?.destroy?.();
    } else if (command.type === "partner") {
      connect(pyodide, command.port, (send) => session.share_with(send));
    } else if (command.type === "prepare") {
      // Only a head start: a request that needs the reader reports any failure to get it.
      await python.provide("chardet").catch(() => {});
      pyodide.pyimport("cluster_validity.page.warm_up").warm_up();
    }
  };
}
