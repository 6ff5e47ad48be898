import { cameraOn, placeAround } from "./drawing.js";

/** @import { Branch } from "../../../run/call-tree.js" */
/** @import { Session } from "../../../state/session.js" */
/** @import { Box } from "../../parts/viewport.js" */
/** @import { Placement, Size } from "./drawing.js" */

/** Present's scale, at which the smallest labels are 24 px. */
const PROJECTED = 2;

/** The calls on show, and which of them the user has folded or opened. */
export class ShownCalls {
  /** @type {Map<number, boolean>} */
  #opened = new Map();
  /** @type {{ run?: unknown, now?: unknown, size?: Size, placement?: Placement }} Hovering repaints the page, but changes nothing here. */
  #last = {};
  /** @type {Size | undefined} */
  #size;
  /** @type {number | undefined} Set once the user has moved the camera. */
  #ownZoom;
  #usesKeyboard = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get placement() {
    const { run, now } = this.#session.watch;
    if (this.#last.run !== run) this.#opened.clear();
    if (this.#last.now !== now) this.#last = { run, now };
    // Steps that rush by are not worth the extra calls.
    const size = this.#session.playback.isRushing ? undefined : this.#size;
    if (this.#last.size !== size) this.#last = { run, now, size };
    const room = size && { width: size.width / this.scale, height: size.height / this.scale };
    this.#last.placement ??= placeAround(run.log, now, { room, opened: this.#opened });
    return this.#last.placement;
  }

  get scale() {
    return this.#session.screen.presenting && Number(this.#size?.width) > 400 ? PROJECTED : 1;
  }

  /**
   * The part of the drawing that can be seen, which is often a fifth of it.
   * @returns {Box | undefined} Nothing while the user may roam all over it.
   */
  get sight() {
    const { width, height } = this.#size ?? { width: 0, height: 0 };
    if (this.#ownZoom === undefined && !this.#usesKeyboard) {
      const { x, y, k } = cameraOn(this.placement, { width, height }, this.scale);
      return { x: -x / k, y: -y / k, width: width / k, height: height / k };
    }
    if (!this.#session.playback.isRushing || this.#usesKeyboard) return undefined;
    // The camera keeps the current call somewhere in the panel.
    const { x, y } = this.placement.current;
    const [across, down] = [width, height].map((length) => length / (this.#ownZoom ?? 1));
    return { x: x - across, y: y - down, width: 2 * across, height: 2 * down };
  }

  /** @param {Size} size The panel's. */
  resize(size) {
    this.#size = size;
    this.#session.changed();
  }

  /** @param {number | undefined} zoom */
  setOwnZoom(zoom) {
    const wasHome = this.#ownZoom === undefined;
    this.#ownZoom = zoom;
    if (wasHome !== (zoom === undefined)) this.#session.changed();
  }

  /** @param {boolean} usesKeyboard */
  setKeyboardUse(usesKeyboard) {
    this.#usesKeyboard = usesKeyboard;
    this.#session.changed();
  }

  /** @param {Branch} branch */
  toggleFold({ call, canFold, children }) {
    if (!canFold) return;
    this.#opened.set(call.call, children.length === 0);
    this.#last.placement = undefined;
    this.#session.changed();
  }
}
