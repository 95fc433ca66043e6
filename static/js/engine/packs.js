/** A pack is gzip around a line of JSON that lists [path, size] pairs, and then the files' bytes. */

/** Where the packs put the standard library. */
export const LIBRARY = "/lib/python3.14";

/**
 * @param {Uint8Array} bytes A pack without its gzip.
 * @returns {[string, Uint8Array][]}
 */
export function unpack(bytes) {
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}

/**
 * @param {import("pyodide").PyodideAPI["FS"]} FS
 * @param {[string, Uint8Array][]} files
 */
export function install(FS, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.writeFile(path, bytes, { canOwn: true });
}
