import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { get } from "node:http";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { startServer } from "../support/command.js";

const LARGE_FILE = "pyodide/pyodide.asm.wasm";

test("a download that is cut short closes its file", { skip: !existsSync("/proc/self/fd") }, async (t) => {
  const { address, pid } = await startServer(t);
  const path = realpathSync(new URL(`../../dist/${LARGE_FILE}`, import.meta.url));
  const isTheFile = (descriptor) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${descriptor}`) === path;
    } catch {
      return false; // Closed since the folder was read.
    }
  };
  const timesOpen = () => readdirSync(`/proc/${pid}/fd`).filter(isTheFile).length;

  const downloads = Array.from({ length: 5 }, () => get(address + LARGE_FILE));
  await Promise.all(downloads.map((download) => once(download, "response")));
  assert.equal(timesOpen(), 5);
  for (const download of downloads) download.destroy();
  for (let tries = 0; tries < 100 && timesOpen() > 0; tries++) await setTimeout(100);
  assert.equal(timesOpen(), 0);
});
