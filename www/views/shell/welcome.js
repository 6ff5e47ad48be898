// A first visit's way in: the whole rule, the tour, and the checker.
import { html, nothing } from "lit-html";
import { LESSONS } from "../../state/lessons.js";
import { iconButton } from "../parts/icons.js";
import "./welcome.css";

/** @param {import("../../state/session.js").Session} session */
export function welcome({ t, screen, tour }) {
  if (!screen.welcomes) return nothing;
  /** @param {() => void} [go] */
  const leave = (go) => () => {
    screen.endWelcome();
    go?.();
  };
  return html`<section class="welcome" aria-label=${t.shell.welcome.title} data-once>
    <p>${t.shell.welcome.rule}</p>
    <div class="row">
      <button class="primary" @click=${leave(() => tour.open(Object.keys(LESSONS)[0]))}>${t.shell.welcome.tour}</button>
      <button @click=${leave(() => screen.setMode("check"))}>${t.shell.welcome.check}</button>
      ${iconButton("close", t.shell.welcome.close, leave(), { style: "quiet" })}
    </div>
  </section>`;
}
