import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { check, openCheck, report, type, WHOLE_CHECK } from "../support/check.js";
import { button, test } from "../support/watch.js";

const ONE = "def solution(info, edges): return 1";

/** Tries the network and the storage, and gives the name of each error. */
const reach = (address) => `[
  () => { const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send() },
  () => WorkerGlobalScope.prototype.importScripts.call(globalThis, "${address}"),
  () => indexedDB.open("a"),
].map((attempt) => { try { attempt(); return "reached" } catch (error) { return error.name } }).join()`;

test("a solution reaches neither the network nor the storage", async ({ page }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}`;
  try {
    await openCheck(page);
    await page.evaluate((url) => fetch(url), `${address}/page`);

    await check(page, "import js\ndef solution(info, edges): return js.fetch", "Cannot be checked here");
    // Past the missing module, it is the sandbox that holds.
    const python = `import sys
def solution(info, edges):
    js = sys.meta_path[-1].jsproxies["js"]
    print(js.constructor.constructor('''return ${reach(`${address}/python`)}''')())
    return 0`;
    await check(page, python, "Wrong answer");
    await expect(page.locator(".printed")).toHaveText("NetworkError,NetworkError,SecurityError");

    await check(
      page,
      `function solution() { console.log(${reach(`${address}/js`)}); return 0 }`,
      "Wrong answer",
    );
    await expect(page.locator(".printed")).toHaveText("NetworkError,TypeError,ReferenceError");
    expect(requests).toEqual(["/page"]);
  } finally {
    server.close();
  }
});

test("Python starts whatever its wasm's type, and only once", async ({ page }) => {
  let downloads = 0;
  await page.context().route("**/pyodide.asm.wasm", async (route) => {
    downloads++;
    await route.fulfill({ response: await route.fetch(), contentType: "text/plain" });
  });
  await openCheck(page);
  await check(page, ONE, "Wrong answer");
  const bottomless = `import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def dfs(n): return dfs(n + 1)
def solution(info, edges): return dfs(0)`;
  await check(page, bottomless, "Crashed");
  await expect(button(page, "Line 4").first()).toBeVisible();
  await check(page, ONE, "Wrong answer");
  expect(downloads).toBe(1);
});

test("a wasm that does not start is reported", async ({ page }) => {
  await page.context().route("**/pyodide.asm.wasm", async (route) => {
    await route.fulfill({ body: (await (await route.fetch()).body()).fill(0, 0, 4) });
  });
  await openCheck(page);
  await type(page, ONE);
  await button(page, "Check").click();
  await expect(report(page)).toContainText("could not be loaded", WHOLE_CHECK);
});
