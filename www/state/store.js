// What the page keeps between visits. docs/formats.md specifies the keys and their values.

/** A key holds the version that gave its value a format, so releases never misread each other. */
const [V1, V2] = ["sheep-and-wolves:v1:", "sheep-and-wolves:v2:"];
const SINCE_V1 = ["trees", "lang", "code", "draft"];

/** @param {string} key */
const fullKey = (key) => (SINCE_V1.includes(key) ? V1 : V2) + key;

/** JSON values by key, in a browser's storage that may be blocked or full. */
export class Store {
  /** @type {Map<string, string | null>} What was refused still lasts until the page is closed. */
  #refused = new Map();
  /** @type {{ prefix: string, listener: () => void }[]} */
  #watchers = [];
  #area;

  /** @param {() => Storage} [area] Even asking for it may throw. Without one, nothing is kept. */
  constructor(area) {
    this.#area = area;
  }

  /** @type {<Result>(use: (area: Storage) => Result) => Result | undefined} */
  #attempt(use) {
    try {
      return this.#area && use(this.#area());
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @returns {unknown} Nothing if it is missing or corrupt. It may be any JSON, so check its shape.
   */
  load(key) {
    const full = fullKey(key);
    const json = this.#refused.has(full)
      ? this.#refused.get(full)
      : this.#attempt((area) => area.getItem(full));
    try {
      return json ? JSON.parse(json) : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value Anything that JSON can hold. Nothing removes the key.
   * @returns {boolean} Whether it will survive a reload.
   */
  save(key, value) {
    const [full, json] = [fullKey(key), JSON.stringify(value) ?? null];
    this.#refused.set(full, json);
    const isKept = this.#attempt((area) => {
      if (json === null) area.removeItem(full);
      else area.setItem(full, json);
      return this.#refused.delete(full);
    });
    return isKept ?? false;
  }

  /** @param {string} prefix */
  keys(prefix) {
    const all = new Set([...(this.#attempt(Object.keys) ?? []), ...this.#refused.keys()]);
    return [...all].filter((full) => full.startsWith(V2 + prefix)).map((full) => full.slice(V2.length));
  }

  /**
   * Calls `listener` whenever another tab changes a key that starts with `prefix`.
   * @param {string} prefix
   * @param {() => void} listener
   */
  watch(prefix, listener) {
    this.#watchers.push({ prefix: fullKey(prefix), listener });
  }

  /** @param {string | null} full The key of a `storage` event: null if everything was cleared. */
  changedElsewhere(full) {
    for (const { prefix, listener } of this.#watchers) if (full?.startsWith(prefix) ?? true) listener();
  }
}
