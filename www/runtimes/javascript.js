// Runs JavaScript in the page: in a worker, inside a sandboxed frame. A worker that runs out of
// memory takes its whole process with it, and browsers give such a frame a process of its own. The
// frame also keeps the solution from the page's storage and from the network.

import { javaScriptHarness } from "../check/javascript/harness.js";
import { prepareJavaScript } from "../check/javascript/prepare.js";
import { failedLaunch, PRINT_LIMIT, withDropped } from "../check/runner.js";

const WORKER = `onmessage = ({ data: code, ports: [port] }) => {
  const run = (${javaScriptHarness})(code, ${PRINT_LIMIT});
  port.onmessage = ({ data }) => port.postMessage(run(data));
  port.postMessage({ ready: true });
};`;

const FRAME = `<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>
  onmessage = ({ data: { worker, code }, ports: [cases, pulse] }) => {
    self.running = new Worker(URL.createObjectURL(new Blob([worker], { type: "text/javascript" })));
    running.postMessage(code, [cases]);
    pulse.onmessage = () => pulse.postMessage(true);
  };
</script>`;

/** Filling the memory takes seconds, so a shorter wait is not worth a diagnosis. */
const SOONEST_DEATH = 3000;
const PULSE_WAIT = 1500;

/**
 * @param {string} source
 * @returns {import("../check/runner.js").Launch}
 */
export function javaScriptInSandbox(source) {
  const prepared = prepareJavaScript(source);
  if ("fault" in prepared) return failedLaunch(prepared.fault);

  return withDropped(prepared.dropped, (receive) => {
    const cases = new MessageChannel();
    const pulse = new MessageChannel();
    cases.port1.onmessage = ({ data }) => receive(data);

    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
    frame.sandbox.add("allow-scripts");
    const setUp = { worker: WORKER, code: prepared.code };
    frame.onload = () => frame.contentWindow?.postMessage(setUp, "*", [cases.port2, pulse.port2]);
    document.body.append(frame);

    return {
      send: (request) => cases.port1.postMessage(request),
      stop() {
        frame.remove();
        cases.port1.close();
        pulse.port1.close();
      },
      // No event tells that a frame's process has died, but a live one answers while its worker is busy.
      async diagnose(waited) {
        if (waited < SOONEST_DEATH) return;
        const alive = await new Promise((resolve) => {
          pulse.port1.onmessage = () => resolve(true);
          pulse.port1.postMessage(true);
          setTimeout(resolve, PULSE_WAIT, false);
        });
        return alive ? undefined : { cause: "memory" };
      },
    };
  });
}
