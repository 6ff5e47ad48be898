// The Share dialog: a link, the tree as code, pictures, and a player for a blog post.
import { html, nothing } from "lit-html";
import { addressOf, iframeSnippet, isLocal, movedTo } from "../../export/addresses.js";
import { formatName, SOURCE_FORMATS } from "../../export/source.js";
import { linkOf } from "../../state/show-link.js";
import { Saving } from "../pictures/saving.js";
import { Choices, copyable, panelPicker, rangeFields, typedRange, wordsOf } from "./share-parts.js";
import { picturesSection } from "./share-pictures.js";
import "./share.css";

/** @import { Session } from "../../state/session.js" */

const SUGGESTED_STEPS = 10;

/** @param {Session} session */
export function openShare(session) {
  const { cursor, run, source } = session.watch;
  // In a solution's own run, the question is how it came to the step on screen.
  const ahead = run.strategy ? cursor.step + SUGGESTED_STEPS : Math.max(cursor.step, SUGGESTED_STEPS);
  const to = Math.min(ahead, run.log.steps - 1);
  const range = { from: `${Math.max(0, to - SUGGESTED_STEPS)}`, to: `${to}` };
  session.part(Choices).choose({
    format: source.language,
    film: session.playback.isOnRoute || session.screen.mode !== "watch" || run.isStandIn ? "route" : "steps",
    filmRange: range,
    loopRange: range,
    ...(run.strategy ? {} : { filmPanel: "code", playerPanel: "code" }),
  });
  session.part(Saving).reset();
  session.screen.showDialog(shareDialog);
}

/** @param {Session} session */
function linkSection(session) {
  const { link: label, copyLink: copy, linkHint, codeHint, localOnly } = wordsOf(session);
  const link = linkOf(session);
  return html`<section>
    <div class="section-head"><h3>${label}</h3><p class="muted">${link.source ? codeHint : linkHint}</p></div>
    ${copyable(session, { text: addressOf(location.href, link), rows: 1, label, copy })}
    ${isLocal(location.href) ? html`<p class="local-only">${localOnly}</p>` : nothing}
  </section>`;
}

/** @param {Session} session */
function sourceSection(session) {
  const { source: label, copySource: copy } = wordsOf(session);
  const choices = session.part(Choices);
  const buttons = /** @type {(keyof typeof SOURCE_FORMATS)[]} */ (Object.keys(SOURCE_FORMATS)).map(
    (format) =>
      html`<button class="quiet" aria-pressed=${format === choices.chosen.format} @click=${() => choices.choose({ format })}>${formatName(format)}</button>`,
  );
  return html`<section>
    <div class="section-head"><h3>${label}</h3><div class="formats row wrap" role="group" aria-label=${label}>${buttons}</div></div>
    ${copyable(session, { text: SOURCE_FORMATS[choices.chosen.format](session.tree), rows: 2, label, copy })}
  </section>`;
}

/** @param {Session} session */
function playerSection(session) {
  const { t, watch } = session;
  const words = wordsOf(session);
  const choices = session.part(Choices);
  const { loops, playerPanel: panel } = choices.chosen;
  const loop = loops ? typedRange(session, "loopRange") : undefined;
  const { tree, strategy, step, line, route, code, lang, lesson, page, reading, layer, source } =
    linkOf(session);
  // A solution's run is made again from its source, or else by the lesson that it belongs to.
  const run = watch.run.strategy
    ? { strategy, code: panel === "code" ? code : undefined }
    : { code, reading, layer, ...(source ? { source } : { lesson, page }) };
  const link = { tree, step, line, route, lang, ...run, embed: true, panel, loop };
  const address = addressOf(location.href, loop ? movedTo(link, { step: loop.from }) : link);
  const snippet = {
    text: iframeSnippet(address, t.shell.title, panel !== undefined),
    rows: 1,
    label: words.player,
    copy: words.copyPlayer,
  };
  const isValid = loop || !loops;
  return html`<section>
    <div class="section-head">
      <h3>${words.player}</h3>
      ${isValid ? html`<a href=${address} target="_blank" rel="noopener">${words.preview}</a>` : nothing}
    </div>
    <div class="loop row wrap">
      ${panelPicker(session, "playerPanel")}
      <label class="row"><input type="checkbox" .checked=${loops} @input=${() => choices.choose({ loops: !choices.chosen.loops })} />${words.loop}</label>
      ${rangeFields(session, "loopRange", loops)}
    </div>
    ${isValid ? copyable(session, snippet) : html`<p class="bad-range" role="alert">${words.badRange(watch.run.log.steps - 1)}</p>`}
  </section>`;
}

/** @param {Session} session */
function shareDialog(session) {
  const sections = [linkSection, picturesSection, playerSection, sourceSection];
  return {
    title: session.t.share.title,
    body: html`<div class="share">${sections.map((section) => section(session))}</div>`,
  };
}
