// A worker's side of a runtime: it loads a source when sent one, and runs each request on the last.

/**
 * @typedef {import("./runner.js").Request} Request
 * @typedef {import("./runner.js").Reply & { isLast?: boolean }} Reply `isLast`: it should take no other source.
 * @typedef {{ load: (source: string) => Reply, run: (request: Request) => Reply }} Harness
 */

/**
 * @param {Pick<MessagePort, "onmessage" | "postMessage">} port Holds its messages until the harness is up.
 * @param {() => Harness | Promise<Harness>} start
 */
export async function serve(port, start) {
  /** @param {unknown} error */
  const fail = (error) => port.postMessage({ failed: String(error) });
  try {
    const harness = await start();
    port.onmessage = ({ data }) => {
      try {
        const reply = "source" in data ? harness.load(data.source) : harness.run(data);
        port.postMessage(reply, reply.trace ? [reply.trace.buffer] : []);
      } catch (error) {
        fail(error);
      }
    };
  } catch (error) {
    fail(error);
  }
}
