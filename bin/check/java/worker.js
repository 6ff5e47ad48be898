// The command's Java worker.
import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { initSync } from "../../../pkg/java.js";
import { serveJava } from "../../../www/check/java/harness.js";

initSync({ module: readFileSync(new URL("../../../pkg/java_bg.wasm", import.meta.url)) });
parentPort?.on(
  "message",
  serveJava((reply, transfer) => parentPort?.postMessage(reply, transfer)),
);
