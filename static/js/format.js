/** Numbers and names as people read them. */

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/**
 * @param {number} value
 * @param {number} [digits] Significant digits; whole numbers below a billion keep all theirs.
 */
export function figure(value, digits = 6) {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 10 ** Math.max(9, digits))) {
    const [mantissa, exponent] = value.toExponential(digits - 1).split("e");
    const power = exponent
      .replace("+", "")
      .replace("-", "⁻")
      .replace(/\d/g, (digit) => RAISED[Number(digit)]);
    return `${String(Number(mantissa)).replace("-", "−")}\u202f×\u202f10${power}`;
  }
  const rounded = size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits));
  // Thin spaces group the digits: a comma would be a decimal mark to many readers.
  const grouped =
    size < 1e5 ? String(rounded) : String(rounded).replace(/(?<!\..*)\B(?=(\d{3})+\b)/g, "\u202f");
  return grouped.replace("-", "−");
}

/**
 * A fixed number of decimals, so that a column lines up, unless that would hide the value.
 * @param {number} value
 */
export function aligned(value, decimals = 3) {
  const size = Math.abs(value);
  if (size !== 0 && (size < 10 ** (1 - decimals) || size >= 1e7)) return figure(value, 3);
  return value.toFixed(decimals).replace("-", "−");
}

/** @param {number} value */
export const count = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

/**
 * @param {number} value
 * @param {string} noun
 */
export const counted = (value, noun) => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** @param {number} share */
export function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  return share < 1 - 1e-12 && share > 0.999 ? ">99.9%" : `${Number((share * 100).toFixed(1))}%`;
}

/** @param {number} bytes */
export const fileSize = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {RowName} row */
export const rowName = ({ line, name }) => (name ? `${name} (line ${line})` : `line ${line}`);

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {Partition} partition */
export function partitionName({ name, how, k }) {
  return how ? `${CATALOGUE.methods[name.split(" ")[0]].replace(/^the /, "")}, k = ${k}` : name;
}

/** @param {string} id */
export const indexEntry = (id) =>
  /** @type {IndexEntry} */ (CATALOGUE.indices.find((index) => index.id === id));
