import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { MODES } from "../../state/screen.js";
import { openLessons } from "../lessons/on-demand.js";
import { icon } from "../parts/icons.js";
import { menu } from "../parts/menu.js";
import { whenFetched } from "../parts/on-demand.js";
import { inlineFigure, SHEEP, WOLF } from "../pasture/figures.js";
import { togglePresenting } from "../present/toggle.js";
import { openPaste } from "./clipboard.js";
import "./header.css";

/** @typedef {import("../../state/session.js").Session} Session */

/** @param {Session} session */
export const openHelp = (session) =>
  whenFetched(session, import("../dialogs/help.js"), ({ help }) => session.screen.showDialog(help));

/**
 * The header's buttons, in order. Most of what they open is fetched when first wanted.
 * @param {Session} session
 * @returns {{ label: string, run: () => unknown, lang?: string }[]}
 */
function actions(session) {
  const { t, settings } = session;
  const other = settings.lang === "ko" ? "en" : "ko";
  return [
    { label: t.lessons.title, run: () => openLessons(session) },
    {
      label: t.shell.trees,
      run: () =>
        whenFetched(session, import("../dialogs/trees.js"), ({ gallery }) =>
          session.screen.showDialog(gallery),
        ),
    },
    { label: t.paste.button, run: () => openPaste(session) },
    {
      label: t.share.title,
      run: () => whenFetched(session, import("../dialogs/share.js"), ({ openShare }) => openShare(session)),
    },
    { label: t.shell.present, run: () => togglePresenting(session) },
    { label: t.shell.otherLanguage, lang: other, run: () => session.settings.choose({ lang: other }) },
    { label: t.shell.help, run: () => openHelp(session) },
  ];
}

/** @param {Session} session */
export function header(session) {
  const { mode, compact } = session.screen;
  return guard([session.t, mode, compact], () => bar(session, { mode, compact }));
}

/**
 * @param {Session} session
 * @param {Pick<Session["screen"], "mode" | "compact">} screen
 */
function bar(session, { mode, compact }) {
  const { t } = session;
  const modes = MODES.map(
    (name) =>
      html`<button class="quiet" aria-current=${name === mode} @click=${() => session.screen.setMode(name)}>
        ${(compact ? t.shell.shortModes : t.shell.modes)[name]}
      </button>`,
  );
  const buttons = actions(session).map(
    ({ label, run, lang }) =>
      html`<button class="quiet" data-closes lang=${lang ?? session.settings.lang} @click=${run}>${label}</button>`,
  );
  return html`<header class="header row">
    <h1 class="row">${inlineFigure(SHEEP)}${inlineFigure(WOLF)}<span>${t.shell.title}</span></h1>
    <nav class="modes row grow" aria-label=${t.shell.modesLabel}>${modes}</nav>
    ${compact ? menu({ label: t.shell.menu, face: icon("menu"), opens: "down" }, buttons) : buttons}
  </header>`;
}
