// Java runs on the page's own interpreter.
import { Worker } from "node:worker_threads";
import { javaLaunch } from "../../../www/check/java/launch.js";

/** @param {string} source */
export const launchJava = (source) =>
  javaLaunch(source, (receive, fail) =>
    new Worker(new URL("worker.js", import.meta.url))
      .on("message", receive)
      .on("error", (error) => fail(error.message)),
  );
