import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { coreError } from "../../www/core/errors.js";
import { HOST, USUAL_PORT } from "../address.js";
import { t } from "../locale.js";
import { reasonOf, wholeNumber } from "../terminal.js";

const ANY_PORT = 0;
const PAGE = fileURLToPath(new URL("../../dist", import.meta.url));

/**
 * Resolves once the page is being served, and goes on until the process is ended.
 * @param {{ port?: string }} options
 */
export async function serve({ port }) {
  const wanted = port === undefined ? USUAL_PORT : wholeNumber("port", port, { max: 65535 });
  if (!existsSync(PAGE)) throw coreError("NOT_BUILT", "the page is not built: run npm run build");
  const server = await listen(wanted).catch((error) => {
    if (port === undefined) return listen(ANY_PORT);
    const reason = reasonOf(error);
    throw coreError("BAD_PORT", `cannot serve on port ${port}: ${reason}`, { port, reason });
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(t.command.serving(`http://${HOST}:${address.port}/`));
  return 0;
}

/** @param {number} port */
async function listen(port) {
  // `dev` looks at the folder on each request, so the page can be rebuilt while it is served.
  const sendFile = sirv(PAGE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The page asks for no ranges, and sirv throws on a backward one.
    delete request.headers.range;
    // sirv only pipes the file, which leaves it open if the download is cut short.
    response.once("pipe", (file) => {
      response.once("close", () => file.destroy());
      file.once("error", () => response.destroy());
    });
    sendFile(request, response);
  });
  await once(server.listen(port, HOST), "listening");
  return server;
}
