// The range of steps that the timeline shows. Whole numbers only, so it stays exact up to 2^53.

/** @typedef {{ from: number, span: number }} StepWindow */

/**
 * @param {number} from
 * @param {number} span
 * @param {number} steps
 * @returns {StepWindow}
 */
export function clampWindow(from, span, steps) {
  return { from: Math.max(0, Math.min(Math.round(from), steps - span)), span };
}

/**
 * @param {StepWindow} window
 * @param {number} factor Above 1 zooms in.
 * @param {number} anchor The step that stays in its place.
 * @param {number} steps
 */
export function zoomWindow({ from, span }, factor, anchor, steps) {
  // Rounding away from the old span lets a gentle wheel move a window of a few steps.
  const round = factor > 1 ? Math.floor : Math.ceil;
  const zoomed = Math.max(1, Math.min(round(span / factor), steps));
  const before = Math.min(Math.floor(((anchor - from + 0.5) / span) * zoomed), zoomed - 1);
  return clampWindow(anchor - before, zoomed, steps);
}

/**
 * The same window, or one of its size that holds `step`.
 * @param {StepWindow} window
 * @param {number} step
 * @param {number} steps
 */
export function revealStep(window, step, steps) {
  const { from, span } = window;
  return step >= from && step < from + span ? window : clampWindow(step - Math.floor(span / 2), span, steps);
}

/**
 * @param {StepWindow} window
 * @param {number} share From 0 at the left edge to 1 at the right.
 */
export function stepAtShare({ from, span }, share) {
  return from + Math.max(0, Math.min(Math.floor(share * span), span - 1));
}
