// Where the focus goes, and what a second tap does.

const DOUBLE_TAP = { ms: 400, pixels: 24 };

/**
 * A control that the mouse has left the focus on has no claim to the keys: only Tab gives it one.
 * @returns {() => boolean} Whether the user is going by the pointer.
 */
export function trackPointerUse() {
  let usesPointer = false;
  /** @param {Event} event */
  const track = (event) => {
    usesPointer = !(event instanceof KeyboardEvent) || (usesPointer && event.key !== "Tab");
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, track, { capture: true });
  return () => usesPointer;
}

/**
 * If painting removes the focused element, the focus goes to the nearest holder around where it was.
 * @param {() => void} paint
 */
export function keepingFocus(paint) {
  /** @type {Element[]} */
  const around = [];
  for (let at = document.activeElement; at; at = at.parentElement) around.push(at);
  paint();
  // After the controllers, which may know a better place.
  queueMicrotask(() => {
    if (around[0]?.isConnected || document.activeElement !== document.body) return;
    const holder = around.find((element) => element.isConnected && element.matches(".holds-focus"));
    /** @type {HTMLElement | null} */ (holder ?? document.querySelector("main"))?.focus({
      preventScroll: true,
    });
  });
}

/** After a click within `[data-once]` something else is under the pointer, so a double one counts once. */
export function ignoreSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  let isTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), {
    capture: true,
  });
  /** Safari does not count taps. @type {(first: MouseEvent, next: MouseEvent) => boolean} */
  const isRepeated = (first, { detail, timeStamp, x, y }) =>
    isTouch
      ? detail > 0 &&
        timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
        Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels
      : detail === first.detail + 1;
  /** @param {MouseEvent} event */
  function onClick(event) {
    const isSecond = first !== undefined && isRepeated(first, event);
    const isOnce = event.detail > 0 && /** @type {Element} */ (event.target).closest("[data-once]");
    first = isOnce && !isSecond ? event : undefined;
    if (!isSecond) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", onClick, { capture: true });
}
