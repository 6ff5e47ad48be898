// Starts the system's Firefox and WebKitGTK, which Playwright cannot drive, and speaks WebDriver to them.
// A driver has `open(url)`, `evaluate(expression)`, `perform(actions)`, `screenshot()` and `close()`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "ws";

const SIZE = { width: 1366, height: 768 };

// The browsers run in process groups of their own, which Ctrl+C does not reach.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** Calls `attempt` until it no longer throws. */
export async function retry(attempt, seconds = 30) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(100);
    }
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program with an empty home folder, and gives the function that ends it and its children. */
function launch(program, argsIn) {
  const home = mkdtempSync(join(tmpdir(), "sheep-and-wolves-"));
  const folders = {
    HOME: home,
    TMPDIR: home,
    XDG_CACHE_HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
  };
  // Without a GPU, emulating one would take most of WebKit's time.
  const painting = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
  const env = { ...process.env, ...folders, ...painting, LANG: "en_US.UTF-8", LC_ALL: "", LANGUAGE: "en_US" };
  const child = spawn(program, argsIn(home), { env, detached: true, stdio: "ignore" });
  const exit = once(child, "exit");
  const kill = () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid);
  process.once("exit", kill);
  return async () => {
    kill();
    await exit;
    await retry(() => rmSync(home, { recursive: true, force: true }), 10);
  };
}

/** Ends the program if no session comes of it. */
const connecting = (stop, connect) =>
  connect().catch(async (error) => {
    await stop();
    throw error;
  });

/** Over WebDriver BiDi, which Firefox speaks without geckodriver. */
export async function startFirefox(program) {
  const port = await freePort();
  const stop = launch(program, (home) => [
    "--headless",
    "--profile",
    home,
    `--remote-debugging-port=${port}`,
  ]);
  return connecting(stop, async () => {
    const socket = await retry(async () => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
      await once(socket, "open");
      return socket;
    }, 120);
    socket.on("message", (data) => {
      const reply = JSON.parse(data);
      socket.emit(`reply ${reply.id}`, reply);
    });
    let lastId = 0;
    async function send(method, params) {
      socket.send(JSON.stringify({ id: ++lastId, method, params }));
      const [{ error, message, result }] = await once(socket, `reply ${lastId}`);
      if (error) throw new Error(`${method}: ${message}`);
      return result;
    }
    await send("session.new", { capabilities: {} });
    const { context } = await send("browsingContext.create", { type: "tab" });
    await send("browsingContext.setViewport", { context, viewport: SIZE });
    return {
      open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
      async evaluate(expression) {
        const call = { expression, target: { context }, awaitPromise: false };
        const { result, exceptionDetails } = await send("script.evaluate", call);
        if (exceptionDetails) throw new Error(exceptionDetails.text);
        return result.value;
      },
      perform: (actions) => send("input.performActions", { context, actions }),
      screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
      close() {
        socket.terminate();
        return stop();
      },
    };
  });
}

/** Over classic WebDriver. The browser needs a screen, so it gets a virtual one. */
export async function startWebKit(program) {
  const port = await freePort();
  const screen = ["--auto-servernum", "--server-args=-screen 0 1600x1000x24"];
  const stop = launch("xvfb-run", () => [...screen, program, `--port=${port}`]);
  async function send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  return connecting(stop, async () => {
    await retry(() => send("status"));
    const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, SIZE);
    return {
      open: (url) => send(`${session}/url`, { url }),
      evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      perform: (actions) => send(`${session}/actions`, { actions }),
      screenshot: () => send(`${session}/screenshot`),
      close: stop,
    };
  });
}
