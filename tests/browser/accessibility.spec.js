// Every screen, at laptop and phone size, in both languages and both themes.
import { expect } from "@playwright/test";
import { loadTexts, TEXTS } from "../../www/texts/index.js";
import { EXAMPLE_1, WORST_TREE } from "../support/cases.js";
import { expectAccessible } from "../support/exchange.js";
import { button, linkTo, node, open, PHONE, test } from "../support/watch.js";

const THUMB = 44;

async function fromHeader(page, t, name) {
  const menu = page.getByLabel(t.shell.menu, { exact: true });
  if (await menu.count()) await menu.click();
  await page.getByRole("banner").getByRole("button", { name, exact: true }).click();
}

const tab = (name) => async (page, t) => {
  if (await page.locator(".tabs").count()) await button(page, t.shell.tabs[name]).click();
};

/** Each screen's address, what leads to it from there, and what shows that it has arrived. */
const SCREENS = {
  watch: [linkTo(EXAMPLE_1, "&step=47"), tab("tree"), ".pasture"],
  "search tree": [linkTo(WORST_TREE, "&step=3000000001"), tab("search"), ".search-tree"],
  code: [linkTo(WORST_TREE, "&step=3000000001&strategy=memo"), tab("code"), ".code-panel"],
  edit: ["./", (page, t) => button(page, t.editing.start).click(), ".edit-actions"],
  answer: ["./", (page, t) => button(page, t.pasture.showAnswer).click(), ".answer"],
  jumps: ["./", (page, t) => page.getByLabel(t.controls.jump, { exact: true }).click(), ".opens-up[open]"],
  notice: ["./", (page) => node(page, 5).click(), ".notice"],
  lesson: ["./#lesson=greedy", () => {}, ".lesson"],
  lessons: ["./", (page, t) => fromHeader(page, t, t.lessons.title), ".lesson-list"],
  trees: ["./", (page, t) => fromHeader(page, t, t.shell.trees), ".gallery"],
  paste: ["./", (page, t) => fromHeader(page, t, t.paste.button), "dialog textarea"],
  share: ["./", (page, t) => fromHeader(page, t, t.share.title), "dialog"],
  help: ["./", (page, t) => fromHeader(page, t, t.shell.help), ".shortcuts"],
  present: ["./", (page, t) => fromHeader(page, t, t.shell.present), ".presentation"],
  play: [linkTo(EXAMPLE_1, "&mode=play"), () => {}, ".play"],
  compare: [linkTo(WORST_TREE, "&mode=compare"), () => {}, "table"],
  check: ["./#mode=check", () => {}, ".cm-editor"],
};

const sidewaysScrollers = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, main, dialog")]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.localName),
  );

const smallTargets = (page) =>
  page.evaluate(
    (least) =>
      [
        ...document.querySelectorAll(
          "button, summary, select, input:not([type=checkbox], [type=radio], [type=file])",
        ),
      ]
        .filter((element) => element.checkVisibility())
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < least)
        .map((element) => element.outerHTML.slice(0, 120)),
    THUMB,
  );

for (const [device, lang, colorScheme] of [
  ["laptop", "en", "light"],
  ["laptop", "ko", "dark"],
  ["phone", "ko", "light"],
  ["phone", "en", "dark"],
]) {
  test.describe(`${device}, ${lang}, ${colorScheme}`, () => {
    test.use({ ...(device === "phone" ? PHONE : {}), locale: lang, colorScheme, reducedMotion: "reduce" });

    for (const [name, [address, arrive, sign]] of Object.entries(SCREENS)) {
      test(name, async ({ page }) => {
        await open(page, address);
        await loadTexts(lang);
        await arrive(page, TEXTS[lang]);
        await expect(page.locator(sign).first()).toBeVisible();
        await expectAccessible(page);
        expect(await sidewaysScrollers(page)).toEqual([]);
        if (device === "phone") expect(await smallTargets(page)).toEqual([]);
      });
    }
  });
}

test("with reduced motion nothing moves", async ({ page }) => {
  const animationsOnMove = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    return page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      dispatchEvent(new KeyboardEvent("keydown", { key: "p", code: "KeyP" }));
      await frame();
      return document.getAnimations().length;
    });
  };
  await open(page);
  expect(await animationsOnMove("reduce")).toBe(0);
  expect(await animationsOnMove("no-preference")).toBeGreaterThan(0);
});
