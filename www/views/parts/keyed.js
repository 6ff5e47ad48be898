import { repeat } from "lit-html/directives/repeat.js";

/**
 * Draws `content` afresh when `key` changes. lit-html's own `keyed` does not tell the directives in what
 * it discards, so their controllers would keep their timers and listeners.
 * @type {(key: unknown, content: unknown) => unknown}
 */
export const keyed = (key, content) =>
  repeat(
    [key],
    () => key,
    () => content,
  );
