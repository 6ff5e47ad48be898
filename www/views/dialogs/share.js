// The Share dialog: a link, the tree as code, pictures, and a player for a blog post.
import { html, nothing } from "lit-html";
import { addressOf, iframeSnippet, isLocal } from "../../export/addresses.js";
import { download, toPng, toSvg } from "../../export/picture.js";
import { formatName, SOURCE_FORMATS } from "../../export/source.js";
import { linkOf } from "../../state/show-link.js";
import { icon } from "../parts/icons.js";
import { drawPasture } from "../pasture/drawing.js";
import { layoutOf } from "../pasture/layout.js";
import { sceneOfGame } from "../play/scene.js";
import { copyText } from "../shell/notice.js";
import { drawSearchTree } from "../watch/search-tree/drawing.js";
import { ShownCalls } from "../watch/search-tree/panel.js";
import "./share.css";

/** @import { Picture } from "../../export/picture.js" */
/** @import { Session } from "../../state/session.js" */

const SUGGESTED_LOOP_STEPS = 10;

/** What has been chosen in the dialog. */
class Choices {
  /** @type {keyof typeof SOURCE_FORMATS} */
  format = "python";
  loops = false;
  /** As typed. */
  range = { from: "", to: "" };
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Partial<Pick<Choices, "format" | "loops" | "range">>} chosen */
  choose({ format = this.format, loops = this.loops, range = this.range }) {
    [this.format, this.loops, this.range] = [format, loops, range];
    this.#session.changed();
  }
}

/**
 * The pasture as it is on screen. Compare and Check have none, and are about the tree alone.
 * @param {Session} session
 * @returns {{ scene?: import("../../run/scene.js").Scene, title: string, name: string }}
 */
function pastureOnScreen({ t, screen, watch, games, playback }) {
  if (screen.mode === "play")
    return { scene: sceneOfGame(games.current), title: t.play.title, name: `move-${games.current.moves}` };
  if (screen.mode !== "watch" || !watch.scene) return { title: t.pasture.title, name: "tree" };
  return {
    scene: watch.scene,
    title: watch.narration.text,
    name: `${playback.isOnRoute ? "route" : "step"}-${playback.position}`,
  };
}

/** @type {Record<"pasture" | "search-tree", (session: Session) => Picture & { name: string }>} */
const PICTURES = {
  pasture(session) {
    const { scene, ...names } = pastureOnScreen(session);
    return {
      ...names,
      drawing: drawPasture(session.tree, scene),
      box: layoutOf(session.tree).box,
      background: "--meadow",
    };
  },
  "search-tree"(session) {
    const { calls, box } = session.part(ShownCalls).placement;
    const { tree, t, watch } = session;
    const names = { title: watch.now.narrate(t), name: `step-${watch.cursor.step}` };
    return { ...names, drawing: drawSearchTree(tree, calls, t), box, background: "--panel" };
  },
};

/** @param {Session} session */
export function openShare(session) {
  const { step } = session.watch.cursor;
  const { log } = session.watch.run;
  const to = Math.min(step + SUGGESTED_LOOP_STEPS, log.steps - 1);
  const from = to > step ? step : Math.max(0, to - SUGGESTED_LOOP_STEPS);
  session.part(Choices).choose({ format: session.settings.code, range: { from: `${from}`, to: `${to}` } });
  session.screen.showDialog(shareDialog);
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
  const choices = session.part(Choices);
  const buttons = /** @type {Choices["format"][]} */ (Object.keys(SOURCE_FORMATS)).map(
    (format) =>
      html`<button class="quiet" aria-pressed=${format === choices.format} @click=${() => choices.choose({ format })}>${formatName(format)}</button>`,
  );
  return html`<section>
    <div class="section-head"><h3>${label}</h3><div class="formats row wrap" role="group" aria-label=${label}>${buttons}</div></div>
    ${copyable(session, { text: SOURCE_FORMATS[choices.format](session.tree), rows: 2, label, copy })}
  </section>`;
}

/**
 * @param {Session} session
 * @param {keyof typeof PICTURES} name
 * @param {"svg" | "png"} type
 */
async function savePicture(session, name, type) {
  const picture = PICTURES[name](session);
  const file = `sheep-and-wolves-${name}-${picture.name}.${type}`;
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
    <div class="row wrap">${picture("pasture", t.pasture.title)} ${session.screen.mode === "watch" ? picture("search-tree", t.search.title) : nothing}</div>
  </section>`;
}

/** @param {Session} session */
function typedLoop(session) {
  const choices = session.part(Choices);
  const [from, to] = [choices.range.from, choices.range.to].map((text) =>
    /^\d+$/.test(text) ? Number(text) : NaN,
  );
  return from < to && to < session.watch.run.log.steps ? { from, to } : undefined;
}

/** @param {Session} session */
function loopFields(session) {
  const { t } = session;
  const { log } = session.watch.run;
  const choices = session.part(Choices);
  /** @param {Event} event */
  function change({ target }) {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    const typed = value.normalize("NFKC").replace(/[,\s]/g, "");
    choices.choose(name ? { range: { ...choices.range, [name]: typed } } : { loops: checked });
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
  const { t } = session;
  const { log } = session.watch.run;
  const choices = session.part(Choices);
  const { tree, strategy, step, line, route, lang } = linkOf(session);
  const loop = choices.loops ? typedLoop(session) : undefined;
  const address = addressOf(location.href, {
    tree,
    strategy,
    ...(loop ? { step: loop.from } : { step, line, route }),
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
