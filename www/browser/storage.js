// What the page keeps between visits. docs/formats.md specifies the keys and their values.

// The version is part of the key, so an older page never overwrites what a newer one wrote.
const PREFIX = "sheep-and-wolves:v1:";

/**
 * What the browser refused to keep, as JSON. It still lasts until the page is closed.
 * @type {Map<string, string>}
 */
const refused = new Map();

/**
 * @param {string} key
 * @returns {unknown} Nothing if it is missing or corrupt. It may be any JSON, so check its shape.
 */
export function load(key) {
  try {
    const json = refused.get(key) ?? localStorage.getItem(PREFIX + key);
    return json === null ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {{} | null} value Anything that JSON can hold.
 * @returns {boolean} Whether it will survive a reload: storage may be blocked or full.
 */
export function save(key, value) {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, json);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, json);
    return false;
  }
}

/**
 * Calls `listener` whenever another tab changes the value.
 * @param {string} key
 * @param {() => void} listener
 */
export function watch(key, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}
