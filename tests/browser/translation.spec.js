import { expect } from "@playwright/test";
import { narration, node, open, test } from "../support/watch.js";

/** Stands in for the browser's translation: it puts each text between « and », in one of these ways. */
function translate(way) {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  window.originals ??= new Map();
  for (const text of texts) {
    if (text.data.trim() === "" || text.parentElement.closest("font, svg, select, [translate=no]")) continue;
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    outer.append(inner);
    window.originals.set(outer, way === "replacing" ? text : text.data);
    if (way === "replacing") text.replaceWith(outer);
    else text.before(outer);
    if (way === "inserting") text.remove();
    inner.append("«", way === "wrapping" ? text : text.data, "»");
  }
}

/** Without the search tree's drawing: a translation's longer words leave it another amount of room. */
const textOf = (page) =>
  page.locator("#app").evaluate((app) => {
    const copy = app.cloneNode(true);
    copy.querySelector(".search-body svg")?.remove();
    return copy.textContent;
  });

const words = async (page) => (await textOf(page)).replace(/[«»]/g, "");

const ACTIONS = [
  ...Array(3).fill((page) => page.keyboard.press("ArrowRight")),
  (page) => page.keyboard.press("p"),
  (page) => page.keyboard.press("Shift+ArrowRight"),
  (page) => page.keyboard.press("End"),
  (page) => page.keyboard.press("e"),
  (page) => node(page, 8).click(),
  (page) => page.keyboard.press("t"),
  (page) => page.keyboard.press("Control+z"),
];

for (const way of ["replacing", "inserting", "wrapping"]) {
  test(`a page that is translated by ${way} says what an untranslated one does`, async ({
    page,
    browser,
    baseURL,
  }) => {
    const plain = await browser.newPage({ baseURL, locale: "en-US", viewport: page.viewportSize() });
    await Promise.all([open(page), open(plain)]);
    for (const act of ACTIONS) {
      await page.evaluate(translate, way);
      await expect(narration(page)).toContainText("«");
      await Promise.all([act(page), act(plain)]);
      await expect(async () => expect(await words(page)).toBe(await words(plain))).toPass({
        timeout: 15_000,
      });
    }
    await plain.close();
    // What did not change keeps its translation.
    await expect(page.getByRole("heading", { level: 1 })).toContainText("«");

    const translated = await words(page);
    await page.evaluate(() => {
      for (const [font, original] of window.originals) if (font.isConnected) font.replaceWith(original);
    });
    expect(await textOf(page)).toBe(translated);
  });
}
