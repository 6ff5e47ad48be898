// A C++ worker of the command.
import { openAsBlob } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { serveJobs } from "../../../www/check/cpp/jobs.js";

const open = async (/** @type {string} */ name) =>
  (await openAsBlob(new URL(name, workerData.folder))).stream();

parentPort?.on(
  "message",
  serveJobs(open, (answer, transfer) => parentPort?.postMessage(answer, transfer)),
);
