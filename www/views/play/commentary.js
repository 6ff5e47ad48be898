// What Play says: the last thing that happened, and at the end the score.
import { html, nothing } from "lit-html";
import { isLost, parentsOf } from "../../core/tree.js";

/** @import { Game } from "../../state/game.js" */
/** @import { Texts } from "../../texts/index.js" */

/**
 * @param {Texts["play"]} texts
 * @param {Game} game
 * @returns {(string | false | undefined)[]} Sentences.
 */
function happening(texts, game) {
  const { last, tree, slip } = game;
  switch (last.type) {
    case "start":
      return [texts.start];
    case "puzzle":
      return [texts.puzzleStart];
    case "walk":
      return [texts.walked(last.node)];
    case "undo":
      return [texts.undone(last.node)];
    case "blocked":
      return [texts.blocked(last.node, last.via)];
    case "hint":
      return [texts.hinted(last.node, last.outlook), slip?.isFirst && texts.hintTooLate(slip.move)];
    case "enter":
      return [
        last.wentBack && texts.wentBack(parentsOf(tree)[last.node]),
        texts.entered(last.node, tree.info[last.node] === 1, game),
        isLost({ sheep: game.sheep, wolves: game.wolves + 1 }) && texts.noRoom,
      ];
  }
}

/**
 * @param {Texts["play"]} texts
 * @param {Game} game
 * @returns {{ tone: string, headline?: string, sentences: (string | false | undefined)[] }}
 */
function report(texts, game) {
  const { sheep, answer, slip } = game;
  if (!game.isOver) return { tone: game.last.type, sentences: happening(texts, game) };
  const slipped = slip && texts.slip(slip, answer.best);
  if (game.isLost) {
    // When the fatal wolf is the only slip, there is no earlier one to point at.
    const sentences = [texts.lost(game.shepherd, game), slip?.move !== game.moves && slipped];
    return { tone: "lost", headline: texts.flockLost, sentences };
  }
  const hasMissedSheep = game.tree.info.filter((animal) => animal === 0).length > sheep;
  const sentences = [hasMissedSheep && texts.noMoreSheep, slipped];
  return sheep === answer.upperBound
    ? { tone: "won", headline: texts.won(sheep), sentences }
    : { tone: "short", headline: texts.score(sheep, answer), sentences };
}

/**
 * @param {Texts} t
 * @param {Game} game
 */
export function commentary(t, game) {
  const { tone, headline, sentences } = report(t.play, game);
  return html`<div class="commentary is-${tone}" role="status">
    ${headline ? html`<strong>${headline}</strong>` : nothing}
    <p>${sentences.filter(Boolean).join(" ")}</p>
  </div>`;
}

/** @type {(t: Texts, game: Game) => string} */
export function commentaryText(t, game) {
  const { headline, sentences } = report(t.play, game);
  return [headline?.replace(/\.?$/, "."), ...sentences].filter(Boolean).join(" ");
}
