// The Lessons dialog, and the bar that carries a lesson above the real views.
import { html, nothing } from "lit-html";
import { LESSONS } from "../../state/lessons.js";
import { attach } from "../parts/attach.js";
import { icon, iconButton } from "../parts/icons.js";
import "./lessons.css";

/** @typedef {import("../../state/session.js").Session} Session */

const IDS = Object.keys(LESSONS);

/** @param {Session} session */
export function lessonList(session) {
  const { lessons } = session.t;
  /** @param {string} id */
  const open = (id) => () => {
    session.screen.showDialog(undefined);
    session.tour.open(id);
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
export function lessonBar({ t: { lessons }, tour }) {
  if (!tour.place) return nothing;
  const { id, page } = tour.place;
  const { title, pages } = lessons.byId[id];
  const next = tour.neighbour(1);
  const onward = !next ? lessons.finish : next.id === id ? lessons.next : lessons.nextLesson;
  return html`<section class="lesson ${tour.isOnShow ? "" : "set-aside"}" aria-label=${lessons.title}>
    <h2 class="number">${IDS.indexOf(id) + 1}. ${title} <span class="muted">${page + 1}/${pages.length}</span></h2>
    <p aria-live="polite">${tour.isOnShow ? pages[page] : nothing}</p>
    <div class="lesson-buttons row">
      ${iconButton("back", lessons.previous, () => tour.turn(-1), { disabled: !tour.neighbour(-1) })}
      <button class="primary" @click=${() => (tour.isOnShow ? tour.turn(1) : tour.open(id, page))} ${attach(FocusOnArrival, {})}>${tour.isOnShow ? onward : lessons.resume}${icon("forward")}</button>
      ${iconButton("close", lessons.close, () => tour.close(), { style: "quiet" })}
    </div>
  </section>`;
}
