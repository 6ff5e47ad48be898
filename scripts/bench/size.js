// What a first visit downloads: every response until the network falls quiet, gzipped.
import { gzipSync } from "node:zlib";
import { withPage } from "./browser.js";
import { printTable, size } from "./report.js";

/** @returns {Promise<import("./report.js").Target[]>} */
export async function measure() {
  const files = await withPage(async (page, address) => {
    /** @type {Promise<{ name: string, plain: number, gzipped: number }>[]} */
    const downloads = [];
    page.on("response", (response) => {
      const name =
        response
          .url()
          .slice(address.length)
          .replace(/^assets\/|-[\w-]{8}(?=\.)/g, "") || "index.html";
      const sizes = response
        .body()
        .then((body) => ({ name, plain: body.length, gzipped: gzipSync(body).length }));
      downloads.push(sizes);
    });
    await page.goto(address, { waitUntil: "networkidle" });
    await page.locator(".watch").waitFor();
    return Promise.all(downloads);
  });
  printTable(
    "First load",
    ["file", "size", "gzipped"],
    files.map(({ name, plain, gzipped }) => [name, size(plain), size(gzipped)]),
  );
  const total = files.reduce((sum, { gzipped }) => sum + gzipped, 0);
  return [{ what: "first load", target: "under 150 KB gzipped", figure: size(total), met: total < 150_000 }];
}
