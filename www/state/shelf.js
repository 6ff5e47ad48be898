/**
 * @template Value
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} name Empty until the user gives one.
 * @property {number} savedAt When `value` was last written, in ms since 1970.
 * @property {number} revision Rises with every write, so a tab can tell that another has been here.
 * @property {Value} value
 */

/** @type {(a: Saved<unknown>, b: Saved<unknown>) => number} */
const latestFirst = (a, b) => b.savedAt - a.savedAt;

/**
 * Saved things of one kind. Each has a key of its own, so tabs never write over each other's, and
 * there is no limit but the browser's.
 * @template Value
 */
export class Shelf {
  /** Whether the last thing saved will survive a reload. */
  isKept = true;
  /** @type {Saved<Value>[] | undefined} */
  #all;
  #session;
  #prefix;
  #isValue;

  /**
   * @param {import("./session.js").Session} session
   * @param {string} kind
   * @param {(value: unknown) => boolean} isValue Storage may hold anything.
   */
  constructor(session, kind, isValue) {
    this.#session = session;
    this.#prefix = `${kind}:`;
    this.#isValue = isValue;
    session.store.watch(this.#prefix, () => this.#changed());
  }

  /** The latest first. */
  get all() {
    this.#all ??= this.#session.store
      .keys(this.#prefix)
      .flatMap((key) => this.get(key.slice(this.#prefix.length)) ?? [])
      .sort(latestFirst);
    return this.#all;
  }

  /**
   * @param {string} id
   * @returns {Saved<Value> | undefined}
   */
  get(id) {
    const { name, savedAt, revision, value } = Object(this.#session.store.load(this.#prefix + id));
    if (!this.#isValue(value)) return undefined;
    return {
      id,
      name: String(name ?? ""),
      savedAt: Number(savedAt) || 0,
      revision: Number(revision) || 0,
      value,
    };
  }

  /**
   * @param {Value} value
   * @param {Partial<Pick<Saved<Value>, "id" | "name" | "savedAt">>} [given]
   */
  add(value, given) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    return this.#write({ id, name: "", savedAt: this.#now(), revision: 0, value, ...given });
  }

  /**
   * Writes over `saved`, unless someone has touched that since: then both are kept.
   * @param {Saved<Value> | undefined} saved As this tab last read or wrote it.
   * @param {Value} value
   */
  revise(saved, value) {
    return this.isUntouched(saved) ? this.#write({ ...saved, value, savedAt: this.#now() }) : this.add(value);
  }

  /**
   * @param {Saved<Value> | undefined} saved
   * @returns {saved is Saved<Value>}
   */
  isUntouched(saved) {
    return saved !== undefined && this.get(saved.id)?.revision === saved.revision;
  }

  /**
   * From now on, no tab that was revising it writes over it.
   * @param {string} id
   * @param {string} [name] Renames it too.
   */
  touch(id, name) {
    const saved = this.get(id);
    return saved && this.#write({ ...saved, name: name ?? saved.name });
  }

  /** @param {string} id */
  remove(id) {
    this.#session.store.save(this.#prefix + id, undefined);
    this.#changed(this.all.filter((other) => other.id !== id));
  }

  /** Later than all the others, whatever the clock says. */
  #now() {
    return Math.max(Date.now(), (this.all[0]?.savedAt ?? 0) + 1);
  }

  /** @param {Saved<Value>} saved */
  #write({ id, ...rest }) {
    const stored = { ...rest, revision: rest.revision + 1 };
    this.isKept = this.#session.store.save(this.#prefix + id, stored);
    const saved = { id, ...stored };
    this.#changed([saved, ...this.all.filter((other) => other.id !== id)].sort(latestFirst));
    return saved;
  }

  /** @param {Saved<Value>[]} [all] Without it, storage is read again. */
  #changed(all) {
    this.#all = all;
    this.#session.changed();
  }
}
