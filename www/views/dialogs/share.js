// The Share dialog: a link, the tree as code, pictures, and a player for a blog post.
import { html, nothing } from "lit-html";
import { linkOf } from "../../browser/address.js";
import { addressOf, iframeSnippet, isLocal } from "../../export/addresses.js";
import { download, toPng, toSvg } from "../../export/picture.js";
import { SOURCE_FORMATS } from "../../export/source.js";
import { narrate } from "../../run/narration.js";
import { sceneOf } from "../../run/scene.js";
import { icon } from "../parts/icons.js";
import { drawPasture } from "../pasture/drawing.js";
import { layoutOf } from "../pasture/layout.js";
import { openDialog } from "../shell/dialog.js";
import { copyText } from "../shell/notice.js";
import { drawSearchTree } from "../watch/search-tree/drawing.js";
import { shownCalls } from "../watch/search-tree/panel.js";
import "./share.css";

/** @import { Picture } from "../../export/picture.js" */
/** @import { Session } from "../../state/session.js" */

const SUGGESTED_LOOP_STEPS = 10;

const choices = {
  /** @type {keyof typeof SOURCE_FORMATS} */
  format: "python",
  loops: false,
  /** As typed. */
  range: { from: "", to: "" },
};

/** @type {Record<"pasture" | "search-tree", (session: Session) => Omit<Picture, "title">>} */
const PICTURES = {
  pasture(session) {
    const scene = session.tool === "edit" ? undefined : sceneOf(session);
    return {
      drawing: drawPasture(session.tree, scene),
      box: layoutOf(session.tree).box,
      background: "--meadow",
    };
  },
  "search-tree"(session) {
    const { calls, box } = shownCalls(session);
    return { drawing: drawSearchTree(session.tree, calls, session.t), box, background: "--panel" };
  },
};

/** @param {Session} session */
export function openShare(session) {
  const { step, log, code } = session;
  const to = Math.min(step + SUGGESTED_LOOP_STEPS, log.steps - 1);
  const from = to > step ? step : Math.max(0, to - SUGGESTED_LOOP_STEPS);
  Object.assign(choices, { format: code ?? choices.format, range: { from: `${from}`, to: `${to}` } });
  session.update({ preview: undefined });
  openDialog(session, shareDialog);
}

/**
 * A text that can be selected by hand too, should the browser refuse to copy.
 * @param {Session} session
 * @param {{ text: string, rows: number, label: string, copy: string }} field
 */
function copyable(session, { text, rows, label, copy }) {
  /** @param {Event} event */
  const selectAll = ({ target }) => /** @type {HTMLTextAreaElement} */ (target).select();
  return html`<div class="copyable">
    <textarea readonly wrap="off" rows=${rows} aria-label=${label} .value=${text} @focus=${selectAll}></textarea>
    <button @click=${() => copyText(session, text)}>${icon("copy")}${copy}</button>
  </div>`;
}

/** @param {Session} session */
function linkSection(session) {
  const { link: label, copyLink: copy, linkHint, localOnly } = session.t.share;
  return html`<section>
    <div class="section-head"><h3>${label}</h3><p class="muted">${linkHint}</p></div>
    ${copyable(session, { text: addressOf(location.href, linkOf(session)), rows: 1, label, copy })}
    ${isLocal(location.href) ? html`<p class="local-only">${localOnly}</p>` : nothing}
  </section>`;
}

/** @param {Session} session */
function sourceSection(session) {
  const { source: label, copySource: copy } = session.t.share;
  const buttons = Object.entries(SOURCE_FORMATS).map(([format, { name }]) => {
    const choose = () => {
      Object.assign(choices, { format });
      session.changed();
    };
    return html`<button class="quiet" aria-pressed=${format === choices.format} @click=${choose}>${name}</button>`;
  });
  return html`<section>
    <div class="section-head"><h3>${label}</h3><div class="formats row wrap" role="group" aria-label=${label}>${buttons}</div></div>
    ${copyable(session, { text: SOURCE_FORMATS[choices.format].write(session.tree), rows: 2, label, copy })}
  </section>`;
}

/**
 * @param {Session} session
 * @param {keyof typeof PICTURES} name
 * @param {"svg" | "png"} type
 */
async function savePicture(session, name, type) {
  const file = `sheep-and-wolves-${name}-step-${session.step}.${type}`;
  const picture = { ...PICTURES[name](session), title: narrate(session) };
  try {
    download(await (type === "svg" ? toSvg : toPng)(picture), file);
  } catch (error) {
    session.notify(session.t.errors.describe(error));
  }
}

/** @param {Session} session */
function picturesSection(session) {
  const { t } = session;
  /** @type {(name: keyof typeof PICTURES, label: string) => unknown} */
  const picture = (name, label) =>
    html`<div class="picture-choice row"><span class="grow">${label}</span>
      ${
        /** @type {const} */ (["svg", "png"]).map(
          (type) =>
            html`<button aria-label=${t.share.save(label, type.toUpperCase())} @click=${() => savePicture(session, name, type)}>${type.toUpperCase()}</button>`,
        )
      }
    </div>`;
  return html`<section>
    <div class="section-head"><h3>${t.share.pictures}</h3><p class="muted">${t.share.picturesHint}</p></div>
    <div class="row wrap">${picture("pasture", t.pasture.title)} ${picture("search-tree", t.search.title)}</div>
  </section>`;
}

/** @param {Session} session */
function typedLoop({ log }) {
  const [from, to] = [choices.range.from, choices.range.to].map((text) =>
    /^\d+$/.test(text) ? Number(text) : NaN,
  );
  return from < to && to < log.steps ? { from, to } : undefined;
}

/** @param {Session} session */
function loopFields(session) {
  const { t, log } = session;
  /** @param {Event} event */
  function change({ target }) {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    if (name === "from" || name === "to") choices.range[name] = value.normalize("NFKC").replace(/[,\s]/g, "");
    else choices.loops = checked;
    session.changed();
  }
  /** @param {"from" | "to"} name */
  const field = (name) =>
    html`<input name=${name} inputmode="numeric" autocomplete="off" aria-label=${t.share[name]} ?disabled=${!choices.loops}
      size=${`${log.steps}`.length + 1} .defaultValue=${choices.range[name]} />`;
  return html`<div class="loop row wrap" @input=${change}>
    <label class="row"><input type="checkbox" .checked=${choices.loops} />${t.share.loop}</label>
    <span class="row">${field("from")} – ${field("to")}</span>
  </div>`;
}

/** @param {Session} session */
function playerSection(session) {
  const { t, tree, strategy, step, lang, log } = session;
  const loop = choices.loops ? typedLoop(session) : undefined;
  const address = addressOf(location.href, {
    tree,
    strategy,
    step: loop?.from ?? step,
    lang,
    embed: true,
    loop,
  });
  const snippet = {
    text: iframeSnippet(address, t.shell.title),
    rows: 1,
    label: t.share.player,
    copy: t.share.copyPlayer,
  };
  const isValid = loop || !choices.loops;
  return html`<section>
    <div class="section-head">
      <h3>${t.share.player}</h3>
      ${isValid ? html`<a href=${address} target="_blank" rel="noopener">${t.share.preview}</a>` : nothing}
    </div>
    ${loopFields(session)}
    ${isValid ? copyable(session, snippet) : html`<p class="bad-loop" role="alert">${t.share.badLoop(log.steps - 1)}</p>`}
  </section>`;
}

/** @param {Session} session */
function shareDialog(session) {
  const sections = [linkSection, sourceSection, picturesSection, playerSection];
  return {
    title: session.t.share.title,
    body: html`<div class="share">${sections.map((section) => section(session))}</div>`,
  };
}
