/** The top speed, whatever the size of the search. */
export const WHOLE_SEARCH = Number.POSITIVE_INFINITY;
const WHOLE_SEARCH_SECONDS = 10;
const SLOW_SPEEDS = [0.5, 1, 2, 5, 10, 30];

/** A longer wait for the end is worth a faster speed. */
const PATIENCE_SECONDS = 60;
const LONGEST_ROUTE_SECONDS = 20;

/**
 * Moves along the steps of the run, or along the best route while that is on show. It has no clock:
 * whoever paints the frames calls `tick`.
 */
export class Playback {
  playing = false;
  scrubbing = false;
  /** @type {{ from: number, to: number } | undefined} Steps to play over and over, both included. */
  loop;
  /** Steps a second, as chosen. */
  #speed = 1;
  /** The part of a step that time has already paid for. */
  #owed = 0;
  #isSpeedChosen = false;
  #session;
  #watch;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#watch = session.watch;
  }

  get isOnRoute() {
    return this.#watch.tool.kind === "route";
  }

  /** A step, or on the route how many nodes are entered. */
  get position() {
    const { tool, cursor } = this.#watch;
    return tool.kind === "route" ? tool.shown : cursor.step;
  }

  /** The first and last positions that the controls reach. */
  get range() {
    if (this.isOnRoute) return { from: 1, to: this.#session.trees.answer.route.length };
    return this.loop ?? { from: 0, to: this.#watch.run.log.steps - 1 };
  }

  /** The speeds that make sense for the current run, slowest first. */
  get speeds() {
    const speeds = [...SLOW_SPEEDS];
    const top = this.#watch.run.log.steps / WHOLE_SEARCH_SECONDS;
    for (let speed = 100; speed < top; speed *= 10) speeds.push(speed);
    return [...speeds, WHOLE_SEARCH];
  }

  /** One of `speeds`: a speed chosen for a longer run counts as the top one. */
  get speed() {
    return this.speeds.includes(this.#speed) ? this.#speed : WHOLE_SEARCH;
  }

  /** Whether steps come too quickly to animate, or to draw what is out of sight. */
  get isRushing() {
    return this.scrubbing || (this.playing && !this.isOnRoute && this.#perSecond > 5);
  }

  get #perSecond() {
    if (this.isOnRoute) return Math.max(1, this.range.to / LONGEST_ROUTE_SECONDS);
    return this.speed === WHOLE_SEARCH ? this.#watch.run.log.steps / WHOLE_SEARCH_SECONDS : this.speed;
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#speed = speed;
    this.#isSpeedChosen = true;
    this.#session.changed();
  }

  /** The seconds left, while it plays too slowly for a user who has not found the speeds. */
  get longWait() {
    const seconds = (this.range.to - this.position) / this.#perSecond;
    return this.playing && !this.isOnRoute && !this.#isSpeedChosen && seconds > PATIENCE_SECONDS
      ? seconds
      : undefined;
  }

  /** Enough to be felt. */
  speedUp() {
    this.#speed = this.speeds.find((speed) => speed >= 5 * this.speed) ?? WHOLE_SEARCH;
    this.#session.changed();
  }

  /** @param {Playback["loop"]} loop */
  setLoop(loop) {
    this.loop = loop;
    this.#session.changed();
  }

  /** @param {boolean} scrubbing */
  scrub(scrubbing) {
    this.scrubbing = scrubbing;
    this.#session.changed();
  }

  /** @param {number} position */
  goTo(position) {
    const { from, to } = this.range;
    const within = Math.max(from, Math.min(position, to));
    this.pause();
    if (this.isOnRoute) this.#show(within);
    else this.#watch.seek(within);
  }

  /** @param {1 | -1} direction From a line, forward finishes the step that the line is in. */
  stepBy(direction) {
    this.goTo((this.isOnRoute || direction < 0 ? this.position : this.#watch.now.step) + direction);
  }

  /** From the start, if it is at the end. */
  play() {
    this.playing = true;
    this.#owed = 0;
    this.#show(this.position >= this.range.to ? this.range.from : this.position);
  }

  /** Replays the best route in the pasture. */
  playRoute() {
    this.#session.screen.setMode("watch");
    this.#watch.showRoute(1);
    this.play();
  }

  pause() {
    if (!this.playing) return;
    this.playing = false;
    this.#session.changed();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} seconds Since the last tick. */
  tick(seconds) {
    if (!this.playing) return;
    this.#owed += seconds * this.#perSecond;
    const whole = Math.floor(this.#owed);
    if (whole === 0) return;
    this.#owed -= whole;

    const { position, range, isOnRoute } = this;
    const { run, cursor, breakpoints, lens } = this.#watch;
    const loops = this.loop && !isOnRoute;
    if (loops && position >= range.to) return this.#show(range.from);
    const breakpoint = isOnRoute
      ? undefined
      : run.jump(cursor, "breakpoint", 1, breakpoints, lens.lines)?.step;
    const stop = breakpoint ?? (loops ? Number.POSITIVE_INFINITY : range.to);
    if (position + whole >= stop) this.goTo(stop);
    else this.#show(Math.min(position + whole, range.to));
  }

  /** @param {number} position */
  #show(position) {
    if (this.isOnRoute) this.#watch.showRoute(position);
    else this.#watch.show({ step: position });
  }
}
