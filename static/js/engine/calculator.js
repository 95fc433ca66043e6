/** The first worker's job: pass the page's requests to Python, and Python's answers back. */
import { connect } from "./partner.js";
import { pump } from "./pump.js";

/** @type {StartCommand} */
const WARM_UP = { type: "start", channel: "warm-up", id: 0, method: "warm_up", parameters: {} };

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
  /** @type {Map<string, StartCommand & {retries: number}>} */
  const latest = new Map();

  /** @type {Map<Field, string>} */
  const unreadable = new Map();

  /** @param {{field: Field, name: string, data?: string | Blob}} source */
  function setSource({ field, name, data }) {
    unreadable.delete(field);
    if (!(data instanceof Blob)) return session.set_source(field, name, data);
    try {
      const bytes = pyodide.toPy(new Uint8Array(new FileReaderSync().readAsArrayBuffer(data)));
      session.set_source(field, name, bytes);
      bytes.destroy();
    } catch {
      unreadable.set(
        field,
        `${name} cannot be read. It may be a folder, or have changed since you chose it. Choose it again.`,
      );
    }
  }

  /** @param {StartCommand} request */
  function start({ channel, id, method, parameters }) {
    const [[field, message] = []] = unreadable;
    if (field && method !== "sums")
      return reply({ id, kind: "error", value: { message, field, choices: [] } });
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
      if (++request.retries > 2)
        throw new Error(`The Python module ${module} is missing from this site.`);
      reply({ id, kind: "progress", value: { task: "Loading more of Python", fraction: null } });
      await (request.retries === 2 || module === "python_calamine"
        ? python.addWorkbooks()
        : python.addMore());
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
      latest.set(command.channel, { ...command, retries: 0 });
      start(command);
    } else if (command.type === "cancel") {
      latest.delete(command.channel);
      session.cancel(command.channel);
    } else if (command.type === "source") {
      setSource(command);
    } else if (command.type === "partner") {
      connect(pyodide, command.port, (send) => session.share_with(send));
    } else if (command.type === "prepare") {
      // Only a head start: a request that needs these files reports any failure to get them.
      await python.addMore().then(
        () => start(WARM_UP),
        () => {},
      );
    }
  };
}
