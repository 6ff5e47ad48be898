// Share's still pictures and GIF, and the last one saved.
import { html, nothing } from "lit-html";
import { markdownSnippet } from "../../export/addresses.js";
import { attach } from "../parts/attach.js";
import { keyed } from "../parts/keyed.js";
import { takeOnScreen } from "../pictures/pictures.js";
import { Saving } from "../pictures/saving.js";
import { Choices, copyable, panelPicker, picker, rangeFields, typedRange, wordsOf } from "./share-parts.js";

/** @import { Session } from "../../state/session.js" */

/** As many as the longest route has. */
const MOST_FRAMES = 256;
const SPEEDS = [0.5, 1, 2, 5];

/** @type {(session: Session, saving: Promise<void>) => Promise<void>} */
const tellIfFails = (session, saving) => saving.catch(() => session.notify(wordsOf(session).failed));

/** @param {Session} session */
function stills(session) {
  const { t } = session;
  const words = wordsOf(session);
  /** @type {(subject: Parameters<Saving["saveStill"]>[0], label: string) => unknown} */
  function still(subject, label) {
    const buttons = /** @type {const} */ (["svg", "png"]).map(
      (type) => html`<button aria-label=${words.save(label, type.toUpperCase())}
        @click=${() => tellIfFails(session, session.part(Saving).saveStill(subject, type))}>${type.toUpperCase()}</button>`,
    );
    return html`<div class="picture-choice row"><span class="grow">${label}</span>${buttons}</div>`;
  }
  return html`<div class="row wrap">
    ${still("pasture", t.pasture.title)}
    ${takeOnScreen(session).cursor ? [still("search-tree", t.search.title), still("code", words.panels.code)] : nothing}
  </div>`;
}

/** @param {Session} session */
function gif(session) {
  const { t, watch } = session;
  const words = wordsOf(session);
  const saving = session.part(Saving);
  const { progress } = saving;
  const { film, filmPanel, perSecond } = session.part(Choices).chosen;
  const isSteps = film === "steps";
  const range = isSteps ? typedRange(session, "filmRange") : "route";
  const frames = typeof range === "object" ? range.to - range.from + 1 : 0;
  const problem = range
    ? frames > MOST_FRAMES && words.tooLong(frames, MOST_FRAMES)
    : words.badRange(watch.run.log.steps - 1);
  function press() {
    if (saving.progress) saving.reset();
    else if (range && !problem)
      tellIfFails(session, saving.saveGif(range, { panel: isSteps ? filmPanel : undefined, perSecond }));
  }
  return html`<div class="film picture-choice row wrap" role="group" aria-label="GIF">
    ${picker(session, "film", {
      label: words.film,
      options: [
        ["steps", words.steps],
        ["route", words.route],
      ],
    })}
    ${isSteps ? html`${rangeFields(session, "filmRange", true)} ${panelPicker(session, "filmPanel")}` : nothing}
    ${picker(session, "perSecond", { label: words.speed, options: SPEEDS.map((speed) => [speed, t.controls.stepsPerSecond(speed)]) })}
    <button class=${progress ? "" : "primary"} data-once aria-disabled=${!progress && Boolean(problem)} @click=${press}>${progress ? words.stop : words.saveGif}</button>
    ${
      progress
        ? html`<label class="film-note row number">
            <progress class="grow" max=${progress.total} value=${progress.done}></progress>${words.making(progress.done, progress.total)}
          </label>`
        : html`<p class="film-note ${problem ? "bad-range" : "muted"}" role="status">${problem || words.limit(MOST_FRAMES)}</p>`
    }
  </div>`;
}

class ScrollHere {
  /** @param {HTMLElement} element */
  constructor(element) {
    element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * The browsers inside messengers ignore a download, but save a picture that is pressed.
 * @param {Session} session
 */
function lastSaved(session) {
  const { saved } = session.part(Saving);
  if (!saved) return nothing;
  const words = wordsOf(session);
  return keyed(
    saved,
    html`<figure class="saved-picture" ${attach(ScrollHere, {})}>
      <img src=${saved.url} alt=${saved.title} />
      <figcaption>
        <p><b>${saved.name}</b> <span class="muted">${words.size(saved.bytes)}</span></p>
        <p>${words.longPress}</p>
        <p class="muted">${words.markdownHint}</p>
        ${copyable(session, { text: markdownSnippet(saved), rows: 1, label: "Markdown", copy: words.copyMarkdown })}
      </figcaption>
    </figure>`,
  );
}

/** @param {Session} session */
export function picturesSection(session) {
  const { pictures, picturesHint } = wordsOf(session);
  return html`<section>
    <div class="section-head"><h3>${pictures}</h3><p class="muted">${picturesHint}</p></div>
    ${stills(session)} ${gif(session)} ${lastSaved(session)}
  </section>`;
}
