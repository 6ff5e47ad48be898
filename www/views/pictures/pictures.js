// What is on screen as a still picture, and steps or the best route as the frames of a film.
import { routeScene, routeSentence } from "../../run/scene.js";
import { drawPasture } from "../pasture/drawing.js";
import { layoutOf } from "../pasture/layout.js";
import { commentaryText } from "../play/commentary.js";
import { sceneOfGame } from "../play/scene.js";
import { cameraOn, drawSearchTree, placeAround } from "../watch/search-tree/drawing.js";
import { ShownCalls } from "../watch/search-tree/shown-calls.js";
import { captionLines, card } from "./card.js";
import { codePane } from "./code.js";

/** @import { Picture } from "../../export/picture.js" */
/** @import { Cursor, Snapshot } from "../../run/run.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Box } from "../parts/viewport.js" */
/** @import { Pane, Shot } from "./card.js" */

/** @typedef {Shot & { name: string, cursor?: Cursor, now?: Snapshot }} Take `name` is for its file. */

const HEIGHT = 420;
const WIDTHS = { alone: 640, pasture: 420, code: 620, search: 480 };
/** A small tree is not blown up past `most`. A tree too large for `least` is shown around the shepherd. */
const ZOOM = { least: 0.4, most: 1.4 };
const STILL_MARGIN = 12;

/** @type {(session: Session, cursor: Cursor) => Take} */
function takeOfStep({ t, watch }, cursor) {
  const { run } = watch;
  const now = run.at(cursor);
  const { count } = t.shell;
  const best = now.scene?.best;
  const figures = [
    `${t.controls.calls} ${count(now.calls)}`,
    `${t.controls.pruned} ${count(now.pruned)}`,
    ...(best === undefined ? [] : [`${run.says?.(t).most ?? t.pasture.best} ${best}`]),
    `${t.controls.step} ${count(cursor.step)}`,
  ];
  return {
    scene: watch.sceneOf(now),
    caption: now.narrate(t),
    tone: now.tone,
    figures,
    name: `step-${cursor.step}`,
    cursor,
    now,
  };
}

/** @type {(session: Session, shown: number) => Take} */
const takeOfRoute = ({ t, tree, trees: { answer } }, shown) => ({
  scene: routeScene(tree, answer, shown),
  caption: routeSentence(t, tree, answer, shown),
  tone: "best",
  figures: [t.pasture.answer(answer), `${shown} / ${answer.route.length}`],
  name: `route-${shown}`,
});

/**
 * Compare, Check, Edit and a run still to be made show no step, and are about the tree alone.
 * @param {Session} session
 * @returns {Take}
 */
export function takeOnScreen(session) {
  const { t, screen, watch, playback, trees } = session;
  if (screen.mode === "play") {
    const game = session.games.current;
    const tone = game.isLost ? "prune" : "enter";
    return {
      scene: sceneOfGame(game),
      caption: commentaryText(t, game),
      tone,
      figures: [],
      name: `move-${game.moves}`,
    };
  }
  if (playback.isOnRoute) return takeOfRoute(session, playback.position);
  if (screen.mode !== "watch" || watch.selected !== undefined || watch.run.isStandIn)
    return { caption: t.pasture.answer(trees.answer), tone: "best", figures: [], name: "tree" };
  return takeOfStep(session, watch.cursor);
}

/** @type {(middle: { x: number, y: number }, width: number, height: number) => Box} */
const viewAround = ({ x, y }, width, height) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** @param {Box} box */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(session: Session, take: Take, width: number) => Pane} */
function pasturePane({ tree }, { scene }, width) {
  const { box, places } = layoutOf(tree);
  const fit = Math.min(width / box.width, HEIGHT / box.height, ZOOM.most);
  const [middle, k] = fit < ZOOM.least ? [places[scene?.current ?? 0], 2 * ZOOM.least] : [middleOf(box), fit];
  return {
    drawing: drawPasture(tree, scene),
    view: viewAround(middle, width / k, HEIGHT / k),
    width,
    ground: "meadow",
  };
}

/**
 * @param {Session} session
 * @param {"code" | "search"} panel
 * @returns {Promise<(take: Required<Pick<Take, "cursor" | "now">>) => Pane>}
 */
async function sidePane({ t, tree, watch: { run, source } }, panel) {
  const room = { width: WIDTHS[panel], height: HEIGHT };
  if (panel === "code") {
    const draw = await codePane(source, room);
    return ({ cursor }) => draw(run.program.marks(cursor, source), run.faults?.[0]);
  }
  return ({ now }) => {
    const placement = placeAround(run.log, now, { room });
    const { x, y, k } = cameraOn(placement, room, 1);
    const view = { x: -x / k, y: -y / k, width: room.width / k, height: HEIGHT / k };
    return { drawing: drawSearchTree(tree, placement.calls, t), view, width: room.width, ground: "panel" };
  };
}

/**
 * Pictures of one size.
 * @param {Session} session
 * @param {Take[]} takes
 * @param {"code" | "search"} [panel] Beside the pasture.
 * @returns {Promise<(take: Take) => Picture>}
 */
export async function framesOf(session, takes, panel) {
  const side = panel && (await sidePane(session, panel));
  const width = panel ? WIDTHS.pasture + WIDTHS[panel] : WIDTHS.alone;
  const lines = Math.max(...takes.map(({ caption }) => captionLines(caption, width).length));
  return (take) => {
    const { cursor, now } = take;
    const panes =
      side && cursor && now
        ? [pasturePane(session, take, WIDTHS.pasture), side({ cursor, now })]
        : [pasturePane(session, take, width)];
    return card(session, take, { panes, height: HEIGHT, lines });
  };
}

/** @type {(session: Session, range: "route" | { from: number, to: number }) => Take[]} */
export function takesOf(session, range) {
  if (range === "route") return session.trees.answer.route.map((_, index) => takeOfRoute(session, index + 1));
  return Array.from({ length: range.to - range.from + 1 }, (_, index) =>
    takeOfStep(session, { step: range.from + index }),
  );
}

/** The whole of a drawing, at its own size. @type {(session: Session, take: Take, drawing: unknown, box: Box, ground: Pane["ground"]) => Picture} */
function whole(session, take, drawing, box, ground) {
  const width = Math.max(WIDTHS.alone, Math.ceil(box.width) + 2 * STILL_MARGIN);
  const height = Math.ceil(box.height) + 2 * STILL_MARGIN;
  return card(session, take, {
    panes: [{ drawing, view: viewAround(middleOf(box), width, height), width, ground }],
    height,
  });
}

/** @type {Record<"pasture" | "search-tree" | "code", (session: Session, take: Take) => Picture | Promise<Picture>>} */
export const STILLS = {
  pasture: (session, take) =>
    whole(session, take, drawPasture(session.tree, take.scene), layoutOf(session.tree).box, "meadow"),
  "search-tree"(session, take) {
    const { calls, box } = session.part(ShownCalls).placement;
    return whole(session, take, drawSearchTree(session.tree, calls, session.t), box, "panel");
  },
  code: async (session, take) => (await framesOf(session, [take], "code"))(take),
};
