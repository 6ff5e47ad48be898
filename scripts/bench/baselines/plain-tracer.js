// A plain tracer for JavaScript: it writes every variable of every frame as JSON at each line. It borrows
// the real tracer's hooks, which is far quicker than a debugger would be.
import { instrument } from "../../../www/check/javascript/instrument.js";

/**
 * Goes into the solution as text.
 * @param {import("../../../www/check/javascript/instrument.js").Plan} plan
 * @param {number} maxSteps
 */
function plainTracer({ routines, sites, objects }, maxSteps) {
  /** @type {(key: string, value: any) => unknown} */
  const listed = (_, value) => (value instanceof Set || value instanceof Map ? [...value] : value);
  /** @type {Frame[]} */
  const stack = [];
  class Frame {
    site = sites[0];
    /** @type {() => unknown[]} */
    read = () => [];
    /** @param {number} routine */
    constructor(routine) {
      this.names = routines[routine].names;
      stack.push(this);
    }
    /** @type {(site: number, read: () => unknown[]) => void} */
    at(site, read) {
      this.site = sites[site];
      this.read = read;
    }
    /** @type {Frame["at"]} */
    line(site, read) {
      this.at(site, read);
      this.resume();
    }
    resume() {
      if (tracer.steps === maxSteps) throw tracer;
      const frames = stack.map(({ site, names, read }) =>
        Object.fromEntries(read().map((value, index) => [names[site.slots[index]], value])),
      );
      tracer.steps++;
      tracer.size += JSON.stringify({ line: this.site.line, frames }, listed).length;
    }
    close() {
      this.resume();
      stack.pop();
    }
    returning = (/** @type {unknown} */ value) => value;
    throwing = this.returning;
  }
  /** @type {(object: unknown, key: unknown) => unknown} */
  const of = (object, key) => {
    tracer.key = key;
    return object;
  };
  const tracer = {
    steps: 0,
    size: 0,
    key: /** @type {unknown} */ (0),
    of: objects.map(() => of),
    file: new Frame(0),
    frame: (/** @type {number} */ routine) => new Frame(routine),
  };
  return tracer;
}

/**
 * @param {string} source
 * @param {number} steps
 * @returns {string} A solution that traces this one, and prints its steps and bytes.
 */
export function plainlyTraced(source, steps) {
  const { code, ...plan } = instrument(source);
  return `function solution(info, edges) {
    const $t = (${plainTracer})(${JSON.stringify(plan)}, ${steps});
    try { (() => { ${code}; solution(info, edges) })() } catch (error) { if (error !== $t) throw error }
    console.log($t.steps, $t.size);
    return 0;
  }`;
}
