// Runs a solution in the page: in a worker, inside a sandboxed frame. The frame keeps it from the page's
// storage and from the network. And a worker that runs out of memory takes its whole process with it,
// but browsers give such a frame a process of its own.

const FRAME = `<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>
  onmessage = ({ data: { script, given }, ports: [cases, pulse] }) => {
    pulse.onmessage = () => pulse.postMessage({});
    self.running = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    running.onerror = ({ message }) => pulse.postMessage({ failed: message || "its worker did not start" });
    running.postMessage(given, [cases]);
  };
</script>`;

/** Filling the memory takes seconds, so a shorter wait is not worth a diagnosis. */
const SOONEST_DEATH = 3000;
const PULSE_WAIT = 1500;

/**
 * @param {string} script A worker's whole code. Its first message is `given`, with the port to serve.
 * @param {unknown} given Or a promise of it. The worker can fetch nothing itself.
 * @param {(message: import("../check/warm.js").Message) => void} receive
 * @returns {import("../check/warm.js").Host}
 */
export function inSandbox(script, given, receive) {
  const cases = new MessageChannel();
  const pulse = new MessageChannel();
  let hasReplied = false;
  let onPulse = () => {};
  cases.port1.onmessage = ({ data }) => {
    hasReplied = true;
    receive(data);
  };
  // Once the worker serves, an uncaught error is the solution's, and belongs to no case.
  pulse.port1.onmessage = ({ data }) => (data.failed ? hasReplied || receive(data) : onPulse());

  const frame = Object.assign(document.createElement("iframe"), {
    inert: true,
    ariaHidden: "true",
    srcdoc: FRAME,
  });
  // Not `hidden`: Chromium runs a hidden frame's process at a low priority, which a busy machine starves.
  frame.style.cssText = "position: fixed; top: 0; left: 0; width: 1px; height: 1px; border: 0; opacity: 0";
  frame.sandbox.add("allow-scripts");
  Promise.all([given, new Promise((resolve) => frame.addEventListener("load", resolve))]).then(
    ([given]) => frame.contentWindow?.postMessage({ script, given }, "*", [cases.port2, pulse.port2]),
    (error) => receive({ failed: String(error) }),
  );
  document.body.append(frame);

  return {
    post: (message) => cases.port1.postMessage(message),
    end() {
      frame.remove();
      cases.port1.close();
      pulse.port1.close();
    },
    // No event tells that a frame's process has died, but a live one answers while its worker is busy.
    async diagnose(waited) {
      if (waited < SOONEST_DEATH) return;
      const isAlive = await new Promise((resolve) => {
        onPulse = () => resolve(true);
        pulse.port1.postMessage(true);
        setTimeout(resolve, PULSE_WAIT, false);
      });
      return isAlive ? undefined : { cause: "memory" };
    },
  };
}
