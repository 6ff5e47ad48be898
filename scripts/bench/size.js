// What a first visit downloads: every response until the network falls quiet, gzipped one by one.
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { withPage } from "./browser.js";
import { printTable, size } from "./report.js";

/** @param {Buffer[]} bodies */
const totalBytes = (bodies) => bodies.reduce((sum, body) => sum + body.length, 0);

/** @param {Buffer[]} bodies */
const gzippedBytes = (bodies) => totalBytes(bodies.map((body) => gzipSync(body)));

/** @returns {Promise<import("./report.js").Target[]>} */
export async function measure() {
  const files = await withPage(async (page, address) => {
    /** @type {Map<string, Promise<Buffer>>} */
    const downloads = new Map();
    page.on("response", (response) => downloads.set(new URL(response.url()).pathname, response.body()));
    await page.goto(address, { waitUntil: "networkidle" });
    await page.locator(".watch").waitFor();
    return Promise.all(
      [...downloads].map(async ([path, body]) => ({ kind: extname(path) || ".html", body: await body })),
    );
  });
  const rows = [...new Set(files.map(({ kind }) => kind))].map((kind) => {
    const bodies = files.filter((file) => file.kind === kind).map(({ body }) => body);
    return [kind, bodies.length, size(totalBytes(bodies)), size(gzippedBytes(bodies))];
  });
  printTable("First load", ["kind", "files", "size", "gzipped"], rows);
  const total = gzippedBytes(files.map(({ body }) => body));
  return [{ what: "first load", target: "under 150 KB gzipped", figure: size(total), met: total < 150_000 }];
}
