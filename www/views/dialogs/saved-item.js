// What a saved tree and a saved solution have in common.
import { html } from "lit-html";
import { iconButton } from "../parts/icons.js";

/** @import { Session } from "../../state/session.js" */

const LONGEST_NAME = 60;

/** @type {(session: Session, savedAt: number) => string} */
export const whenSaved = ({ settings }, savedAt) =>
  new Date(savedAt).toLocaleString(settings.lang, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Session} session
 * @param {{ name: string, title: string, label: string, rename: (name: string) => void,
 *   remove: () => () => void }} item `remove` returns what puts it back.
 */
export function nameAndDelete(session, { name, title, label, rename, remove }) {
  const { t } = session;
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => rename(target.value);
  const onDelete = () => session.notify(t.gallery.deleted(title), { label: t.editing.undo, run: remove() });
  return html`<div class="row">
    <input class="grow" maxlength=${LONGEST_NAME} aria-label=${label} placeholder=${label} .defaultValue=${name} @input=${onInput} />
    <span data-once>${iconButton("trash", t.gallery.delete(title), onDelete)}</span>
  </div>`;
}
