import { walkBetween } from "../../core/tree.js";

/**
 * @param {Readonly<import("../../state/game.js").Game>} game
 * @returns {import("../../run/scene.js").Scene}
 */
export function sceneOfGame({ tree, route, shepherd, enterable, isLost, last }) {
  return {
    visited: route,
    current: shepherd,
    enterable,
    lost: isLost ? shepherd : undefined,
    hint: last.type === "hint" ? last.node : last.type === "blocked" ? last.via : undefined,
    walk: last.type === "enter" ? walkBetween(tree, last.from, last.node) : undefined,
  };
}
