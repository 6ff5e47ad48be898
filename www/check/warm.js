// Keeps a runtime that one solution has finished with, for the next.
import { coreError } from "../core/errors.js";

/** How long a solution gets to notice that its time is up, before its host is replaced. */
const GRACE = 1000;

/**
 * @typedef {import("./serve.js").Reply & { failed?: string }} Message
 * @typedef {object} Host A worker or process at whose other end is serve.js.
 * @property {(message: import("./runner.js").Request | { source: string }) => void} post
 * @property {() => unknown} end
 * @property {import("./runner.js").Runtime["diagnose"]} [diagnose]
 */

/**
 * @param {(receive: (message: Message) => void) => Host} startHost
 * @returns {(source: string) => import("./runner.js").Launch}
 */
export function keptWarm(startHost) {
  const start = () => {
    const kept = {
      waiting: 0,
      isSound: true,
      /** @type {((reply: import("./runner.js").Reply) => void) | undefined} */
      receive: undefined,
      host: startHost(({ failed, isLast, ...reply }) => {
        kept.waiting--;
        if (failed || isLast || reply.spent) kept.isSound = false;
        kept.receive?.(
          failed ? { broken: coreError("RUNTIME_FAILED", `the runtime failed: ${failed}`) } : reply,
        );
      }),
    };
    return kept;
  };
  /** @type {ReturnType<typeof start> | undefined} */
  let idle;

  return (source) => (receive) => {
    if (idle && !idle.isSound) idle.host.end();
    const kept = idle?.isSound ? idle : start();
    idle = undefined;
    kept.receive = receive;
    /** @type {Host["post"]} */
    const send = (message) => {
      kept.waiting++;
      kept.host.post(message);
    };
    send({ source });
    return {
      send,
      grace: GRACE,
      diagnose: kept.host.diagnose,
      stop() {
        if (kept.receive !== receive) return;
        kept.receive = undefined;
        if (idle || kept.waiting > 0 || !kept.isSound) return kept.host.end();
        idle = kept;
      },
    };
  };
}
