import { html, nothing } from "lit-html";
import { tracedVariables } from "../trace/on-demand.js";
import { valueView } from "./values.js";

/**
 * A frame's own variables, and apart from them those that all calls share: that is the difference
 * between copying and undoing.
 * @param {import("../../../state/session.js").Session} session
 */
export function variables(session) {
  const { watch } = session;
  if (!watch.run.strategy) return tracedVariables(session);
  const t = session.t.code;
  const scopes = watch.run.program.variables(watch.cursor);
  return /** @type {const} */ (["own", "shared"]).map((scope) => {
    const items = scopes[scope].map(
      (
        variable,
      ) => html`<div data-name=${variable.name} data-kind=${variable.kind} class=${variable.kind === "number" ? nothing : "wide"}>
        <dt>${variable.name}</dt>
        <dd>${valueView(variable, t)}</dd>
      </div>`,
    );
    return html`<div class="code-row" role="group" aria-label=${t[scope]}>
      <span class="code-label" aria-hidden="true">${t[scope]}</span>
      ${items.length > 0 ? html`<dl translate="no">${items}</dl>` : html`<span class="muted">${t.none}</span>`}
    </div>`;
  });
}
