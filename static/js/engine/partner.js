/** Carrying Python's messages between the first worker and the second, which shares long work. */
import { pump } from "./pump.js";

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {MessagePort} port
 * @param {(send: (bytes: any) => void) => any} attach Returns the Python object that receives.
 * @param {() => void} [afterReceiving]
 */
export function connect(pyodide, port, attach, afterReceiving = () => {}) {
  const receiver = attach((proxy) => {
    const bytes = proxy.toJs();
    port.postMessage(bytes, [bytes.buffer]);
  });
  port.onmessage = ({ data }) => {
    const bytes = pyodide.toPy(data);
    receiver.receive(bytes);
    bytes.destroy();
    afterReceiving();
  };
  return receiver;
}

/**
 * Be the second worker.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {MessagePort} port
 */
export function assist(pyodide, port) {
  const { Assistant } = pyodide.pyimport("cluster_validity.page.partner");
  const wake = pump(
    () => assistant.busy(),
    () => assistant.advance(),
  );
  const assistant = connect(pyodide, port, Assistant, wake);
  wake();
}
