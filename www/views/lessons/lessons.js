// The Lessons dialog, and the bar that carries a lesson above the real views.
import { html, nothing } from "lit-html";
import { LESSONS } from "../../state/lessons.js";
import { tour as en } from "../../texts/en/tour.js";
import { tour as ko } from "../../texts/ko/tour.js";
import { set } from "../../texts/node-set.js";
import { attach } from "../parts/attach.js";
import { icon, iconButton } from "../parts/icons.js";
import { withCode } from "../parts/with-code.js";
import "./lessons.css";

/** @typedef {import("../../state/session.js").Session} Session */

const IDS = Object.keys(LESSONS);

/** @param {Session} session */
const wordsOf = ({ settings }) => ({ en, ko })[settings.lang];

/** @param {Session} session */
export function lessonList(session) {
  const lessons = wordsOf(session);
  function quiz() {
    session.screen.showDialog(undefined);
    session.tour.close();
    session.tour.askAnother();
  }
  /** @param {string} id */
  const open = (id) => () => {
    session.screen.showDialog(undefined);
    session.tour.open(id);
  };
  return {
    title: session.t.lessons.title,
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
      </ol>
      <div class="row wrap">
        <p class="lesson-intro">${lessons.quizIntro}</p>
        <button @click=${quiz}>${lessons.quiz}</button>
      </div>`,
  };
}

class FocusOnArrival {
  /** @param {HTMLElement} element */
  constructor(element) {
    // After the dialog that started the lesson has handed the focus back to its opener.
    setTimeout(() => element.focus({ preventScroll: true }));
  }
}

/** @typedef {NonNullable<Session["tour"]["question"]>} Question */

/** @type {(session: Session, question: Question) => unknown} */
function asking(session, { kind, moment, choices }) {
  const words = wordsOf(session);
  /** @param {Question["choices"][number]} choice */
  function face(choice) {
    if (typeof choice === "boolean") return choice ? words.yes : words.no;
    return Array.isArray(choice) ? set(choice) : choice;
  }
  return html`<p>${words.asks[kind](moment)}</p>
    <div class="lesson-choices row wrap number" data-once>
      ${choices.map((choice, index) => html`<button @click=${() => session.tour.answer(index)}>${face(choice)}</button>`)}
    </div>`;
}

/** @type {(session: Session, question: Question) => unknown} */
function reply(session, question) {
  const words = wordsOf(session);
  const { kind, choices, answer, picked } = question;
  const mark = picked === undefined ? undefined : picked === answer ? "right" : "wrong";
  return html`<div class="lesson-reply is-${mark ?? "shown"}">
    ${mark ? html`<b>${words[mark]}</b>` : nothing} ${words.because[kind](question, choices[picked ?? answer])}
  </div>`;
}

/** A broken solution has its diagnosis, and a fix the line that it changes. @param {Session} session */
function evidence(session) {
  const { tour, watch } = session;
  const words = wordsOf(session);
  if (tour.page?.at === "broken" && tour.isTelling)
    return html`<div class="lesson-reply is-wrong">${withCode(watch.narration.text)}</div>`;
  if (tour.page?.at !== "fixed" || !watch.run.change) return nothing;
  const [right, wrong] = watch.run.change;
  return html`<div class="lesson-change">
    <div class="lesson-reply is-wrong"><b>${words.wrongLine}</b> ${wrong ? html`<code>${wrong}</code>` : words.noLine}</div>
    <div class="lesson-reply is-right"><b>${words.rightLine}</b> <code>${right}</code></div>
  </div>`;
}

/** @param {Session} session */
export function lessonBar(session) {
  const { tour } = session;
  const { place, quiz, question, isOnShow } = tour;
  const words = wordsOf(session);
  const lesson = place && words.byId[place.id];
  const [title, progress] = lesson
    ? [`${IDS.indexOf(place.id) + 1}. ${lesson.title}`, `${place.page + 1}/${lesson.pages.length}`]
    : [words.quiz, quiz?.asked ? words.score(quiz.right, quiz.asked) : ""];
  const next = tour.neighbour(1);
  function onward() {
    if (!isOnShow) return words.resume;
    if (question?.isOpen) return words.reveal;
    if (quiz) return words.another;
    if (!next) return words.finish;
    return next.id === place?.id ? words.next : words.nextLesson;
  }
  const text = () =>
    question?.isOpen
      ? asking(session, question)
      : html`${question ? reply(session, question) : nothing}${lesson ? html`<p>${lesson.pages[place.page]}</p>` : nothing}${evidence(session)}`;
  const looks = isOnShow
    ? [
        `about-${tour.page?.tab ?? "tree"}`,
        tour.page?.fault && "of-fault",
        tour.isTelling && "is-telling",
        question?.isOpen && "is-asking",
      ]
    : ["set-aside"];
  return html`<section class="lesson ${looks.filter(Boolean).join(" ")}" aria-label=${session.t.lessons.title}>
    <h2 class="number">${title} <span class="muted">${progress}</span></h2>
    <div class="lesson-text holds-focus" tabindex="-1" aria-live="polite">${isOnShow ? text() : nothing}</div>
    <div class="lesson-buttons row">
      ${quiz ? nothing : iconButton("back", words.previous, () => tour.turn(-1), { disabled: !tour.neighbour(-1) })}
      <button class="primary" @click=${() => (tour.isOnShow ? tour.turn(1) : tour.resume())} ${attach(FocusOnArrival, {})}>${onward()}${icon("forward")}</button>
      ${iconButton("close", words.close, () => tour.close(), { style: "quiet" })}
    </div>
  </section>`;
}
