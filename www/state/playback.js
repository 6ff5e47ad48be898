/** The top speed, whatever the size of the search. */
export const WHOLE_SEARCH = Number.POSITIVE_INFINITY;
const WHOLE_SEARCH_SECONDS = 10;
const SLOW_SPEEDS = [0.5, 1, 2, 5, 10, 30];

const ROUTE_SECONDS_PER_NODE = 1;
const LONGEST_ROUTE_SECONDS = 20;

/** Moves the session on as time passes. It has no clock: whoever paints the frames calls `tick`. */
export class Playback {
  /** @type {"search" | "route" | undefined} */
  playing;
  /** Steps a second, as chosen. */
  #speed = 1;
  /** @type {{ from: number, to: number } | undefined} Steps to play over and over, both included. */
  loop;
  /** The part of a step that time has already paid for. */
  #owed = 0;
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The first and last steps that the controls reach. */
  get range() {
    return this.loop ?? { from: 0, to: this.#session.log.steps - 1 };
  }

  /** The speeds that make sense for the current log, slowest first. */
  get speeds() {
    const speeds = [...SLOW_SPEEDS];
    const top = this.#session.log.steps / WHOLE_SEARCH_SECONDS;
    for (let speed = 100; speed < top; speed *= 10) speeds.push(speed);
    return [...speeds, WHOLE_SEARCH];
  }

  /** One of `speeds`: a speed chosen for a longer log counts as the top one. */
  get speed() {
    return this.speeds.includes(this.#speed) ? this.#speed : WHOLE_SEARCH;
  }

  set speed(speed) {
    this.#speed = speed;
    this.#session.changed();
  }

  get isFast() {
    return this.playing === "search" && this.#stepsPerSecond > 5;
  }

  get #stepsPerSecond() {
    return this.speed === WHOLE_SEARCH ? this.#session.log.steps / WHOLE_SEARCH_SECONDS : this.speed;
  }

  /** Plays the search, from the start if it is at the end. */
  play() {
    const session = this.#session;
    const isOver = session.step === session.log.steps - 1;
    this.#start("search");
    session.showStep(isOver ? this.range.from : session.step);
  }

  playRoute() {
    this.#start("route");
    this.#session.changed();
  }

  /** @param {"search" | "route"} playing */
  #start(playing) {
    this.playing = playing;
    this.#owed = 0;
  }

  pause() {
    if (!this.playing) return;
    this.playing = undefined;
    this.#session.changed();
  }

  toggle() {
    const { routeShown } = this.#session;
    if (this.playing) this.pause();
    else if (routeShown !== undefined && routeShown < this.#session.answer.route.length) this.playRoute();
    else this.play();
  }

  /** @param {number} seconds Since the last tick. */
  tick(seconds) {
    if (this.playing === "search") this.#advanceSearch(this.#take(seconds * this.#stepsPerSecond));
    if (this.playing === "route") this.#advanceRoute(seconds);
  }

  /** @param {number} amount */
  #take(amount) {
    const whole = Math.floor(this.#owed + amount);
    this.#owed += amount - whole;
    return whole;
  }

  /** @param {number} steps */
  #advanceSearch(steps) {
    if (steps === 0) return;
    const session = this.#session;
    const { log, step, breakpoints } = session;
    const last = this.range.to;
    if (this.loop && step >= last) return session.showStep(this.loop.from);

    const end = this.loop ? Number.POSITIVE_INFINITY : last;
    const stop = log.jump(step, "breakpoint", 1, breakpoints) ?? end;
    if (step + steps >= stop) session.seek(stop);
    else session.showStep(Math.min(step + steps, last));
  }

  /** @param {number} seconds */
  #advanceRoute(seconds) {
    const { answer, routeShown = 1 } = this.#session;
    const { length } = answer.route;
    const nodes = this.#take(seconds / Math.min(ROUTE_SECONDS_PER_NODE, LONGEST_ROUTE_SECONDS / length));
    if (nodes > 0) this.#session.update({ routeShown: Math.min(routeShown + nodes, length) });
    if (routeShown + nodes >= length) this.pause();
  }
}
