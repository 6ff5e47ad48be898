// Play: the user picks the nodes, and the exact solver keeps score.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { attach } from "../parts/attach.js";
import { icon } from "../parts/icons.js";
import { keyName } from "../parts/keys.js";
import { inlineFigure, SHEEP, SHEPHERD, WOLF } from "../pasture/figures.js";
import { flock, pasture } from "../pasture/pasture.js";
import { commentary } from "./commentary.js";
import { sceneOfGame } from "./scene.js";
import "./play.css";

/** @import { Game } from "../../state/game.js" */
/** @import { Session } from "../../state/session.js" */

/** More of the route than this does not fit under the pasture. */
const PARADE_LENGTH = 24;

/** @type {(game: Game, node: number) => unknown} */
const animal = ({ tree }, node) => html`${inlineFigure(tree.info[node] ? WOLF : SHEEP)}${node}`;

/**
 * The flock in the order gathered, following the shepherd.
 * @param {Session} session
 * @param {Game} game
 */
function parade({ t }, game) {
  const slipped = game.isOver ? game.slip?.node : undefined;
  const animals = game.route
    .slice(-PARADE_LENGTH)
    .map((node) => html`<li class="row ${node === slipped ? "slipped" : ""}">${animal(game, node)}</li>`);
  return html`<ol class="parade row number" aria-label=${t.play.route}>${animals}</ol>
    ${inlineFigure(SHEPHERD)}`;
}

/**
 * The same moves as in the pasture, but never too small to hit.
 * @param {Session} session
 * @param {Game} game
 */
function moveButtons(session, game) {
  const { t } = session;
  const hinted = sceneOfGame(game).hint;
  // Keyed, so that a button under a finger or the focus never turns into another move.
  const buttons = repeat(
    game.enterable,
    (node) => node,
    (node) => html`<button
      class="number ${node === hinted ? "hinted" : ""}"
      aria-label=${t.play.move(node, game.tree.info[node] === 1)}
      @click=${() => session.games.act((game) => game.pick(node))}
    >${animal(game, node)}</button>`,
  );
  return html`<div class="play-choices row wrap" data-once role="group" aria-label=${t.play.moves}>
    <span class="muted" aria-hidden="true">${t.play.moves}</span>${buttons}
  </div>`;
}

/**
 * @param {Session} session
 * @param {Game} game
 */
function endButtons(session, { slip }) {
  const { t } = session;
  const retry = () => session.games.act((game) => game.rewind((slip?.move ?? 0) - 1));
  return html`<div class="play-choices row wrap" data-once>
    ${slip ? html`<button class="primary" @click=${retry}>${t.play.retry(slip.move)}</button>` : nothing}
    <button @click=${() => session.playback.playRoute()}>${icon("star")}${t.play.showRoute}</button>
  </div>`;
}

/**
 * @param {Session} session
 * @param {Game} game
 */
function actions(session, { moves, isOver, isLost, slip }) {
  const { t } = session;
  /** @type {(label: string, isDisabled: boolean, action: Parameters<Session["games"]["act"]>[0]) => unknown} */
  const button = (label, isDisabled, action) =>
    html`<button aria-disabled=${isDisabled} @click=${() => session.games.act(action)}>${label}</button>`;
  const isWon = isOver && !isLost && !slip;
  return html`<div class="play-actions row">
    ${button(t.play.undo, moves === 0, (game) => game.undo())}
    ${button(t.play.hint, isOver, (game) => game.hint())}
    ${button(t.play.restart, moves === 0, (game) => game.rewind(0))}
    <button class=${isWon ? "primary" : ""} @click=${() => session.games.newPuzzle()}>${t.play.newPuzzle}</button>
  </div>`;
}

/** Keeps the choices usable: the focus survives the button that it was on, and a hint is in sight. */
class Choices {
  /** @type {Game["last"] | undefined} */
  #last;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {Game["last"]} last */
  update(last) {
    const isNews = this.#last !== undefined && this.#last !== last;
    this.#last = last;
    if (!isNews) return;
    if (document.activeElement === document.body) this.#element.querySelector("button")?.focus();
    this.#element.querySelector(".hinted")?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Session} session */
export function play(session) {
  const { t, tree } = session;
  const game = session.games.current;
  /** @param {number} node */
  const onPick = (node) => session.games.act((game) => game.pick(node));
  /** @param {KeyboardEvent} event */
  function undoByKey(event) {
    if (keyName(event) !== "KeyZ" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
    event.preventDefault();
    session.games.act((game) => game.undo());
  }
  return html`<div class="play" @keydown=${undoByKey}>
    <section class="play-field panel" aria-label=${t.pasture.title}>
      ${pasture(session, { tree, scene: sceneOfGame(game), onPick })}
      <div class="play-flock row">${flock(session, tree, game.route)}${parade(session, game)}</div>
    </section>
    <section class="play-side panel" aria-labelledby="play-title" ${attach(Choices, game.last)}>
      <h2 id="play-title">${t.play.title}</h2>
      <p class="play-rules muted">${t.pasture.rules.join(" ")}</p>
      ${commentary(t, game)}
      ${game.isOver ? endButtons(session, game) : moveButtons(session, game)}
      ${actions(session, game)}
      <p class="play-note muted">${t.play.puzzleNote}</p>
    </section>
  </div>`;
}
