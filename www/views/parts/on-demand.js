// What the first screen does not need is fetched when first wanted, and a failure is told.
import { html } from "lit-html";

/**
 * @typedef {import("../../state/session.js").Session} Session
 * @typedef {import("../../state/session.js").View} View
 */

/**
 * A view whose code is fetched when it is first shown.
 * @param {() => Promise<View>} load
 * @returns {View}
 */
export function lazy(load) {
  /** @type {View | undefined} */
  let view;
  /** @type {View} */
  const failure = ({ t }) =>
    html`<p class="placeholder" role="alert">
      ${t.shell.loadFailed} <button @click=${() => location.reload()}>${t.shell.reload}</button>
    </p>`;
  return (session) => {
    if (!view) {
      view = ({ t }) => html`<p class="placeholder muted">${t.shell.loading}</p>`;
      load()
        .catch(() => failure)
        .then((loaded) => {
          view = loaded;
          session.changed();
        });
    }
    return view(session);
  };
}

/**
 * Runs `use` on a module that is fetched when first wanted, or says that it could not be.
 * @template Module
 * @param {Session} session
 * @param {Promise<Module>} fetching
 * @param {(module: Module) => void} use
 */
export function whenFetched(session, fetching, use) {
  const reload = { label: session.t.shell.reload, run: () => location.reload() };
  fetching.then(use, () => session.notify(session.t.shell.loadFailed, reload));
}

/**
 * For a module that parses or checks, and so needs the second WebAssembly module too.
 * @template Module
 * @param {() => Promise<Module>} fetch
 */
export async function withExtras(fetch) {
  const { loadExtras } = await import("../../core/load-extras.js");
  await loadExtras();
  return fetch();
}
