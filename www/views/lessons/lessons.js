// The Lessons dialog, and the bar that carries a lesson above the real views.
import { html, nothing } from "lit-html";
import { LESSONS, neighbouringPage, openLesson, turnPage } from "../../state/lessons.js";
import { attach } from "../parts/attach.js";
import { icon, iconButton } from "../parts/icons.js";
import { closeDialog } from "../shell/dialog.js";
import "./lessons.css";

/** @typedef {import("../../state/session.js").Session} Session */

const IDS = Object.keys(LESSONS);

/** @param {Session} session */
export function lessonList(session) {
  const { lessons } = session.t;
  /** @param {string} id */
  const open = (id) => () => {
    closeDialog(session);
    openLesson(session, id);
  };
  return {
    title: lessons.title,
    body: html`<div class="row wrap">
        <p class="lesson-intro">${lessons.intro}</p>
        <button class="primary" @click=${open(IDS[0])}>${lessons.startTour}</button>
      </div>
      <ol class="lesson-list">
        ${IDS.map(
          (id, index) => html`<li><button @click=${open(id)}>
            <span class="lesson-number">${index + 1}</span>
            <span><b>${lessons.byId[id].title}</b><br /><span class="muted">${lessons.byId[id].summary}</span></span>
          </button></li>`,
        )}
      </ol>`,
  };
}

class FocusOnArrival {
  /** @param {HTMLElement} element */
  constructor(element) {
    // After the dialog that started the lesson has handed the focus back to its opener.
    setTimeout(() => element.focus({ preventScroll: true }));
  }

  update() {}
}

/** @param {Session} session */
export function lessonBar(session) {
  if (!session.lesson) return nothing;
  const { lessons } = session.t;
  const { id, page } = session.lesson;
  const { title, pages } = lessons.byId[id];
  const next = neighbouringPage(session, 1);
  const onward = !next ? lessons.finish : next.id === id ? lessons.next : lessons.nextLesson;
  return html`<section class="lesson" aria-label=${lessons.title}>
    <h2 class="number">${IDS.indexOf(id) + 1}. ${title} <span class="muted">${page + 1}/${pages.length}</span></h2>
    <p aria-live="polite">${pages[page]}</p>
    <div class="lesson-buttons row">
      ${iconButton("back", lessons.previous, () => turnPage(session, -1), { disabled: !neighbouringPage(session, -1) })}
      <button class="primary" @click=${() => turnPage(session, 1)} ${attach(FocusOnArrival, {})}>${onward}${icon("forward")}</button>
      ${iconButton("close", lessons.close, () => session.update({ lesson: undefined }), { style: "quiet" })}
    </div>
  </section>`;
}
